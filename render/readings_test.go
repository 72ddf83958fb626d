package render_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

// gameOf starts a game in which both players have the same board.
func gameOf(rules sb.Rules, board string) *sb.Game {
	b := sb.Must(sb.ParseBoard(sb.Must(sb.NewVariant(rules)), board))
	return sb.Must(sb.NewGame(b, b))
}

// sonarGame has land, near misses, and two uses of a sonar by the first player.
func sonarGame() *sb.Game {
	square := []string{"###", "###", "###"}
	g := gameOf(sb.Rules{
		Width: 10, Height: 6, Fleet: sb.Ships(3, 2), Turns: sb.OneShotEach{}, Answering: sb.NearMiss{},
		Land: cells("E1", "F1", "E2", "F2", "G1"),
		Abilities: []sb.Ability{
			{Name: "bomb", Cells: 1, Stock: 1, Rule: sb.Pattern{Rows: square}},
			{Name: "sonar", Cells: 1, Stock: 3, Rule: sb.Scan{Rows: square}},
		},
	}, "B4-B6, H3-I3")
	for _, move := range []string{"sonar B2", "C4", "sonar B5", "B4", "J4", "A1"} {
		if ability, at, used := strings.Cut(move, " "); used {
			sb.Must(g.Play(g.Turn().Use(ability, cell(at))))
		} else {
			sb.Must(g.Play(g.Turn().Move(cell(move))))
		}
	}
	return g
}

// blindGame is two salvos of each player's, at a board of the caller's.
func blindGame(board string) *sb.Game {
	g := gameOf(sb.Rules{
		Width:     10,
		Height:    6,
		Fleet:     sb.Ships(3, 2),
		Spacing:   sb.MayTouch,
		Turns:     sb.Salvo{Shots: 3},
		Answering: sb.BlindSalvo{},
	}, board)
	for _, salvo := range [][]sb.Coord{
		cells("B2", "E3", "H5"),
		cells("J1", "J2", "J3"),
		cells("A6", "D6", "J6"),
		cells("A1", "C4", "G2"),
		cells("C2", "F5", "H4"),
	} {
		sb.Must(g.Play(g.Turn().Move(salvo...)))
	}
	return g
}

// planesGame has one plane sunk by its vital cell and hit again, and one that is hit.
func planesGame() *sb.Game {
	rules := sb.MustPreset("planes").Rules()
	rules.Height, rules.Fleet[0].Count = 6, 2
	g := gameOf(rules, "C1 A2 B2 C2 D2 E2 C3 B4 C4 D4\nH6 F5 G5 H5 I5 J5 H4 G3 H3 I3")
	for _, at := range cells("C2", "C1", "C1", "B4", "F1", "G5") {
		sb.Must(g.Play(g.Turn().Move(at)))
	}
	return g
}

func TestViewText_LandNearMissesAreasAndAbilities(t *testing.T) {
	checkText(t, render.ViewText(sonarGame().View(sb.First), nil), `
  Your fleet               Enemy waters
  A B C D E F G H I J      A B C D E F G H I J
1 0 · · · ▒ ▒ ▒ · · ·    1 ~ ~ ~ · ▒ ▒ ▒ · · ·
2 · · · · ▒ ▒ · · · ·    2 ~ ~ ~ · ▒ ▒ · · · ·
3 · · · · · · · ■ ■ ·    3 ~ ~ ~ · · · · · · ·
4 · x 2 · · · · · · ·    4 : : : · · · · · · 1
5 · ■ · · · · · · · ·    5 : : : · · · · · · ·
6 · ■ · · · · · · · ·    6 : : : · · · · · · ·
  2 ships afloat           2 ships afloat
  bomb ×1, sonar ×1        bomb ×1, sonar ×3
                           A1–C3: no ship in this area
                           A4–C6: a ship is in this area
`)
}

func TestViewText_BlindSalvo(t *testing.T) {
	checkText(t, render.ViewText(blindGame("A2-C2, H4-I4").View(sb.First), nil), `
  Your fleet               Enemy waters
  A B C D E F G H I J      A B C D E F G H I J
1 • · · · · · · · · •    1 · · · · · · · · · ·
2 ■ ■ ■ · · · • · · •    2 · ? ? · · · · · · ·
3 · · · · · · · · · •    3 · · · · ? · · · · ·
4 · · • · · · · ■ ■ ·    4 · · · · · · · ? · ·
5 · · · · · · · · · ·    5 · · · · · ? · ? · ·
6 · · · · · · · · · ·    6 • · · • · · · · · •
  2 ships afloat           2 ships afloat
                           B2 E3 H5: cruiser 1
                           C2 H4 F5: cruiser 1, destroyer 1
`)
}

func TestViewText_BlindSalvoThatTellsOnlyATotal(t *testing.T) {
	g := gameOf(sb.Rules{
		Fleet: sb.Ships(3), Turns: sb.Salvo{Shots: 3}, Answering: sb.BlindSalvo{TotalOnly: true},
	}, "A1-C1")
	sb.Must(g.Play(g.Turn().Move(cells("A1", "B1", "J9")...)))
	text := render.ChartText(g.View(sb.First).Chart(), &render.Options{Charset: render.ASCII})
	if !strings.Contains(text, "A1 B1 J9: hit x2\n") {
		t.Error(text)
	}
}

