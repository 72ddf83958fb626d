package main

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/room"
)

// A table keeps one match: it makes changes one at a time, saves them, and
// tells the bot and the pages that are open.
type table struct {
	*config
	match     atomic.Pointer[match] // replaced and never changed, so readers need no lock
	botGaveUp atomic.Pointer[match] // the match in which the bot could not move, if any
	open      context.Context       // ends when the table closes
	cancel    context.CancelFunc

	mu         sync.Mutex
	pages      map[string]int // how many streams are open, by token
	attendance attendance

	reviews reviews // with locks of their own
}

func newTable(c *config, m match) *table {
	t := &table{config: c, pages: map[string]int{}}
	t.attendance[room.Host].heard = c.now()
	t.attendance[room.Guest].heard = c.now()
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
	t.attendance.follow(last.room, next.room, t.now())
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
