package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/room"
)

// A version1Save is a save with no "version".
type version1Save struct {
	variantName
	Watch, Invite string
	Touched       time.Time
	Game          json.RawMessage
	Seats         [2]version1Seat // in the order of players
}

type version1Seat struct {
	Token, Name            string
	Bot                    bot.Level
	Pieces                 []seabattle.Piece
	Vacant, Ready, Rematch bool
}

func (s version1Seat) isPerson() bool { return !s.Vacant && s.Bot == 0 }

// loadVersion1 reads an old save by making the requests that lead to it.
func loadVersion1(data []byte) (match, error) {
	var old version1Save
	if err := decode(data, &old); err != nil {
		return match{}, err
	}
	m, err := old.seatPlayers()
	if err != nil {
		return m, err
	}
	if err := old.resumeGame(m.room); err != nil {
		return m, err
	}
	for i, seat := range old.Seats {
		if err := old.restoreSeat(m.room, seat); err != nil {
			return m, fmt.Errorf("%v seat: %w", seabattle.Player(i+1), err)
		}
	}
	return m, nil
}

func (old version1Save) by(token string) room.Request {
	return room.Request{User: token, Now: old.Touched}
}

// seatPlayers makes the first person the host, since the save does not say who was.
func (old version1Save) seatPlayers() (match, error) {
	host := old.Seats[0]
	guest := old.Seats[1]
	first := "me"
	if !host.isPerson() {
		host, guest = guest, host
		first = "opponent"
	}
	o := order{variantName: old.variantName, Name: host.Name, Bot: guest.Bot, First: first}
	m, err := newMatch(o, old.by(host.Token), nil)
	if err != nil {
		return m, err
	}
	m.Watch = old.Watch
	m.Invite = old.Invite
	m.Guest = guest.Token
	if !guest.isPerson() {
		return m, nil
	}
	return m, m.room.Join(old.by(guest.Token), guest.Name)
}

func (old version1Save) resumeGame(in *room.Room) error {
	bothReady := old.Seats[0].Ready && old.Seats[1].Ready
	if bothReady != (old.Game != nil) {
		return errors.New("there must be a game exactly when both seats are ready")
	}
	if old.Game == nil {
		return nil
	}
	game, err := seabattle.Load(bytes.NewReader(old.Game))
	if err == nil {
		err = in.Resume(old.by(in.User(room.Host)), game)
	}
	if err != nil {
		return fmt.Errorf("game: %w", err)
	}
	return nil
}

func (old version1Save) restoreSeat(in *room.Room, seat version1Seat) error {
	if !seat.isPerson() {
		return nil // a bot that had only placed its fleet places another
	}
	by := old.by(seat.Token)
	if old.Game == nil || seat.Pieces != nil {
		if err := in.SetPieces(by, seat.Pieces...); err != nil {
			return err
		}
	}
	if seat.Ready {
		if err := in.Ready(by); err != nil {
			return err
		}
	}
	if seat.Rematch {
		return in.Offer(by, room.Rematch)
	}
	return nil
}
