package render_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

func checkText(t *testing.T, got, want string) {
	t.Helper()
	if diff := cmp.Diff(strings.TrimPrefix(want, "\n"), got); diff != "" {
		t.Errorf("got\n%s\n%s", got, diff)
	}
}

func checkHarmless(t *testing.T, text string) {
	t.Helper()
	if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) || r == '\u202e' }) {
		t.Errorf("a terminal would obey %q", text)
	}
}

// motleyGame shows most marks in the first player's view.
func motleyGame() *sb.Game {
	v := sb.Must(sb.NewVariant(sb.Rules{Width: 7, Height: 3,
		Spacing: sb.MayTouch, Turns: sb.OneShotEach{}, Fleet: sb.Fleet{
			{Size: 3, Count: 1}, {Size: 2, Count: 1},
			{Role: sb.Mine, Count: 2}, {Role: sb.Minesweeper, Count: 1}, {Role: sb.Submarine, Count: 1},
		}}))
	b := sb.Must(sb.ParseBoard(v, "A1-C1\nD1-E1\nmine A3\nmine C3\nminesweeper E3\nsubmarine G3"))
	g := sb.Must(sb.NewGame(b, b))
	for _, at := range cells("A3", "A1", "E3", "C3", "G3", "B1", "D1", "G1", "E1") {
		sb.Must(g.Play(g.Turn().Move(at)))
	}
	return g
}

func TestTraditionalMarks(t *testing.T) {
	checkText(t, render.ViewText(motleyGame().View(sb.First), &render.Options{Legend: true}), `
  Your fleet          Enemy waters
  A B C D E F G       A B C D E F G
1 ! x ■ □ □ · •     1 · · · X X · ·
2 · · · · · · ·     2 · · · · · · ·
3 ○ · ○ · ▲ · ◆     3 ⊙ · Ø · · · ◆
  2 ships afloat      1 ship afloat

■ ship   ! ship, disclosed   • miss
x hit   X sunk   ○ mine
Ø mine, disclosed   ⊙ mine, spent
▲ minesweeper, spent
◆ submarine, sunk
`)
}

func TestGridsStackOnANarrowTerminal(t *testing.T) {
	view := randomGame(sb.Classic(), 1, 30).View(sb.Second)
	const sideBySide = 48
	for width, lines := range map[int]int{0: 13, sideBySide: 13, sideBySide - 1: 27} {
		if got := render.ViewText(view, &render.Options{Width: width}); strings.Count(got, "\n") != lines {
			t.Errorf("width %d: want %d lines, got\n%s", width, lines, got)
		}
	}
}

func TestATallGridHasItsLettersBelowToo(t *testing.T) {
	for height, want := range map[int]int{12: 1, 13: 2} {
		text := render.BoardText(boardOf(sb.Rules{Height: height}), nil)
		if got := strings.Count(text, "   A B C D E F G H I J\n"); got != want {
			t.Errorf("the letters are there %d times, want %d:\n%s", got, want, text)
		}
	}
}

func TestWideLettersAndNamesKeepTheColumns(t *testing.T) {
	b := boardOf(sb.Rules{Width: 3, Height: 1, Fleet: sb.Ships(1), Scheme: sb.Must(sb.NewScheme("甲乙C"))}, ship("B1"))
	o := &render.Options{Names: map[sb.Player]string{sb.First: strings.Repeat("海", 40), sb.Second: "e\u0301"}}
	checkText(t, render.ViewText(sb.Must(sb.NewGame(b, b)).View(sb.First), o), strings.ReplaceAll(`
   海海海海海海海海海海海…       é
  甲 乙  C                      甲 乙  C
1  ·  ■  ·                    1  ·  ·  ·
   1 ship afloat                 1 ship afloat
`, "é", "e\u0301"))
}

