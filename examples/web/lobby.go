package main

import (
	"os"
	"slices"
	"sync"
	"time"
)

// A lobby finds tables by their tokens. Its lock is never held over a disk or a bot.
type lobby struct {
	config

	mu     sync.Mutex
	tables []*table // replaced, never changed
}

// openLobby takes up the saved games. A damaged one is reported and left alone.
func openLobby(c config) (*lobby, error) {
	l := &lobby{config: c}
	paths, err := listSaves(c.dir)
	for _, path := range paths {
		m, err := load(path)
		if err != nil {
			c.log.Printf("skipped the damaged save %q: %q", path, err)
			continue
		}
		l.tables = append(l.tables, newTable(&l.config, m))
	}
	l.sweep(time.Now())
	return l, err
}

func (l *lobby) add(m match) error {
	l.mu.Lock()
	if len(l.tables) >= l.maxGames {
		l.mu.Unlock()
		return errFull
	}
	t := newTable(&l.config, m)
	l.tables = append(slices.Clip(l.tables), t)
	l.mu.Unlock()
	err := t.save()
	if err != nil {
		l.drop(t)
	}
	return err
}

func (l *lobby) all() []*table {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.tables
}

// find returns nil for a token that is unknown.
func (l *lobby) find(token string) *table {
	for _, t := range l.all() {
		if slices.Contains(t.match.Load().tokens(), token) {
			return t
		}
	}
	return nil
}

// sweep drops idle games, and writes again any save that has been deleted.
func (l *lobby) sweep(now time.Time) {
	for _, t := range l.all() {
		if now.Sub(t.match.Load().room.Updated()) > l.idle {
			l.drop(t)
		} else if l.dir != "" {
			l.saveIfDeleted(t)
		}
	}
}

func (l *lobby) saveIfDeleted(t *table) {
	if _, err := os.Stat(savePath(l.dir, t.match.Load())); err == nil {
		return
	}
	if err := t.save(); err != nil {
		l.log.Printf("a deleted save could not be written again: %q", err)
	}
}

func (l *lobby) drop(t *table) {
	t.close()
	if err := erase(l.dir, t.match.Load()); err != nil {
		l.log.Printf("a save was left behind: %q", err)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.tables = slices.DeleteFunc(slices.Clone(l.tables), func(other *table) bool { return other == t })
}

func (l *lobby) close() {
	for _, t := range l.all() {
		t.close()
	}
}
