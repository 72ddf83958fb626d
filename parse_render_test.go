package seabattle_test

import (
	"errors"
	"fmt"
	"maps"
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
		presets, housePresets := rapid.SampledFrom(sb.Presets()), rapid.SampledFrom(sb.HousePresets())
		rules := rapid.OneOf(presets, housePresets, seabattletest.Variants()).Draw(t, "variant").Rules()
		rules.Scheme = rapid.SampledFrom(sb.Schemes()).Draw(t, "scheme")
		if rapid.Bool().Draw(t, "lettered rows") {
			rules.Scheme = rules.Scheme.WithLetteredRows()
		}
		rules.Width += rapid.SampledFrom([]int{0, 0, 0, 2, 20}).Draw(t, "wider")
		rules.Height += rapid.SampledFrom([]int{0, 0, 0, 3, 20}).Draw(t, "taller")
		if rules.Width > rules.Scheme.Columns() || rules.Height > rules.Scheme.Rows() {
			longest := []sb.Scheme{sb.Latin, sb.Latin.WithLetteredRows()}
			rules.Scheme = rapid.SampledFrom(longest).Draw(t, "longer scheme")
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
		game := sb.Must(sb.NewGame(b, drawBoard(t, v.For(sb.Second))))
		wantReading(t, render.ViewText(game.View(sb.First), options), b)
	})
}

// misreading says what is wrong with the reading of a view's text, or gives "".
func misreading(view sb.View, want *sb.Board, options *render.Options) string {
	v, grid := want.Variant(), view.Grid(view.Player())
	got, err := sb.ParseBoard(v, render.ViewText(view, options))
	// Damage may hide where a ship ends, or its class.
	hidden, vacated := map[string]bool{}, false
	for _, p := range want.Pieces() {
		for _, at := range p.Cells {
			cell := grid.At(at)
			hidden[p.Class] = hidden[p.Class] || cell.Mark != sb.Intact || cell.Disclosed
			vacated = vacated || cell.Mark == sb.Vacated
		}
	}
	if e := (*sb.Error)(nil); errors.As(err, &e) {
		anyHidden := slices.Contains(slices.Collect(maps.Values(hidden)), true)
		excused := map[string]bool{
			"moved":          vacated,
			"two-grids":      options.Names != nil,
			"picture-unsure": v.Spacing() != sb.Apart && anyHidden,
		}
		if excused[e.Reason] {
			return ""
		}
		return err.Error()
	}
	for _, p := range want.Pieces() {
		q, _ := got.PieceAt(p.Cells[0])
		classAgrees := p.Class == q.Class || hidden[p.Class] && hidden[q.Class]
		if !slices.Equal(p.Cells, q.Cells) || !classAgrees {
			return fmt.Sprintf("%v was read as %v", p, q)
		}
	}
	return ""
}

func TestParseBoard_ReadsTheOwnGridAtAnyPointOfAGame(t *testing.T) {
	testutil.Long(t)
	variants := slices.Concat(sb.Presets(), sb.HousePresets())
	for preset, change := range map[string]func(*sb.Rules){
		"classic":     func(r *sb.Rules) { r.Turns, r.Answering = sb.Salvo{Shots: 3}, sb.BlindSalvo{} },
		"mines":       func(r *sb.Rules) { r.Answering, r.Scheme = sb.NearMiss{}, sb.Latin.WithLetteredRows() },
		"archipelago": func(r *sb.Rules) { r.Answering, r.Scheme = sb.NearMiss{}, sb.Cyrillic },
		"planes": func(r *sb.Rules) {
			r.Answering = sb.NearMiss{}
		},
		"blind-salvo": func(r *sb.Rules) { r.Scheme = sb.Greek.WithLetteredRows() },
	} {
		rules := sb.MustPreset(preset).Rules()
		change(&rules)
		rules.Name += ", mixed"
		variants = append(variants, sb.Must(sb.NewVariant(rules)))
	}
	for _, v := range variants {
		t.Run(v.Name(), func(t *testing.T) {
			for seed := range uint64(2) {
				rng := testutil.Rand(seed)
				boards := map[sb.Player]*sb.Board{}
				for _, player := range []sb.Player{sb.First, sb.Second} {
					boards[player] = sb.Must(sb.RandomBoard(v.For(player), rng))
				}
				game := sb.Must(sb.NewGame(boards[sb.First], boards[sb.Second]))
				for game.Turn().Player != sb.Nobody {
					sb.Must(game.Play(sb.Must(game.View(game.Turn().Player).RandomMove(rng))))
				}
				for _, player := range []sb.Player{sb.First, sb.Second} {
					early := sb.Must(game.At(rng.IntN(min(8, game.MoveCount()))))
					later := sb.Must(game.At(rng.IntN(game.MoveCount())))
					revealed := sb.Must(game.Reveal(player))
					views := []sb.View{early.View(player), later.View(player), game.View(player), revealed}
					for _, view := range views {
						for _, charset := range []render.Charset{render.Unicode, render.ASCII, render.Emoji} {
							options := &render.Options{
								Charset: charset, Language: render.Languages()[rng.IntN(len(render.Languages()))],
								Legend: rng.IntN(2) == 0, Color: rng.IntN(2) == 0, Stacked: rng.IntN(2) == 0,
							}
							switch rng.IntN(6) {
							case 0:
								options.Names = map[sb.Player]string{sb.First: "Ann", sb.Second: "Bob"}
							case 1:
								options.Only, options.Highlight = player, []sb.Coord{{}, {Col: 1}}
							case 2:
								options.Heat = func(at sb.Coord) float64 { return float64(at.Col) / 20 }
							}
							if fault := misreading(view, boards[player], options); fault != "" {
								t.Fatalf("seed %d: %s, for\n%s", seed, fault, render.ViewText(view, options))
							}
						}
					}
				}
			}
		})
	}
}

