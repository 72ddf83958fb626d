package main

import (
	"context"
	"sync"
	"time"

	"github.com/seabattle/seabattle"
)

const maxPagesPerLink = 50

// A table keeps one match: it makes changes one at a time, saves them, and
// tells the pages that are open. Each has a lock of its own.
type table struct {
	*config
	open   context.Context // ends when the table closes
	cancel context.CancelFunc
	bots   sync.WaitGroup

	mu       sync.Mutex
	match    match
	changed  chan struct{}  // closed at the next change
	pages    map[string]int // how many are open, by token
	thinking bool
}

func newTable(c *config, m match) *table {
	t := &table{config: c, match: m, changed: make(chan struct{}), pages: map[string]int{}}
	t.open, t.cancel = context.WithCancel(context.Background())
	t.mu.Lock()
	defer t.mu.Unlock()
	t.wakeBot()
	return t
}

// snapshot returns the match, and a channel that is closed when it changes.
func (t *table) snapshot() (*match, <-chan struct{}) {
	t.mu.Lock()
	defer t.mu.Unlock()
	m := t.match
	if m.game != nil {
		m.game = m.game.Clone() // a Game is for one goroutine at a time
	}
	return &m, t.changed
}

// change edits a copy, and keeps it only once it is saved. So an error changes
// nothing, and no one sees a move that a crash could lose.
func (t *table) change(edit func(*match) error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.open.Err() != nil {
		return errNoGame
	}
	next := t.match
	if err := edit(&next); err != nil {
		return err
	}
	next.Touched = time.Now()
	if err := save(t.dir, &next); err != nil {
		return err
	}
	t.match = next
	close(t.changed)
	t.changed = make(chan struct{})
	t.wakeBot()
	return nil
}

// act is a change that only a player may make.
func (t *table) act(token string, edit func(*match, seabattle.Player) error) error {
	return t.change(func(m *match) error {
		p := m.player(token)
		if p == seabattle.Nobody {
			return errSpectator
		}
		return edit(m, p)
	})
}

// admit counts a page in, if its link has room. Call leave when it goes.
func (t *table) admit(token string) (leave func(), err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.pages[token] >= maxPagesPerLink {
		return nil, errCrowded
	}
	t.pages[token]++
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.pages[token]--
	}, nil
}

// close refuses all further changes, and waits for the bot to stop.
func (t *table) close() {
	t.mu.Lock()
	t.cancel()
	t.mu.Unlock()
	t.bots.Wait()
}
