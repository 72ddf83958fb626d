package room

import (
	"cmp"
	"strings"

	"github.com/seabattle/seabattle"
)

// occupant is who sits in a seat, as a save holds it. Its slices are replaced
// and never changed, so copies of a room can share them.
type occupant struct {
	User string   `json:"user,omitzero"`
	Bot  string   `json:"bot,omitzero"`
	Name string   `json:"name,omitzero"`
	Wins int      `json:"wins,omitzero"`
	Seen []string `json:"seen,omitempty"` // request IDs, oldest first

	Pieces []seabattle.Piece   `json:"pieces,omitempty"` // until the game takes them
	Undo   [][]seabattle.Piece `json:"undo,omitempty"`   // earlier Pieces, oldest first
	Ready  bool                `json:"ready,omitzero"`
	Used   duration            `json:"used,omitzero"` // of Clocks.Game
}

func (o *occupant) vacant() bool { return o.User == "" && o.Bot == "" }

func (r *Room) seat(s Seat) *occupant { return &r.seats[s-Host] }

// Join gives the guest's seat to the request's user. The name may be empty. If the user
// already has that seat, it does nothing.
func (r *Room) Join(req Request, name string) error {
	name = strings.TrimSpace(name)
	return r.change(req, func(r *Room) error {
		switch err := cmp.Or(needUser(req), checkText("name", name)); {
		case err != nil:
			return err
		case r.SeatOf(req.User) == Guest:
			return errUnchanged
		case r.SeatOf(req.User) == Host:
			return refuse(ErrOwnRoom)
		case !r.seat(Guest).vacant():
			return refuse(ErrSeatTaken)
		case r.Phase() == Over:
			return refuse(seabattle.ErrGameOver)
		}
		*r.seat(Guest) = occupant{User: req.User, Name: name}
		r.since = r.updated
		return nil
	})
}

// Reopen lets the host free the guest's seat, to invite someone again. During placing, the
// host's fleet is kept. After a game, a new game begins. Both counts of wins return to zero.
// While a game is being played, it fails with [ErrBegun].
func (r *Room) Reopen(req Request) error {
	return r.act(req, func(r *Room, by Seat) error {
		switch {
		case by != Host:
			return refuse(ErrNotHost)
		case r.Phase() == Playing:
			return refuse(ErrBegun)
		case r.Phase() == Over:
			r.nextRound()
		case r.seat(Guest).vacant():
			return errUnchanged
		}
		*r.seat(Guest) = occupant{}
		r.seat(Host).Wins = 0
		return nil
	})
}

// SeatOf is a user's seat, or NoSeat for a spectator.
func (r *Room) SeatOf(user string) Seat {
	for i := range r.get().seats {
		if user != "" && r.get().seats[i].User == user {
			return Host + Seat(i)
		}
	}
	return NoSeat
}

// User returns the user in a seat, so that you can send them messages. It returns "" for a
// vacant seat and for a computer.
func (r *Room) User(s Seat) string {
	if s.Other() == NoSeat {
		return ""
	}
	return r.get().seat(s).User
}

// Player is the side that a seat plays in the current game.
func (r *Room) Player(s Seat) seabattle.Player {
	switch {
	case s.Other() == NoSeat || r.usable() != nil:
		return seabattle.Nobody
	case s == r.first:
		return seabattle.First
	}
	return seabattle.Second
}

func (r *Room) seatPlaying(p seabattle.Player) Seat {
	switch p {
	case seabattle.First:
		return r.first
	case seabattle.Second:
		return r.first.Other()
	default:
		return NoSeat
	}
}