func TestParseBoard_NeverTakesTheEnemysGrid(t *testing.T) {
	v := sb.MustPreset("milton-bradley")
	// Once sunk, the first two rows could each be the carrier, or the cruiser and the destroyer.
	own, enemy := boardOfRuns(v, "A1-E1 A3-C3 D3-E3 A5-D5 A7-C7"), boardOfRuns(v, "B1-B5 D1-D4 F1-F3 H1-H3 J1-J2")
	game := sb.Must(sb.NewGame(own, enemy))
	var targets [sb.Second + 1][]sb.Coord
	for player, b := range map[sb.Player]*sb.Board{sb.First: enemy, sb.Second: own} {
		for _, p := range b.Pieces() {
			targets[player] = append(targets[player], p.Cells...)
		}
		slices.SortStableFunc(targets[player], func(a, b sb.Coord) int { return a.Row - b.Row })
	}
	for player := game.Turn().Player; player != sb.Nobody; player = game.Turn().Player {
		sb.Must(game.Fire(player, targets[player][0]))
		targets[player] = targets[player][1:]
	}
	wantParseError(t, v, render.ViewText(game.View(sb.First), nil), sb.ErrSyntax, "more than one way")
	named := &render.Options{Names: map[sb.Player]string{sb.First: "Ann"}}
	wantParseError(t, v, render.ViewText(game.View(sb.First), named), sb.ErrSyntax, "two grids")
	wantReading(t, render.ViewText(game.View(sb.First), &render.Options{Only: sb.Second}), enemy)
}

func TestParseBoard_ReadsAGridWithShots(t *testing.T) {
	const header = "  A B C D E F\n"
	v := variant(sb.Rules{Width: 6, Height: 2, Spacing: sb.MayTouch, Fleet: sb.Ships(3, 2)})
	for _, text := range []string{
		header + "1 # x # @ x o\n2 : 2 . 10 . *\n  0 ships afloat",
		header + "1 X X X ■ ! •\n2 : : · · · ·",
		"▫️🇦🇧🇨🇩🇪🇫\n1️⃣🚢🔥🚢❌❌2️⃣\n2️⃣2️⃣🔟🟪🟦⚪🟦",
		"Enemy waters\n" + header + "1 . . . . . .\n2 X X X . X X\n" +
			"Your fleet\n" + header + "1 # # # @ @ .\n2 . . . . . .",
	} {
		wantReading(t, text, boardOfRuns(v, "A1-C1 D1-E1"))
	}
}

func TestParseBoard_KeepsACellsNameInAnotherScheme(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Width: 12, Height: 8}))
	turned := sb.Must(sb.NewVariant(sb.Rules{Width: 8, Height: 12, Scheme: sb.Latin.WithLetteredRows()}))
	b := sb.Must(sb.RandomBoard(v, testutil.Rand(1)))
	sameNames := sb.Must(sb.ParseBoard(turned, b.String()))
	wantReading(t, render.BoardText(b, nil), sameNames)
	wantReading(t, render.BoardText(sameNames, nil), b)
}
