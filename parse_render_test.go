package seabattle_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/seabattletest"
)

// printedVariants are the presets, some on a wider board or with other labels, and generated variants.
func printedVariants() *rapid.Generator[*sb.Variant] {
	return rapid.Custom(func(t *rapid.T) *sb.Variant {
		rules := rapid.OneOf(rapid.SampledFrom(sb.Presets()), rapid.SampledFrom(sb.HousePresets()), seabattletest.Variants()).Draw(t, "variant").Rules()
		rules.Scheme = rapid.SampledFrom(sb.Schemes()).Draw(t, "scheme")
		if rapid.Bool().Draw(t, "lettered rows") {
			rules.Scheme = rules.Scheme.WithLetteredRows()
		}
		rules.Width += rapid.SampledFrom([]int{0, 0, 0, 2, 20}).Draw(t, "wider")
		rules.Height += rapid.SampledFrom([]int{0, 0, 0, 3, 20}).Draw(t, "taller")
		if rules.Width > rules.Scheme.Columns() || rules.Height > rules.Scheme.Rows() {
			rules.Scheme = rapid.SampledFrom([]sb.Scheme{sb.Latin, sb.Latin.WithLetteredRows()}).Draw(t, "longer scheme")
		}
		return sb.Must(sb.NewVariant(rules))
	})
}

func drawOptions(t *rapid.T) *render.Options {
	return &render.Options{
		Charset:  rapid.SampledFrom([]render.Charset{render.Unicode, render.ASCII, render.Emoji}).Draw(t, "charset"),
		Language: rapid.SampledFrom(render.Languages()).Draw(t, "language"),
		Legend:   rapid.Bool().Draw(t, "legend"),
		Color:    rapid.Bool().Draw(t, "colour"),
		Stacked:  rapid.Bool().Draw(t, "stacked"),
	}
}

func drawBoard(t *rapid.T, v *sb.Variant) *sb.Board {
	b, err := sb.RandomBoard(v, testutil.Rand(rapid.Uint64().Draw(t, "seed")))
	if err != nil {
		t.Skip(err) // a crowded board
	}
	return b
}

func TestParseBoard_ReadsEveryPrintedBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		player := rapid.SampledFrom([]sb.Player{sb.First, sb.Second}).Draw(t, "player")
		b, options := drawBoard(t, printedVariants().Draw(t, "variant").For(player)), drawOptions(t)
		// Part of a fleet drawn with # alone may be a person's drawing of ships that touch.
		if options.Charset != render.ASCII && rapid.Bool().Draw(t, "partly placed") {
			for _, p := range b.Pieces()[:rapid.IntRange(0, len(b.Pieces())).Draw(t, "removed")] {
				sb.Must(b.Remove(p.Cells[0]))
			}
		}
		wantReading(t, b.String(), b)
		wantReading(t, string(sb.Must(b.MarshalJSON())), b)
		wantReading(t, render.BoardText(b, options), b)
	})
}

func TestParseBoard_ReadsTheOwnGridOfAView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := printedVariants().Draw(t, "variant")
		b, options := drawBoard(t, v), drawOptions(t)
		if rapid.Bool().Draw(t, "one grid") {
			options.Only = sb.First
		}
		wantReading(t, render.ViewText(sb.Must(sb.NewGame(b, drawBoard(t, v.For(sb.Second)))).View(sb.First), options), b)
	})
}

func TestParseBoard_ReadsAGridInPlayOrRefusesIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := sb.MustPreset(rapid.SampledFrom([]string{"classic", "bent", "carrier", "milton-bradley"}).Draw(t, "preset"))
		b, rng := drawBoard(t, v), testutil.Rand(rapid.Uint64().Draw(t, "moves"))
		game := sb.Must(sb.NewGame(b, drawBoard(t, v)))
		for range 40 {
			sb.Must(game.Play(sb.Must(game.View(game.Turn().Player).RandomMove(rng))))
		}
		text := render.ViewText(game.View(sb.First), drawOptions(t))
		if v.Spacing() == sb.Apart {
			wantReading(t, text, b)
		} else if got, err := sb.ParseBoard(v, text); err == nil {
			for _, p := range got.Pieces() {
				if want, _ := b.PieceAt(p.Cells[0]); !slices.Equal(want.Cells, p.Cells) {
					t.Fatalf("a ship at %v, want %v, for\n%s", p.Cells, want.Cells, text)
				}
			}
		}
	})
}

func TestParseBoard_KeepsACellsNameInAnotherScheme(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Width: 12, Height: 8}))
	turned := sb.Must(sb.NewVariant(sb.Rules{Width: 8, Height: 12, Scheme: sb.Latin.WithLetteredRows()}))
	b := sb.Must(sb.RandomBoard(v, testutil.Rand(1)))
	sameNames := sb.Must(sb.ParseBoard(turned, b.String()))
	wantReading(t, render.BoardText(b, nil), sameNames)
	wantReading(t, render.BoardText(sameNames, nil), b)
}
