package main

import (
	"context"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/odds"
)

// likeliest always fires at the cell with the best chance of a ship: the
// yardstick for the expert. All else, salvos too, it leaves to the computer.
type likeliest struct {
	*bot.Computer
	samples int
	rng     *rand.Rand
}

func newLikeliest(config bot.Config) bot.Maker {
	config.Level = bot.Diagonal
	return func(rng *rand.Rand) bot.Bot { return likeliest{bot.New(config, rng), 500 * config.Effort, rng} }
}

func (l likeliest) Move(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	if turn := view.Turn(); turn.Action == seabattle.Shoot && turn.Shots == 1 {
		heat, err := odds.Estimate(ctx, view.Chart(), &odds.Options{Samples: l.samples}, l.rng)
		if at, ok := heat.Likeliest(); err == nil && ok {
			return turn.Move(at), nil
		}
	}
	return l.Computer.Move(ctx, view)
}
