package odds_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func seed(n uint64) *rand.Rand { return rand.New(rand.NewPCG(n, 0)) }

// must is for calls whose failure is not what a test is about.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func preset(name string) *seabattle.Variant { return must(seabattle.Preset(name)) }

func at(name string) seabattle.Coord { return must(seabattle.Latin.Parse(name)) }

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
