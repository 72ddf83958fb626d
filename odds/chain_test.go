package odds_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/odds/internal/solver"
)

// shipChances sums a solver's chances by cell.
func shipChances(chances *solver.Chances) func(seabattle.Coord) float64 {
	sums := map[seabattle.Coord]float64{}
	for spot, chance := range chances.All {
		for _, c := range spot.Cells {
			if chances.Classes[spot.Class].Role.IsShip() {
				sums[chances.Coord(c)] += chance
			}
		}
	}
	return func(c seabattle.Coord) float64 { return sums[c] }
}

// The public calls use a chain only on boards far too large for brute force.
func TestChain_AgreesWithBruteForce(t *testing.T) {
	testutil.Long(t)
	rapid.Check(t, func(t *rapid.T) {
		v, all := smallWorld(t, seabattle.Joined, seabattle.Straight, seabattle.Bent, seabattle.Listed)
		chart := history(t, v, all)
		habit := oneOf(t, "habit", odds.Habit{Closeness: 1}, odds.Habit{Weight: likesTheTop, Closeness: 2})
		checkChain(t, chart, fitting(all, chart), habit)
	})
}

func checkChain(t *rapid.T, chart *seabattle.Chart, fit []*seabattle.Board, habit odds.Habit) {
	if len(fit) < 10 {
		return // so few can lie far apart, and a search finds them
	}
	fleet := seabattle.Must(solver.NewFleet(t.Context(), chart.Variant(), math.MaxInt32))
	problem := seabattle.Must(fleet.Read(t.Context(), chart))
	problem.Habits = []*solver.Habit{seabattle.Must(fleet.NewHabit(t.Context(), habit.Weight, habit.Closeness))}
	want, _ := posterior([]odds.Habit{habit}, fit, fit)
	converges(t, "the chain", 0.06, func(effort int) float64 {
		chances, _, err := problem.ChainChances(t.Context(), 5e5*int64(effort), testutil.Rand(1))
		if err != nil {
			t.Fatal(err)
		}
		return widestGap(chart.Variant(), shipChances(chances), weightedShare(fit, want))
	})
}
