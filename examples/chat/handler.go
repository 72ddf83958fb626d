package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

type handler struct {
	db       store
	pictures string // a folder
}

type message struct{ from, id, text string }

// A user is what is stored of one person.
type user struct {
	Room     string            `json:"room,omitzero"` // the key of the room that they sit in
	Language render.Language   `json:"language"`
	Scheme   *seabattle.Scheme `json:"scheme,omitzero"`
}

// A session is one try at one message: what was loaded for it, and what came of it.
type session struct {
	handler
	message
	user                   user
	userRecord, roomRecord record
	room                   *room.Room // nil until the user has one
	events                 []seabattle.Event
}

// handle answers only after the change is stored, so no reply tells of a move that could be lost.
func (h handler) handle(ctx context.Context, m message) ([]reply, error) {
	for {
		if replies, err := h.try(ctx, m); !errors.Is(err, errConflict) {
			return replies, err
		}
	}
}

func (h handler) try(ctx context.Context, m message) ([]reply, error) {
	s := &session{handler: h, message: m}
	var err error
	if s.user, s.userRecord, err = h.loadUser(ctx, m.from); err != nil {
		return nil, err
	}
	if err := s.enter(ctx, s.user.Room); err != nil {
		return nil, err
	}
	// The receipt is read last: a change that the room shows has its receipt by then.
	receipt, err := h.db.load(ctx, fmt.Sprintf("receipt/%q/%s", m.from, m.id))
	if err != nil {
		return nil, err
	}
	if receipt.revision > 0 {
		return s.show(s.snapshot().Explain(room.ErrRepeated), nil)
	}
	if replies, err := s.answerQuestion(ctx); replies != nil || err != nil {
		return replies, err
	}

	before := s.opponentSees()
	var refusal *seabattle.Error
	if err := s.change(ctx); errors.Is(err, render.ErrSmallTalk) {
		return s.help(), nil
	} else if errors.As(err, &refusal) {
		return s.say(s.snapshot().Explain(err)), nil
	} else if err != nil {
		return nil, err
	}
	// The computer's moves are stored with the person's, so no crash leaves it owing one.
	for s.room != nil && s.room.AwaitsBot() {
		if err := s.note(s.room.PlayBot(ctx, bot.New(bot.Config{Level: bot.Expert}, nil), time.Now())); err != nil {
			return nil, err
		}
	}
	if err := s.save(ctx, receipt); err != nil {
		return nil, err
	}
	return s.tellBoth(ctx, before)
}

func (h handler) loadUser(ctx context.Context, name string) (u user, r record, err error) {
	if r, err = h.db.load(ctx, "user/"+name); r.data != nil {
		err = json.Unmarshal(r.data, &u)
	}
	return u, r, err
}

// enter loads the room that has a key, if there is one.
func (s *session) enter(ctx context.Context, key string) (err error) {
	if s.roomRecord, err = s.db.load(ctx, key); s.roomRecord.data != nil {
		s.room, err = room.Load(bytes.NewReader(s.roomRecord.data))
	}
	return err
}

// save writes the user, the room and the message's receipt together.
func (s *session) save(ctx context.Context, receipt record) (err error) {
	s.user.Room = s.roomRecord.key
	if s.userRecord.data, err = json.Marshal(s.user); err != nil {
		return err
	}
	records := []record{s.userRecord}
	if s.id != "" {
		records = append(records, receipt)
	}
	if s.room != nil {
		var saved bytes.Buffer
		if err := s.room.Save(&saved); err != nil {
			return err
		}
		records = append(records, record{s.roomRecord.key, s.roomRecord.revision, saved.Bytes()})
	}
	return s.db.swap(ctx, records...)
}
