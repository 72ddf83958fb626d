package main

import "github.com/seabattle/seabattle"

// blast fires back at the four cells beside the one that was hit.
type blast struct{}

func (blast) React(_ seabattle.Record, _ seabattle.Player, hit seabattle.Shot) seabattle.Reaction {
	col, row := hit.At.Col, hit.At.Row
	return seabattle.Reaction{EndsTurn: true, FireBack: []seabattle.Coord{
		{Col: col, Row: row - 1}, {Col: col - 1, Row: row}, {Col: col + 1, Row: row}, {Col: col, Row: row + 1},
	}}
}

func depthChargeRules() seabattle.Rules {
	charges := seabattle.Class{Name: "depth charge", Count: 2, Role: seabattle.Other, Effect: blast{}}
	return seabattle.Rules{Name: "depth-charge", Fleet: append(seabattle.Classic().Fleet(), charges)}
}
