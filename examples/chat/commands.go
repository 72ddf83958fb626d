package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

func (m message) command() (name, argument string) {
	name, argument, _ = strings.Cut(m.text, " ")
	return strings.ToLower(name), strings.TrimSpace(argument)
}

// answerQuestion answers a message that changes nothing. For any other it gives no replies.
func (s *session) answerQuestion(ctx context.Context) ([]reply, error) {
	switch name, _ := s.command(); {
	case name == "/hint" && s.snapshot().Phase == room.Playing:
		heat, err := odds.Estimate(ctx, s.snapshot().View.Chart(), nil, nil)
		if err != nil {
			return nil, err
		}
		return s.show("", heat.At)
	case name == "/board", name == "/hint":
		return s.show("", nil)
	}
	return nil, nil
}

// change does what a message asks, in memory. A *seabattle.Error is a refusal.
func (s *session) change(ctx context.Context) error {
	req, seen := room.Request{User: s.from, Now: time.Now()}, s.snapshot()
	name, argument := s.command()
	switch name {
	case "/lang":
		return s.user.Language.UnmarshalText([]byte(argument))
	case "/scheme":
		s.user.Scheme = new(seabattle.Scheme)
		return s.user.Scheme.UnmarshalText([]byte(argument))
	case "/play", "/invite", "/join":
		if seen.Phase == room.Playing {
			return &seabattle.Error{Err: room.ErrBegun}
		}
		if name == "/join" {
			return s.join(ctx, req, argument)
		}
		return s.open(req, cmp.Or(argument, "classic"), name == "/play")
	}
	if s.room == nil {
		return render.ErrSmallTalk
	}
	switch name {
	case "/random":
		return s.room.Scatter(req)
	case "/place":
		board, err := seen.Wording.ParseBoard(argument)
		if err != nil {
			return err
		}
		return s.room.SetPieces(req, board.Pieces()...)
	case "/ready":
		return s.room.Ready(req)
	case "/rematch":
		return s.room.Offer(req, room.Rematch)
	}
	move, err := seen.Wording.ParseMove(seen.View.Turn(), s.text)
	if err != nil {
		return err
	}
	return s.note(s.room.Play(req, move))
}

// open makes a new room. Against the computer, the fleet starts at random.
func (s *session) open(req room.Request, preset string, withComputer bool) error {
	variant, err := seabattle.Preset(preset)
	if err != nil {
		return err
	}
	config := room.Config{Variant: variant, Name: s.from}
	if withComputer {
		config.Bot = "expert"
	}
	s.roomRecord = record{key: "room/" + rand.Text()}
	if s.room, err = room.New(req, config); err != nil || !withComputer {
		return err
	}
	return s.room.Scatter(req)
}

func (s *session) join(ctx context.Context, req room.Request, host string) error {
	u, _, err := s.loadUser(ctx, host)
	if err != nil {
		return err
	}
	if u.Room == "" {
		return &seabattle.Error{Err: room.ErrNoOffer}
	}
	if err := s.enter(ctx, u.Room); err != nil {
		return err
	}
	return s.room.Join(req, s.from)
}

// note keeps a move's events, for the replies.
func (s *session) note(report seabattle.Report, err error) error {
	s.events = slices.AppendSeq(s.events, report.Events())
	return err
}
