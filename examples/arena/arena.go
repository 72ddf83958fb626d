package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// arena is what to measure, and how hard.
type arena struct {
	variant    *seabattle.Variant
	shooters   []shooter
	placements []hider
	presets    []*seabattle.Variant // if set, the table has a row for each
	rival      *shooter             // nil for each shooter's twin

	balance bool // measure the variant, and not the shooters
	luck    bool // also give the shots with luck removed

	roundRobin          bool
	programs            []entrant
	serve               *shooter // nil unless arena is itself to be a program in a contest
	moveTime, placeTime time.Duration

	games, duels, effort, workers, lessons int
	seed                                   uint64
	log                                    io.Writer
}

func (a *arena) rivalName() string {
	if a.rival == nil {
		return "its twin"
	}
	return a.rival.name
}

// wins plays s, with a uniform fleet, against the rival with a hider's, and gives
// the table's last column.
func (a *arena) wins(ctx context.Context, s shooter, h hider) (string, error) {
	if a.duels == 0 {
		return "", nil
	}
	rival := cmp.Or(a.rival, &s)
	clock := new(stopwatch)
	score, err := a.play(ctx, fmt.Sprintf("%v against %v, wins", s, h), bot.Match{
		Variant: a.variant,
		Bots:    [2]bot.Maker{a.entrant(s, hiders()[0], 0, clock), a.entrant(*rival, h, 0, clock)},
		Games:   a.duels,
	})
	return "  " + percent(winRate(score)), err
}

// play runs a match for its figures. A forfeit would spoil them, so the first one ends it.
func (a *arena) play(ctx context.Context, title string, m bot.Match) (bot.Score, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	watch := m.Watch
	m.Workers = a.workers
	m.Watch = func(n int, g *seabattle.Game) {
		if outcome, _ := g.Outcome(); outcome.Reason == seabattle.Forfeited {
			stop(fmt.Errorf("game %d: %v", n, outcome))
		}
		if watch != nil {
			watch(n, g)
		}
	}
	score, err := a.withProgress(title, m).Play(ctx, rand.New(rand.NewPCG(a.seed, 0)))
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	if err != nil {
		return score, fmt.Errorf("%s: %w", title, err)
	}
	return score, nil
}
