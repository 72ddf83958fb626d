package main

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/room"
)

const (
	thinkingTime = 5 * time.Second // then a bot plays the best that it has found
	retryPause   = 2 * time.Second // after a failure, such as a full disk
)

// A table keeps one match: it makes changes one at a time, saves them, and
// tells the bot and the pages that are open.
type table struct {
	*config
	match  atomic.Pointer[match] // replaced and never changed, so readers need no lock
	open   context.Context       // ends when the table closes
	cancel context.CancelFunc

	mu    sync.Mutex
	pages map[string]int       // how many streams are open, by token
	heard map[string]time.Time // the last request, by token
}

func newTable(c *config, m match) *table {
	t := &table{config: c, pages: map[string]int{}}
	t.heard = map[string]time.Time{m.room.User(room.Host): time.Now(), m.Guest: time.Now()}
	t.open, t.cancel = context.WithCancel(context.Background())
	t.match.Store(m.clone())
	if m.level() != 0 {
		go t.runBot()
	}
	return t
}

// change edits a copy, and keeps it only once it is saved. So an error changes
// nothing, and no one sees a move that a crash could lose.
func (t *table) change(edit func(*match) error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.open.Err() != nil {
		return errNoGame
	}
	last := t.match.Load()
	next := last.clone()
	if err := edit(next); err != nil {
		return err
	}
	if last.room.Phase() == room.Playing && next.level() == bot.Expert {
		next.learn()
	}
	if err := save(t.dir, next); err != nil {
		return err
	}
	t.match.Store(next)
	close(last.replaced)
	return nil
}

func (t *table) save() error { return t.change(func(*match) error { return nil }) }

// close refuses all further changes.
func (t *table) close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.cancel()
}

func (t *table) runBot() {
	for t.open.Err() == nil {
		if m := t.match.Load(); !m.room.AwaitsBot() {
			select {
			case <-m.replaced:
			case <-t.open.Done():
			}
		} else if err := t.think(m.clone()); err != nil && t.open.Err() == nil {
			t.log.Printf("a bot failed, and will try again: %q", err)
			time.Sleep(retryPause)
		}
	}
}

// think plays on a copy, with no lock. That counts only if the room has not
// changed meanwhile.
func (t *table) think(seen *match) error {
	ctx, cancel := context.WithTimeout(t.open, thinkingTime)
	defer cancel()
	began, revision, moving := time.Now(), seen.room.Revision(), seen.room.Phase() == room.Playing
	if _, err := seen.room.PlayBot(ctx, t.newBot(bot.Config{Level: seen.level(), Memory: &seen.Memory}), began); err != nil {
		return err
	}
	if moving {
		time.Sleep(t.pause - time.Since(began))
	}
	return t.change(func(m *match) error {
		if m.room.Revision() == revision {
			m.room = seen.room
		}
		return nil
	})
}
