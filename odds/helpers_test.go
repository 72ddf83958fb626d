package odds_test

import (
	"context"
	"math"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

func TestMain(m *testing.M) { testutil.Main(m) }

func coords(names string) (cells []seabattle.Coord) {
	for _, name := range strings.Fields(names) {
		cells = append(cells, seabattle.MustParseCoord(name))
	}
	return cells
}

// estimate is Estimate with a fixed seed, for a call that must succeed.
func estimate(ctx context.Context, chart *seabattle.Chart, opts odds.Options) odds.Heat {
	return seabattle.Must(odds.Estimate(ctx, chart, &opts, testutil.Rand(1)))
}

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

// converges fails unless an error comes within a tolerance as the effort grows.
// Noise does, and a bias does not. Most charts pass at the first, cheap try.
func converges(t testutil.T, what string, tolerance float64, errorAt func(effort int) float64) {
	t.Helper()
	var gap float64
	for _, effort := range []int{1, 4, 16, 128} {
		gap = errorAt(effort)
		if gap < tolerance {
			return
		}
	}
	t.Fatalf("%s is off by %v", what, gap)
}
