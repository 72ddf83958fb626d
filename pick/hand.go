package pick

import (
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Hand holds the piece that a player is about to put on a board. The piece is held by one of
// its cells. That cell is always under the cursor, even when the piece is turned.
//
// A ship that may have any joined shape is drawn instead: each Put adds one deck, and the last
// Put places the ship on the board.
//
// The hand takes the next missing piece automatically, even if other code, such as Board.Fill,
// changes the board.
type Hand struct {
	board *seabattle.Board
	class string
	grip  grip
	turns int               // how often the piece has been turned since it was taken
	drawn []seabattle.Coord // of a joined ship

	menu   menu
	chosen *seabattle.Coord // by a key
}

// Outline is where a piece would be placed.
type Outline struct {
	Class string
	// Cells are the piece's cells that are inside the board, row by row. For a joined ship, they
	// are the decks drawn so far and the cell under the cursor.
	Cells []seabattle.Coord
	// Vital has the vital cell, if the piece has one and it is on the board.
	Vital []seabattle.Coord
	// Err is why the piece cannot be put there, or nil.
	Err error
}

// NewHand returns a hand that holds the first missing piece of a board. The hand places pieces
// directly on that board.
func NewHand(board *seabattle.Board) *Hand { return &Hand{board: board} }

// Class is the class of the piece in hand, or "" once the board is complete.
func (h *Hand) Class() string {
	missing := h.board.Missing()
	switch {
	case slices.ContainsFunc(missing, func(c seabattle.Class) bool { return c.Name == h.class }):
	case len(missing) > 0:
		h.hold(missing[0].Name)
	default:
		h.hold("")
	}
	return h.class
}

func (h *Hand) hold(class string) {
	*h = Hand{board: h.board, class: class, grip: usualGrip(h.board.Variant(), class)}
}

// Take replaces the piece in the hand with a missing piece of the given class.
func (h *Hand) Take(class string) error {
	wanted, _ := h.board.Variant().Class(class)
	if !slices.ContainsFunc(h.board.Missing(), func(c seabattle.Class) bool { return c.Name == wanted.Name }) {
		detail := fmt.Sprintf("no %.60q is left to place", class)
		return &seabattle.Error{Err: seabattle.ErrNotInFleet, Detail: detail, Class: class}
	}
	h.hold(wanted.Name)
	return nil
}

// Lift moves the piece on a cell from the board into the hand, without turning it. The piece
// is then held by that cell.
func (h *Hand) Lift(at seabattle.Coord) error {
	piece, err := h.board.Remove(at)
	if err != nil {
		return err
	}
	h.hold(piece.Class)
	if !h.isJoined() {
		h.grip = gripOn(h.board.Variant(), piece, at)
	}
	return nil
}

// Toggle handles a click on a cell. It calls [Hand.Lift] if the cell has a piece, and
// otherwise [Hand.Put].
func (h *Hand) Toggle(at seabattle.Coord) error {
	if _, taken := h.board.PieceAt(at); taken {
		return h.Lift(at)
	}
	return h.Put(at)
}

// Turn changes the piece to its next rotation, mirror image or shape. After the last one, it
// returns to the first.
func (h *Hand) Turn() {
	if count := len(h.orientations()); count > 0 {
		h.turns = (h.turns + 1) % count
	}
}

func (h *Hand) orientations() [][]seabattle.Coord { return h.board.Variant().Orientations(h.Class()) }

func (h *Hand) isJoined() bool { return h.Class() != "" && h.orientations() == nil }

// Outline returns where the piece would be placed if the cursor were on a cell. If the board
// is complete, it returns the zero Outline.
func (h *Hand) Outline(at seabattle.Coord) Outline {
	if h.Class() == "" {
		return Outline{}
	}
	v := h.board.Variant()
	piece := h.pieceAt(at)
	offBoard := func(c seabattle.Coord) bool { return !v.Contains(c) }
	outline := Outline{Class: piece.Class, Err: h.check(piece, at)}
	if vital, ok := v.VitalCell(piece); ok && v.Contains(vital) {
		outline.Vital = []seabattle.Coord{vital}
	}
	outline.Cells = slices.DeleteFunc(piece.Cells, offBoard)
	return outline
}

func (h *Hand) pieceAt(at seabattle.Coord) seabattle.Piece {
	piece := seabattle.Piece{Class: h.Class()}
	switch {
	case piece.Class == "":
	case h.isJoined():
		piece.Cells = geom.Sorted(append(without(h.drawn, []seabattle.Coord{at}), at))
	default:
		for _, step := range h.grip.turned(h.board.Variant(), h.class, h.turns) {
			piece.Cells = append(piece.Cells, geom.Add(at, step))
		}
	}
	return piece
}

func (h *Hand) check(piece seabattle.Piece, at seabattle.Coord) error {
	class, held := h.board.Variant().Class(piece.Class)
	switch {
	case !held:
		return &seabattle.Error{Err: seabattle.ErrNotInFleet, Reason: "all-placed", Detail: "the whole fleet is placed"}
	case slices.Contains(h.drawn, at):
		return nil // Put takes it back
	case len(piece.Cells) < class.Size:
		return h.checkDeck(at)
	}
	return h.board.Check(piece.Class, piece.Cells...)
}

// Put places the piece with the cursor on a cell, and takes the next missing piece. For a
// joined ship it draws one deck. If that deck is already drawn, Put removes it and the later
// decks. On an error nothing changes.
func (h *Hand) Put(at seabattle.Coord) error {
	piece := h.pieceAt(at)
	if err := h.check(piece, at); err != nil {
		return err
	}
	h.menu, h.chosen = menu{}, nil
	class, _ := h.board.Variant().Class(piece.Class)
	switch i := slices.Index(h.drawn, at); {
	case i >= 0:
		h.drawn = h.drawn[:i]
	case len(piece.Cells) < class.Size:
		h.drawn = append(slices.Clip(h.drawn), at)
	default:
		h.drawn = nil
		return h.board.Place(piece.Class, piece.Cells...)
	}
	return nil
}

// checkDeck is an error unless a deck, other than the last, can be drawn on a cell.
func (h *Hand) checkDeck(at seabattle.Coord) error {
	v := h.board.Variant()
	name := v.Scheme().Format(at)
	refusal := &seabattle.Error{Cells: []seabattle.Coord{at}, Class: h.class}
	other, taken := h.board.PieceAt(at)
	near, tooClose := h.pieceTooClose(at)
	switch {
	case !v.Contains(at):
		refusal.Err, refusal.Detail = seabattle.ErrOffBoard, name+" is off the board"
	case v.IsLand(at):
		refusal.Err, refusal.Detail = seabattle.ErrLand, name+" is land"
	case taken:
		refusal.Err, refusal.Detail = seabattle.ErrOverlap, fmt.Sprintf("%s overlaps the %q", name, other.Class)
		refusal.Other = other
	case tooClose:
		refusal.Err, refusal.Detail = seabattle.ErrTouching, fmt.Sprintf("%s touches the %q", name, near.Class)
		refusal.Other = near
	case !geom.Joined(append(slices.Clip(h.drawn), at)):
		refusal.Err, refusal.Detail = seabattle.ErrShape, name+" does not touch the decks that are drawn"
		refusal.Reason = "not-joined"
	default:
		return nil
	}
	return refusal
}

// pieceTooClose returns a piece that the spacing keeps a deck on a cell from touching.
func (h *Hand) pieceTooClose(at seabattle.Coord) (seabattle.Piece, bool) {
	v := h.board.Variant()
	for _, next := range v.Halo(seabattle.Piece{Class: h.class, Cells: []seabattle.Coord{at}}) {
		if other, ok := h.board.PieceAt(next); ok && slices.Contains(v.Halo(other), at) {
			return other, true
		}
	}
	return seabattle.Piece{}, false
}
