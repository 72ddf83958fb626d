package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

// change does what a message asks, in memory. A *seabattle.Error is a refusal. A button
// that completes nothing changes nothing, and gives the next buttons instead.
func (s *session) change(ctx context.Context, m message) (nextButtons *reply, err error) {
	req := room.Request{User: s.user, Now: time.Now()}
	if m.pressed {
		return s.press(req, m.text)
	}
	return nil, s.command(ctx, req, m.text)
}

func (s *session) command(ctx context.Context, req room.Request, text string) error {
	command, argument, _ := strings.Cut(text, " ")
	command = strings.ToLower(command)
	argument = strings.TrimSpace(argument)
	leavesRoom := command == "/play" || command == "/invite" || command == "/join"
	switch {
	case command == "/lang":
		return s.Language.UnmarshalText([]byte(argument))
	case command == "/scheme":
		s.Scheme = new(seabattle.Scheme)
		return s.Scheme.UnmarshalText([]byte(argument))
	case leavesRoom && s.inGame():
		return &seabattle.Error{Err: room.ErrBegun}
	case command == "/play":
		return s.open(req, argument, "expert")
	case command == "/invite":
		return s.open(req, argument, "")
	case command == "/join":
		return s.join(ctx, req, argument)
	case s.room == nil || command == "/start" || command == "/help":
		return render.ErrSmallTalk
	case command == "/random":
		return s.room.PlaceRandom(req)
	case command == "/clear":
		return s.room.SetPieces(req)
	case command == "/place":
		return s.place(req, argument)
	case command == "/ready":
		return s.room.Ready(req)
	case command == "/cancel":
		return s.room.Cancel(req)
	case command == "/rematch":
		return s.offerRematch(req)
	}
	return s.move(req, text)
}

// inGame reports whether the user must cancel or resign before going to another room.
func (s *session) inGame() bool {
	if s.room.Phase() == room.Placing {
		return s.together()
	}
	return s.room.Phase() == room.Playing
}

// open makes a new room. Against a computer, the fleet starts at random.
func (s *session) open(req room.Request, preset, computer string) error {
	variant, err := seabattle.Preset(cmp.Or(preset, "classic"))
	if err != nil {
		return err
	}
	s.roomRecord = record{key: roomPrefix + rand.Text()}
	s.room, err = room.New(req, room.Config{Variant: variant, Name: s.name, Bot: computer})
	if err != nil || computer == "" {
		return err
	}
	return s.room.PlaceRandom(req)
}

// join takes the guest's seat in the room that an invitation is for.
func (s *session) join(ctx context.Context, req room.Request, invitation string) error {
	other, err := s.findHost(ctx, invitation)
	switch {
	case err != nil:
		return err
	case other == nil || other.room == nil:
		return &seabattle.Error{Err: room.ErrNoOffer}
	case other.user == s.user:
		// The room would let its own guest join again, who would then be their own opponent here.
		return &seabattle.Error{Err: room.ErrOwnRoom}
	}
	s.other = other
	s.room = other.room.Clone()
	s.roomRecord = other.roomRecord
	return s.room.Join(req, s.name)
}

// findHost takes a room's code or, on standard input, a user's name. It may find nobody.
func (s *session) findHost(ctx context.Context, invitation string) (*session, error) {
	stored, err := s.db.load(ctx, roomPrefix+invitation)
	switch {
	case err != nil:
		return nil, err
	case stored.data == nil && strings.Contains(s.user+invitation, userPrefix):
		return nil, nil // a Telegram user's ID is no invitation, and they join by a code alone
	case stored.data == nil:
		return s.load(ctx, invitation)
	}
	invited, err := room.Load(bytes.NewReader(stored.data))
	if err != nil {
		return nil, err
	}
	host, err := s.load(ctx, invited.User(room.Host))
	if err != nil || host.RoomKey != stored.key {
		return nil, err // the host has left for another room
	}
	return host, nil
}

func (s *session) place(req room.Request, text string) error {
	board, err := s.snapshot().Wording.ParseBoard(text)
	if err != nil {
		return err
	}
	return s.room.SetPieces(req, board.Pieces()...)
}

func (s *session) offerRematch(req room.Request) error {
	if s.room.Bot() == "" && !s.together() {
		return &seabattle.Error{Err: room.ErrNoOpponent}
	}
	return s.room.Offer(req, room.Rematch)
}

func (s *session) move(req room.Request, text string) error {
	seen := s.snapshot()
	move, err := seen.Wording.ParseMove(seen.View.Turn(), text)
	if err != nil {
		return err
	}
	return s.keepEvents(s.room.Play(req, move))
}

// playComputer has the computer, if there is one, do all that it owes.
func (s *session) playComputer(ctx context.Context) error {
	for s.room.AwaitsBot() {
		computer := bot.New(bot.Config{Level: bot.Expert}, nil)
		if err := s.keepEvents(s.room.PlayBot(ctx, computer, time.Now())); err != nil {
			return err
		}
	}
	return nil
}

// keepEvents keeps a move's events, for the replies.
func (s *session) keepEvents(report seabattle.Report, err error) error {
	s.events = slices.AppendSeq(s.events, report.Events())
	return err
}
