package render_test

import (
	"slices"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

func TestWording_EventOfAHouseRule(t *testing.T) {
	counted := func(q sb.Question, n int, miss *sb.Coord) sb.Event {
		return sb.Event{Kind: sb.Counted, Player: sb.First, Reading: sb.Reading{Question: q, Count: n, Miss: miss}}
	}
	corner, square := cell("A1"), cells("A1", "B1", "A2", "B2")
	passing := sb.Must(sb.NewVariant(sb.Rules{Abilities: []sb.Ability{{Name: "wait", Stock: 1, Rule: sb.Pass{}}}}))
	arsenal, blind := sb.MustPreset("arsenal"), sb.MustPreset("blind-salvo")
	for _, test := range []struct {
		v                       *sb.Variant
		event                   sb.Event
		english, russian, greek string
	}{
		{arsenal, sb.Event{Kind: sb.Used, Player: sb.First, Ability: "bomb", Cells: cells("E5")},
			"You use the bomb at E5.", "Вы делаете особый ход (бомба): E5.", "Κάνετε ειδική κίνηση (βόμβα): E5."},
		{passing, sb.Event{Kind: sb.Used, Player: sb.Second, Ability: "wait"}, "The opponent passes.",
			"Соперник пасует.", "Ο αντίπαλος πάει πάσο."},
		{arsenal, counted(sb.Question{Cells: square, YesNo: true}, 1, nil),
			"There is a ship in A1-B2.", "В области A1-B2 есть корабль.", "Υπάρχει πλοίο στην περιοχή A1-B2."},
		{arsenal, counted(sb.Question{Cells: square[1:], YesNo: true}, 0, nil),
			"There is no ship in B1 A2 B2.", "В области B1 A2 B2 кораблей нет.",
			"Δεν υπάρχει πλοίο στην περιοχή B1 A2 B2."},
		{arsenal, counted(sb.Question{Cells: square}, 3, nil),
			"Ship cells in A1-B2: 3.", "Палуб в области A1-B2: 3.", "Τετράγωνα πλοίων στην περιοχή A1-B2: 3."},
		{sb.MustPreset("near-miss"), counted(sb.Question{Cells: square[1:]}, 2, &corner),
			"Ship cells next to A1: 2.", "Палуб рядом с A1: 2.", "Τετράγωνα πλοίων δίπλα στο A1: 2."},
		{blind, counted(sb.Question{Cells: square, Class: "cruiser"}, 2, nil), "Hits on the cruiser: 2.",
			"Попаданий (крейсер): 2.", "Χτυπήματα (καταδρομικό): 2."},
		{blind, sb.Event{Kind: sb.Sank, Player: sb.First, Class: "cruiser"},
			"You sink the cruiser.", "Вы топите корабль (крейсер).", "Βυθίζετε ένα πλοίο (καταδρομικό)."},
		{blind, sb.Event{Kind: sb.Ended, Outcome: sb.Outcome{Reason: sb.Resigned}},
			"Both players resign. It is a draw.", "Оба игрока сдаются. Ничья.",
			"Και οι δύο παίκτες εγκαταλείπουν. Ισοπαλία."},
	} {
		for l, want := range map[render.Language]string{render.English: test.english, render.Russian: test.russian,
			render.Greek: test.greek} {
			testutil.Same(t, "the event", render.Wording{Language: l, Variant: test.v,
				Reader: sb.First}.Event(test.event), want)
		}
	}
}

func TestWording_EventsKeepsABlindSalvoShort(t *testing.T) {
	v := sb.MustPreset("blind-salvo")
	board := sb.Must(sb.ParseBoard(v, "carrier A1-E1\nbattleship A2-D2\ncruiser A3-C3\nsubmarine A4-C4\ndestroyer "+
		"A5-B5"))
	game := sb.Must(sb.NewGame(board, board))
	sb.Must(game.Play(game.Turn().Move(cells("A1", "A5", "B5", "H8", "J9")...)))
	sb.Must(game.Play(game.Turn().Move(cells("G7", "G8", "G9", "G10")...)))
	view := game.View(sb.First)
	testutil.Same(t, "the story", render.English.For(view).Events(view.Events()), []string{
		"You fire at A1 A5 B5 H8 J9.", "Hits: carrier 1, destroyer 2.", "You sink the destroyer.",
		"The opponent fires at G7 G8 G9 G10.", "No hits.",
	})
	testutil.Same(t, "no events", render.Wording{}.Events(nil), nil)
}

func TestWording_Question(t *testing.T) {
	w := wordingOf(render.English, "blind-salvo", sb.Latin.WithLetteredRows())
	row := cells("A2", "B2", "C2")
	testutil.Same(t, "questions",
		[]string{w.Question(sb.Question{Cells: row, YesNo: true}),
			w.Question(sb.Question{Cells: row[1:], Class: "cruiser"}), w.Question(sb.Question{})},
		[]string{"Is there a ship in B1-B3?", "How many of B2 B3 hit the cruiser?", ""})
}

func TestEveryHousePresetCanBeTold(t *testing.T) {
	for _, v := range sb.HousePresets() {
		game := sb.Must(sb.NewGame(sb.Must(sb.RandomBoard(v.For(sb.First), testutil.Rand(1))),
			sb.Must(sb.RandomBoard(v.For(sb.Second), testutil.Rand(2)))))
		for rng := testutil.Rand(3); game.Turn().Player != sb.Nobody; {
			sb.Must(game.Play(sb.Must(game.View(game.Turn().Player).RandomMove(rng))))
		}
		view := game.View(sb.First)
		for _, l := range render.Languages() {
			w := l.For(view)
			said := w.Events(view.Events())
			for _, c := range slices.Concat(slices.Concat(view.Grid(sb.First)...),
				slices.Concat(view.Grid(sb.Second)...)) {
				said = append(said, w.Cell(c))
			}
			for _, text := range said {
				if unfinished.MatchString(text) || l != render.English && strings.ContainsAny(text, "aeiou") {
					t.Fatalf("%v in %v: %q", v, l, text)
				}
			}
		}
	}
}

func TestWording_CellOfAHouseRule(t *testing.T) {
	for want, c := range map[string]sb.Cell{
		"land":                          {Mark: sb.Land},
		"fired at, answer not told":     {Mark: sb.AnswerWithheld},
		"plane, sunk by its vital cell": {Mark: sb.WreckedUnhit, Class: "plane"},
		"plane, vital cell":             {Mark: sb.Intact, Class: "plane", Vital: true},
		"miss, with the number 1":       {Mark: sb.Missed, Counted: true, Count: 1},
	} {
		testutil.Same(t, "the cell", render.Wording{}.Cell(c), want)
	}
	testutil.Same(t, "abilities", render.English.Abilities(sb.MustPreset("arsenal").Abilities()),
		"2 × cross, bomb, 2 × strafe, 2 × torpedo, 3 × sonar")
}

func TestWording_QuestionLeavesOutCellsOffTheBoard(t *testing.T) {
	q := sb.Question{YesNo: true}
	for i := range 9 {
		q.Cells = append(q.Cells, sb.Coord{Col: i%3 - 1, Row: i/3 - 1})
	}
	testutil.Same(t, "the question", render.Wording{Variant: sb.Classic()}.Question(q), "Is there a ship in A1-B2?")
}
