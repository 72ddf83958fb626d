package forecast

import (
	"iter"

	"github.com/seabattle/seabattle"
)

// Step is a move as its player saw it. It holds nothing hidden from them, so neither
// does anything that is worked out from it.
type Step struct {
	Before seabattle.View
	Move   seabattle.Move
	Plan   seabattle.Plan
	Report seabattle.Report
	After  *seabattle.Chart
}

// Steps yields the moves of one player. It ends with an error if the game cannot be
// played again.
func Steps(g *seabattle.Game, p seabattle.Player) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		then, err := g.At(0)
		if err != nil {
			yield(Step{}, err)
			return
		}
		for _, m := range g.Moves() {
			before := then.View(p)
			report, err := then.Play(m)
			if err != nil {
				yield(Step{}, err)
				return
			}
			if m.Player != p {
				continue
			}
			// A move that was played has no plan only if its rule was at fault. It then did nothing.
			plan, _ := PlanOf(before, m)
			if !yield(Step{before, m, plan, report, then.View(p).Chart()}, nil) {
				return
			}
		}
	}
}

// PlanOf says what a move fires at and asks. For a move that is no attack, that is nothing.
func PlanOf(view seabattle.View, m seabattle.Move) (seabattle.Plan, error) {
	switch m.Action {
	case seabattle.Shoot:
		return seabattle.Plan{Fire: m.Cells}, nil
	case seabattle.Use:
		return view.Preview(m)
	default:
		return seabattle.Plan{}, nil
	}
}
