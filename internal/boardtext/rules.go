package boardtext

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Rules is what the reader needs of a variant. Errors of its functions are
// passed on as they are, or in a [LineError].
type Rules struct {
	geom.Grid
	Spacing   geom.Spacing
	Classes   []Class
	Land      []geom.Point
	Hooked    bool // a placement rule may tell classes apart
	Notation  textscan.Notation
	Alphabets [][]string // the letters with which a picture may be labelled

	Parse   func(cell string) (geom.Point, error)
	Format  func(cells ...geom.Point) string
	NoClass func(name string) error
	// Check is an error unless the piece could stand alone on the board.
	Check func(Piece) error
	// Place puts pieces on a new board until one is refused. It lists those that
	// it placed, each with its class and with its cells in reading order.
	Place func([]Piece) ([]Piece, error)
}

// Class is a class of the fleet.
type Class struct {
	Name, Role        string
	Size, Count       int
	Special, MayTouch bool
	Joined            bool           // it takes any joined shape, and has no Forms
	Diagonal          bool           // its cells may be joined by corners alone
	Forms             [][]geom.Point // every orientation, in reading order
	// Vital finds the vital cell of a piece. It is nil if the class has none.
	Vital func(cells []geom.Point) geom.Point
}

// The roles, as the root package names them.
const (
	ship        = "ship"
	mine        = "mine"
	minesweeper = "minesweeper"
	submarine   = "submarine"
	otherRole   = "other"
)

func (c *Class) isShip() bool { return c.Role == ship || c.Role == submarine }

// Piece is a piece and the line that gave it. The class "" is any ship of its size.
type Piece struct {
	Class string
	Cells []geom.Point
	Line  int
}

// LineError gives a line to an error from the [Rules].
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *LineError) Unwrap() error { return e.Err }

// OnLine wraps an error in a [LineError].
func OnLine(line int, err error) error { return &LineError{line, err} }

// fleet lists the classes in the order of the rules.
func (r *Rules) fleet() []*Class {
	classes := make([]*Class, len(r.Classes))
	for k := range classes {
		classes[k] = &r.Classes[k]
	}
	return classes
}

// fleetSize is the number of pieces in the fleet.
func (r *Rules) fleetSize() (n int) {
	for _, c := range r.Classes {
		n += c.Count
	}
	return n
}

func (r *Rules) isWhole(pieces []Piece) bool { return len(pieces) == r.fleetSize() }

// counts gives each class its number of pieces.
func (r *Rules) counts() map[*Class]int {
	counts := make(map[*Class]int, len(r.Classes))
	for k := range r.Classes {
		counts[&r.Classes[k]] = r.Classes[k].Count
	}
	return counts
}

// longest is the size of the largest piece.
func (r *Rules) longest() int {
	return slices.MaxFunc(r.Classes, func(a, b Class) int { return a.Size - b.Size }).Size
}

func (r *Rules) hasSize(size int) bool {
	return slices.ContainsFunc(r.Classes, func(c Class) bool { return c.Size == size })
}

// classNamed returns nil if the fleet has no class of just that name.
func (r *Rules) classNamed(name string) *Class {
	for k := range r.Classes {
		if r.Classes[k].Name == name {
			return &r.Classes[k]
		}
	}
	return nil
}

// withInitial lists the classes whose names start with a letter. It is nil for any other text.
func (r *Rules) withInitial(letter string) (classes []*Class) {
	if !isLetter(letter) {
		return nil
	}
	for _, c := range r.fleet() {
		if strings.HasPrefix(fold.Lower(c.Name), fold.Lower(letter)) {
			classes = append(classes, c)
		}
	}
	return classes
}

// alike reports whether nothing in play tells two classes apart but their names.
func (r *Rules) alike(a, b *Class) bool {
	if a == b {
		return true
	}
	isPlain := func(c *Class) bool { return !c.Special && c.Vital == nil && !r.Hooked }
	return isPlain(a) && isPlain(b) && a.Size == b.Size && slices.EqualFunc(a.Forms, b.Forms, slices.Equal)
}

func (r *Rules) isCell(name string) bool {
	_, err := r.Parse(name)
	return err == nil
}

// between lists the cells from one end of a piece to the other. They are a row,
// a column, or a diagonal that a class has as its outline; or else there are none.
func (r *Rules) between(from, to geom.Point) []geom.Point {
	span := geom.Sub(to, from)
	step := geom.Point{Col: cmp.Compare(span.Col, 0), Row: cmp.Compare(span.Row, 0)}
	cells := ray(from, step, 1+max(span.Col*step.Col, span.Row*step.Row))
	if step.Col == 0 || step.Row == 0 {
		return cells
	}
	if cells[len(cells)-1] == to && r.hasOutline(cells) {
		return cells
	}
	return nil
}

func (r *Rules) hasOutline(cells []geom.Point) bool {
	outline := geom.Normalized(cells)
	isOutline := func(form []geom.Point) bool { return slices.Equal(geom.Normalized(form), outline) }
	return slices.ContainsFunc(r.Classes, func(c Class) bool {
		return c.Diagonal && c.Size == len(cells) && slices.ContainsFunc(c.Forms, isOutline)
	})
}

// run is [Rules.between], with an error where that has no cells.
func (r *Rules) run(from, to geom.Point) ([]geom.Point, error) {
	cells := r.between(from, to)
	if cells == nil {
		return nil, textscan.Refuse(0, "not-in-line", "cells", r.Format(from)+" and "+r.Format(to)).At(from, to)
	}
	return cells, nil
}

// ray lists so many cells from a start, a step apart.
func ray(start, step geom.Point, size int) []geom.Point {
	cells := make([]geom.Point, size)
	for i := range cells {
		cells[i] = start
		start = geom.Add(start, step)
	}
	return cells
}

// refuseAt is [textscan.Refuse] for a reason that names cells.
func (r *Rules) refuseAt(line int, reason string, cells []geom.Point, pairs ...string) error {
	return textscan.Refuse(line, reason, append(pairs, "cells", r.Format(cells...))...).At(cells...)
}
