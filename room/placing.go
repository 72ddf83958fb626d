package room

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// UndoSteps is how many changes to a fleet [Room.Undo] can take back.
const UndoSteps = 20

// Place puts a piece on the user's board, as [seabattle.Board.Place] does. If
// that piece stands there already, it does nothing.
func (r *Room) Place(req Request, class string, cells ...seabattle.Coord) error {
	return r.arrange(req, func(b *seabattle.Board) error {
		if sorted := slices.SortedFunc(slices.Values(cells), seabattle.Coord.Compare); len(sorted) > 0 {
			there, _ := b.PieceAt(sorted[0])
			if slices.Equal(there.Cells, sorted) && (class == "" || class == there.Class) {
				return nil
			}
		}
		return b.Place(class, cells...)
	})
}

// Remove takes the piece that covers a cell off the user's board.
func (r *Room) Remove(req Request, at seabattle.Coord) error {
	return r.arrange(req, func(b *seabattle.Board) error {
		_, err := b.Remove(at)
		return err
	})
}

// PlaceRandom places what is missing at random or, if nothing is, the whole fleet anew.
func (r *Room) PlaceRandom(req Request) error {
	return r.arrange(req, func(b *seabattle.Board) error {
		if len(b.Missing()) == 0 {
			*b = *seabattle.NewBoard(b.Variant())
		}
		return b.Fill(req.Rand)
	})
}

// SetPieces replaces all that the user has placed, for example by the pieces of
// a board from [seabattle.ParseBoard]. With no pieces it clears the board.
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
		o.Pieces, o.Undo = o.Undo[last], o.Undo[:last]
		return nil
	})
}

// Ready fixes the user's fleet, which must be complete. The game begins when both
// are ready. For a user who is ready already, it does nothing.
func (r *Room) Ready(req Request) error { return r.act(req, (*Room).ready) }

func (r *Room) ready(by Seat) error {
	o := r.seat(by)
	if o.Ready {
		return errUnchanged
	}
	if err := r.mayArrange(by); err != nil {
		return err
	}
	if len(r.board(by).Missing()) > 0 {
		return refuse(seabattle.ErrIncomplete)
	}
	if o.Ready, o.Undo = true, nil; !r.seat(by.Other()).Ready {
		return nil
	}
	game, err := seabattle.NewGame(r.board(r.first), r.board(r.first.Other()))
	if err == nil {
		r.begin(game)
	}
	return err
}

// Resume takes the place of placing: the two players go on with a copy of a game
// that was begun elsewhere, under the room's rules. The host asks for it.
func (r *Room) Resume(req Request, game *seabattle.Game) error {
	return r.act(req, func(r *Room, by Seat) error {
		switch {
		case by != Host:
			return refuse(ErrNotHost)
		case r.Phase() != Placing:
			return refuse(ErrBegun)
		case r.seat(Guest).vacant():
			return refuse(ErrNoOpponent)
		case !r.variant.Equal(game.Variant()):
			return refuseField(seabattle.ErrRules, "game", "its rules are not the room's")
		}
		r.begin(game.Clone())
		return nil
	})
}

func (r *Room) begin(game *seabattle.Game) {
	for i := range r.seats {
		o := &r.seats[i]
		o.Pieces, o.Undo, o.Ready = nil, nil, true
	}
	r.game, r.since = game, r.updated
	r.noteOutcome()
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
		o.Pieces, o.Undo = after.Pieces(), appendLatest(o.Undo, before.Pieces(), UndoSteps)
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
