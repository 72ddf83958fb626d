// Fit prints the weights of the terms in the estimate of the shots still needed. They
// are those that leave the least variance in shots plus luck, over games of the hunter
// and the expert on a preset. Each needed hit is one shot, so the first weight is always 1.
//
//	go run ./review/internal/fit classic
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/review/internal/forecast"
)

const gamesPerLevel = 30

func main() {
	if len(os.Args) != 2 {
		log.Fatal("give the name of one preset")
	}
	preset, err := seabattle.Preset(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	rules := preset.Rules()
	rules.Turns = firstOnly{}
	v := seabattle.Must(seabattle.NewVariant(rules))

	var all []game
	for _, level := range []bot.Level{bot.Hunter, bot.Expert} {
		var games []game
		for n := range uint64(gamesPerLevel) {
			g, err := play(context.Background(), v, level, rand.New(rand.NewPCG(n, uint64(level))))
			if err != nil {
				log.Fatal(err)
			}
			games = append(games, g)
		}
		all = append(all, centred(games)...)
	}
	fmt.Printf("%.2f\n", bestWeights(all))
}

// game is the shots that sank one fleet, and their luck.
type game struct {
	shots float64
	luck  forecast.Terms
}

// firstOnly is a turn rule under which the second player only hides.
type firstOnly struct{}

func (firstOnly) NextTurn(seabattle.Record) (seabattle.Player, int) { return seabattle.First, 1 }

func play(ctx context.Context, v *seabattle.Variant, level bot.Level, rng *rand.Rand) (game, error) {
	player := bot.New(bot.Config{Level: level, Placement: bot.Uniform}, rng)
	played, err := bot.Play(ctx, v, player, player)
	if err != nil {
		return game{}, err
	}
	f, err := forecast.New(ctx, v, rng.Uint64())
	if err != nil {
		return game{}, err
	}
	g := game{shots: float64(played.MoveCount())}
	for step, err := range forecast.Steps(played, seabattle.First) {
		if err != nil {
			return game{}, err
		}
		luck, err := f.Luck(ctx, step)
		if err != nil {
			return game{}, err
		}
		g.luck.Add(1, luck)
	}
	return g, nil
}

// centred takes the mean of the games from each, so that levels can be fitted together.
func centred(games []game) []game {
	var mean game
	for _, g := range games {
		mean.shots += g.shots / float64(len(games))
		mean.luck.Add(1/float64(len(games)), g.luck)
	}
	for i := range games {
		games[i].shots -= mean.shots
		games[i].luck.Add(-1, mean.luck)
	}
	return games
}

// bestWeights finds the least squares by improving one weight at a time. None is below zero.
func bestWeights(games []game) forecast.Terms {
	const rounds = 10_000
	weights := forecast.Terms{1}
	for range rounds {
		for term := 1; term < len(weights); term++ {
			var slope, curvature float64
			for _, g := range games {
				slope += g.luck[term] * (g.shots + g.luck.Weigh(weights))
				curvature += g.luck[term] * g.luck[term]
			}
			if curvature > 0 {
				weights[term] = max(0, weights[term]-slope/curvature)
			}
		}
	}
	return weights
}
