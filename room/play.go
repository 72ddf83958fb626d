package room

import "github.com/seabattle/seabattle"

// Result is who won a game, and how it ended. It is zero until the game is over.
type Result struct {
	Ending Ending `json:"ending"`
	Winner Seat   `json:"winner,omitzero"`
}

// Play makes a move for the user, and reports its results. It ignores m.Player. To resign,
// play a move with the action [seabattle.Resign]. A move after the deadline is accepted,
// unless the other player has claimed the game.
func (r *Room) Play(req Request, m seabattle.Move) (report seabattle.Report, err error) {
	err = r.act(req, func(r *Room, by Seat) (err error) {
		report, err = r.play(by, m)
		return err
	})
	return report, err
}

func (r *Room) play(by Seat, m seabattle.Move) (seabattle.Report, error) {
	if err := r.mustBePlaying(); err != nil {
		return seabattle.Report{}, err
	}
	m.Player = r.Player(by)
	game := r.game.Clone() // the room that this one was copied from keeps its own
	report, err := game.Play(m)
	if err != nil {
		return report, err
	}
	r.chargeClock()
	r.game = game
	if !r.offer.openFrom(by) { // only the mover's own offer outlasts the move
		r.offer = Proposal{}
	}
	r.noteOutcome()
	return report, nil
}

func (r *Room) mustBePlaying() error {
	switch r.Phase() {
	case Playing:
		return nil
	case Placing:
		return refuse(ErrNotBegun)
	default:
		return refuse(seabattle.ErrGameOver)
	}
}

func (r *Room) noteOutcome() {
	if outcome, over := r.game.Outcome(); over {
		r.end(Result{Played, r.seatPlaying(outcome.Winner)})
	}
}

func (r *Room) end(result Result) {
	r.result = result
	r.offer = Proposal{}
	if result.Winner != NoSeat {
		r.seat(result.Winner).Wins++
	}
}

// Cancel ends the game with no result. A player may cancel before the first move, and whenever
// they could [Room.Claim] the game.
func (r *Room) Cancel(req Request) error {
	return r.act(req, func(r *Room, by Seat) error {
		if r.result.Ending == Canceled {
			return errUnchanged
		}
		if err := r.mayCancel(r.groundToClaim(by, r.updated, req.OpponentGone)); err != nil {
			return err
		}
		r.end(Result{Ending: Canceled})
		return nil
	})
}

func (r *Room) mayCancel(ground Ending) error {
	switch {
	case r.Phase() == Over:
		return refuse(seabattle.ErrGameOver)
	case r.game.MoveCount() > 0 && ground == 0:
		return refuse(ErrBegun)
	}
	return nil
}

// Claim wins the game for the user, if the other player has run out of time or
// [Request.OpponentGone] is set. During placing, the user must be ready. A game that has begun
// records the claim as the other player's forfeit for a skipped turn.
func (r *Room) Claim(req Request) error {
	return r.act(req, func(r *Room, by Seat) error {
		ground := r.groundToClaim(by, r.updated, req.OpponentGone)
		switch {
		case r.Phase() == Over:
			return refuse(seabattle.ErrGameOver)
		case ground == 0:
			return refuse(ErrNoClaim)
		case r.game == nil:
			r.end(Result{ground, by})
			return nil
		}
		_, err := r.play(by.Other(), seabattle.Move{Action: seabattle.Forfeit, Why: seabattle.SkippedTurn})
		r.result.Ending = ground
		return err
	})
}
