package main

import (
	"math/rand/v2"
	"net/http"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
)

// A ticket hands out a seat.
type ticket struct {
	Token string `json:"token"`
}

func create(r request, l *lobby) error {
	o, err := readBody[order](r)
	if err != nil {
		return err
	}
	token, err := l.create(o)
	if err != nil {
		return err
	}
	return r.reply(http.StatusCreated, ticket{token})
}

func join(r request) error {
	guest, err := readBody[newcomer](r)
	if err != nil {
		return err
	}
	var token string
	if err := r.table.change(func(m *match) (err error) {
		token, err = m.join(r.token, guest.Name)
		return err
	}); err != nil {
		return err
	}
	return r.reply(http.StatusOK, ticket{token})
}

// action serves a player's change. What came of it arrives by the stream.
func action(do func(*match, seabattle.Player) error) func(request) error {
	return func(r request) error {
		if err := r.table.act(r.token, do); err != nil {
			return err
		}
		r.w.WriteHeader(http.StatusNoContent)
		return nil
	}
}

func actionWith[T any](do func(*match, seabattle.Player, T) error) func(request) error {
	return func(r request) error {
		body, err := readBody[T](r)
		if err != nil {
			return err
		}
		return action(func(m *match, p seabattle.Player) error { return do(m, p, body) })(r)
	}
}

// preview tries a change on a snapshot, and says why it would be refused, if it would.
func preview[T any](try func(*match, seabattle.Player, T) error) func(request) error {
	return func(r request) error {
		body, err := readBody[T](r)
		if err != nil {
			return err
		}
		m, _ := r.table.snapshot()
		p := m.player(r.token)
		if p == seabattle.Nobody {
			return errSpectator
		}
		var verdict refusal
		if err := try(m, p, body); err != nil {
			verdict = r.refuse(err)
		}
		return r.reply(http.StatusOK, verdict)
	}
}

func show(r request) error {
	m, _ := r.table.snapshot()
	s, err := m.screen(r.token, r.language)
	if err != nil {
		return err
	}
	return r.reply(http.StatusOK, s)
}

// hint gives the chance of a ship in each cell of which nothing is known.
func hint(r request) error {
	m, _ := r.table.snapshot()
	p := m.player(r.token)
	switch {
	case p == seabattle.Nobody || m.computer() == seabattle.Nobody:
		return errNoHints
	case m.game == nil:
		return errNotBegun
	}
	chart := m.game.View(p).Chart()
	heat, err := odds.Estimate(r.Context(), chart, nil, rand.New(rand.NewPCG(0, 0))) // so that a chart always has the same hint
	if err != nil {
		return err
	}
	chances := map[seabattle.Coord]float64{}
	for at := range chart.Cells(seabattle.Unknown) {
		chances[at] = heat.At(at)
	}
	return r.reply(http.StatusOK, chances)
}
