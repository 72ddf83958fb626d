package render_test

import (
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/pick"
	"github.com/seabattle/seabattle/render"
)

// poorGame begins with a turn in which the supply pays for an ability, and for no shot.
func poorGame() *sb.Game {
	v := sb.Must(sb.NewVariant(sb.Rules{
		Supply: sb.Supply{Start: 2, Shot: 5},
		Abilities: []sb.Ability{
			{Name: "barrage", MinCells: 2, Cells: 4, CellCost: 1, Stock: 9, Rule: sb.NamedCells{}},
		},
	}))
	return playSaid(v, classicBoard)
}

func TestWording_ScoreLine(t *testing.T) {
	for want, g := range map[string]*sb.Game{
		"": playSaid(sb.Classic(), classicBoard, "A1"),
		"Round 2 of 30. Score: you 0, the opponent 10.": playSaid(rulesOf("most-points"), fiveShips, "A1", "J1"),
		"Score: you 0, the opponent 1. Supply: you 70, the opponent 67.": playSaid(
			rulesOf("seventy-shells"), classicBoard, "barrage A1, J2 and J4"),
	} {
		view := g.View(sb.Second)
		testutil.Same(t, "the score line", render.English.For(view).ScoreLine(view), want)
	}
}

func TestPictures_ShowTheScoreLine(t *testing.T) {
	view := playSaid(rulesOf("most-points"), fiveShips, "A1", "J1").View(sb.First)
	for _, picture := range []string{render.ViewText(view, nil), render.ViewSVG(view, nil)} {
		if !strings.Contains(picture, "turn 2 of 30, score 10") || !strings.Contains(picture, "turn 1 of 30, score 0") {
			t.Errorf("no score line in\n%s", picture)
		}
	}
}

func TestLanguage_Rules(t *testing.T) {
	for name, want := range map[string][]string{
		"arsenal":       nil,
		"sailing-ships": {"Sail: move a ship that is neither hit nor disclosed."},
		"paper-salvo": {
			"Shots in a salvo for each ship afloat: battleship 3, cruiser 2, destroyer 1.",
			"These may lie diagonally: battleship, cruiser, destroyer.",
		},
		"seventy-shells": {
			"Each player's supply starts at 70. A shot costs 1.",
			"Barrage (costs 1 a cell): fire at cells of your choice (2 to 4).",
			"Points for a hit: 1.",
		},
		"most-points": {
			"The game is played in rounds, so the second player always has a last reply.",
			"Points for a hit: 10. " +
				"Points for a sinking: carrier 20, battleship 30, cruiser 40, submarine 40, destroyer 60.",
			"After 30 turns each, the higher score wins.",
		},
	} {
		testutil.Same(t, name, render.English.Rules(rulesOf(name)), want)
		sheet := strings.Join(parseSVG(render.SheetSVG(rulesOf(name), render.A4, nil)).texts(), " ")
		if !strings.Contains(sheet, strings.Join(want, " ")) {
			t.Errorf("the sheet of %s says %q", name, sheet)
		}
	}
}

