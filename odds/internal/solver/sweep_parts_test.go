package solver

import (
	"runtime"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestEveryDivisionIntoPartsAgreesWithTheSlowTwin(t *testing.T) {
	apart := seabattle.Rules{Width: 5, Height: 4, Fleet: seabattle.Ships(3, 2, 1)}
	mixed := seabattle.Rules{Width: 4, Height: 5, Fleet: seabattle.Fleet{
		{Name: "hook", Size: 3, Count: 1, Shape: seabattle.Bent},
		{Name: "raft", Size: 1, Count: 2, MayTouch: true},
	}}
	for name, p := range map[string]*Problem{
		"a hit and a miss":       problemOf(t, apart, hit("B2"), miss("D4")),
		"mixed spacing":          problemOf(t, mixed, disclosed("B2")),
		"no horizontal position": problemOf(t, apart, miss("C1"), miss("C2"), miss("C3"), miss("C4")),
		"no vertical layout":     problemOf(t, apart, hit("B1"), hit("C1")),
	} {
		t.Run(name, func(t *testing.T) {
			ctx := t.Context()
			p.Habits = []*Habit{seabattle.Must(p.NewHabit(ctx, likesTheRight, 1))}
			all := slowLayouts(p, nil, p.spots)
			for division, parts := range map[string][]part{
				"rows":    {{byRows, none}},
				"columns": {{byColumns, none}},
				"halves":  halves(p.largestSingleClass()),
			} {
				count := seabattle.Must(p.sweepCount(ctx, parts, testMemory)).Int64()
				testutil.Same(t, division+" count", count, int64(len(all)))
				got := seabattle.Must(p.sweepChances(ctx, parts, testMemory)).OfListed()
				testutil.Same(t, division, got, weightedSpotShares(p, all), cmpopts.EquateApprox(0, 1e-9))
			}
		})
	}
}

func TestCheapestParts(t *testing.T) {
	tall := seabattle.Rules{Width: 8, Height: 30, Fleet: seabattle.Ships(8, 1, 1, 1, 1, 1, 1)}
	twoOfEach := seabattle.Rules{Fleet: seabattle.Ships(3, 3, 2, 2)}
	threeRows := seabattle.Rules{Width: 6, Height: 6, Fleet: seabattle.Ships(2, 2), Land: coords(
		"A4 B4 C4 D4 E4 F4 A5 B5 C5 D5 E5 F5 A6 B6 C6 D6 E6 F6")}
	folded := seabattle.Must(problemOf(t, seabattle.Rules{}).fold(t.Context())).folded
	for name, c := range map[string]struct {
		problem *Problem
		want    []direction
	}{
		"an open board":                 {problemOf(t, seabattle.Rules{}, miss("B1")), []direction{byRows, byColumns}},
		"a folded board":                {folded, []direction{byRows}},
		"no single piece":               {problemOf(t, twoOfEach), []direction{byRows}},
		"water that is wider than tall": {problemOf(t, threeRows), []direction{byColumns}},
		"a long ship on a tall board":   {problemOf(t, tall), []direction{byRows}},
	} {
		var got []direction
		for _, part := range c.problem.cheapestParts() {
			got = append(got, part.direction)
		}
		testutil.Same(t, name, got, c.want)
	}
}

// problemInHalves is swept in two goroutines.
func problemInHalves(t *testing.T) *Problem {
	p := problemOf(t, seabattle.Rules{Width: 7, Height: 7, Fleet: seabattle.Ships(4, 2, 2, 1)}, miss("B1"))
	testutil.Same(t, "parts", len(p.cheapestParts()), 2)
	return p
}

func TestHalvesGiveTheSameBitsOnAnyNumberOfCores(t *testing.T) {
	p := problemInHalves(t)
	want := seabattle.Must(p.sweepChances(t.Context(), p.onePart(), testMemory)).ofSpot
	onSeveral := seabattle.Must(p.Exact(t.Context(), testMemory)).ofSpot
	testutil.Same(t, "chances", onSeveral, want, cmpopts.EquateApprox(1e-9, 0))

	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	testutil.Same(t, "chances on one core", seabattle.Must(p.Exact(t.Context(), testMemory)).ofSpot, onSeveral)
}

func TestHalvesNeedOnlyTheMemoryOfTheLargerOne(t *testing.T) {
	ctx, p := t.Context(), problemInHalves(t)
	const step = 4 << 10
	memory := int64(step)
	isTooLarge := func(part part) bool { return testutil.ErrorOf(p.countPart(ctx, part, memory)) != nil }
	for slices.ContainsFunc(p.cheapestParts(), isTooLarge) {
		memory += step
	}
	want := seabattle.Must(p.countPart(ctx, p.wholePart(), testMemory))
	testutil.Same(t, "count", seabattle.Must(p.Count(ctx, memory)).String(), want.String())
	testutil.Refused(t, testutil.ErrorOf(p.Count(ctx, memory-step)), seabattle.ErrLimit, "memory budget")
}

func TestPartsThatRunTogetherShareTheMemory(t *testing.T) {
	budgets, err := sweepEach(make([]part, 2), 1000, func(_ part, memory int64) (int64, error) { return memory, nil })
	testutil.Refused(t, err, nil)
	testutil.Same(t, "budgets", budgets, []int64{500, 500})
}
