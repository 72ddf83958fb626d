package main

import "github.com/seabattle/seabattle"

// accuracy gives points for each hit, and takes one away for each shot.
type accuracy struct{ Hit int }

func (a accuracy) Score(r seabattle.Record, p seabattle.Player) int {
	return a.Hit*r.Hits(p) - r.ShotsFired(p)
}

func accuracyRules() seabattle.Rules {
	return seabattle.Rules{Name: "accuracy", Scoring: accuracy{Hit: 5}, Ending: seabattle.TurnLimit{Turns: 15}}
}
