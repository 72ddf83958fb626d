// Package solver reasons about the layouts that fit a chart: it counts them,
// weighs them exactly, and samples them.
//
// An answer depends on one piece alone and on the order of the shots. So a chart
// comes down to a [Problem]: the spots that each class may still take, the cells
// that some piece must cover, and the clues that readings add. There are four
// methods for it:
//
//   - the sweep is exact, for any number of pieces and no clues;
//   - the search is exact, for few pieces or few layouts;
//   - the [Sampler] builds independent layouts, and suits most charts;
//   - the [Chain] changes one layout step by step, for crowded boards.
package solver

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/deadline"
	"github.com/seabattle/seabattle/internal/geom"
)

// Cell is a cell's number in reading order.
type Cell uint16

const noCell = ^Cell(0)

// Spot is a piece of a class on some cells, which are shared and never change.
type Spot struct {
	Class int
	Cells []Cell
	id    int // its place in the fleet's Listed, from 1; 0 if it is grown
}

// Class is a class of the fleet.
type Class struct {
	seabattle.Class
	Spaced  bool // keeps other spaced pieces out of its halo
	special bool
	spots   []Spot // on an empty board; none for a Joined class
}

// Fleet is what is worked out once for a variant. It never changes.
type Fleet struct {
	Variant       *seabattle.Variant
	Width, Height int
	Classes       []Class
	Listed        []Spot   // the spots of all classes, in order
	Halo          [][]Cell // for each cell, those that the spacing keeps clear

	coords     []seabattle.Coord // by cell
	closeRange int               // the king's moves between close pieces
	ring       [][]Cell          // for each cell, all eight around it
	memory     int64             // the budget for what is worked out from a chart
	land       []Cell
	vitals     []Cell // by the Listed spots; nil if no class has one
	byName     map[string]int
	placement  seabattle.PlacementRule
}

// NewFleet lists a variant's spots, if they fit in so many bytes.
func NewFleet(ctx context.Context, v *seabattle.Variant, memory int64) (*Fleet, error) {
	f := &Fleet{Variant: v, memory: memory, Width: v.Width(), Height: v.Height(), byName: map[string]int{}, placement: v.Rules().Placement}
	blank, left := seabattle.NewBoard(v), memory
	for k, class := range v.Fleet() {
		if err := deadline.Err(ctx); err != nil {
			return nil, err
		}
		c := Class{Class: class, special: class.Special(), Spaced: !class.MayTouch && v.Spacing() != seabattle.MayTouch}
		if left -= int64(len(v.Orientations(c.Name))*f.Cells()) * int64(128+34*c.Size); left < 0 {
			return nil, errMemory("listing the pieces' positions", memory)
		}
		if c.Shape != seabattle.Joined {
			positions, err := blank.Positions(c.Name)
			if err != nil {
				return nil, err
			}
			for _, position := range positions {
				f.Listed = append(f.Listed, Spot{k, f.cellsOf(position), len(f.Listed) + 1})
			}
			c.spots = f.Listed[len(f.Listed)-len(positions):]
		}
		f.Classes, f.byName[c.Name] = append(f.Classes, c), k
	}
	f.land = f.cellsOf(v.Land())
	if f.closeRange = 1; v.Spacing() == seabattle.Apart {
		f.closeRange = 2
	}
	grid := geom.Grid{Width: f.Width, Height: f.Height}
	for c := range geom.Cell(f.Cells()) {
		at := seabattle.Coord(grid.Point(c))
		var ring []Cell
		for next := range grid.Neighbours(c, geom.Ring) {
			ring = append(ring, Cell(next))
		}
		slices.Sort(ring)
		f.coords, f.ring = append(f.coords, at), append(f.ring, ring)
		f.Halo = append(f.Halo, f.cellsOf(v.Halo(seabattle.Piece{Cells: []seabattle.Coord{at}})))
	}
	f.findVitals()
	return f, f.checkPlacementRule()
}

// checkPlacementRule refuses a rule whose code is missing, where listing the spots
// has not: it asks about a Joined piece on the first cells of the board.
func (f *Fleet) checkPlacementRule() error {
	k := slices.IndexFunc(f.Classes, func(c Class) bool { return c.Shape == seabattle.Joined })
	if k < 0 {
		return nil
	}
	s := Spot{Class: k}
	for c := range min(f.Classes[k].Size, f.Cells()) {
		s.Cells = append(s.Cells, Cell(c))
	}
	if _, err := f.permits(s); errors.Is(err, seabattle.ErrCustomRule) {
		return err
	}
	return nil
}

func (f *Fleet) findVitals() {
	for i, s := range f.Listed {
		if len(f.Classes[s.Class].Vital) == 0 {
			continue
		}
		if f.vitals == nil {
			f.vitals = slices.Repeat([]Cell{noCell}, len(f.Listed))
		}
		at, _ := f.Variant.VitalCell(f.Piece(s))
		f.vitals[i] = f.Cell(at)
	}
}

// VitalOf returns the cell that sinks a piece at once, if it has one.
func (f *Fleet) VitalOf(s Spot) (_ Cell, ok bool) {
	if f.vitals == nil || s.id == 0 {
		return noCell, false
	}
	return f.vitals[s.id-1], f.vitals[s.id-1] != noCell
}

func errLimit(format string, args ...any) error {
	return &seabattle.Error{Err: seabattle.ErrLimit, Detail: fmt.Sprintf(format, args...)}
}

func errMemory(work string, memory int64) error {
	return errLimit("%s would pass the memory budget of %.4g MiB", work, float64(memory)/(1<<20))
}

// Cells is the number of cells on the board.
func (f *Fleet) Cells() int { return f.Width * f.Height }

// Cell numbers a coordinate that is on the board.
func (f *Fleet) Cell(at seabattle.Coord) Cell { return Cell(at.Row*f.Width + at.Col) }

// Coord is the inverse of Cell.
func (f *Fleet) Coord(c Cell) seabattle.Coord { return f.coords[c] }

// distance counts a king's moves between two cells.
func (f *Fleet) distance(a, b Cell) int {
	p, q := f.coords[a], f.coords[b]
	return max(p.Col-q.Col, q.Col-p.Col, p.Row-q.Row, q.Row-p.Row)
}

// kept returns a spot that is safe to keep: a grown one's cells are used again.
func (s Spot) kept() Spot {
	if s.id == 0 {
		s.Cells = slices.Clone(s.Cells)
	}
	return s
}

func (f *Fleet) cellsOf(coords []seabattle.Coord) []Cell {
	cells := make([]Cell, len(coords))
	for i, at := range coords {
		cells[i] = f.Cell(at)
	}
	return cells
}

// Piece is a spot in the root package's terms.
func (f *Fleet) Piece(s Spot) seabattle.Piece {
	piece := seabattle.Piece{Class: f.Classes[s.Class].Name, Cells: make([]seabattle.Coord, len(s.Cells))}
	for i, c := range s.Cells {
		piece.Cells[i] = f.Coord(c)
	}
	return piece
}

// permits asks the placement rule about a spot that was not listed.
func (f *Fleet) permits(s Spot) (ok bool, err error) {
	if f.placement == nil {
		return true, nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			piece := f.Piece(s)
			err = &seabattle.Error{Err: seabattle.ErrHookPanic, Class: piece.Class, Cells: piece.Cells, Detail: fmt.Sprintf("the placement rule %T panicked: %v", f.placement, cause)}
		}
	}()
	refusal := f.placement.CheckPlacement(f.Variant, f.Piece(s))
	if errors.Is(refusal, seabattle.ErrCustomRule) {
		return false, refusal
	}
	return refusal == nil, nil
}
