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
	testutil.Same(t, "halos", []int{len(Apart.Halo()), len(CornersMayTouch.Halo()), len(MayTouch.Halo())}, []int{8, 4, 0})
}

func TestTurned_GivesEverySymmetryOnce(t *testing.T) {
	var images []Point
	for n := range Symmetries {
		images = append(images, Turned(Point{1, 2}, n))
	}
	testutil.Same(t, "images", Sorted(images), []Point{{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}})
}

func TestShapes(t *testing.T) {
	bent := []Point{{5, 3}, {4, 4}, {5, 4}}
	testutil.Same(t, "normalized", Normalized(bent), []Point{{1, 0}, {0, 1}, {1, 1}})
	testutil.Same(t, "in line", []bool{InLine(bent), InLine(bent[1:])}, []bool{false, true})
	testutil.Same(t, "joined", []bool{Joined(bent[:2]), Joined(append(bent, Point{7, 4})), Joined(append(bent, bent[0]))}, []bool{true, false, false})
}
