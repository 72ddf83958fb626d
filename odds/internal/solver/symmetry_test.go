package solver

import (
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestFoldedProblemsAgreeWithTheSlowTwin(t *testing.T) {
	board := func(width, height int, spacing seabattle.Spacing, sizes ...int) seabattle.Rules {
		return seabattle.Rules{Width: width, Height: height, Spacing: spacing, Fleet: seabattle.Ships(sizes...)}
	}
	even := board(4, 4, seabattle.CornersMayTouch, 3, 2, 1)
	odd := board(5, 5, seabattle.Apart, 3, 2, 2)
	touching := board(4, 4, seabattle.MayTouch, 3, 2, 2)
	bent := seabattle.Rules{Width: 4, Height: 4, Fleet: seabattle.Fleet{
		{Name: "hook", Size: 3, Count: 1, Shape: seabattle.Bent},
		{Size: 1, Count: 2},
	}}
	for name, c := range map[string]struct {
		problem            *Problem
		weigh              func(seabattle.Piece) float64
		symmetries, factor int
	}{
		"an even square":           {problemOf(t, even), nil, 8, 8},
		"an odd square":            {problemOf(t, odd), nil, 8, 2},
		"a wide board":             {problemOf(t, board(6, 3, seabattle.Apart, 3, 2, 1)), nil, 4, 2},
		"one row":                  {problemOf(t, board(8, 1, seabattle.Apart, 3, 1, 1)), nil, 4, 2},
		"a bent ship":              {problemOf(t, bent), nil, 8, 4},
		"a miss on a diagonal":     {problemOf(t, even, miss("A1")), nil, 2, 2},
		"misses after a half turn": {problemOf(t, even, miss("B1"), miss("C4")), nil, 2, 2},
		"a miss on no axis":        {problemOf(t, even, miss("B1")), nil, 0, 1},
		"a hit in the centre":      {problemOf(t, odd, hit("C3")), nil, 8, 2},
		"only needed cells differ": {problemOf(t, touching, disclosed("B1")), nil, 0, 1},
		"only weights differ":      {problemOf(t, even), likesTheRight, 2, 2},
		"no single piece":          {problemOf(t, board(4, 4, seabattle.Apart, 2, 2)), nil, 0, 1},
		"a reading":                {problemOf(t, touching, reading("B1 C3", 1)), nil, 0, 1},
		"a hit on the single ship": {problemOf(t, board(5, 5, seabattle.MayTouch, 3, 1), hit("C3")), nil, 8, 2},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, p := t.Context(), c.problem
			p.Habits = []*Habit{seabattle.Must(p.NewHabit(ctx, c.weigh, 1))}
			f := seabattle.Must(p.fold(ctx))
			testutil.Same(t, "symmetries", len(f.symmetries), c.symmetries)
			testutil.Same(t, "factor", f.factor, c.factor)

			all := slowLayouts(p, nil, p.spots)
			check := func(method string, count int64, chances *Chances) {
				testutil.Same(t, method+" count", count, int64(len(all)))
				testutil.Same(t, method, chances.OfListed(), weightedSpotShares(p, all), cmpopts.EquateApprox(0, 1e-9))
			}
			check("chosen", seabattle.Must(p.Count(ctx, testMemory)).Int64(), seabattle.Must(p.Exact(ctx, testMemory)))

			// On boards so small, Count and Exact do not choose the search.
			count := seabattle.Must(f.folded.searchCount(ctx, exactBudget(testMemory)))
			chances := seabattle.Must(f.folded.searchChances(ctx, exactBudget(testMemory)))
			check("search", f.unfoldCount(count).Int64(), f.unfoldChances(chances))
		})
	}
}

// The speed of the sweep depends on which image is kept.
func TestFoldKeepsTheLongestShipHorizontalAndLow(t *testing.T) {
	p := problemOf(t, seabattle.Rules{Width: 4, Height: 4, Fleet: seabattle.Ships(1, 3)})
	folded := seabattle.Must(p.fold(t.Context())).folded
	var long []Spot
	for _, s := range folded.spots {
		if len(s.Cells) == 3 {
			long = append(long, s)
		}
	}
	testutil.Same(t, "spots", p.namesOf(long), []string{"B3C3D3", "B4C4D4"})
}

func TestASymmetricProblemWithNoLayouts(t *testing.T) {
	rules := seabattle.Rules{Width: 3, Height: 3, Fleet: seabattle.Ships(3, 1)}
	for name, p := range map[string]*Problem{
		"no spot for the long ship": problemOf(t, rules, miss("A1"), miss("B2"), miss("C3")),
		"no room for the other":     problemOf(t, rules, miss("A1"), miss("C3")),
	} {
		testutil.Same(t, name, seabattle.Must(p.Count(t.Context(), testMemory)).Int64(), 0)
		testutil.Refused(t, testutil.ErrorOf(p.Exact(t.Context(), testMemory)), seabattle.ErrContradiction)
	}
}
