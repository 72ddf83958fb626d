package main

import (
	"fmt"
	"io"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// progressEvery is how long a match may run before it says how far it is.
var progressEvery = 5 * time.Second

// progress tells the log how far one match is.
type progress struct {
	log             io.Writer
	title           string
	games           int
	began, reported time.Time
}

func (a *arena) newProgress(title string, games int) *progress {
	p := &progress{log: a.log, title: title, games: games}
	p.restart()
	return p
}

func (p *progress) restart() {
	p.began = time.Now()
	p.reported = p.began
}

func (p *progress) report(done int) {
	if time.Since(p.reported) < progressEvery {
		return
	}
	left := time.Since(p.began) / time.Duration(done) * time.Duration(p.games-done)
	fmt.Fprintf(p.log, "%s: %d of %d games, about %v to go\n", p.title, done, p.games, left.Round(time.Second))
	p.reported = time.Now()
}

// withProgress returns the match, which then reports how far it is.
func (a *arena) withProgress(title string, m bot.Match) bot.Match {
	progress := a.newProgress(title, m.Games)
	watch := m.Watch
	m.Watch = func(n int, g *seabattle.Game) {
		if watch != nil {
			watch(n, g)
		}
		progress.report(n + 1)
	}
	return m
}
