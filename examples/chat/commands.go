package main

import (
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

// change does what a message asks, in memory. A *seabattle.Error is a refusal.
func (s *session) change(ctx context.Context, text string) error {
	req := room.Request{User: s.name, Now: time.Now()}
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
	case s.room == nil:
		return render.ErrSmallTalk
	case command == "/random":
		return s.room.PlaceRandom(req)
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
	s.roomRecord = record{key: "room/" + rand.Text()}
	s.room, err = room.New(req, room.Config{Variant: variant, Name: s.name, Bot: computer})
	if err != nil || computer == "" {
		return err
	}
	return s.room.PlaceRandom(req)
}

// join takes the guest's seat in the room of the named user.
func (s *session) join(ctx context.Context, req room.Request, name string) error {
	other, err := s.load(ctx, name)
	switch {
	case err != nil:
		return err
	case other.room == nil:
		return &seabattle.Error{Err: room.ErrNoOffer}
	case name == s.name:
		// The room would let its own guest join again, who would then be their own opponent here.
		return &seabattle.Error{Err: room.ErrOwnRoom}
	}
	s.other = other
	s.room = other.room.Clone()
	s.roomRecord = other.roomRecord
	return s.room.Join(req, s.name)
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
