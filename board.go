package seabattle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/engine"
)

// Board is one player's own grid while the fleet is being placed. Whatever is
// on it is legal, though pieces may be missing. Changing a board changes no game
// that was started on it.
type Board struct {
	v       *Variant
	placed  *engine.Placement
	flights [][]Coord // the cells of the moves that are planned, for Suppose
}

// NewBoard returns an empty board.
func NewBoard(v *Variant) *Board {
	v = v.orEmpty()
	return &Board{v: v, placed: &v.board.Empty}
}

// orEmpty gives a board of no cells for a nil or zero one, where no error can be returned.
func (b *Board) orEmpty() *Board {
	if b == nil || b.v == nil {
		return NewBoard(nil)
	}
	return b
}

func (b *Board) usable() error {
	if b == nil || b.v == nil {
		return errUnset("board", "NewBoard, RandomBoard or ParseBoard")
	}
	return b.v.usable()
}

// Variant is the rules that the board follows.
func (b *Board) Variant() *Variant { return b.orEmpty().v }

// Place puts a piece on the given cells, in any order; [Line] gives a straight
// run. The class may be named in any letter case, and "" takes the first missing
// ship of that size.
func (b *Board) Place(class string, cells ...Coord) error {
	p, err := b.validate(class, cells)
	if err != nil {
		return err
	}
	b.placed = engine.NewPlacement(&b.v.board, append(slices.Clip(b.placed.Pieces), p))
	return nil
}

// Check returns the error that Place would, and changes nothing.
func (b *Board) Check(class string, cells ...Coord) error {
	_, err := b.validate(class, cells)
	return err
}

func (b *Board) validate(class string, cells []Coord) (engine.Piece, error) {
	if err := b.usable(); err != nil {
		return engine.Piece{}, err
	}
	p, err := b.v.readPiece(b.placed, class, cells)
	if err == nil && b.v.rules.Placement != nil {
		err = b.v.askPlacement(b.v.exportPiece(&p))
	}
	return p, err
}

// Remove takes the piece that covers a cell off the board, and returns it.
func (b *Board) Remove(at Coord) (Piece, error) {
	if err := b.usable(); err != nil {
		return Piece{}, err
	}
	if !b.v.Contains(at) {
		return Piece{}, b.v.errOffBoard(at)
	}
	p, ok := b.PieceAt(at)
	if !ok {
		return Piece{}, refuse(ErrNotInFleet, "there is no piece at %s", b.v.formatCells(at)).at(at)
	}
	covers := func(p engine.Piece) bool { return slices.Contains(p.Cells, b.v.cellOf(at)) }
	b.placed = engine.NewPlacement(&b.v.board, slices.DeleteFunc(slices.Clone(b.placed.Pieces), covers))
	return p, nil
}

// PieceAt returns the piece that covers a cell, if there is one.
func (b *Board) PieceAt(at Coord) (Piece, bool) {
	b = b.orEmpty()
	if !b.v.Contains(at) {
		return Piece{}, false
	}
	p := b.placed.At(b.v.cellOf(at))
	if p == nil {
		return Piece{}, false
	}
	return b.v.exportPiece(p), true
}

// Pieces lists the pieces in the order of the fleet's classes, and within a
// class in reading order. Each piece's cells are in reading order too.
func (b *Board) Pieces() []Piece {
	b = b.orEmpty()
	return b.v.exportPieces(b.placed)
}

// Missing lists the classes that are not all placed, each with the Count still
// to place. It is empty once the board is complete.
func (b *Board) Missing() Fleet {
	b = b.orEmpty()
	var fleet Fleet
	for k, count := range b.placed.Missing(&b.v.board) {
		if count > 0 {
			c := b.v.rules.Fleet[k].clone()
			c.Count = count
			fleet = append(fleet, c)
		}
	}
	return fleet
}

// complete is an error unless the whole fleet is placed.
func (b *Board) complete() error {
	if err := b.usable(); err != nil {
		return err
	}
	if len(b.placed.Pieces) == b.v.board.Pieces {
		return nil
	}
	missing := b.placed.Missing(&b.v.board)
	var names []string
	for k, count := range missing {
		if count > 0 {
			names = append(names, fmt.Sprintf("%d × %q", count, b.v.className(k)))
		}
	}
	first := slices.IndexFunc(missing, func(count int) bool { return count > 0 })
	return refuse(ErrIncomplete, "still to place: %s", strings.Join(names, ", ")).of(b.v.className(first))
}

// SupposeFlights says where the board's moving ships are supposed to go, in the
// order of their flights; an empty To is a stay. Only [Suppose] reads the plan:
// it is neither stored nor compared.
func (b *Board) SupposeFlights(flights ...Flight) {
	if b == nil {
		return
	}
	b.flights = nil
	for _, f := range flights {
		b.flights = append(b.flights, f.moveCells())
	}
}

// Grid is the board cell by cell, for drawing.
func (b *Board) Grid() Grid {
	b = b.orEmpty()
	return b.v.grid(b.v.board.Blank(), b.placed)
}

// Clone returns a copy of the board.
func (b *Board) Clone() *Board {
	clone := *b.orEmpty()
	return &clone
}

// Equal reports whether two boards have equal variants and the same pieces.
func (b *Board) Equal(other *Board) bool {
	b, other = b.orEmpty(), other.orEmpty()
	return b.v.Equal(other.v) && b.placed.Equal(other.placed)
}

// MarshalJSON writes the board's rules and pieces.
func (b Board) MarshalJSON() ([]byte, error) { return marshalBoard(&b) }

// UnmarshalJSON reads what MarshalJSON wrote. A board from [NewBoard] keeps its
// variant: the rules may then be left out, and other rules get [ErrRules]. A
// zero Board takes the document's rules, unless they have custom hooks.
func (b *Board) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, b, func(doc *boardDoc) (Board, error) { return doc.board(b.Variant()) })
}
