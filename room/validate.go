package room

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/seabattle/seabattle"
)

// validate checks what lies around a loaded game, which seabattle.Load has replayed.
func (r *Room) validate() error {
	host, guest := r.seat(Host), r.seat(Guest)
	switch {
	case r.revision < 1 || r.revision > math.MaxInt64/2:
		return damaged("revision", "it is missing or out of range")
	case r.round < 1 || int64(r.round) > r.revision:
		return damaged("round", "it is not from 1 to the revision")
	case r.first == NoSeat:
		return damaged("first", `it must be "host" or "guest"`)
	case Request{Now: r.updated}.check() != nil, r.updated.IsZero() && r.clocks != Clocks{}:
		return damaged("updated", "it is missing or out of range")
	case r.since.After(r.updated) || r.since.Before(time.Time{}):
		return damaged("since", "it is out of range, or after the last change")
	case host.User == "" || host.Bot != "":
		return damaged("host", "the host must be a user")
	case guest.User == host.User || guest.User != "" && guest.Bot != "":
		return damaged("guest", "the guest must be another user, a computer or nobody")
	case guest.vacant() && (guest.Ready || len(guest.Pieces)+len(guest.Undo) > 0):
		return damaged("guest", "a vacant seat has no fleet")
	case (r.game != nil) != (host.Ready && guest.Ready):
		return damaged("game", "there must be a game exactly when both seats are ready")
	}
	return cmp.Or(
		r.clocks.check("clocks"),
		r.validateSeat(Host),
		r.validateSeat(Guest),
		r.validateResult(),
		r.validateOffer(),
	)
}

func (r *Room) validateSeat(s Seat) error {
	o, field := r.seat(s), s.String()
	switch {
	case o.Wins < 0 || o.Wins > r.round-r.seat(s.Other()).Wins:
		return damaged(field+".wins", "they do not fit the %d games played", r.round)
	case o.Used < 0 || r.timeLeft(s) < 0:
		return damaged(field+".used", "it is not from 0 to the game's clock")
	case len(o.Seen) > rememberedIDs || slices.Contains(o.Seen, ""):
		return damaged(field+".seen", "it must be at most %d IDs, none empty", rememberedIDs)
	case len(o.Undo) > UndoSteps:
		return damaged(field+".undo", "it has more than %d steps", UndoSteps)
	case r.game != nil && len(o.Pieces)+len(o.Undo) > 0:
		return damaged(field+".pieces", "once a game has begun, it holds the fleets")
	}
	err := cmp.Or(checkText(field+".user", o.User), checkText(field+".bot", o.Bot), checkText(field+".name", o.Name))
	if err != nil || r.game != nil {
		return err
	}
	return r.validatePieces(s)
}

func (r *Room) validatePieces(s Seat) error {
	o, field := r.seat(s), s.String()
	for _, pieces := range o.Undo {
		if err := placeAll(r.emptyBoard(s), pieces); err != nil {
			return within(field+".undo", err)
		}
	}
	board := r.emptyBoard(s)
	if err := placeAll(board, o.Pieces); err != nil {
		return within(field+".pieces", err)
	}
	if o.Ready && len(board.Missing()) > 0 {
		return refuseField(seabattle.ErrIncomplete, field+".pieces", "the seat is ready, but pieces are missing")
	}
	return nil
}

func (r *Room) validateResult() error {
	outcome, over := r.game.Outcome()
	winner, fits := r.result.Winner, false
	switch r.result.Ending {
	case 0, Canceled:
		fits = !over && winner == NoSeat
	case AgreedDraw:
		fits = !over && winner == NoSeat && r.game != nil
	case Played:
		fits = over && winner == r.seatPlaying(outcome.Winner)
	case TimedOut, Abandoned:
		couldClaim := winner != NoSeat && r.seat(winner).Ready && !r.seat(Guest).vacant()
		loserForfeited := outcome.Reason == seabattle.Forfeited && winner == r.seatPlaying(outcome.Winner)
		fits = couldClaim && (r.game == nil || loserForfeited)
	}
	if !fits {
		return damaged("result", "it does not fit the game")
	}
	return nil
}

func (r *Room) validateOffer() error {
	if r.offer != (Proposal{}) && (r.offer.By == NoSeat || r.mayOffer(r.offer.Offer) != nil) {
		return damaged("proposal", "it cannot be made while the room is in the phase %q", r.Phase())
	}
	return nil
}
