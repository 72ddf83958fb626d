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

// noReply is a turn rule under which only the first player fires, so that every
// game shows how many shots a whole fleet takes.
type noReply struct{ Shots int }

func (n noReply) NextTurn(seabattle.Record) (seabattle.Player, int) { return seabattle.First, n.Shots }

// practiceVariant is v with no reply, and with salvos as large as its first.
func practiceVariant(v *seabattle.Variant) (*seabattle.Variant, error) {
	first, firstErr := seabattle.RandomBoard(v.For(seabattle.First), nil)
	second, secondErr := seabattle.RandomBoard(v.For(seabattle.Second), nil)
	if err := cmp.Or(firstErr, secondErr); err != nil {
		return nil, err
	}
	g, err := seabattle.NewGame(first, second)
	if err != nil {
		return nil, err
	}
	rules := v.Rules()
	rules.Turns = noReply{g.Turn().Shots}
	return seabattle.NewVariant(rules)
}

// practise counts what s needs to sink each of a hider's fleets, and times its moves.
func (a *arena) practise(ctx context.Context, s shooter, h hider, lessons int, count func(*seabattle.Game) int) (counts sample, clock *stopwatch, err error) {
	v, err := practiceVariant(a.variant)
	if err != nil {
		return nil, nil, err
	}
	clock = new(stopwatch)
	maker := a.entrant(s, h, lessons, clock)
	_, err = a.play(ctx, fmt.Sprintf("%v against %v, shots", s, h), bot.Match{
		Variant: v,
		Bots:    [2]bot.Maker{maker, maker}, // whichever is second only hides
		Games:   a.games,
		Watch:   func(_ int, g *seabattle.Game) { counts = append(counts, count(g)) },
	})
	return counts, clock, err
}

func shotsFired(g *seabattle.Game) (shots int) {
	for e := range g.Events() {
		if e.Kind == seabattle.Fired {
			shots++
		}
	}
	return shots
}

// wins plays s, with a uniform fleet, against the rival with a hider's, and gives
// the table's last column.
func (a *arena) wins(ctx context.Context, s shooter, h hider) (string, error) {
	if a.duels == 0 {
		return "", nil
	}
	rival, clock := cmp.Or(a.rival, &s), new(stopwatch)
	score, err := a.play(ctx, fmt.Sprintf("%v against %v, wins", s, h), bot.Match{
		Variant: a.variant,
		Bots:    [2]bot.Maker{a.entrant(s, hiders()[0], 0, clock), a.entrant(*rival, h, 0, clock)},
		Games:   a.duels,
	})
	rate, low, high := score.WinRate()
	return fmt.Sprintf("  %.1f%% (%.1f–%.1f)", 100*rate, 100*low, 100*high), err
}

// progressEvery is how long a match may run before it says how far it is.
var progressEvery = 5 * time.Second

// withProgress returns the match, which then reports how far it is.
func (a *arena) withProgress(title string, m bot.Match) bot.Match {
	began, reported, watch := time.Now(), time.Now(), m.Watch
	m.Watch = func(n int, g *seabattle.Game) {
		if watch != nil {
			watch(n, g)
		}
		if done := n + 1; time.Since(reported) >= progressEvery {
			left := time.Since(began) / time.Duration(done) * time.Duration(m.Games-done)
			fmt.Fprintf(a.log, "%s: %d of %d games, about %v to go\n", title, done, m.Games, left.Round(time.Second))
			reported = time.Now()
		}
	}
	return m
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
