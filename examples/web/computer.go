package main

import (
	"context"
	"time"

	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/room"
)

const (
	thinkingTime = 5 * time.Second // then a bot plays the best that it has found
	maxBotTries  = 5
)

// runBot plays the guest's seat until the table closes.
func (t *table) runBot() {
	for t.open.Err() == nil {
		m := t.match.Load()
		if m.room.AwaitsBot() {
			t.tryBot(m)
		}
		select {
		case <-m.replaced:
		case <-t.open.Done():
		}
	}
}

// tryBot gives up after a few failures. The page then shows the bot as not
// connected, until the game changes or the server starts again.
func (t *table) tryBot(m *match) {
	for try := 1; ; try++ {
		err := t.think(m.clone())
		if err == nil || t.open.Err() != nil {
			return
		}
		if try == maxBotTries {
			t.botGaveUp.Store(m)
			t.log.Printf("a bot failed %d times, and gives up: %q", try, err)
			return
		}
		t.log.Printf("a bot failed, and will try again: %q", err)
		time.Sleep(t.retryPause)
	}
}

// think plays on a copy, with no lock. That counts only if the room has not
// changed meanwhile.
func (t *table) think(seen *match) error {
	ctx, cancel := context.WithTimeout(t.open, thinkingTime)
	defer cancel()
	began := time.Now()
	revision := seen.room.Revision()
	isMove := seen.room.Phase() == room.Playing
	player := t.newBot(bot.Config{Level: seen.level(), Memory: &seen.Memory})
	if _, err := seen.room.PlayBot(ctx, player, began); err != nil {
		return err
	}
	if isMove {
		time.Sleep(t.pause - time.Since(began))
	}
	return t.change(func(m *match) error {
		if m.room.Revision() == revision {
			m.room = seen.room
		}
		return nil
	})
}
