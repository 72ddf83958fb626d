package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/room"
)

// loadVersion1 reads a save with no "version", by making the requests that lead
// to it. It does not say which of two people was the host, so the first is.
func loadVersion1(data []byte) (match, error) {
	var old struct {
		choice
		Watch, Invite string
		Touched       time.Time
		Game          json.RawMessage
		Seats         [2]struct { // in the order of players
			Token, Name            string
			Bot                    bot.Level
			Pieces                 []seabattle.Piece
			Vacant, Ready, Rematch bool
		}
	}
	if err := decode(data, &old); err != nil {
		return match{}, err
	}
	host, guest, first := old.Seats[0], old.Seats[1], "me"
	if host.Vacant || host.Bot != 0 {
		host, guest, first = guest, host, "opponent"
	}
	by := func(token string) room.Request { return room.Request{User: token, Now: old.Touched} }
	m, err := newMatch(order{old.choice, host.Name, guest.Bot, first}, by(host.Token))
	m.Watch, m.Invite, m.Guest = old.Watch, old.Invite, guest.Token
	if err == nil && !guest.Vacant && guest.Bot == 0 {
		err = m.room.Join(by(guest.Token), guest.Name)
	}
	if (old.Game != nil) != (host.Ready && guest.Ready) {
		err = cmp.Or(err, errors.New("there must be a game exactly when both seats are ready"))
	}
	if err == nil && old.Game != nil {
		game, loadErr := seabattle.Load(bytes.NewReader(old.Game))
		if err = cmp.Or(loadErr, m.room.Resume(by(host.Token), game)); err != nil {
			err = fmt.Errorf("game: %w", err)
		}
	}
	for i, s := range old.Seats {
		if err != nil || s.Bot != 0 || s.Vacant { // a bot that had only placed its fleet places another
			continue
		}
		if old.Game == nil || s.Pieces != nil {
			err = m.room.SetPieces(by(s.Token), s.Pieces...)
		}
		if s.Ready {
			err = cmp.Or(err, m.room.Ready(by(s.Token)))
		}
		if s.Rematch {
			err = cmp.Or(err, m.room.Offer(by(s.Token), room.Rematch))
		}
		if err != nil {
			err = fmt.Errorf("%v seat: %w", seabattle.Player(i+1), err)
		}
	}
	return m, err
}
