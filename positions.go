package seabattle

import (
	"errors"
	"iter"
	"slices"

	"github.com/seabattle/seabattle/internal/arrange"
	"github.com/seabattle/seabattle/internal/geom"
)

// Positions lists every place where a piece of the class could go as the board
// stands, whether or not one is missing. A Joined class has too many, and gets
// [errors.ErrUnsupported]. A list of over 16 million cells gets [ErrLimit]: use
// [Board.PositionsSeq].
func (b *Board) Positions(class string) ([][]Coord, error) {
	k, kind, err := b.listedKind(class)
	if err != nil {
		return nil, err
	}
	class = b.v.className(k)
	size := b.v.rules.Fleet[k].Size
	free := b.freeSpots(kind)
	count := 0
	for range free {
		count++
		if count*size > maxListedCells {
			return nil, refuse(ErrLimit, "the positions of a %q are past the limit of %d cells: use PositionsSeq",
				class, maxListedCells).of(class)
		}
	}
	positions := slices.Grow([][]Coord(nil), count)
	cells := make([]Coord, 0, count*size)
	for spot := range free {
		cells = appendSpot(cells, kind, spot)
		positions = append(positions, slices.Clip(cells[len(cells)-size:]))
	}
	return positions, nil
}

// PositionsSeq yields what [Board.Positions] lists, one at a time and with no limit.
func (b *Board) PositionsSeq(class string) (iter.Seq[[]Coord], error) {
	_, kind, err := b.listedKind(class)
	if err != nil {
		return func(func([]Coord) bool) {}, err
	}
	free := b.freeSpots(kind)
	return func(yield func([]Coord) bool) {
		for spot := range free {
			if !yield(appendSpot(nil, kind, spot)) {
				return
			}
		}
	}, nil
}

// listedKind finds a class whose positions can be listed.
func (b *Board) listedKind(class string) (k int, kind *arrange.Kind, err error) {
	if err := b.usable(); err != nil {
		return noClass, nil, err
	}
	k, ok := b.v.findClass(class)
	if !ok {
		return noClass, nil, errNoClass(class)
	}
	if b.v.board.Classes[k].Joined {
		name := b.v.className(k)
		return noClass, nil, refuse(errors.ErrUnsupported, "the shapes of a %q are too many to list", name).of(name)
	}
	kind, err = b.v.kindOf(k)
	return k, kind, err
}

// freeSpots yields the spots that are free now, whatever is placed later.
func (b *Board) freeSpots(kind *arrange.Kind) iter.Seq[arrange.Spot] {
	var grid arrange.Grid
	b.occupy(&grid)
	return func(yield func(arrange.Spot) bool) {
		for _, spot := range kind.Spots {
			if grid.Fits(kind, spot) && !yield(spot) {
				return
			}
		}
	}
}

func appendSpot(cells []Coord, kind *arrange.Kind, spot arrange.Spot) []Coord {
	points := kind.Forms[spot.Form].Points
	cells = slices.Grow(cells, len(points))
	for _, p := range points {
		cells = append(cells, Coord{p.Col + int(spot.X), p.Row + int(spot.Y)})
	}
	return cells
}

// occupy marks the land and the pieces on an empty grid.
func (b *Board) occupy(grid *arrange.Grid) {
	board := &b.v.board
	grid.Width, grid.Height = board.Width, board.Height
	grid.Spacing = board.Spacing
	for _, c := range board.Land {
		grid.Occupy(board.Point(c), true) // ships may touch land
	}
	for _, p := range b.placed.Pieces {
		for _, c := range p.Cells {
			grid.Occupy(board.Point(c), board.Classes[p.Class].MayTouch)
		}
	}
}

// classSpots is a class's positions on an empty board, or why they cannot be listed.
type classSpots struct {
	kind *arrange.Kind
	err  error
}

// kindOf gives the positions of a class on an empty board. They are listed on first use.
func (v *Variant) kindOf(k int) (*arrange.Kind, error) {
	if v.spots[k].Load() == nil {
		v.spots[k].CompareAndSwap(nil, v.listSpots(k))
	}
	listed := v.spots[k].Load()
	if listed.err == nil {
		return listed.kind, nil
	}
	var failure *Error
	if !errors.As(listed.err, &failure) {
		return nil, listed.err
	}
	own := *failure // so that no caller can change the variant's
	return nil, own.at(own.Cells...)
}

func (v *Variant) listSpots(k int) *classSpots {
	class := &v.board.Classes[k]
	shapes := make([][]geom.Point, len(class.Forms))
	for i, form := range class.Forms {
		shapes[i] = form.Points
	}
	listed := new(classSpots)
	allow := v.placementFilter(k, &listed.err)
	listed.kind = arrange.NewKind(v.Width(), v.Height(), shapes, v.board.Spacing, class.MayTouch, allow)
	return listed
}

// placementFilter tests a position against the land and the placement hook. If
// the hook cannot judge, it sets hookErr and lets all pass, so that the search ends.
func (v *Variant) placementFilter(k int, hookErr *error) func([]geom.Point) bool {
	if v.rules.Placement == nil && v.rules.Land == nil {
		return nil
	}
	return func(points []geom.Point) bool {
		if *hookErr != nil {
			return true
		}
		cells := geom.Sorted(geom.Convert[Coord](points))
		if slices.ContainsFunc(cells, v.IsLand) {
			return false
		}
		err := v.askPlacement(Piece{v.className(k), cells})
		if err != nil && !errors.Is(err, ErrForbidden) {
			*hookErr = err
		}
		return err == nil
	}
}
