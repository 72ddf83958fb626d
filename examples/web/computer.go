package main

import (
	"context"
	"errors"
	"time"

	"github.com/seabattle/seabattle"
)

const (
	thinkingTime = 5 * time.Second // then a bot plays the best that it has found
	retryPause   = 2 * time.Second // after a failure, such as a full disk
)

var errOvertaken = errors.New("the game changed while the bot thought")

// wakeBot sets the bot thinking, if it owes a fleet or a move. The caller
// holds the lock; the bot thinks without it.
func (t *table) wakeBot() {
	seen := t.match
	p := seen.computer()
	if p == seabattle.Nobody || t.thinking || t.open.Err() != nil || seen.seat(p).Ready && seen.game.Turn().Player != p {
		return
	}
	view := seen.game.View(p)
	t.thinking = true
	t.bots.Add(1)
	go func() {
		defer t.bots.Done()
		if err := t.think(&seen, p, view); err != nil && !errors.Is(err, errOvertaken) && t.open.Err() == nil {
			t.log.Printf("a bot failed, and will try again: %q", err)
			t.sleep(retryPause)
		}
		t.mu.Lock()
		defer t.mu.Unlock()
		t.thinking = false
		t.wakeBot()
	}()
}

func (t *table) think(seen *match, p seabattle.Player, view seabattle.View) error {
	ctx, cancel := context.WithTimeout(t.open, thinkingTime)
	defer cancel()
	computer := t.newBot(seen.seat(p).Bot)
	if seen.game == nil {
		board, err := computer.Place(ctx, seen.variant())
		if err != nil {
			return err
		}
		return t.change(func(m *match) error {
			m.seat(p).Pieces = board.Pieces()
			return m.ready(p)
		})
	}
	began := time.Now()
	chosen, err := computer.Move(ctx, view)
	if err != nil {
		return err
	}
	t.sleep(t.pause - time.Since(began))
	return t.change(func(m *match) error {
		if m.game != seen.game { // the other player resigned
			return errOvertaken
		}
		return m.play(p, move{chosen.Action, chosen.Cells, view.Turn().Seq})
	})
}

func (t *table) sleep(d time.Duration) {
	select {
	case <-time.After(d):
	case <-t.open.Done():
	}
}