func TestHeatIsShownOnlyWhereNothingIsKnown(t *testing.T) {
	chances := []float64{0.5, math.NaN(), -1, 0, 1e-9, 0.126, 0.9999, 1, math.Inf(1)}
	chart := sb.NewChart(sb.Must(sb.NewVariant(sb.Rules{Width: len(chances), Height: 1, Fleet: sb.Ships(1)})))
	sb.Must(0, chart.Note(sb.Shot{Result: sb.Miss}))
	checkText(t, render.ChartText(chart, &render.Options{Heat: func(at sb.Coord) float64 { return chances[at.Col] }}), `
    A   B   C   D   E   F   G   H   I
1   •   ·   ·   ·   1  13  99 100 100
    1 ship afloat
`)
}

var ansi = regexp.MustCompile(`\x1b\[[0-9;]+m`)

// fieldEnds lists the column at which each word of a line ends.
func fieldEnds(line string) []int {
	var ends []int
	runes := []rune(line + " ")
	for i, r := range runes[1:] {
		if r == ' ' && runes[i] != ' ' {
			ends = append(ends, i)
		}
	}
	return ends
}

// checkViewText reads the picture back, the slow way.
func checkViewText(view sb.View) error {
	v, text := view.Variant(), render.ViewText(view, nil)
	colored := render.ViewText(view, &render.Options{Color: true})
	if colored == text || ansi.ReplaceAllString(colored, "") != text {
		return fmt.Errorf("colour does nothing, or more than colour:\n%s", colored)
	}
	lines, left := strings.Split(text, "\n"), max(view.Player(), sb.First)
	for row := range v.Height() {
		line := lines[2+row]
		ends := fieldEnds(line)
		if !slices.Equal(slices.Concat(ends[1:v.Width()+1], ends[v.Width()+2:]), fieldEnds(lines[1])) {
			return fmt.Errorf("row %d is not under the letters:\n%s", row+1, text)
		}
		for side, owner := range []sb.Player{left, left.Opponent()} {
			for col, c := range view.Grid(owner)[row] {
				glyph := strings.Fields(line)[side*(v.Width()+1)+1+col]
				isCount := c.Counted && glyph == strconv.Itoa(c.Count)
				if !strings.Contains(glyphsOf[c.Mark], glyph) && !isCount {
					return fmt.Errorf("%+v is drawn as %s:\n%s", c, glyph, text)
				}
			}
		}
	}
	return nil
}

var glyphsOf = map[sb.Mark]string{
	sb.Unknown: "·:", sb.Clear: "~·:", sb.Missed: "•", sb.Wounded: "x",
	sb.Wrecked: "X◆", sb.Vacated: "+", sb.Spent: "⊙▲★",
	sb.Intact: "■□▣▤▥▦▧▨▩!○Ø△◇◈☆◉", sb.Land: "▒", sb.AnswerWithheld: "?•", sb.WreckedUnhit: "▬",
}

func TestTextOfPresetsAndLargeBoards(t *testing.T) {
	variants := slices.Concat(sb.Presets(), sb.HousePresets())
	for _, rules := range []sb.Rules{
		{Width: 64, Height: 64},
		{Width: 27, Height: 9},
		{Width: 29, Scheme: sb.CyrillicYo},
		{Width: 1, Fleet: sb.Ships(2)},
	} {
		variants = append(variants, sb.Must(sb.NewVariant(rules)))
	}
	for _, v := range variants {
		if err := checkViewText(randomGame(v, 2, 150).View(sb.Second)); err != nil {
			t.Errorf("%v: %v", v, err)
		}
	}
}

func TestTextOfAnyGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := drawGame(t)
		if err := checkViewText(game.View(sb.Player(rapid.IntRange(0, 2).Draw(t, "viewer")))); err != nil {
			t.Fatal(err)
		}
	})
}

