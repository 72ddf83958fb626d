// Package geom is the geometry of a board: cells, their neighbours, and shapes.
package geom

import (
	"cmp"
	"iter"
)

// MaxSide is the widest and tallest board. A row must fit in a machine word.
const MaxSide = 64

// Point is a column and a row, both from zero.
type Point struct{ Col, Row int }

// Pointlike is a Point or a type with the same fields, such as the root's Coord.
type Pointlike interface{ ~struct{ Col, Row int } }

// The steps from a cell to its neighbours. Do not change them.
var (
	Ring    = []Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}
	Sides   = Ring[:4:4]
	Corners = Ring[4:]
)

// Add returns p moved by a step.
func Add[P, Q Pointlike](p P, step Q) P {
	return P(Point{Point(p).Col + Point(step).Col, Point(p).Row + Point(step).Row})
}

// Sub returns the step from q to p.
func Sub[P, Q Pointlike](p P, q Q) P {
	return P(Point{Point(p).Col - Point(q).Col, Point(p).Row - Point(q).Row})
}

// Compare orders points as they are read: row by row, left to right.
func Compare[P Pointlike](p, q P) int {
	return cmp.Or(cmp.Compare(Point(p).Row, Point(q).Row), cmp.Compare(Point(p).Col, Point(q).Col))
}

// Spacing is how close pieces may stand. The root's Spacing converts to it.
type Spacing int

// The spacings, from the widest.
const (
	Apart Spacing = iota
	CornersMayTouch
	MayTouch
)

// Halo returns the steps from a piece's cell to the cells where no other may stand.
func (s Spacing) Halo() []Point {
	return [...][]Point{Apart: Ring, CornersMayTouch: Sides, MayTouch: nil}[s]
}

// Cell is a point of a known grid, as its number in reading order.
type Cell uint16

// Grid is the size of a board.
type Grid struct{ Width, Height int }

// Size is the number of cells.
func (g Grid) Size() int { return g.Width * g.Height }

// Contains reports whether p is on the grid.
func (g Grid) Contains(p Point) bool {
	return uint(p.Col) < uint(g.Width) && uint(p.Row) < uint(g.Height)
}

// Cell numbers a point of the grid.
func (g Grid) Cell(p Point) Cell { return Cell(p.Row*g.Width + p.Col) }

// Point is the reverse of Cell.
func (g Grid) Point(c Cell) Point {
	return Point{int(uint32(c) % uint32(g.Width)), int(uint32(c) / uint32(g.Width))}
}

// Neighbours yields the cells of the grid that the steps lead to from c.
func (g Grid) Neighbours(c Cell, steps []Point) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		from := g.Point(c)
		for _, step := range steps {
			p := Point{from.Col + step.Col, from.Row + step.Row}
			if g.Contains(p) && !yield(g.Cell(p)) {
				return
			}
		}
	}
}
