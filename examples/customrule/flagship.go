package main

import "github.com/seabattle/seabattle"

// flagship gives the game to whoever sinks the enemy's ship of a class.
type flagship struct{ Class string }

func (f flagship) Judge(r seabattle.Record) seabattle.Verdict {
	shooter := r.LastVolley().Player
	sunk := r.PiecesLeft(shooter.Opponent(), f.Class) == 0
	return seabattle.Verdict{Over: sunk, Winner: shooter, Why: "the flagship is sunk"}
}

func flagshipRules() seabattle.Rules {
	return seabattle.Rules{Name: "flagship", Ending: flagship{"battleship"}}
}
