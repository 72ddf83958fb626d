package room

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// UndoSteps is how many changes to a fleet [Room.Undo] can take back.
const UndoSteps = 20

// Place puts a piece on the user's board, as [seabattle.Board.Place] does. If that piece is
// already there, it does nothing.
func (r *Room) Place(req Request, class string, cells ...seabattle.Coord) error {
	return r.arrange(req, func(b *seabattle.Board) error {
		if hasPiece(b, class, cells) {
			return nil
		}
		return b.Place(class, cells...)
	})
}

// hasPiece reports whether a piece stands on exactly these cells, and is of the class if one is named.
func hasPiece(b *seabattle.Board, class string, cells []seabattle.Coord) bool {
	if len(cells) == 0 {
		return false
	}
	there, _ := b.PieceAt(cells[0])
	if !slices.Equal(there.Cells, slices.SortedFunc(slices.Values(cells), seabattle.Coord.Compare)) {
		return false
	}
	named, _ := b.Variant().Class(class)
	return class == "" || named.Name == there.Class
}

// Remove takes the piece that covers a cell off the user's board.
func (r *Room) Remove(req Request, at seabattle.Coord) error {
	return r.arrange(req, func(b *seabattle.Board) error {
		_, err := b.Remove(at)
		return err
	})
}

// PlaceRandom places the missing pieces at random. If none is missing, it places the whole
// fleet again.
func (r *Room) PlaceRandom(req Request) error {
	return r.arrange(req, func(b *seabattle.Board) error {
		if len(b.Missing()) == 0 {
			*b = *seabattle.NewBoard(b.Variant())
		}
		return b.Fill(req.Rand)
	})
}

// SetPieces replaces all the pieces on the user's board, for example with those of a board
// from [seabattle.ParseBoard]. With no pieces it clears the board.
func (r *Room) SetPieces(req Request, pieces ...seabattle.Piece) error {
	return r.arrange(req, func(b *seabattle.Board) error {
		*b = *seabattle.NewBoard(b.Variant())
		return placeAll(b, pieces)
	})
}

// Undo takes back the user's last change to their fleet.
func (r *Room) Undo(req Request) error {
	return r.act(req, func(r *Room, by Seat) error {
		if err := r.mayArrange(by); err != nil {
			return err
		}
		o := r.seat(by)
		last := len(o.Undo) - 1
		if last < 0 {
			return refuse(seabattle.ErrNoUndo)
		}
		o.Pieces = o.Undo[last]
		o.Undo = o.Undo[:last]
		return nil
	})
}

func (r *Room) mayArrange(by Seat) error {
	switch {
	case r.seat(by).Ready:
		return refuse(ErrFleetFixed)
	case r.Phase() == Over:
		return refuse(seabattle.ErrGameOver)
	}
	return nil
}

// arrange edits the user's board, and keeps the old one for Undo.
func (r *Room) arrange(req Request, edit func(*seabattle.Board) error) error {
	return r.act(req, func(r *Room, by Seat) error {
		if err := r.mayArrange(by); err != nil {
			return err
		}
		before := r.board(by)
		after := before.Clone()
		if err := edit(after); err != nil {
			return err
		}
		if after.Equal(before) {
			return errUnchanged
		}
		o := r.seat(by)
		o.Pieces = after.Pieces()
		o.Undo = appendLatest(o.Undo, before.Pieces(), UndoSteps)
		return nil
	})
}

// emptyBoard follows the rules of the side that the seat plays.
func (r *Room) emptyBoard(s Seat) *seabattle.Board {
	return seabattle.NewBoard(r.variant.For(r.Player(s)))
}

// board is what a seat has placed so far.
func (r *Room) board(s Seat) *seabattle.Board {
	b := r.emptyBoard(s)
	_ = placeAll(b, r.seat(s).Pieces) // they were checked when they were placed or loaded
	return b
}

func placeAll(b *seabattle.Board, pieces []seabattle.Piece) error {
	for _, piece := range pieces {
		if err := b.Place(piece.Class, piece.Cells...); err != nil {
			return err
		}
	}
	return nil
}
