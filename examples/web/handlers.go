package main

import (
	"crypto/rand"
	mathrand "math/rand/v2"
	"net/http"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/room"
)

// A ticket hands out a seat.
type ticket struct {
	Token string `json:"token"`
}

func (l *lobby) open(r request, o order) error {
	host := room.Request{User: rand.Text(), Now: time.Now()}
	m, err := newMatch(o, host)
	if err == nil {
		err = l.add(m)
	}
	if err != nil {
		return err
	}
	return r.reply(http.StatusCreated, ticket{host.User})
}

func join(r request, n newcomer) error {
	var seat ticket
	if err := r.table.change(func(m *match) error {
		seat.Token = m.Guest
		return m.join(r.token, n)
	}); err != nil {
		return err
	}
	r.table.hear(seat.Token, 0)
	return r.reply(http.StatusOK, seat)
}

func reopen(r request) error {
	return r.done(r.table.change(func(m *match) error { return m.reopen(room.Request{User: r.token, Now: time.Now()}) }))
}

// action serves a player's change. What came of it arrives by the stream.
func action(do func(*room.Room, room.Request) error) handler {
	return func(r request) error {
		present := r.table.presence()
		return r.done(r.table.change(func(m *match) error {
			other := m.room.SeatOf(r.token).Other()
			return do(m.room, room.Request{User: r.token, Now: time.Now(), OpponentGone: present[other].gone})
		}))
	}
}

func place(r request, p seabattle.Piece) error {
	return action(func(in *room.Room, by room.Request) error { return in.Place(by, p.Class, p.Cells...) })(r)
}

// A spot is any cell of a piece to lift.
type spot struct {
	At *seabattle.Coord `json:"at"`
}

func lift(r request, s spot) error {
	if s.At == nil {
		return badRequest(`"at" is missing.`)
	}
	return action(func(in *room.Room, by room.Request) error { return in.Remove(by, *s.At) })(r)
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

func play(r request, mv move) error { return action(mv.play)(r) }

// A preview tries a change on a copy, and tells only why it would be refused, or
// which cells an ability would touch. Neither depends on the hidden fleet.
func previewMove(r request, mv move) error {
	in := r.table.match.Load().room
	if err := mv.play(in.Clone(), room.Request{User: r.token}); err != nil || mv.Action != seabattle.Use {
		return r.verdict(err)
	}
	view := in.Snapshot(r.reader).View
	plan, err := view.Preview(view.Turn().Use(mv.Ability, mv.Cells...))
	if err != nil {
		return err
	}
	return r.reply(http.StatusOK, plan)
}

func previewPlace(r request, p seabattle.Piece) error {
	return r.verdict(r.table.match.Load().room.Clone().Place(room.Request{User: r.token}, p.Class, p.Cells...))
}

func show(r request) error {
	return r.reply(http.StatusOK, r.table.match.Load().screen(r.reader, r.table.presence()))
}

// hint gives the chance of a ship in each cell that is worth a shot.
func hint(r request) error {
	m := r.table.match.Load()
	seen := m.room.Snapshot(r.reader)
	switch {
	case seen.Seat == room.NoSeat || m.level() == 0:
		return errNoHints
	case seen.Board != nil:
		return &seabattle.Error{Err: room.ErrNotBegun}
	}
	chart := seen.View.Chart()
	heat, err := odds.Estimate(r.Context(), chart, nil, mathrand.New(mathrand.NewPCG(0, 0))) // so that a chart always has the same hint
	if err != nil {
		return err
	}
	chances := map[seabattle.Coord]float64{}
	for at := range chart.Cells(seabattle.Unknown, seabattle.Intact) {
		chances[at] = heat.At(at)
	}
	return r.reply(http.StatusOK, chances)
}
