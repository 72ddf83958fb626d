package seabattle

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Board is one player's own grid while the fleet is being placed. Whatever is
// on it is legal, though pieces may be missing. A game copies its boards.
type Board struct {
	v *Variant
	layout
}

// Piece is a ship, a mine or any other piece, and where it stands.
type Piece struct {
	Class string  `json:"class"`
	Cells []Coord `json:"cells"`
}

// NewBoard returns an empty board.
func NewBoard(v *Variant) *Board {
	v = v.orEmpty()
	return &Board{v, newLayout(v)}
}

// noBoard stands in for a nil or zero Board, where no error can be returned.
var noBoard = Board{v: &noVariant}

func (b *Board) orEmpty() *Board {
	if b == nil || b.v == nil {
		return &noBoard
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
// run. The class "" takes the first missing ship of that size.
func (b *Board) Place(class string, cells ...Coord) error {
	p, err := b.admit(class, cells)
	if err == nil {
		b.add(p)
	}
	return err
}

// Check returns the error that Place would, and changes nothing.
func (b *Board) Check(class string, cells ...Coord) error {
	_, err := b.admit(class, cells)
	return err
}

func (b *Board) admit(name string, coords []Coord) (placed, error) {
	if err := b.usable(); err != nil {
		return placed{}, err
	}
	v := b.v
	k, err := v.classIndex(name)
	if err != nil {
		return placed{}, err
	}
	cells, err := v.cellsOf(coords)
	if err != nil {
		return placed{}, err
	}
	if len(cells) == 0 {
		return placed{}, refuse(ErrShape, "a piece needs at least one cell").of(name)
	}
	missing := b.missing(v)
	if k == noClass {
		if k = v.firstShipFor(coords, missing); k == noClass {
			return placed{}, refuse(ErrNotInFleet, "%s: no %d-deck ship is left to place", v.spell(coords...), len(cells)).at(coords...)
		}
	}
	c := &v.classes[k]
	switch {
	case missing[k] == 0:
		return placed{}, refuse(ErrNotInFleet, "%s: no %q is left to place", v.spell(coords...), c.Name).at(coords...).of(c.Name)
	case len(cells) != c.Size:
		return placed{}, refuse(ErrShape, "%s: a %q has size %d, not %d", v.spell(coords...), c.Name, c.Size, len(cells)).at(coords...).of(c.Name)
	case !c.takes(coords):
		return placed{}, refuse(ErrShape, "%s is not a shape that a %q may take (%v)", v.spell(coords...), c.Name, c.Shape).at(coords...).of(c.Name)
	}
	p := placed{k, cells}
	return p, b.checkRoom(v, p)
}

// firstShipFor picks the first missing ship that may take these cells or,
// failing that, the first of their size.
func (v *Variant) firstShipFor(cells []Coord, missing []int) int {
	first := noClass
	for k := range v.classes {
		c := &v.classes[k]
		if missing[k] == 0 || c.Size != len(cells) || !c.Role.IsShip() {
			continue
		}
		if c.takes(cells) {
			return k
		}
		if first == noClass {
			first = k
		}
	}
	return first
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
		return Piece{}, refuse(ErrNotInFleet, "there is no piece at %s", b.v.spell(at)).at(at)
	}
	b.layout = b.without(b.v, b.v.cellOf(at))
	return p, nil
}

// PieceAt returns the piece that covers a cell, if there is one.
func (b *Board) PieceAt(at Coord) (Piece, bool) {
	if b = b.orEmpty(); b.v.Contains(at) {
		if p := b.at(b.v.cellOf(at)); p != nil {
			return p.export(b.v), true
		}
	}
	return Piece{}, false
}

// Pieces lists the pieces in the order of the fleet's classes, and within a
// class in reading order. Each piece's cells are in reading order too.
func (b *Board) Pieces() []Piece {
	b = b.orEmpty()
	return b.export(b.v)
}

// Missing lists the classes that are not all placed, each with the Count still
// to place. It is empty once the board is complete.
func (b *Board) Missing() Fleet {
	b = b.orEmpty()
	var fleet Fleet
	for k, count := range b.missing(b.v) {
		if count > 0 {
			c := b.v.classes[k].clone()
			c.Count = count
			fleet = append(fleet, c)
		}
	}
	return fleet
}

// complete is an error unless the whole fleet is placed.
func (b *Board) complete() error {
	if err := b.usable(); err != nil || len(b.pieces) == b.v.pieces {
		return err
	}
	missing := b.Missing()
	names := make([]string, len(missing))
	for i, c := range missing {
		names[i] = fmt.Sprintf("%d × %q", c.Count, c.Name)
	}
	return refuse(ErrIncomplete, "still to place: %s", strings.Join(names, ", ")).of(missing[0].Name)
}

// Positions lists every place where a piece of the class could go as the board
// stands, whether or not one is missing. A Joined class has too many, and gets
// [errors.ErrUnsupported].
func (b *Board) Positions(class string) ([][]Coord, error) {
	if err := b.usable(); err != nil {
		return nil, err
	}
	k, ok := b.v.byName[class]
	if !ok {
		return nil, errNoClass(class)
	}
	if b.v.classes[k].Shape == Joined {
		return nil, refuse(errors.ErrUnsupported, "the shapes of a %q are too many to list", class).of(class)
	}
	kind, grid := b.v.kindOf(k), b.occupancy(b.v)
	var positions [][]Coord
	for _, spot := range kind.Spots {
		if grid.Fits(kind, spot) {
			positions = append(positions, coordsOfPoints(kind.Points(spot)))
		}
	}
	return positions, nil
}

// Grid is the board cell by cell, for drawing.
func (b *Board) Grid() Grid {
	b = b.orEmpty()
	return newGrid(b.v, nil, &b.layout)
}

// Clone returns a copy of the board.
func (b *Board) Clone() *Board {
	b = b.orEmpty()
	return &Board{b.v, b.clone()}
}

// Equal reports whether two boards have equal variants and the same pieces.
func (b *Board) Equal(other *Board) bool {
	b, other = b.orEmpty(), other.orEmpty()
	return b.v.Equal(other.v) && b.equal(&other.layout)
}

// boardOf places a list of pieces.
func boardOf(v *Variant, pieces []Piece) (*Board, error) {
	b := NewBoard(v)
	for i, p := range pieces {
		if err := b.Place(p.Class, p.Cells...); err != nil {
			return nil, within(fmt.Sprintf("piece %d", i+1), err)
		}
	}
	return b, nil
}

type boardDoc struct {
	Rules  *rulesDoc `json:"rules"`
	Pieces []Piece   `json:"pieces"`
}

// MarshalJSON writes the board's rules and pieces.
func (b *Board) MarshalJSON() ([]byte, error) {
	rules, err := b.Variant().document()
	if err != nil {
		return nil, err
	}
	return json.Marshal(boardDoc{rules, b.Pieces()})
}

// UnmarshalJSON reads what MarshalJSON wrote. A board from [NewBoard] keeps its
// variant: the rules may then be left out, and other rules get [ErrRules]. A
// zero Board takes the document's rules, unless they have custom hooks.
func (b *Board) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, b, func(doc *boardDoc) (Board, error) {
		v, err := doc.Rules.variantOr(b.Variant())
		if err == nil {
			err = v.playable()
		}
		if err != nil {
			return Board{}, err
		}
		read, err := boardOf(v, doc.Pieces)
		return *read.orEmpty(), err
	})
}
