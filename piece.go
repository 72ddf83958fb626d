package seabattle

import (
	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/hookcodec"
)

// Piece is a ship, a mine or any other piece, and where it stands.
type Piece struct {
	Class string  `json:"class"`
	Cells []Coord `json:"cells"`
}

// readPiece checks all but the placement hook for a piece that is to join others.
func (v *Variant) readPiece(placed *engine.Placement, name string, coords []Coord) (p engine.Piece, err error) {
	p.Class, err = v.classIndex(name)
	if err != nil {
		return p, err
	}
	p.Cells, err = v.cellsOf(coords)
	if err != nil {
		return p, err
	}
	if len(coords) == 0 {
		return p, refuse(ErrShape, "a piece needs at least one cell").of(v.className(p.Class))
	}
	missing := placed.Missing(&v.board)
	points := geom.Convert[geom.Point](coords)
	if p.Class == noClass {
		p.Class = v.firstShipFor(points, missing)
	}
	if p.Class == noClass {
		err := refuse(ErrNotInFleet, "%s: no %d-deck ship is left to place", v.formatCells(coords...), len(coords))
		return p, err.at(coords...).because("none-left", "n", len(coords))
	}

	class := &v.rules.Fleet[p.Class]
	form, hasShape := v.board.Classes[p.Class].FormOf(points)
	var fault *Error
	switch {
	case missing[p.Class] == 0:
		fault = refuse(ErrNotInFleet, "%s: no %q is left to place", v.formatCells(coords...), class.Name)
	case len(coords) != class.Size:
		fault = refuse(ErrShape, "%s: a %q has size %d, not %d",
			v.formatCells(coords...), class.Name, class.Size, len(coords))
	case !hasShape:
		fault = refuse(ErrShape, "%s is not a shape that a %q may take (%v)",
			v.formatCells(coords...), class.Name, class.Shape)
	}
	if fault != nil {
		return p, fault.at(coords...).of(class.Name)
	}
	p.Vital = form.Vital
	return p, v.checkRoom(placed, &p)
}

// firstShipFor picks the first missing ship that may take these cells or,
// failing that, the first of their size.
func (v *Variant) firstShipFor(points []geom.Point, missing []int) int {
	first := noClass
	for k := range v.board.Classes {
		c := &v.board.Classes[k]
		if missing[k] == 0 || c.Size != len(points) || !c.Ship {
			continue
		}
		if _, ok := c.FormOf(points); ok {
			return k
		}
		if first == noClass {
			first = k
		}
	}
	return first
}

// checkRoom is an error if p is on land, overlaps a piece or breaks the spacing.
func (v *Variant) checkRoom(placed *engine.Placement, p *engine.Piece) error {
	for _, c := range p.Cells {
		if v.board.IsLand(c) {
			return v.errLand(v.coordOf(c)).of(v.className(p.Class))
		}
		if other := placed.At(c); other != nil {
			return v.errInTheWay(ErrOverlap, c, "overlaps", other).of(v.className(p.Class))
		}
	}
	for _, c := range p.Cells {
		if other := placed.TooClose(&v.board, p.Class, c); other != nil {
			return v.errInTheWay(ErrTouching, c, "touches", other).of(v.className(p.Class))
		}
	}
	return nil
}

func (v *Variant) errInTheWay(sentinel error, c cell, verb string, piece *engine.Piece) *Error {
	at := v.coordOf(c)
	other := v.exportPiece(piece)
	err := refuse(sentinel, "%s %s the %q at %s", v.formatCells(at), verb, other.Class, v.formatCells(other.Cells...))
	err.Other = other
	return err.at(at)
}

// askStoredPlacement is askPlacement for a piece that was judged when it was
// placed, so that a view can be read without the code of the hook.
func (v *Variant) askStoredPlacement(p *engine.Piece) error {
	if v.rules.Placement == nil || hookcodec.IsAbsent(v.rules.Placement) {
		return nil
	}
	return v.askPlacement(v.exportPiece(p))
}

// storedBoard places pieces that were stored. Place names the nth for an error.
func storedBoard(v *Variant, pieces []Piece, place func(n int) string) (*Board, error) {
	draft := v.board.Empty.Draft()
	for i, piece := range pieces {
		p, err := v.readPiece(&draft.Placement, piece.Class, piece.Cells)
		if err == nil {
			err = v.askStoredPlacement(&p)
		}
		if err != nil {
			return nil, within(place(i), err)
		}
		draft.Add(p)
	}
	return &Board{v: v, placed: engine.NewPlacement(&v.board, draft.Pieces)}, nil
}

func (v *Variant) exportPiece(p *engine.Piece) Piece {
	return Piece{v.className(p.Class), v.coordsOf(p.Cells)}
}

func (v *Variant) exportPieces(placed *engine.Placement) []Piece {
	pieces := make([]Piece, len(placed.Pieces))
	for i := range pieces {
		pieces[i] = v.exportPiece(&placed.Pieces[i])
	}
	return pieces
}