func TestViewText_VitalCells(t *testing.T) {
	checkText(t, render.ViewText(planesGame().View(sb.First), nil), `
  Your fleet               Enemy waters
  A B C D E F G H I J      A B C D E F G H I J
1 · · X · · · · · · ·    1 · · X · · • · · · ·
2 ▬ ▬ ▬ ▬ ▬ · · · · ·    2 ▬ ▬ X ▬ ▬ · · · · ·
3 · · ▬ · · · ■ ■ ■ ·    3 · · ▬ · · · · · · ·
4 · X ▬ ▬ · · · ■ · ·    4 · ▬ ▬ ▬ · · · · · ·
5 · · · · · ■ x ■ ■ ■    5 · · · · · · · · · ·
6 · · · · · · · ◉ · ·    6 · · · · · · · · · ·
  1 ship afloat            1 ship afloat
`)
}

func TestLegend_ExplainsTheHouseRules(t *testing.T) {
	o := &render.Options{Legend: true, Highlight: cells("J6")}
	for game, keys := range map[*sb.Game][]string{
		sonarGame():               {"mark.land", "mark.near", "mark.area-found", "mark.aimed"},
		blindGame("A2-C2, H4-I4"): {"mark.withheld"},
		planesGame():              {"mark.vital"},
	} {
		view := game.View(sb.First)
		_, text, _ := strings.Cut(render.ViewText(view, o), "\n\n")
		for _, key := range keys {
			want := render.English.Phrases()[key]
			if !strings.Contains(text, want) || !slices.Contains(parseSVG(render.ViewSVG(view, o)).texts(), want) {
				t.Errorf("%q is not in both legends:\n%s", want, text)
			}
		}
	}
}

func TestPictures_DoNotTellWhichShotOfABlindSalvoHit(t *testing.T) {
	one, other := blindGame("A2-C2, H4-I4"), blindGame("F5-H5, C1-C2")
	for _, o := range []render.Options{{}, {Charset: render.ASCII}, {Charset: render.Emoji}} {
		o.Only = sb.Second
		o.Legend = true
		o.Color = true
		o.Scale = 1
		for viewer, alike := range map[sb.Player]bool{sb.First: true, sb.Nobody: true, sb.Second: false} {
			a, b := one.View(viewer), other.View(viewer)
			testutil.Same(t, "text, SVG and image are alike", []bool{
				render.ViewText(a, &o) == render.ViewText(b, &o), render.ViewSVG(a, &o) == render.ViewSVG(b, &o),
				bytes.Equal(render.ViewImage(a, &o).Pix, render.ViewImage(b, &o).Pix),
			}, []bool{alike, alike, alike})
		}
	}
}

func TestViewSVG_NumbersEachSalvoAndItsNote(t *testing.T) {
	doc := parseSVG(render.ViewSVG(blindGame("A2-C2, H4-I4").View(sb.First), &render.Options{Only: sb.Second}))
	written := map[point]string{}
	for _, text := range doc.all("text") {
		written[point{int(text.X), int(text.Y) - 4}] = text.Text
	}
	for at, want := range map[string]string{"B2": "1", "H5": "1", "D6": "", "F5": "3"} {
		testutil.Same(t, at, written[doc.centre(0, cell(at))], want)
	}
	texts := doc.texts()
	if !slices.Contains(texts, "#1: cruiser 1") || !slices.Contains(texts, "#3: cruiser 1, destroyer 1") {
		t.Errorf("got %q", texts)
	}
}

func TestChartText_ReadingsNotedByHand(t *testing.T) {
	chart := sb.NewChart(sb.Must(sb.NewVariant(sb.Rules{
		Width:  12,
		Height: 3,
		Fleet:  sb.Fleet{{Name: "ghost", Size: 2, Count: 1, Shape: sb.Joined, Moves: true}},
	})))
	note := func(count int, names string) {
		question := sb.Question{Cells: sb.Must(chart.Variant().ParseCoords(names))}
		sb.Must(0, chart.NoteReading(sb.Reading{Question: question, Count: count}))
	}
	note(1, "A1-L1")
	note(1, "A1-K1, A3")
	text := strings.Join(strings.Fields(render.ChartText(chart, &render.Options{Scheme: &sb.Cyrillic})), " ")
	for _, want := range []string{"А1–М1: ship cells in this area 1", "А1 Б1 В1 Г1 Д1 Е1 Ж1 З1 И1 К1…: ship"} {
		if !strings.Contains(text, want) {
			t.Errorf("there is no %q in %s", want, text)
		}
	}
	sb.Must(0, chart.Note(sb.Shot{At: cell("C1"), Result: sb.Hit}))
	sb.Must(0, chart.NoteEvent(sb.Event{Kind: sb.Flew, Flight: sb.Flight{Class: "ghost"}}))
	if text := render.ChartText(chart, nil); strings.Contains(text, ":") {
		t.Errorf("the readings outlive a flight:\n%s", text)
	}
}

func TestViewLabels_ANearMissIsNotTakenForAChance(t *testing.T) {
	o := &render.Options{Heat: func(sb.Coord) float64 { return 0.01 }}
	testutil.Same(t, "row 4", render.ViewLabels(sonarGame().View(sb.First), sb.Second, o)[3][8:], []string{"1", "(1)"})
}

func TestSheetSVG_GivesEachPlayerTheirOwnFleet(t *testing.T) {
	for owner, want := range map[sb.Player][]int{sb.Nobody: {18, 20}, sb.First: {18, 20}, sb.Second: {20, 18}} {
		doc := parseSVG(render.SheetSVG(sb.MustPreset("handicap"), render.A4, &render.Options{Only: owner}))
		parts := slices.DeleteFunc(doc.all("g"), func(g element) bool { return g.Transform == "" })
		testutil.Same(t, "decks", []int{len(parts[1].shapes()), len(parts[3].shapes())}, want)
	}
}
