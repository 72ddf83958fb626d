package main

import "github.com/seabattle/seabattle"

// flagship gives the game to whoever sinks the enemy's ship of a class.
type flagship struct{ Class string }

func (f flagship) Judge(r seabattle.Record) seabattle.Verdict {
	firstWins := r.PiecesLeft(seabattle.Second, f.Class) == 0
	secondWins := r.PiecesLeft(seabattle.First, f.Class) == 0
	return verdict(firstWins, secondWins, "the flagship is sunk")
}

// verdict is a draw if both players win at once, as they can in a round.
func verdict(firstWins, secondWins bool, why string) seabattle.Verdict {
	v := seabattle.Verdict{Over: firstWins || secondWins, Why: why}
	switch {
	case firstWins && !secondWins:
		v.Winner = seabattle.First
	case secondWins && !firstWins:
		v.Winner = seabattle.Second
	}
	return v
}

func flagshipRules() seabattle.Rules {
	return seabattle.Rules{Name: "flagship", Ending: flagship{"battleship"}}
}
