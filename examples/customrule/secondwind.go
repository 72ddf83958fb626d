package main

import "github.com/seabattle/seabattle"

// secondWind has the players take turns, with two shots for one who is behind.
type secondWind struct{}

func (secondWind) NextTurn(r seabattle.Record) (seabattle.Player, int) {
	p, shots := seabattle.OneShotEach{}.NextTurn(r)
	if r.ShipsLeft(p) < r.ShipsLeft(p.Opponent()) {
		shots++
	}
	return p, shots
}

func secondWindRules() seabattle.Rules {
	return seabattle.Rules{Name: "second-wind", Turns: secondWind{}}
}
