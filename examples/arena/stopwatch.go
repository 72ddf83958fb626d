package main

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// stopwatch times the moves of many bots at once.
type stopwatch struct {
	mu             sync.Mutex
	moves          int64
	total, slowest time.Duration
}

// time puts a maker's bots on the watch.
func (w *stopwatch) time(maker bot.Maker) bot.Maker {
	return func(rng *rand.Rand) bot.Bot { return timed{maker(rng), w} }
}

func (w *stopwatch) stop(began time.Time) {
	took := time.Since(began)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.moves++
	w.total += took
	w.slowest = max(w.slowest, took)
}

func (w *stopwatch) mean() time.Duration { return w.total / time.Duration(max(1, w.moves)) }

type timed struct {
	bot.Bot
	watch *stopwatch
}

func (t timed) Move(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	defer t.watch.stop(time.Now())
	return t.Bot.Move(ctx, view)
}

// brief rounds a duration to three digits.
func brief(d time.Duration) time.Duration {
	unit := time.Nanosecond
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit)
}
