package engine

import (
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// Cell is a cell's number in reading order.
type Cell = geom.Cell

// NoClass stands for a class that is not told, and in a question for any ship.
const NoClass = -1

// The most that a board may hold. The packed formats are checked against them.
const (
	MaxCells  = geom.MaxSide * geom.MaxSide
	MaxPieces = 1024
)

// Rules is what the engine needs to know of one player's board. Fill it in and
// call Prepare; after that it never changes. The zero Rules is a board of no
// cells, and needs no Prepare.
type Rules struct {
	geom.Grid
	Spacing geom.Spacing
	Classes []Class
	Land    []Cell

	// What an answer tells of a plain ship.
	NamesHits, NamesSunk, ShowsSunk bool

	// Prepare sets these.
	Pieces, Decks int   // in the whole fleet
	ShipClasses   []int // the classes that must be sunk
	Empty         Placement

	points   []geom.Point // by cell: faster than a division
	blank    Knowledge
	marks    markTables
	holds    holdsTables
	largest  int  // decks
	anyVital bool // some class has a vital cell
	allVital bool // every class of ships has
}

// Class is alike pieces of a fleet.
type Class struct {
	Size, Count int
	Forms       []Form // none if Joined

	Joined   bool // any shape whose decks are joined by sides or corners
	Ship     bool // it must be sunk to win
	Mine     bool
	MayTouch bool // the spacing does not apply to it
	Moves    bool
	Special  bool // it always tells its class

	vital    bool // one cell sinks it
	straight bool // a straight run that stays put and keeps the spacing, so a hit tells about its neighbours
}

// Form is one rotation or mirror image of a shape.
type Form struct {
	Points []geom.Point // in reading order, against the top and left edges
	Vital  int          // an index into Points, or NoVital
}

// NoVital is the Vital of a form that has no vital cell.
const NoVital = -1

// Prepare works out what follows from the other fields.
func (r *Rules) Prepare() {
	r.points = make([]geom.Point, r.Size())
	for c := range r.points {
		r.points[c] = r.Grid.Point(Cell(c))
	}
	r.allVital = true
	for i := range r.Classes {
		r.addClass(i)
	}
	r.Empty = *NewPlacement(r, nil)
	r.blank = blankKnowledge(r)
	r.marks = newMarkTables()
	r.holds = newHoldsTables()
}

func (r *Rules) addClass(class int) {
	c := &r.Classes[class]
	c.vital = len(c.Forms) > 0 && c.Forms[0].Vital != NoVital
	c.straight = !c.Moves && !c.MayTouch && !c.mayBend()
	r.Pieces += c.Count
	r.Decks += c.Count * c.Size
	r.largest = max(r.largest, c.Size)
	if c.Ship {
		r.ShipClasses = append(r.ShipClasses, class)
		r.anyVital = r.anyVital || c.vital
		r.allVital = r.allVital && c.vital
	}
}

// mayBend reports whether the class has a shape that is not along a row or a column.
func (c *Class) mayBend() bool {
	if c.Joined {
		return c.Size > 1
	}
	return slices.ContainsFunc(c.Forms, func(f Form) bool { return !geom.InLine(f.Points) })
}

// Point is the column and row of a cell.
func (r *Rules) Point(c Cell) geom.Point { return r.points[c] }

// IsLand reports whether a cell is land.
func (r *Rules) IsLand(c Cell) bool { return r.blank.at(c).state() == land }

// Tells says what an answer gives away about a piece that was hit.
func (r *Rules) Tells(result Result, special bool) (class, wreck bool) {
	class = special || r.NamesHits
	if result != Sunk {
		return class, false
	}
	return class || r.NamesSunk, r.ShowsSunk
}

// FormOf finds the form that points have, wherever they stand.
func (c *Class) FormOf(points []geom.Point) (form Form, ok bool) {
	shape := geom.Normalized(points)
	for _, f := range c.Forms {
		if slices.Equal(f.Points, shape) {
			return f, true
		}
	}
	return Form{Vital: NoVital}, c.Joined && len(points) == c.Size && geom.Joined(points)
}

// flood lists the cells that steps lead to from start through cells that pass
// the test. It may stop once it has enough. Unlike geom.Joined, it finds a group
// that is not known beforehand.
func (r *Rules) flood(start Cell, steps []geom.Point, test func(Cell) bool, enough int) []Cell {
	group := append(make([]Cell, 0, 8), start)
	for i := 0; i < len(group) && len(group) < enough; i++ {
		for c := range r.Neighbours(group[i], steps) {
			if test(c) && !slices.Contains(group, c) {
				group = append(group, c)
			}
		}
	}
	return group
}
