package odds_test

import (
	"math"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestMain(m *testing.M) { testutil.Main(m) }

func allCells(v *seabattle.Variant) []seabattle.Coord {
	var cells []seabattle.Coord
	for i := range v.Width() * v.Height() {
		cells = append(cells, seabattle.Coord{Col: i % v.Width(), Row: i / v.Width()})
	}
	return cells
}

// widestGap is the most that two heat maps differ by on a cell.
func widestGap(v *seabattle.Variant, a, b func(seabattle.Coord) float64) (gap float64) {
	for _, c := range allCells(v) {
		gap = max(gap, math.Abs(a(c)-b(c)))
	}
	return gap
}
