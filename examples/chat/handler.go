package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

type handler struct {
	db      store
	phrases phrasebooks
}

func newHandler(ctx context.Context, database string) (handler, error) {
	phrases, err := readPhrases()
	if err != nil {
		return handler{}, err
	}
	db, err := openStore(ctx, database)
	if err != nil {
		return handler{}, fmt.Errorf("%s: %w", database, err)
	}
	return handler{db, phrases}, nil
}

// maxAttempts bounds the attempts at one message, so that it cannot hold up all others.
const maxAttempts = 20

type message struct {
	user    string // the sender's ID, which is never shown to anyone else
	name    string // what the opponent sees; two users may have the same
	id      string // of the message, if the messenger gives one
	text    string
	pressed bool // the text is the data of a button from package pick
}

// answer never fails, since one broken game must not stop the others.
func (h handler) answer(ctx context.Context, m message) []reply {
	replies, err := h.handle(ctx, m)
	if err != nil {
		log.Printf("chat: %q: %v", m.user, err)
		return []reply{{to: m.user, status: "Something went wrong. Say /board to see where things stand."}}
	}
	return replies
}

// handle answers only after the change is stored, so no reply tells of a move that could be lost.
func (h handler) handle(ctx context.Context, m message) ([]reply, error) {
	for range maxAttempts {
		replies, err := h.try(ctx, m)
		if !errors.Is(err, errConflict) {
			return replies, err
		}
	}
	return nil, fmt.Errorf("gave up after %d attempts: %w", maxAttempts, errConflict)
}

func (h handler) try(ctx context.Context, m message) ([]reply, error) {
	s, err := h.load(ctx, m.user)
	if err != nil {
		return nil, err
	}
	s.name = m.name
	// The receipt is read last: a change that the room shows has its receipt by then.
	receipt, err := h.db.load(ctx, fmt.Sprintf("receipt/%q/%s", m.user, m.id))
	switch {
	case err != nil:
		return nil, err
	case m.id != "" && receipt.revision > 0:
		return s.show(s.snapshot().Explain(room.ErrRepeated), nil)
	case strings.EqualFold(m.text, "/hint"):
		return s.hint(ctx)
	case strings.EqualFold(m.text, "/board"):
		return s.show("", nil)
	}

	nextButtons, err := s.change(ctx, m)
	switch {
	case nextButtons != nil:
		return []reply{*nextButtons}, nil
	case errors.Is(err, render.ErrSmallTalk):
		return s.help(), nil
	case errors.As(err, new(*seabattle.Error)):
		return s.say(s.snapshot().Explain(err)), nil
	case err != nil:
		return nil, err
	}
	// The computer's moves are stored with the person's, so no crash leaves it owing one.
	if err := s.playComputer(ctx); err != nil {
		return nil, err
	}
	if err := s.save(ctx, receipt); err != nil {
		return nil, err
	}
	return s.tellBoth()
}
