package main

import "github.com/seabattle/seabattle"

// smoke has a salvo tell only whether anything was hit. Sinkings are still announced.
type smoke struct{}

func (smoke) Tell(_ seabattle.Record, targets []seabattle.Coord) seabattle.Telling {
	return seabattle.Telling{Withhold: true, Ask: []seabattle.Question{{Cells: targets, YesNo: true}}}
}

func smokeRules() seabattle.Rules {
	return seabattle.Rules{Name: "smoke", Turns: seabattle.Salvo{Shots: 3}, Answering: smoke{}}
}
