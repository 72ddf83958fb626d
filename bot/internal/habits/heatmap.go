package habits

import (
	"math"

	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/internal/geom"
)

// heatMap is a habit that no list foresees: a liking for the cells that the
// opponent has used before.
type heatMap struct {
	share float64 // as for placeHabits
	// alike lists the cells that count as one with a cell.
	alike func(geom.Grid, geom.Point) []geom.Point
	// smoothing is the decks taken to have been both seen and expected on each cell.
	smoothing float64
}

var heatMaps = []heatMap{
	{0.5, itself, 0.02}, // the same board again
	{0.5, itself, 0.5},
	{0.5, withNeighbours, 1},
	{0.5, withMirrorImages, 0.5},
}

func itself(_ geom.Grid, p geom.Point) []geom.Point { return []geom.Point{p} }

func withNeighbours(g geom.Grid, p geom.Point) []geom.Point {
	all := []geom.Point{p}
	for c := range g.Neighbours(g.Cell(p), geom.Ring) {
		all = append(all, g.Point(c))
	}
	return all
}

func withMirrorImages(g geom.Grid, p geom.Point) (all []geom.Point) {
	for _, col := range []int{p.Col, g.Width - 1 - p.Col} {
		for _, row := range []int{p.Row, g.Height - 1 - p.Row} {
			all = append(all, geom.Point{Col: col, Row: row})
			if g.Width == g.Height {
				all = append(all, geom.Point{Col: row, Row: col})
			}
		}
	}
	return all
}

// draw makes the map of all the boards but one, with ships and boats apart. A
// position is liked by the geometric mean of its cells.
func (m *Model) draw(heat heatMap, past [][]tactics.Position, except int) func([]geom.Cell) float64 {
	var seen, usual, logs [groups][]float64
	var decks, usualDecks [groups]float64
	for g := range groups {
		seen[g] = make([]float64, m.Size())
		usual[g] = make([]float64, m.Size())
		logs[g] = make([]float64, m.Size())
	}
	add := func(to *[groups][]float64, total *[groups]float64, at tactics.Position, times float64) {
		for _, c := range at.Cells {
			to[m.group(at.Class)][c] += times
			total[m.group(at.Class)] += times
		}
	}
	for i, at := range m.Positions {
		add(&usual, &usualDecks, at, m.start[i])
	}
	for board, pieces := range past {
		for _, piece := range pieces {
			if board != except {
				add(&seen, &decks, piece, 1)
			}
		}
	}
	for c := range geom.Cell(m.Size()) {
		alike := heat.alike(m.Grid, m.Point(c))
		for g := range groups {
			got, expected := heat.smoothing, heat.smoothing
			for _, p := range alike {
				got += seen[g][m.Cell(p)]
				expected += usual[g][m.Cell(p)] * decks[g] / max(usualDecks[g], 1)
			}
			logs[g][c] = math.Log(got / expected)
		}
	}
	return func(cells []geom.Cell) float64 {
		if len(cells) == 1 {
			return math.Exp(logs[boats][cells[0]])
		}
		sum := 0.0
		for _, c := range cells {
			sum += logs[ships][c]
		}
		return math.Exp(sum / float64(len(cells)))
	}
}
