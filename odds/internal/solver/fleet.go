package solver

import (
	"context"
	"errors"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/deadline"
	"github.com/seabattle/seabattle/internal/geom"
)

// Cell is a cell's number in reading order.
type Cell = geom.Cell

const (
	noCell = ^Cell(0)
	none   = -1 // in the place of an index
)

// Spot is a piece of a class on some cells, which are shared and never change.
type Spot struct {
	Class int
	Cells []Cell
	id    int // its place in the fleet's Listed, from 1; 0 if it is grown
}

func (s Spot) isListed() bool { return s.id != 0 }

// detached returns a spot that is safe to keep: a grown one's cells are used again.
func (s Spot) detached() Spot {
	if !s.isListed() {
		s.Cells = slices.Clone(s.Cells)
	}
	return s
}

// Class is a class of the fleet.
type Class struct {
	seabattle.Class
	spaced  bool   // it keeps other spaced pieces out of its halo
	special bool   // it is always named in an answer, and its answers are never withheld
	spots   []Spot // on an empty board; none for a Joined class
}

// Fleet is what is worked out once for a variant. It never changes.
type Fleet struct {
	Variant *seabattle.Variant
	Classes []Class
	Listed  []Spot // the spots of all classes, in order

	width, height  int
	coords         []seabattle.Coord // by cell
	neighbours     [][]Cell          // by cell, those at its sides and corners
	halo           [][]Cell          // by cell, those that the spacing keeps clear
	land           []Cell
	closeDistance  int    // the greatest distance between two close pieces
	vitals         []Cell // by Listed spot; nil if no class has one
	byName         map[string]int
	placement      seabattle.PlacementRule
	oneShotPerMove bool
	memory         int64 // the budget for what is worked out from a chart
}

// NewFleet lists a variant's spots, if they fit in so many bytes.
func NewFleet(ctx context.Context, v *seabattle.Variant, memory int64) (*Fleet, error) {
	rules := v.Rules()
	f := &Fleet{
		Variant:        v,
		width:          v.Width(),
		height:         v.Height(),
		closeDistance:  1,
		byName:         map[string]int{},
		placement:      rules.Placement,
		oneShotPerMove: hasOneShotPerMove(&rules),
		memory:         memory,
	}
	if v.Spacing() == seabattle.Apart {
		f.closeDistance = 2
	}
	if err := f.listClasses(ctx); err != nil {
		return nil, err
	}
	f.listCells()
	f.findVitals()
	return f, f.checkPlacementRule()
}

func (f *Fleet) listClasses(ctx context.Context) error {
	emptyBoard := seabattle.NewBoard(f.Variant)
	var bytes int64
	for k, class := range f.Variant.Fleet() {
		if err := deadline.Err(ctx); err != nil {
			return err
		}
		mostSpots := len(f.Variant.Orientations(class.Name)) * f.Cells()
		bytes += int64(mostSpots) * int64(128+34*class.Size)
		if bytes > f.memory {
			return errMemory("listing the pieces' positions", f.memory)
		}
		first := len(f.Listed)
		if class.Shape != seabattle.Joined {
			positions, err := emptyBoard.Positions(class.Name)
			if err != nil {
				return err
			}
			for _, position := range positions {
				f.Listed = append(f.Listed, Spot{Class: k, Cells: f.cellsOf(position), id: len(f.Listed) + 1})
			}
		}
		f.byName[class.Name] = k
		f.Classes = append(f.Classes, Class{
			Class:   class,
			spaced:  !class.MayTouch && f.Variant.Spacing() != seabattle.MayTouch,
			special: class.Special(),
			spots:   f.Listed[first:],
		})
	}
	return nil
}

func (f *Fleet) listCells() {
	f.land = f.cellsOf(f.Variant.Land())
	grid := geom.Grid{Width: f.width, Height: f.height}
	for c := range Cell(f.Cells()) {
		at := seabattle.Coord(grid.Point(c))
		neighbours := slices.AppendSeq(make([]Cell, 0, len(geom.Ring)), grid.Neighbours(c, geom.Ring))
		slices.Sort(neighbours)
		halo := f.Variant.Halo(seabattle.Piece{Cells: []seabattle.Coord{at}})
		f.coords = append(f.coords, at)
		f.neighbours = append(f.neighbours, neighbours)
		f.halo = append(f.halo, f.cellsOf(halo))
	}
	// Land is in no halo, so it has none. The chain may put a piece there for a while,
	// and must count the same clashes from either of two pieces.
	for _, c := range f.land {
		f.halo[c] = nil
	}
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
		f.vitals[i] = f.cell(at)
	}
}

// VitalOf returns the cell that sinks a piece at once, if it has one.
func (f *Fleet) VitalOf(s Spot) (_ Cell, ok bool) {
	if f.vitals == nil || !s.isListed() {
		return noCell, false
	}
	vital := f.vitals[s.id-1]
	return vital, vital != noCell
}

// checkPlacementRule refuses a rule whose code is missing. Listing the spots does
// that too, but a Joined class is not listed, so it asks about one such piece.
func (f *Fleet) checkPlacementRule() error {
	k := slices.IndexFunc(f.Classes, func(c Class) bool { return c.Shape == seabattle.Joined })
	if k < 0 {
		return nil
	}
	s := Spot{Class: k}
	for c := range min(f.Classes[k].Size, f.Cells()) {
		s.Cells = append(s.Cells, Cell(c))
	}
	if _, err := f.askPlacementRule(s); errors.Is(err, seabattle.ErrCustomRule) {
		return err
	}
	return nil
}

// askPlacementRule is for a spot that was not listed.
func (f *Fleet) askPlacementRule(s Spot) (allowed bool, err error) {
	if f.placement == nil {
		return true, nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = errAbout(f.Piece(s), seabattle.ErrHookPanic, "the placement rule %T panicked: %v", f.placement, cause)
		}
	}()
	refusal := f.placement.CheckPlacement(f.Variant, f.Piece(s))
	if errors.Is(refusal, seabattle.ErrCustomRule) {
		return false, refusal
	}
	return refusal == nil, nil
}

// spotOn returns a class's spot on some cells, with its id if it is listed.
func (f *Fleet) spotOn(class int, cells []Cell) Spot {
	slices.Sort(cells)
	for _, s := range f.Classes[class].spots {
		if s.Cells[0] == cells[0] && slices.Equal(s.Cells, cells) {
			return s
		}
	}
	return Spot{Class: class, Cells: cells}
}

// Piece is a spot in the root package's terms.
func (f *Fleet) Piece(s Spot) seabattle.Piece {
	cells := make([]seabattle.Coord, len(s.Cells))
	for i, c := range s.Cells {
		cells[i] = f.Coord(c)
	}
	return seabattle.Piece{Class: f.Classes[s.Class].Name, Cells: cells}
}
