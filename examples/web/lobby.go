package main

import (
	"log"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/seabattle/seabattle/bot"
)

type config struct {
	dir         string
	maxGames    int
	idle, pause time.Duration
	newBot      func(bot.Level) bot.Bot
	log         *log.Logger
}

// A lobby finds tables by their tokens. Its lock is never held over a disk or a bot.
type lobby struct {
	config

	mu      sync.Mutex
	tables  map[*table]bool
	byToken map[string]*table
}

// openLobby takes up the saved games. A damaged one is reported and left alone.
func openLobby(c config) (*lobby, error) {
	l := &lobby{config: c, tables: map[*table]bool{}, byToken: map[string]*table{}}
	paths, err := listSaves(c.dir)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		m, err := load(path)
		if err != nil {
			c.log.Printf("skipped the damaged save %q: %q", path, err)
			continue
		}
		l.add(m)
	}
	l.expire(time.Now())
	return l, nil
}

// add needs the lock, once the lobby is shared.
func (l *lobby) add(m match) *table {
	t := newTable(&l.config, m)
	l.tables[t] = true
	for _, token := range m.tokens() {
		l.byToken[token] = t
	}
	return t
}

func (l *lobby) create(o order) (token string, err error) {
	m, token, err := newMatch(o)
	if err != nil {
		return "", err
	}
	l.mu.Lock()
	if len(l.tables) >= l.maxGames {
		l.mu.Unlock()
		return "", errFull
	}
	t := l.add(m)
	l.mu.Unlock()
	if err := t.change(func(*match) error { return nil }); err != nil { // the first save
		l.drop(t)
		return "", err
	}
	return token, nil
}

// find returns nil for a token that is unknown.
func (l *lobby) find(token string) *table {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.byToken[token]
}

func (l *lobby) all() []*table {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Keys(l.tables))
}

func (l *lobby) expire(now time.Time) {
	for _, t := range l.all() {
		if m, _ := t.snapshot(); now.Sub(m.Touched) > l.idle {
			l.drop(t)
		}
	}
}

func (l *lobby) drop(t *table) {
	t.close()
	m, _ := t.snapshot()
	if err := erase(l.dir, m); err != nil {
		l.log.Printf("a save was left behind: %q", err)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.tables, t)
	for _, token := range m.tokens() {
		delete(l.byToken, token)
	}
}

func (l *lobby) close() {
	for _, t := range l.all() {
		t.close()
	}
}
