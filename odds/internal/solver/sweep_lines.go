package solver

import "math"

// direction is the order in which a sweep visits the cells: one line after another.
type direction uint8

const (
	byRows direction = iota
	byColumns
)

func (d direction) other() direction {
	if d == byRows {
		return byColumns
	}
	return byRows
}

// lines is the number of rows or columns.
func (f *Fleet) lines(d direction) int {
	if d == byRows {
		return f.height
	}
	return f.width
}

// lineOf is a cell's row or column.
func (f *Fleet) lineOf(c Cell, d direction) int {
	if d == byRows {
		return f.coords[c].Row
	}
	return f.coords[c].Col
}

func (f *Fleet) linesOf(s Spot, d direction) (first, last int) {
	first = math.MaxInt
	for _, c := range s.Cells {
		first = min(first, f.lineOf(c, d))
		last = max(last, f.lineOf(c, d))
	}
	return first, last
}

// span is the number of lines from a spot's first to its last.
func (f *Fleet) span(s Spot, d direction) int {
	first, last := f.linesOf(s, d)
	return 1 + last - first
}

// directionOf is the direction of the lines that a spot lies along. For a square one, it is byRows.
func (f *Fleet) directionOf(s Spot) direction {
	if f.span(s, byRows) > f.span(s, byColumns) {
		return byColumns
	}
	return byRows
}
