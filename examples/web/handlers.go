package main

import (
	"net/http"

	"github.com/seabattle/seabattle"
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
	guest, err := readBody[struct{ Name string }](r)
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