func TestLanguage_RulesGiveThePointsThatAreScored(t *testing.T) {
	const ifNamed = " If the answer names the ship, the points are instead: "
	const hitsIfNamed = "Points for a hit: 1." + ifNamed + "destroyer 10, torpedo boat 1. "
	const sinkings = "Points for a sinking: destroyer 100, torpedo boat 2."
	for _, test := range []struct {
		answers   sb.Answers
		answering sb.AnswerRule
		want      string
		scores    [2]int // after each of the destroyer's two decks is hit
	}{
		{sb.NameHits, nil, "Points for a hit: destroyer 10, torpedo boat 1. " + sinkings, [2]int{10, 120}},
		{sb.NameHits, sb.NearMiss{}, "Points for a hit: destroyer 10, torpedo boat 1. " + sinkings, [2]int{10, 120}},
		{sb.ShowSunk, nil, hitsIfNamed + sinkings, [2]int{1, 111}},
		{sb.NameSunk, nil, hitsIfNamed + sinkings, [2]int{1, 111}},
		{sb.SunkOnly, nil, "Points for a hit: 1. Points for a sinking: 2.", [2]int{1, 4}},
		{sb.NameHits, sb.BlindSalvo{TotalOnly: true}, hitsIfNamed + sinkings, [2]int{1, 111}},
		{sb.NameSunk, sb.BlindSalvo{}, hitsIfNamed + sinkings, [2]int{10, 120}},
	} {
		v := sb.Must(sb.NewVariant(sb.Rules{
			Fleet: sb.Ships(2, 1), Turns: sb.OneShotEach{}, Answers: test.answers, Answering: test.answering,
			Scoring: sb.Points{
				Hit: 1, HitByClass: map[string]int{"destroyer": 10},
				Sunk: 2, SunkByClass: map[string]int{"destroyer": 100},
			},
		}))
		score := func(moves ...string) int { return playSaid(v, "A1-B1, D4", moves...).View(sb.First).Score(sb.First) }
		testutil.Same(t, "the rule", render.English.Rules(v), []string{test.want})
		testutil.Same(t, test.want, [2]int{score("A1"), score("A1", "J9", "B1")}, test.scores)
	}
}

func TestWording_TellsTheNewTurnsAndRefusals(t *testing.T) {
	poor := poorGame().View(sb.First)
	sailing := playSaid(rulesOf("sailing-ships"), classicBoard, "J1", "A1", "J1", "sail").View(sb.First)
	w := render.English.For(poor)
	testutil.Same(t, "no shots", w.Turn(poor.Turn()), "You cannot pay for a shot. Use an ability, or pass.")
	testutil.Same(t, "a move", w.Turn(sailing.Turn()), "Move a ship that is neither hit nor disclosed, or stay.")

	for want, err := range map[string]error{
		"The barrage costs 3, and you have 2.": poor.Check(poor.Turn().Use("barrage", cells("A1", "A2", "A3")...)),
		"The barrage takes from 2 to 4 cells.": poor.Check(poor.Turn().Use("barrage", cell("A1"))),
		"You have no ship at J9.":              sailing.Check(sailing.Turn().MoveShip(cell("J9"), cell("J10"))),
		"The battleship at B1 cannot move: it has been hit or disclosed.": sailing.Check(
			sailing.Turn().MoveShip(cell("B1"), cells("A10", "B10", "C10", "D10")...)),
		"That is not the text of a button of this game.": pick.NewChoice(poor).Apply("?"),
	} {
		testutil.Same(t, "the refusal", w.Error(err), want)
	}
}

func TestWording_ParseMoveOfAShip(t *testing.T) {
	turn := sb.Turn{Player: sb.First, Action: sb.Relocate}
	w := render.Wording{Variant: rulesOf("sailing-ships")}
	for want, texts := range map[string]string{
		"first relocate A1 C3 C4 C5": "A1 to C3-C5|a1 c3 c4 c5|A1-A3 to C3-C5|from A1 to C3 to C5|sail A1 to C3-C5|" +
			"move the ship at A1 to C3-C5|с A1 на C3-C5|переставляю A1 на C3-C5|από το A1 στο C3-C5",
		"first relocate A1 C3": "A1 to C3",
		"first relocate":       "stay|pass|остаюсь",
		"first resign":         "I resign",
		"move-where":           "A1|A1-A3",
		"correction":           "A1 or A2 to C3",
		"ability-unknown":      "bomb A1",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			m, err := w.ParseMove(turn, text)
			testutil.Same(t, text, outcomeOf(m.String(), err), want)
		}
	}
}

func TestWording_ParseMoveLetsATurnGoBy(t *testing.T) {
	view := poorGame().View(sb.First)
	w := render.English.For(view)
	for text := range strings.SplitSeq("pass|I pass|skip my turn|stay|пропускаю ход|πάσο", "|") {
		m, err := w.ParseMove(view.Turn(), text)
		testutil.Same(t, text, outcomeOf(m.String(), err), "first shoot")
	}
	testutil.Refused(t, errOf(w.ParseMove(firstToShoot, "pass")), sb.ErrNoAbility)
}
