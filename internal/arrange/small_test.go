package arrange

import (
	"testing"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestSolveSmall_DrawsWhatTheGeneralSearchWould(t *testing.T) {
	bent := [][]Point{{{Col: 0}, {Col: 1}, {Row: 1}}, {{Col: 0}, {Col: 1}, {Col: 2}}}
	for _, spacing := range []geom.Spacing{geom.Apart, geom.CornersMayTouch, geom.MayTouch} {
		ship := NewKind(11, 11, bent, spacing, false, nil)
		loose := NewKind(11, 11, bent, spacing, true, nil)
		for seed := range uint64(50) {
			grid := Grid{Width: 11, Height: 11, Spacing: spacing}
			grid.Occupy(Point{Col: 10, Row: 5}, false)
			grid.Occupy(Point{Col: 3, Row: 9}, true)
			kinds := []*Kind{ship, ship, ship, ship, loose, loose}
			small := Job{Kinds: kinds, Spots: make([]Spot, 6)}
			general := Job{Kinds: kinds, Spots: make([]Spot, 6)}
			d := dice{rng: testutil.Rand(seed)}
			solved := small.solveSmall(&grid, &dice{rng: testutil.Rand(seed)})
			if !solved || general.scatter(&grid, &d, new(int)) != len(kinds) {
				t.Fatalf("seed %d: no room", seed)
			}
			general.shuffle(&grid, &d)
			testutil.Same(t, "spots", small.Spots, general.Spots)
		}
	}
}
