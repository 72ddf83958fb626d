package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

type handler struct {
	db       store
	pictures string // a folder
	phrases  phrasebooks
}

// maxAttempts bounds the attempts at one message, so that it cannot hold up all others.
const maxAttempts = 20

type message struct{ from, id, text string }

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
	s, err := h.load(ctx, m.from)
	if err != nil {
		return nil, err
	}
	// The receipt is read last: a change that the room shows has its receipt by then.
	receipt, err := h.db.load(ctx, fmt.Sprintf("receipt/%q/%s", m.from, m.id))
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

	err = s.change(ctx, m.text)
	switch {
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
