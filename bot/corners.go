package bot

import (
	"github.com/seabattle/seabattle"
)

// clearCorners moves the pieces that stand in a corner.
func (pl *placer) clearCorners(b *seabattle.Board) *seabattle.Board {
	nearEnd := func(i, side int) bool { return min(i, side-1-i) < max(1, side/5) }
	inCorners := func(p seabattle.Piece) (decks float64) {
		for _, at := range p.Cells {
			if nearEnd(at.Col, pl.variant.Width()) && nearEnd(at.Row, pl.variant.Height()) {
				decks++
			}
		}
		return decks
	}
	for _, piece := range b.Pieces() {
		if inCorners(piece) == 0 || pl.stopped() {
			continue
		}
		moved := b.Clone()
		if _, err := moved.Remove(piece.Cells[0]); err == nil {
			if _, ok := pl.placeCheapest(moved, piece.Class, inCorners); ok {
				b = moved
			}
		}
	}
	return b
}
