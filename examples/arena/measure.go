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

// sample sums up two or more numbers.
type sample struct{ n, sum, squares float64 }

func (s *sample) add(number int) {
	x := float64(number)
	s.n, s.sum, s.squares = s.n+1, s.sum+x, s.squares+x*x
}

// String gives the mean and its 95% confidence interval.
func (s *sample) String() string {
	mean := s.sum / s.n
	variance := max(0, s.squares-s.sum*mean) / (s.n - 1)
	return fmt.Sprintf("%.2f ± %.2f", mean, 1.96*math.Sqrt(variance/s.n))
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
