package review_test

import (
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/review"
)

const classicFleet = "A1-D1, F1-H1, A3-C3, E3-F3, H3-I3, A5-B5, D5, F5, H5, J5"

// scripted plays the first player's moves, such as "A1", "A1 B2" or "sonar: E5", against a
// fleet in the top rows. The second player never moves.
func scripted(t *testing.T, preset string, moves ...string) *sb.Game {
	t.Helper()
	rules := sb.MustPreset(preset).Rules()
	rules.Turns = firstOnly{1}
	fleet := "A1-E1, A2-D2, cruiser A3-C3, submarine A4-C4, A5-B5"
	switch preset {
	case "salvo":
		rules.Turns = firstOnly{3}
	case "classic":
		fleet = classicFleet
	case "flying-dutchman":
		fleet = "A1-E1"
	}
	return playScript(rules, fleet, moves)
}

func playScript(rules sb.Rules, fleet string, moves []string) *sb.Game {
	v := sb.Must(sb.NewVariant(rules))
	board := sb.Must(sb.ParseBoard(v, strings.ReplaceAll(fleet, ", ", "\n")))
	g := sb.Must(sb.NewGame(board, board))
	for _, text := range moves {
		m := sb.Must(render.English.For(g.View(sb.First)).ParseMove(g.Turn(), text))
		sb.Must(g.Play(m))
	}
	return g
}

func TestTheLastMoveHasItsReason(t *testing.T) {
	for name, c := range map[string]struct {
		preset string
		moves  []string
		grade  review.Grade
		reason review.Reason
	}{
		"a halo":             {"classic", []string{"D5", "E6"}, review.Mistake, review.KnownEmpty},
		"no room":            {"milton-bradley", []string{"J9", "I10", "J10"}, review.Mistake, review.KnownEmpty},
		"in a salvo":         {"salvo", []string{"J9 I10 G7", "J10 F8 H5"}, review.Mistake, review.KnownEmpty},
		"after a sonar":      {"arsenal", []string{"sonar H8", "H8"}, review.Mistake, review.KnownEmpty},
		"a sonar twice":      {"arsenal", []string{"sonar H8", "sonar H8"}, review.Mistake, review.KnownAnswer},
		"a sure hit":         {"classic", []string{"A5", "A4", "A6", "B5"}, review.Good, review.SameAsExpert},
		"a first shot":       {"classic", []string{"A3"}, review.Good, review.CloseToExpert},
		"a wounded ship":     {"classic", []string{"B1", "C1", "E2"}, review.Mistake, review.LeftWounded},
		"against a Dutchman": {"flying-dutchman", []string{"T20"}, review.NotJudged, review.NotComputed},
		"a corner":           {"milton-bradley", []string{"J9", "H10", "J10"}, review.Mistake, review.LowChance},
		"an ability unused":  {"arsenal", []string{"J10"}, review.Inaccuracy, review.AbilityUnused},
		"a resignation":      {"classic", []string{"I resign"}, review.NotJudged, review.NoAttack},
	} {
		t.Run(name, func(t *testing.T) {
			r := reviewOf(scripted(t, c.preset, c.moves...), sb.First)
			last := r.Moves[len(r.Moves)-1]
			testutil.Same(t, "the reason", last.Reason, c.reason)
			testutil.Same(t, "the grade", last.Grade, c.grade)
			checkWords(t, last)
		})
	}
}

func TestFewerCellsAreJudgedApartFromTheAim(t *testing.T) {
	burst := sb.Ability{Name: "burst", MinCells: 1, Cells: 4, CellCost: 1, Stock: 1000, Rule: sb.NamedCells{}}
	strafe := sb.Ability{Name: "strafe", Cells: 2, Stock: 1, Rule: sb.Strafe{Length: 2}}
	for name, c := range map[string]struct {
		ability sb.Ability
		shots   int // of a plain turn
		moves   []string
		grade   review.Grade
		reason  review.Reason
	}{
		"one good cell":           {burst, 1, []string{"burst A10"}, review.Inaccuracy, review.FewerCells},
		"two good cells":          {burst, 1, []string{"burst A10 J10"}, review.Inaccuracy, review.FewerCells},
		"fewer than a salvo":      {burst, 5, []string{"burst A10"}, review.Inaccuracy, review.FewerCells},
		"a line, against a salvo": {strafe, 5, []string{"strafe A10-B10"}, review.Inaccuracy, review.FewerCells},
		"at a wounded ship":       {burst, 1, []string{"B1", "C1", "burst D1"}, review.Inaccuracy, review.FewerCells},
		"away from it":            {burst, 1, []string{"B1", "C1", "burst E2"}, review.Mistake, review.LeftWounded},
	} {
		t.Run(name, func(t *testing.T) {
			rules := sb.Rules{Turns: firstOnly{c.shots}, Supply: sb.Supply{Start: 70, Shot: 1}}
			rules.Abilities = []sb.Ability{c.ability}
			r := reviewOf(playScript(rules, classicFleet, c.moves), sb.First)
			last := r.Moves[len(r.Moves)-1]
			if len(last.Expert.Cells) <= len(last.Move.Cells) {
				t.Fatalf("the expert plays %v, so the case tests nothing", last.Expert)
			}
			testutil.Same(t, "the reason", last.Reason, c.reason)
			testutil.Same(t, "the grade", last.Grade, c.grade)
			testutil.Same(t, "it has a cost", last.Cost > 0, c.grade == review.Mistake)
			if last.Cost > 1 {
				t.Errorf("one bad cell costs %.2f shots", last.Cost)
			}
			checkWords(t, last)
		})
	}
}

func TestSpareShotsOfASalvoAreNoMistake(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Width: 3, Height: 3, Fleet: sb.Ships(3), Turns: firstOnly{3}}))
	board := sb.Must(sb.ParseBoard(v, "A1-C1"))
	g := sb.Must(sb.NewGame(board, board))
	for _, salvo := range []string{"A1 B1 B2", "C1 A3 C3"} {
		sb.Must(g.Fire(sb.First, sb.Must(v.ParseCoords(salvo))...))
	}
	testutil.Same(t, "the grade", reviewOf(g, sb.First).Moves[1].Grade, review.Good)
}
