package main

import "github.com/seabattle/seabattle"

// decoy is a class of ships that need not be sunk.
type decoy struct{ Class string }

func (d decoy) Judge(r seabattle.Record) seabattle.Verdict {
	hasOnlyDecoys := func(p seabattle.Player) bool { return r.ShipsLeft(p) == r.PiecesLeft(p, d.Class) }
	return verdict(hasOnlyDecoys(seabattle.Second), hasOnlyDecoys(seabattle.First), "only a decoy is left")
}

func decoyRules() seabattle.Rules {
	fleet := append(seabattle.Ships(4, 3, 3, 2), seabattle.Class{Name: "decoy", Size: 2, Count: 1})
	return seabattle.Rules{Name: "decoy", Fleet: fleet, Ending: decoy{"decoy"}}
}
