package bot

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

func sizeOf(v *seabattle.Variant) geom.Grid { return geom.Grid{Width: v.Width(), Height: v.Height()} }

// distance counts the steps along rows and columns between two cells.
func distance(a, b seabattle.Coord) int {
	d := geom.Sub(a, b)
	return max(d.Col, -d.Col) + max(d.Row, -d.Row)
}

// countMarked is how many of the cells have one of the marks.
func countMarked(chart *seabattle.Chart, cells []seabattle.Coord, marks ...seabattle.Mark) int {
	n := 0
	for _, at := range cells {
		if slices.Contains(marks, chart.At(at).Mark) {
			n++
		}
	}
	return n
}

// countIn is how many of the cells are in the set.
func countIn(set *geom.Set, cells []seabattle.Coord) int {
	n := 0
	for _, at := range cells {
		if set.Has(geom.Point(at)) {
			n++
		}
	}
	return n
}
