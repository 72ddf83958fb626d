package main

import (
	"crypto/rand"
	"net/http"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/room"
)

// A ticket hands out a seat.
type ticket struct {
	Token string `json:"token"`
}

func (l *lobby) open(r request, o order) error {
	host := room.Request{User: rand.Text(), Now: time.Now()}
	m, err := newMatch(o, host, l.custom)
	if err != nil {
		return err
	}
	if err := l.add(m); err != nil {
		return err
	}
	return r.reply(http.StatusCreated, ticket{host.User})
}

func show(r request) error {
	return r.reply(http.StatusOK, r.table.match.Load().screen(r.reader, r.table.presence()))
}

// here has nothing to do, since any request shows that its player is present.
func here(r request) error { return r.done(nil) }

func join(r request, n newcomer) error {
	var seat ticket
	err := r.table.change(func(m *match) error {
		seat.Token = m.Guest
		return m.join(r.token, n)
	})
	if err != nil {
		return err
	}
	return r.reply(http.StatusOK, seat)
}

func reopen(r request) error {
	by := room.Request{User: r.token, Now: time.Now()}
	return r.done(r.table.change(func(m *match) error { return m.reopen(by) }))
}

// An edit is a player's change to a room.
type edit func(in *room.Room, by room.Request) error

// apply makes a change in the name of the request's player.
func (r request) apply(do edit) error {
	present := r.table.presence()
	return r.table.change(func(m *match) error {
		other := m.room.SeatOf(r.token).Other()
		return do(m.room, room.Request{User: r.token, Now: time.Now(), OpponentGone: present[other].gone})
	})
}

// action serves a change. What came of it arrives by the stream.
func action(do edit) handler {
	return func(r request) error { return r.done(r.apply(do)) }
}

func offer(what room.Offer) handler {
	return action(func(in *room.Room, by room.Request) error { return in.Offer(by, what) })
}

func clearBoard(in *room.Room, by room.Request) error { return in.SetPieces(by) }

func place(r request, p seabattle.Piece) error {
	return r.done(r.apply(func(in *room.Room, by room.Request) error { return in.Place(by, p.Class, p.Cells...) }))
}

// A spot is any cell of a piece to lift.
type spot struct {
	At *seabattle.Coord `json:"at"`
}

func lift(r request, s spot) error {
	if s.At == nil {
		return badRequest(`"at" is missing.`)
	}
	return r.done(r.apply(func(in *room.Room, by room.Request) error { return in.Remove(by, *s.At) }))
}

// A move is a seabattle.Move without the player, who is known by the token.
type move struct {
	Action  seabattle.Action  `json:"action"`
	Cells   []seabattle.Coord `json:"cells"`
	Seq     int               `json:"seq"`
	Ability string            `json:"ability,omitzero"`
}

func (mv move) play(in *room.Room, by room.Request) error {
	switch mv.Action {
	case seabattle.Resign:
	case seabattle.Shoot, seabattle.Use, seabattle.Disclose, seabattle.Relocate:
		if mv.Seq == 0 {
			return badRequest(`A move needs the "seq" of its turn, so that it is played only once.`)
		}
	default:
		return badRequest(`"action" must be "shoot", "use", "disclose", "relocate" or "resign".`)
	}
	_, err := in.Play(by, seabattle.Move{Action: mv.Action, Cells: mv.Cells, Seq: mv.Seq, Ability: mv.Ability})
	return err
}

func play(r request, mv move) error { return r.done(r.apply(mv.play)) }
