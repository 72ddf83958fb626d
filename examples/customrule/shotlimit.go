package main

import "github.com/seabattle/seabattle"

// shotLimit ends the game once both have fired so many shots. Most hits wins.
type shotLimit struct{ Shots int }

func (l shotLimit) Judge(r seabattle.Record) seabattle.Verdict {
	verdict := seabattle.Verdict{
		Over: min(r.ShotsFired(seabattle.First), r.ShotsFired(seabattle.Second)) >= l.Shots,
		Why:  "out of ammunition",
	}
	switch lead := r.Hits(seabattle.First) - r.Hits(seabattle.Second); {
	case lead > 0:
		verdict.Winner = seabattle.First
	case lead < 0:
		verdict.Winner = seabattle.Second
	}
	return verdict
}

func shotLimitRules() seabattle.Rules {
	return seabattle.Rules{Name: "shot-limit", Turns: seabattle.OneShotEach{}, Ending: shotLimit{25}}
}
