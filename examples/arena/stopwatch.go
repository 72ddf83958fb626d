package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// sample is a number for each of two or more games.
type sample []int

// minus compares two samples game by game, which is sharper than comparing their means.
func (s sample) minus(other sample) (differences sample) {
	for i := range s {
		differences = append(differences, s[i]-other[i])
	}
	return differences
}

// String gives the mean and its 95% confidence interval.
func (s sample) String() string {
	n, sum, squares := float64(len(s)), 0.0, 0.0
	for _, x := range s {
		sum, squares = sum+float64(x), squares+float64(x)*float64(x)
	}
	variance := max(0, squares-sum*sum/n) / (n - 1)
	return fmt.Sprintf("%.2f ± %.2f", sum/n, 1.96*math.Sqrt(variance/n))
}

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
	w.moves, w.total, w.slowest = w.moves+1, w.total+took, max(w.slowest, took)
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
