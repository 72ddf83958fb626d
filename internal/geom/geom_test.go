package geom

import (
	"slices"
	"testing"

	"github.com/seabattle/seabattle/internal/testutil"
)

func TestGrid_Neighbours(t *testing.T) {
	grid := Grid{3, 2}
	testutil.Same(t, "of a corner", slices.Collect(grid.Neighbours(2, Ring)), []Cell{1, 5, 4})
	testutil.Same(t, "by corners", slices.Collect(grid.Neighbours(4, Corners)), []Cell{0, 2})
	for spacing, steps := range map[Spacing]int{Apart: 8, CornersMayTouch: 4, MayTouch: 0} {
		testutil.Same(t, "halo", len(spacing.Halo()), steps)
	}
}

func TestTurned_GivesEverySymmetryOnce(t *testing.T) {
	var images []Point
	for n := range Symmetries {
		images = append(images, Turned(Point{1, 2}, n))
	}
	want := []Point{{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}
	testutil.Same(t, "images", Sorted(images), want)
}

func TestShapes(t *testing.T) {
	bent := []Point{{5, 3}, {4, 4}, {5, 4}}
	testutil.Same(t, "normalized", Normalized(bent), []Point{{1, 0}, {0, 1}, {1, 1}})
	testutil.Same(t, "in line", []bool{InLine(bent), InLine(bent[1:])}, []bool{false, true})
	testutil.Same(t, "joined by a corner", Joined(bent[:2]), true)
	testutil.Same(t, "joined across a gap", Joined(append(bent, Point{7, 4})), false)
	testutil.Same(t, "joined with a cell twice", Joined(append(bent, bent[0])), false)
}

func TestSet_HoldsEachCellApart(t *testing.T) {
	var set Set
	grid := Grid{MaxSide, MaxSide}
	for c := range Cell(grid.Size()) {
		p := grid.Point(c)
		if got := [4]bool{set.Has(p), set.Add(p), set.Has(p), set.Add(p)}; got != [4]bool{false, true, true, false} {
			t.Fatalf("%v: Has, Add, Has and Add give %v", p, got)
		}
	}
}
