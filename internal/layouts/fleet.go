// Package layouts reasons about the layouts that fit a chart: it counts them,
// weighs them exactly, and samples them. Packages odds and bot share it.
//
// An answer depends on one piece alone and on the order of the shots. So a
// chart comes down to a [Problem]: the spots that each class may still take,
// and the cells that some piece must cover.
package layouts

import (
	"context"
	"fmt"

	"github.com/seabattle/seabattle"
)

// Cell is a cell's number in reading order.
type Cell uint16

// Spot is a piece of a class on some cells, which are shared and never change.
type Spot struct {
	Class int
	Cells []Cell
}

// Class is a class of the fleet.
type Class struct {
	seabattle.Class
	Spaced bool     // keeps other spaced pieces out of its halo
	spots  [][]Cell // on an empty board; none for a Joined class
}

// Fleet is what is worked out once for a variant. It never changes.
type Fleet struct {
	Variant       *seabattle.Variant
	Width, Height int
	Classes       []Class
	Halo          [][]Cell // for each cell, those that the spacing keeps clear

	ring      [][]Cell // for each cell, all eight around it
	byName    map[string]int
	placement seabattle.PlacementRule
}

// NewFleet lists a variant's spots, if they fit in so many bytes.
func NewFleet(ctx context.Context, v *seabattle.Variant, memory int64) (*Fleet, error) {
	f := &Fleet{Variant: v, Width: v.Width(), Height: v.Height(), byName: map[string]int{}, placement: v.Rules().Placement}
	blank, left := seabattle.NewBoard(v), memory
	for k, class := range v.Fleet() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		c := Class{Class: class, Spaced: !class.MayTouch && v.Spacing() != seabattle.MayTouch}
		if left -= int64(len(v.Orientations(c.Name))*f.Cells()) * int64(128+34*c.Size); left < 0 {
			return nil, errMemory("listing the pieces' positions", memory)
		}
		if c.Shape != seabattle.Joined {
			positions, err := blank.Positions(c.Name)
			if err != nil {
				return nil, err
			}
			for _, position := range positions {
				c.spots = append(c.spots, f.cellsOf(position))
			}
		}
		f.Classes, f.byName[c.Name] = append(f.Classes, c), k
	}
	for c := range Cell(f.Cells()) {
		at := f.Coord(c)
		var ring []seabattle.Coord
		for i := range 9 {
			if next := (seabattle.Coord{Col: at.Col + i%3 - 1, Row: at.Row + i/3 - 1}); next != at && v.Contains(next) {
				ring = append(ring, next)
			}
		}
		f.ring = append(f.ring, f.cellsOf(ring))
		f.Halo = append(f.Halo, f.cellsOf(v.Halo(seabattle.Piece{Cells: []seabattle.Coord{at}})))
	}
	return f, nil
}

func errMemory(work string, memory int64) error {
	return &seabattle.Error{Err: seabattle.ErrLimit, Detail: fmt.Sprintf("%s would pass the memory budget of %.4g MiB", work, float64(memory)/(1<<20))}
}

// Cells is the number of cells on the board.
func (f *Fleet) Cells() int { return f.Width * f.Height }

// Cell numbers a coordinate that is on the board.
func (f *Fleet) Cell(at seabattle.Coord) Cell { return Cell(at.Row*f.Width + at.Col) }

// Coord is the inverse of Cell.
func (f *Fleet) Coord(c Cell) seabattle.Coord {
	return seabattle.Coord{Col: int(c) % f.Width, Row: int(c) / f.Width}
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
	piece := seabattle.Piece{Class: f.Classes[s.Class].Name}
	for _, c := range s.Cells {
		piece.Cells = append(piece.Cells, f.Coord(c))
	}
	return piece
}

// permits asks the placement rule about a spot that was not listed. As in the
// engine, a rule that panics refuses.
func (f *Fleet) permits(s Spot) (ok bool) {
	if f.placement == nil {
		return true
	}
	defer func() { _ = recover() }()
	return f.placement.CheckPlacement(f.Variant, f.Piece(s)) == nil
}
