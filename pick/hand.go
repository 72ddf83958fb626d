package pick

import (
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Hand holds the piece that a player is about to put on a board. The piece is held by one of
// its cells. That cell is always under the cursor, even when the piece is rotated.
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
	turns int               // how often the piece has been rotated since it was taken
	drawn []seabattle.Coord // of a joined ship
	menu  menu
}

// Outline is where a piece would be placed.
type Outline struct {
	// Cells are the piece's cells that are inside the board, row by row. For a joined ship, they
	// are the decks drawn so far and the cell under the cursor.
	Cells []seabattle.Coord `json:"cells,omitempty"`
	// Vital is the piece's vital cell. It is nil if there is none, or if it is outside the board.
	Vital *seabattle.Coord `json:"vital,omitzero"`
	// Err is why the piece cannot be put there, or nil.
	Err error `json:"error,omitzero"`
}

// NewHand returns a hand that holds the first missing piece of a board. The hand places pieces
// directly on that board. The board of a room's Snapshot is a copy, so after a change pass its
// pieces to Room.SetPieces.
func NewHand(board *seabattle.Board) *Hand { return &Hand{board: board} }

func (h *Hand) orEmpty() *Hand {
	if h == nil {
		return new(Hand)
	}
	return h
}

func (h *Hand) usable() error {
	if h == nil || h.board.Variant().Width() == 0 {
		const detail = "the hand or its board is nil or zero: get one from NewHand, with a board from NewBoard"
		return &seabattle.Error{Err: seabattle.ErrArgument, Detail: detail}
	}
	return nil
}

// Class is the class of the piece in hand, or "" once the board is complete.
func (h *Hand) Class() string {
	h = h.orEmpty()
	missing := h.board.Missing()
	switch {
	case indexOfClass(missing, h.class) >= 0:
	case len(missing) > 0:
		h.hold(missing[0].Name)
	default:
		h.hold("")
	}
	return h.class
}

func indexOfClass(fleet seabattle.Fleet, name string) int {
	return slices.IndexFunc(fleet, func(c seabattle.Class) bool { return c.Name == name })
}

func (h *Hand) hold(class string) {
	*h = Hand{board: h.board, class: class, grip: usualGrip(h.board.Variant(), class)}
}

// Take replaces the piece in the hand with a missing piece of the given class.
func (h *Hand) Take(class string) error {
	if err := h.usable(); err != nil {
		return err
	}
	wanted, inFleet := h.board.Variant().Class(class)
	if !inFleet {
		detail := fmt.Sprintf("the fleet has no %.60q", class)
		return &seabattle.Error{Err: seabattle.ErrNotInFleet, Detail: detail, Class: class}
	}
	if indexOfClass(h.board.Missing(), wanted.Name) < 0 {
		return h.errNoneLeft(wanted.Name)
	}
	h.hold(wanted.Name)
	return nil
}

// errNoneLeft points at the pieces of the class, which are all on the board.
func (h *Hand) errNoneLeft(class string) error {
	detail := fmt.Sprintf("no %q is left to place", class)
	refusal := &seabattle.Error{Err: seabattle.ErrNotInFleet, Detail: detail, Class: class}
	for _, piece := range h.board.Pieces() {
		if piece.Class == class {
			refusal.Cells = append(refusal.Cells, piece.Cells...)
		}
	}
	return refusal
}

// Lift moves the piece on a cell from the board into the hand, without rotating it. The piece
// is then held by that cell.
func (h *Hand) Lift(at seabattle.Coord) error {
	if err := h.usable(); err != nil {
		return err
	}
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
	if _, taken := h.orEmpty().board.PieceAt(at); taken {
		return h.Lift(at)
	}
	return h.Put(at)
}

// Rotate changes the piece to its next rotation, mirror image or shape. After the last one, it
// returns to the first.
func (h *Hand) Rotate() {
	if count := len(h.orientations()); count > 0 {
		h.turns = (h.turns + 1) % count
	}
}

// Orientation is the index of the piece's present shape in Variant.Orientations of its class.
// It is 0 for a joined ship, and if the board is complete.
func (h *Hand) Orientation() int {
	count := len(h.orientations())
	if count == 0 {
		return 0
	}
	return (h.grip.orientation + h.turns) % count
}

func (h *Hand) orientations() [][]seabattle.Coord {
	return h.orEmpty().board.Variant().Orientations(h.Class())
}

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
	outline := Outline{Err: h.check(piece, at)}
	if vital, ok := v.VitalCell(piece); ok && v.Contains(vital) {
		outline.Vital = &vital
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
// decks.
func (h *Hand) Put(at seabattle.Coord) error {
	if err := h.usable(); err != nil {
		return err
	}
	piece := h.pieceAt(at)
	if err := h.check(piece, at); err != nil {
		return err
	}
	h.menu = menu{}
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
