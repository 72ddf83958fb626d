package seabattle_test

import (
	"math"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestRandomBoard_IsUnbiased(t *testing.T) {
	testutil.Long(t)
	const boards = 300_000 // a standard error of 0.08 points
	rng := testutil.Rand(1)
	occupied := map[sb.Coord]float64{}
	var counts [10][10]int
	for range boards {
		for _, p := range sb.Must(sb.RandomBoard(sb.Classic(), rng)).Pieces() {
			for _, c := range p.Cells {
				counts[c.Row][c.Col]++
			}
		}
	}
	for c := range sb.NewChart(sb.Classic()).Cells() {
		occupied[c] = 100 * float64(counts[c.Row][c.Col]) / boards
	}
	for name, want := range map[string]float64{"A1": 23.63, "C1": 25.64, "B2": 14.77, "E5": 18.25} {
		if got := occupied[sb.MustParseCoord(name)]; math.Abs(got-want) > 0.3 {
			t.Errorf("%s is occupied %.2f%% of the time, want %.2f%%", name, got, want)
		}
	}
}

func TestRandomBoard_SameSeedSameBoard(t *testing.T) {
	for _, v := range sb.Presets() {
		first := sb.Must(sb.RandomBoard(v, testutil.Rand(7)))
		testutil.Same(t, v.Name(), sb.Must(sb.RandomBoard(v, testutil.Rand(7))), first)
	}
	if sb.Must(sb.RandomBoard(sb.Classic(), nil)).Equal(sb.Must(sb.RandomBoard(sb.Classic(), nil))) {
		t.Error("two secure seeds gave one board")
	}
}
