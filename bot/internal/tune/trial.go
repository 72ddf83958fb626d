package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/review"
)

// trial is the games of one round, and the constants that they test.
type trial struct {
	variant   *seabattle.Variant
	placement bot.Placement
	games     int
	tuning    tactics.Tuning
	constants []constant
	step      float64
}

// game is the sinking of one fleet.
type game struct {
	sides []float64 // by constant: -1 if it was made smaller, and +1 if larger
	shots float64
}

func (t *trial) play(ctx context.Context, rng *rand.Rand) ([]game, error) {
	games := make([]game, t.games)
	errs := make([]error, t.games)
	busy := make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i := range games {
		own := rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64()))
		busy <- struct{}{}
		running.Add(1)
		go func() {
			defer running.Done()
			games[i], errs[i] = t.playOne(ctx, own)
			<-busy
		}()
	}
	running.Wait()
	return games, cmp.Or(errs...)
}

func (t *trial) playOne(ctx context.Context, rng *rand.Rand) (game, error) {
	var g game
	tuning := t.tuning
	for _, c := range t.constants {
		side := float64(2*rng.IntN(2) - 1)
		*c.in(&tuning) *= 1 + t.step*side
		g.sides = append(g.sides, side)
	}
	expert := bot.New(bot.Config{Level: bot.Expert, Placement: t.placement}, rng)
	played, err := bot.Play(tactics.WithTuning(ctx, tuning), t.variant, expert, expert)
	if err != nil {
		return g, err
	}
	if outcome, _ := played.Outcome(); outcome.Reason != seabattle.FleetSunk {
		return g, fmt.Errorf("a game ended before the fleet was sunk: %v", outcome)
	}
	g.shots = float64(played.MoveCount())
	// Taking the luck out keeps the mean only for uniform fleets.
	if t.placement != bot.Uniform {
		return g, nil
	}
	luck, err := review.Luck(ctx, played, seabattle.First, rng)
	g.shots += luck
	return g, err
}

// meanShots is of the games in which one constant was on one side.
func meanShots(games []game, constant int, side float64) bot.Interval {
	var shots []float64
	for _, g := range games {
		if g.sides[constant] == side {
			shots = append(shots, g.shots)
		}
	}
	return bot.Mean(shots)
}

// betterSide is -1 or +1 for the side that needed fewer shots, or 0 if chance could explain the difference.
func betterSide(smaller, larger bot.Interval) float64 {
	difference := smaller.Value - larger.Value
	tooFewGames := min(smaller.Games, larger.Games) < 2
	if tooFewGames || math.Abs(difference) <= math.Hypot(margin(smaller), margin(larger)) {
		return 0
	}
	return math.Copysign(1, difference)
}

func margin(mean bot.Interval) float64 { return mean.High - mean.Value }
