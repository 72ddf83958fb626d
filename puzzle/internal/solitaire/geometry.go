package solitaire

import (
	"iter"

	"github.com/seabattle/seabattle/internal/geom"
)

// Cell is a place on the board, from zero.
type Cell struct{ Col, Row int }

// on gives the line of the axis that holds the cell, and its place in that line.
func (c Cell) on(a Axis) (line Line, pos int) {
	if a == Across {
		return Line{a, c.Row}, c.Col
	}
	return Line{a, c.Col}, c.Row
}

// Axis is the direction of a line.
type Axis int

// Rows run across, and columns down.
const (
	Across Axis = iota
	Down
)

var axes = [2]Axis{Across, Down}

func (a Axis) other() Axis { return 1 - a }

// Line is a row or a column.
type Line struct {
	Axis  Axis
	Index int
}

func (l Line) cell(pos int) Cell {
	if l.Axis == Across {
		return Cell{pos, l.Index}
	}
	return Cell{l.Index, pos}
}

// cells lists the cells of the line whose bits are set.
func (l Line) cells(word uint64) []Cell {
	var cells []Cell
	for pos := range ones(word) {
		cells = append(cells, l.cell(pos))
	}
	return cells
}

// beside is the parallel line that lies offset away. It may be off the board.
func (l Line) beside(offset int) Line { return Line{l.Axis, l.Index + offset} }

// Ship is a straight run of cells. One of a single deck lies Across.
type Ship struct {
	Line        Line
	Start, Size int
}

// Cells lists the ship's cells in order.
func (s Ship) Cells() []Cell { return s.Line.cells(s.word()) }

func (s Ship) word() uint64 { return span(s.Start, s.Size) }

func (s Ship) box() box { return box{s.Line.cell(s.Start), s.Line.cell(s.Start + s.Size - 1)} }

// box is a rectangle of cells, both corners included.
type box struct{ first, last Cell }

// grown is the box with the ring of cells around it.
func (b box) grown() box { return box{geom.Add(b.first, Cell{-1, -1}), geom.Add(b.last, Cell{1, 1})} }

// meet is the part that two boxes share.
func (b box) meet(o box) box {
	return box{
		Cell{max(b.first.Col, o.first.Col), max(b.first.Row, o.first.Row)},
		Cell{min(b.last.Col, o.last.Col), min(b.last.Row, o.last.Row)},
	}
}

// join is the least box that holds both.
func (b box) join(o box) box {
	return box{
		Cell{min(b.first.Col, o.first.Col), min(b.first.Row, o.first.Row)},
		Cell{max(b.last.Col, o.last.Col), max(b.last.Row, o.last.Row)},
	}
}

func (b box) contains(c Cell) bool {
	return c.Col >= b.first.Col && c.Col <= b.last.Col && c.Row >= b.first.Row && c.Row <= b.last.Row
}

// cells yields the box's cells in reading order.
func (b box) cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := b.first.Row; row <= b.last.Row; row++ {
			for col := b.first.Col; col <= b.last.Col; col++ {
				if !yield(Cell{col, row}) {
					return
				}
			}
		}
	}
}
