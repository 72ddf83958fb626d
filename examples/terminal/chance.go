package main

import (
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// A purpose is what chance is drawn for.
type purpose uint64

const (
	ownFleet purpose = iota
	enemyFleet
	aiming
	hinting
	drawingLots
)

// chance starts afresh for each purpose and move, so that neither a hint nor a
// resume changes the game that a seed gives.
func (o options) chance(p purpose, move int) *rand.Rand {
	return rand.New(rand.NewPCG(o.seed, uint64(p)<<32|uint64(move)))
}

func (o options) computer(p purpose, move int) *bot.Computer {
	return bot.New(bot.Config{Level: o.level, Memory: o.memory}, o.chance(p, move))
}

// seat is the player's in a new game.
func (o options) seat() seabattle.Player {
	lostLot := o.first == "lot" && o.chance(drawingLots, 0).IntN(2) == 0
	if o.first == "computer" || lostLot {
		return seabattle.Second
	}
	return seabattle.First
}
