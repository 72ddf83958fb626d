package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

type handler struct {
	db       store
	pictures string // a folder
}

type message struct{ from, id, text string }

// A session is one try at one message. Its exported fields are what is stored of the sender.
type session struct {
	RoomKey  string            `json:"room,omitzero"`
	Language render.Language   `json:"language"`
	Scheme   *seabattle.Scheme `json:"scheme,omitzero"`

	handler
	name                   string
	userRecord, roomRecord record
	room                   *room.Room // nil until the user has one
	other                  *session   // the opponent, who may since have left for another room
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
	s, err := h.load(ctx, m.from)
	// The receipt is read last: a change that the room shows has its receipt by then.
	receipt, receiptErr := h.db.load(ctx, fmt.Sprintf("receipt/%q/%s", m.from, m.id))
	switch {
	case err != nil || receiptErr != nil:
		return nil, errors.Join(err, receiptErr)
	case m.id != "" && receipt.revision > 0:
		return s.show(s.snapshot().Explain(room.ErrRepeated), nil)
	case strings.EqualFold(m.text, "/hint") && s.room.Phase() == room.Playing:
		heat, err := odds.Estimate(ctx, s.snapshot().View.Chart(), nil, nil)
		if err != nil {
			return nil, err
		}
		return s.show("", heat.At)
	case strings.EqualFold(m.text, "/board") || strings.EqualFold(m.text, "/hint"):
		return s.show("", nil)
	}
	if err := s.change(ctx, m.text); errors.Is(err, render.ErrSmallTalk) {
		return s.help(), nil
	} else if errors.As(err, new(*seabattle.Error)) {
		return s.say(s.snapshot().Explain(err)), nil
	} else if err != nil {
		return nil, err
	}
	// The computer's moves are stored with the person's, so no crash leaves it owing one.
	for s.room.AwaitsBot() {
		if err := s.note(s.room.PlayBot(ctx, bot.New(bot.Config{Level: bot.Expert}, nil), time.Now())); err != nil {
			return nil, err
		}
	}
	if err := s.save(ctx, receipt); err != nil {
		return nil, err
	}
	return s.tellBoth()
}

// change does what a message asks, in memory. A *seabattle.Error is a refusal.
func (s *session) change(ctx context.Context, text string) (err error) {
	req, seen := room.Request{User: s.name, Now: time.Now()}, s.snapshot()
	command, argument, _ := strings.Cut(text, " ")
	switch command, argument = strings.ToLower(command), strings.TrimSpace(argument); {
	case command == "/lang":
		return s.Language.UnmarshalText([]byte(argument))
	case command == "/scheme":
		s.Scheme = new(seabattle.Scheme)
		return s.Scheme.UnmarshalText([]byte(argument))
	case slices.Contains([]string{"/play", "/invite", "/join"}, command) && (seen.Phase == room.Playing || seen.Phase == room.Placing && s.together()):
		return &seabattle.Error{Err: room.ErrBegun}
	case command == "/play":
		return s.open(req, argument, "expert")
	case command == "/invite":
		return s.open(req, argument, "")
	case command == "/join":
		if s.other, err = s.load(ctx, argument); err != nil || s.other.room == nil {
			return cmp.Or[error](err, &seabattle.Error{Err: room.ErrNoOffer})
		}
		s.room, s.roomRecord = s.other.room.Clone(), s.other.roomRecord
		return s.room.Join(req, s.name)
	case s.room == nil:
		return render.ErrSmallTalk
	case command == "/random":
		return s.room.PlaceRandom(req)
	case command == "/place":
		board, err := seen.Wording.ParseBoard(argument)
		if err != nil {
			return err
		}
		return s.room.SetPieces(req, board.Pieces()...)
	case command == "/ready":
		return s.room.Ready(req)
	case command == "/cancel":
		return s.room.Cancel(req)
	case command == "/rematch" && s.room.Bot() == "" && !s.together():
		return &seabattle.Error{Err: room.ErrNoOpponent}
	case command == "/rematch":
		return s.room.Offer(req, room.Rematch)
	}
	move, err := seen.Wording.ParseMove(seen.View.Turn(), text)
	if err != nil {
		return err
	}
	return s.note(s.room.Play(req, move))
}

// open makes a new room. Against a computer, the fleet starts at random.
func (s *session) open(req room.Request, preset, computer string) error {
	variant, err := seabattle.Preset(cmp.Or(preset, "classic"))
	if err != nil {
		return err
	}
	s.roomRecord = record{key: "room/" + rand.Text()}
	if s.room, err = room.New(req, room.Config{Variant: variant, Name: s.name, Bot: computer}); err != nil || computer == "" {
		return err
	}
	return s.room.PlaceRandom(req)
}

// note keeps a move's events, for the replies.
func (s *session) note(report seabattle.Report, err error) error {
	s.events = slices.AppendSeq(s.events, report.Events())
	return err
}

func (h handler) loadUser(ctx context.Context, name string) (s *session, err error) {
	s = &session{handler: h, name: name}
	if s.userRecord, err = h.db.load(ctx, "user/"+name); s.userRecord.data != nil {
		err = json.Unmarshal(s.userRecord.data, s)
	}
	return s, err
}

// load reads a user, the room that they sit in and their opponent. Any may not be there yet.
func (h handler) load(ctx context.Context, name string) (s *session, err error) {
	if s, err = h.loadUser(ctx, name); err != nil || s.RoomKey == "" {
		return s, err
	}
	if s.roomRecord, err = h.db.load(ctx, s.RoomKey); err == nil {
		s.room, err = room.Load(bytes.NewReader(s.roomRecord.data))
	}
	if err == nil {
		s.other, err = h.loadUser(ctx, s.room.User(s.room.SeatOf(name).Other()))
		s.other.room = s.room.Clone() // as it was before this message
	}
	return s, err
}

// together reports whether the opponent is a person who is still in this room.
func (s *session) together() bool { return s.other != nil && s.other.RoomKey == s.roomRecord.key }

// save writes the user, the room and the message's receipt together.
func (s *session) save(ctx context.Context, receipt record) (err error) {
	s.RoomKey = s.roomRecord.key
	var saved bytes.Buffer
	s.userRecord.data, err = json.Marshal(s)
	records := []record{s.userRecord, receipt}
	if s.room != nil {
		err = cmp.Or(err, s.room.Save(&saved))
		records = append(records, record{s.RoomKey, s.roomRecord.revision, saved.Bytes()})
	}
	if s.together() { // unchanged, so that the opponent cannot leave at this very moment
		records = append(records, s.other.userRecord)
	}
	if err != nil {
		return err
	}
	return s.db.swap(ctx, records...)
}
