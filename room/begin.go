package room

import "github.com/seabattle/seabattle"

// Ready makes the user's fleet final. The fleet must be complete. The game begins when both
// players are ready. If the user is already ready, it does nothing.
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
	o.Ready = true
	o.Undo = nil
	if !r.seat(by.Other()).Ready {
		return nil
	}
	game, err := seabattle.NewGame(r.board(r.first), r.board(r.first.Other()))
	if err != nil {
		return err
	}
	r.begin(game)
	return nil
}

// Resume skips placing, and continues a copy of a game that was begun outside the room. The
// game must have the room's rules. Only the host may call it, after the guest's seat is taken.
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
		o.Pieces = nil
		o.Undo = nil
		o.Ready = true
	}
	r.game = game
	r.since = r.updated
	r.noteOutcome()
}
