package main

import (
	"errors"
	"net/http"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/room"
)

// A preview tries a change on a copy, and tells only why it would be refused, or
// which cells an ability would touch. Neither depends on the hidden fleet.
// Previews are for clients that put whole moves together by themselves.

// try makes a change on a copy of the room.
func (r request) try(do edit) error {
	return do(r.table.match.Load().room.Clone(), room.Request{User: r.token})
}

func previewPlace(r request, p seabattle.Piece) error {
	return r.verdict(r.try(func(in *room.Room, by room.Request) error { return in.Place(by, p.Class, p.Cells...) }))
}

func previewMove(r request, mv move) error {
	view := r.snapshot().View
	err := r.try(mv.play)
	if err != nil || mv.Action != seabattle.Use {
		return r.verdict(err)
	}
	plan, err := view.Preview(view.Turn().Use(mv.Ability, mv.Cells...))
	if err != nil {
		return err
	}
	return r.reply(http.StatusOK, plan)
}

// verdict answers a preview with the refusal that the change would get, if any.
func (r request) verdict(err error) error {
	if errors.Is(err, room.ErrSpectator) {
		return err
	}
	return r.reply(http.StatusOK, r.refuse(err))
}