func TestLatestShotsAreReversed(t *testing.T) {
	text := render.ViewText(motleyGame().View(sb.First), &render.Options{Color: true})
	var got []string
	for _, match := range regexp.MustCompile(`;7m(.)`).FindAllStringSubmatch(text, -1) {
		got = append(got, match[1])
	}
	if want := []string{"•", "X"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNothingToDraw(t *testing.T) {
	o := &render.Options{Legend: true, Color: true, Heat: func(sb.Coord) float64 { return 1 }}
	checkText(t, render.ViewText(sb.View{}, o)+render.BoardText(nil, o), "")
	checkText(t, render.BoardText(new(sb.Board), o)+render.ChartText(nil, o), "")
	for _, picture := range []string{
		render.ViewSVG(sb.View{}, o), render.BoardSVG(nil, o), render.ChartSVG(new(sb.Chart), o),
		render.SheetSVG(nil, 7, o), render.SheetSVG(new(sb.Variant), -1, nil),
	} {
		if doc := parseSVG(picture); doc.Width <= 0 || doc.Height <= 0 {
			t.Errorf("no page:\n%s", picture)
		}
	}
}

func TestViewText_WideSymbolsInANameKeepTheColumns(t *testing.T) {
	o := &render.Options{Names: map[sb.Player]string{sb.First: "⚓ Ann 🏴\u200d☠\ufe0f", sb.Second: "Bob"}}
	title, _, _ := strings.Cut(render.ViewText(motleyGame().View(sb.First), o), "\n")
	checkText(t, title, "  "+o.Names[sb.First]+strings.Repeat(" ", 20-9)+"Bob")
}

func TestOptions_SchemeIsTheReadersIfItFits(t *testing.T) {
	for width, want := range map[int]string{10: "   Р Е С П У Б Л И К А\n", 11: "   A B C D E F G H I J K\n"} {
		text := render.BoardText(boardOf(sb.Rules{Width: width}), &render.Options{Scheme: &sb.Respublika})
		if !strings.HasPrefix(text, want) {
			t.Errorf("want %q over\n%s", want, text)
		}
	}
}

func TestOptions_HighlightIsOnTheGridThatIsFiredAt(t *testing.T) {
	game := randomGame(sb.Classic(), 1, 0)
	for viewer, want := range map[sb.Player]string{
		sb.First: "Enemy waters", sb.Second: "Enemy waters", sb.Nobody: "The second player",
	} {
		o := &render.Options{Stacked: true, Highlight: cells("A1", "B2")}
		grids := strings.Split(render.ViewText(game.View(viewer), o), "\n\n")
		if strings.Contains(grids[0], "◎") || strings.Count(grids[1], "◎") != 2 || !strings.Contains(grids[1], want) {
			t.Errorf("%v sees\n%s", viewer, grids)
		}
	}
}

func TestOptions_HighlightOwnerChoosesTheGrid(t *testing.T) {
	board := boardOf(sb.Rules{Width: 3, Height: 2, Fleet: sb.Ships(1)}, ship("C1"))
	game := sb.Must(sb.NewGame(board, board))
	for _, test := range []struct {
		viewer, owner, only sb.Player
		want                []int // the marks on each grid
	}{
		{viewer: sb.First, owner: sb.First, want: []int{2, 0}},
		{viewer: sb.First, owner: sb.Second, want: []int{0, 2}},
		{viewer: sb.Second, owner: sb.Second, want: []int{2, 0}},
		{viewer: sb.Nobody, owner: sb.First, want: []int{2, 0}},
		{viewer: sb.First, owner: sb.First, only: sb.Second, want: []int{0}},
		{viewer: sb.First, only: sb.First, want: []int{2}},
	} {
		o := &render.Options{Stacked: true, Only: test.only, Highlight: cells("A1", "B2"), HighlightOwner: test.owner}
		text := render.ViewText(game.View(test.viewer), o)
		var marks []int
		for grid := range strings.SplitSeq(text, "\n\n") {
			marks = append(marks, strings.Count(grid, "◎"))
		}
		if !slices.Equal(marks, test.want) {
			t.Errorf("%+v gives\n%s", test, text)
		}
	}
}

func TestOptions_SchemeMayLetterTheRows(t *testing.T) {
	b, scheme := boardOf(sb.Rules{Width: 3, Height: 2, Fleet: sb.Ships(1)}, ship("C1")), sb.Latin.WithLetteredRows()
	checkText(t, render.BoardText(b, &render.Options{Scheme: &scheme}), "  1 2 3\nA · · ■\nB · · ·\n")
	checkText(t, render.BoardText(b, &render.Options{Scheme: &scheme, Charset: render.Emoji}),
		"▫️1️⃣2️⃣3️⃣\n🇦\u200b🟦🟦🚢\n🇧\u200b🟦🟦🟦\n")
}
