package solver

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Cells is the number of cells on the board.
func (f *Fleet) Cells() int { return f.width * f.height }

// Coord is where a cell is.
func (f *Fleet) Coord(c Cell) seabattle.Coord { return f.coords[c] }

// cell numbers a coordinate that is on the board.
func (f *Fleet) cell(at seabattle.Coord) Cell { return Cell(at.Row*f.width + at.Col) }

func (f *Fleet) cellsOf(coords []seabattle.Coord) []Cell {
	cells := make([]Cell, len(coords))
	for i, at := range coords {
		cells[i] = f.cell(at)
	}
	return cells
}

// distance counts the steps between two cells. A step may be diagonal.
func (f *Fleet) distance(a, b Cell) int {
	p, q := f.coords[a], f.coords[b]
	return max(p.Col-q.Col, q.Col-p.Col, p.Row-q.Row, q.Row-p.Row)
}

// directions is the number of cells in a 3×3 square.
const directions = 9

// inDirection returns one of the cells of the 3×3 square around c, if it is on the board.
func (f *Fleet) inDirection(c Cell, direction int) (_ Cell, ok bool) {
	col := f.coords[c].Col + direction%3 - 1
	row := f.coords[c].Row + direction/3 - 1
	colFits := col >= 0 && col < f.width
	rowFits := row >= 0 && row < f.height
	return Cell(row*f.width + col), colFits && rowFits
}

// countTouching counts the cells that are next to c.
func (f *Fleet) countTouching(c Cell, cells []Cell) (n int) {
	for _, other := range cells {
		if f.distance(c, other) == 1 {
			n++
		}
	}
	return n
}

func containsAll(cells, wanted []Cell) bool {
	for _, c := range wanted {
		if !slices.Contains(cells, c) {
			return false
		}
	}
	return true
}

// without returns a copy of cells that lacks some.
func without(cells, gone []Cell) []Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool { return slices.Contains(gone, c) })
}
