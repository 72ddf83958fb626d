package tactics

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestMain(m *testing.M) { testutil.Main(m) }

// leastWaste tries every order of shots, sure hits too, and remembers nothing.
func leastWaste(s *Survey, spots []spot, fired []geom.Cell, costs []float64) float64 {
	if len(spots) < 2 {
		return 0
	}
	least := math.Inf(1)
	for c := range geom.Cell(s.Size()) {
		mayHit := slices.ContainsFunc(spots, func(at spot) bool { return slices.Contains(at.cells, c) })
		if slices.Contains(fired, c) || !mayHit {
			continue
		}
		var hit, missed []spot
		waste, now := 0.0, append(slices.Clip(fired), c)
		for _, at := range spots {
			switch {
			case slices.Contains(s.halo(at), c):
				missed, waste = append(missed, at), waste+at.chance
			case !slices.Contains(at.cells, c):
				missed, waste = append(missed, at), waste+at.chance*costs[c]
			case slices.ContainsFunc(at.cells, func(deck geom.Cell) bool { return !slices.Contains(now, deck) }):
				hit = append(hit, at)
			}
		}
		least = min(least, waste+leastWaste(s, hit, now, costs)+leastWaste(s, missed, now, costs))
	}
	return least
}

func TestSinkingMatchesBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spacing := seabattle.Spacing(rapid.IntRange(0, 2).Draw(t, "spacing"))
		rules := seabattle.Rules{Width: 5, Height: 3, Fleet: seabattle.Ships(3, 2), Spacing: spacing}
		hit := seabattle.Coord{Col: rapid.IntRange(0, 4).Draw(t, "col"), Row: rapid.IntRange(0, 2).Draw(t, "row")}
		s := surveyAfter(t, rules, seabattle.Shot{At: hit, Result: seabattle.Hit})
		costs := rapid.SliceOfN(rapid.Float64Range(0, 1), s.Size(), s.Size()).Draw(t, "costs")
		got := s.newSinking(costs).waste(1<<len(s.wounded) - 1)
		want := leastWaste(s, s.wounded, []geom.Cell{s.Cell(geom.Point(hit))}, costs)
		testutil.Same(t, "waste", got, want, cmpopts.EquateApprox(0, 1e-9))
	})
}

func TestALongShipIsFinishedFromTwoCellsAway(t *testing.T) {
	// From the corner it runs right or down. A miss at B1 or A2 is in its halo, and
	// one at C1 or A3 may find a boat.
	rules := seabattle.Rules{Width: 7, Height: 7, Fleet: seabattle.Ships(3, 1, 1)}
	s := surveyAfter(t, rules, seabattle.Shot{Result: seabattle.Hit})
	for n := range uint64(5) {
		if c, _ := s.best(testutil.Rand(n)); !slices.Contains([]string{"C1", "A3"}, s.Coord(c).String()) {
			t.Errorf("seed %d: it fires at %v", n, s.Coord(c))
		}
	}
}
