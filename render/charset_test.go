package render_test

import (
	"regexp"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

// drawView draws any view of any game, with options that put all they can into a picture.
func drawView(t *rapid.T) (sb.View, *render.Options) {
	game := drawGame(t)
	scheme := rapid.SampledFrom(sb.Schemes()).Draw(t, "scheme")
	if rapid.Bool().Draw(t, "lettered rows") {
		scheme = scheme.WithLetteredRows()
	}
	return game.View(sb.Player(rapid.IntRange(0, 2).Draw(t, "viewer"))), &render.Options{
		Language:  rapid.SampledFrom(render.Languages()).Draw(t, "language"),
		Scheme:    &scheme,
		Names:     map[sb.Player]string{sb.First: rapid.String().Draw(t, "name")},
		Heat:      func(at sb.Coord) float64 { return float64(at.Col%5) / 4 },
		Highlight: []sb.Coord{{}, {Col: 1}, {Col: -1}, {Row: 99}},
		Legend:    rapid.Bool().Draw(t, "legend"),
		Only:      sb.Player(rapid.IntRange(0, 3).Draw(t, "only")),
		Stacked:   rapid.Bool().Draw(t, "stacked"),
	}
}

func TestViewText_ASCIIHasNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		view, o := drawView(t)
		o.Charset = render.ASCII
		text := render.ViewText(view, o)
		if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Fatal(text)
		}
	})
}

func TestViewText_ASCIIReplacesWhatItCannotWrite(t *testing.T) {
	names := map[sb.Player]string{sb.First: "Аня", sb.Second: "⚓️ Zoe\u0308"}
	o := &render.Options{Charset: render.ASCII, Language: render.Russian, Scheme: &sb.Cyrillic, Names: names}
	checkText(t, render.ViewText(motleyGame().View(sb.First), o), `
  Your fleet          ?? Zoe
  1 2 3 4 5 6 7       1 2 3 4 5 6 7
1 ! x # @ @ . o     1 . . . X X . .
2 . . . . . . .     2 . . . . . . .
3 M . M . w . s     3 m . Q . . . s
  2 ships afloat      1 ship afloat
`)
	testutil.Same(t, "the caller's name", names[sb.First], "Аня")
}

// oneEmoji matches a keycap, a flag letter that is kept apart, or a picture.
var oneEmoji = regexp.MustCompile(
	`[0-9]\x{fe0f}\x{20e3}|[🇦-🇿]\x{200b}|[\x{2000}-\x{2bff}]\x{fe0f}|[\x{1f300}-\x{1faff}]\x{fe0f}?`)

func TestBoardText_EmojiLinesAreAllEmojiAndOfOneLength(t *testing.T) {
	for _, rules := range []sb.Rules{
		{},
		{Width: 11, Height: 9},
		{Width: 27, Height: 12},
		{Width: 64, Height: 64},
		{Width: 12, Spacing: sb.MayTouch},
	} {
		board := sb.Must(sb.RandomBoard(sb.Must(sb.NewVariant(rules)), testutil.Rand(1)))
		text := render.BoardText(board, &render.Options{Charset: render.Emoji, Color: true})
		lines := strings.Fields(oneEmoji.ReplaceAllString(text, "#"))
		for _, line := range lines {
			hasLabels := len(line) > board.Variant().Width() && len(lines) > board.Variant().Height()
			if line != strings.Repeat("#", len(lines[0])) || !hasLabels {
				t.Fatalf("%q is out of line in\n%s", line, text)
			}
		}
	}
}

func TestViewText_EmojiGivesAKeyToLettersThatHaveNone(t *testing.T) {
	o := &render.Options{Charset: render.Emoji, Scheme: &sb.Cyrillic, Only: sb.Second, Highlight: cells("A2", "D1")}
	o.Heat = func(at sb.Coord) float64 { return map[sb.Coord]float64{cell("B1"): 0.5, cell("C1"): 0.1}[at] }
	checkText(t, render.ViewText(motleyGame().View(sb.First), o), `
Enemy waters
▫️1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣
1️⃣🟦🟥🟩❌️❌️🟦🟦
2️⃣🎯🟦🟦🟦🟦🟦🟦
3️⃣💥🟦🚨🟦🟦🟦🔸
1=А 2=Б 3=В 4=Г 5=Д 6=Е 7=Ж
1 ship afloat
`)
}

func TestViewLabels_AreTheMarksOfTheText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		view, o := drawView(t)
		o.Charset, o.Only = render.Charset(rapid.IntRange(-1, 3).Draw(t, "charset")), sb.Second
		labels := render.ViewLabels(view, sb.Second, o)
		testutil.Same(t, "rows", len(labels), view.Variant().Height())
		text := strings.ReplaceAll(render.ViewText(view, o), " ", "")
		for _, row := range labels {
			testutil.Same(t, "columns", len(row), view.Variant().Width())
			_, rest, found := strings.Cut(text, strings.Join(row, "")+"\n")
			if !found || strings.Contains("|"+strings.Join(row, "|")+"|", "||") {
				t.Fatalf("%q is not next in\n%s", row, text)
			}
			text = rest
		}
	})
}

func TestLabels_OfNothingAreNil(t *testing.T) {
	for i, labels := range [][][]string{
		render.ViewLabels(sb.View{}, sb.First, nil), render.ViewLabels(motleyGame().View(sb.First), sb.Nobody, nil),
		render.BoardLabels(nil, nil), render.ChartLabels(new(sb.Chart), nil),
	} {
		if labels != nil {
			t.Errorf("%d: got %q", i, labels)
		}
	}
}

func TestBoardLabels_TellClassesOfOneSizeApart(t *testing.T) {
	rules := sb.Rules{
		Width:   5,
		Height:  1,
		Spacing: sb.MayTouch,
		Fleet:   sb.Fleet{{Name: "raft", Size: 1, Count: 2}, {Name: "tug", Size: 1, Count: 2}},
	}
	piece := func(class, at string) sb.Piece { return sb.Piece{Class: class, Cells: cells(at)} }
	b := boardOf(rules, piece("raft", "A1"), piece("raft", "B1"), piece("tug", "D1"), piece("tug", "E1"))
	testutil.Same(t, "labels", render.BoardLabels(b, nil), [][]string{{"■", "▣", "·", "□", "▤"}})
}
