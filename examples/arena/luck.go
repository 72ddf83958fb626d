package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/review"
)

const (
	luckColumns = "  %13s  %8s"
	luckLegend  = "without luck: the same mean, from each game's shots plus its luck; only for uniform fleets\n" +
		"variance: the share that is left of it, and so of the games needed for the same interval\n"
)

// withoutLuck gives the columns of -luck. Luck averages zero only against uniform
// fleets, so for any other placement they are blank.
func (a *arena) withoutLuck(ctx context.Context, s shooter, h hider) (string, error) {
	if h.String() != bot.Uniform.String() {
		return fmt.Sprintf(luckColumns, "-", "-"), nil
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	luck := make([]float64, a.games)
	busy := make(chan struct{}, cmp.Or(a.workers, runtime.GOMAXPROCS(0)))
	var running sync.WaitGroup
	started := 0
	shots, _, err := a.practise(ctx, s, h, 0, func(g *seabattle.Game) int {
		n := started
		started++
		busy <- struct{}{}
		running.Add(1)
		go func() {
			defer running.Done()
			var err error
			luck[n], err = review.Luck(ctx, g, seabattle.First, rand.New(rand.NewPCG(a.seed, uint64(n))))
			if err != nil {
				stop(err)
			}
			<-busy
		}()
		return shotsFired(g)
	})
	running.Wait()
	if err := cmp.Or(context.Cause(ctx), err); err != nil {
		return "", err
	}
	return luckFigures(shots, luck), nil
}

func luckFigures(shots sample, luck []float64) string {
	var sums []float64
	for i := range shots {
		sums = append(sums, float64(shots[i])+luck[i])
	}
	plain := bot.Mean(shots)
	mean := bot.Mean(sums)
	variance := "-"
	if plain.High > plain.Low {
		narrowing := (mean.High - mean.Low) / (plain.High - plain.Low)
		variance = fmt.Sprintf("%.0f%%", 100*narrowing*narrowing)
	}
	return fmt.Sprintf(luckColumns, plusMinus(mean), variance)
}
