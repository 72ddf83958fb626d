package main

import "github.com/seabattle/seabattle"

// bearing has a miss say whether a ship lies in the same row or column.
type bearing struct{}

func (bearing) Tell(r seabattle.Record, targets []seabattle.Coord) (telling seabattle.Telling) {
	for _, at := range targets {
		var cross []seabattle.Coord
		for col := range r.Variant().Width() {
			cross = append(cross, seabattle.Coord{Col: col, Row: at.Row})
		}
		for row := range r.Variant().Height() {
			cross = append(cross, seabattle.Coord{Col: at.Col, Row: row})
		}
		telling.IfMiss = append(telling.IfMiss, seabattle.Question{Cells: cross, YesNo: true})
	}
	return telling
}

// bearingRules has few ships, since the classic fleet would be in line with nearly every miss.
func bearingRules() seabattle.Rules {
	return seabattle.Rules{Name: "bearing", Fleet: seabattle.Ships(3, 2, 1), Answering: bearing{}}
}
