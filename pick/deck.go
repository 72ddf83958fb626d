package pick

import (
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Checking one deck of a joined ship. Board.Check can only check a whole ship.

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
