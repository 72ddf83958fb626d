package main

import "github.com/seabattle/seabattle"

// aeroplaneRules needs no hook: names and shapes are data.
func aeroplaneRules() seabattle.Rules {
	wings := []seabattle.Coord{{Col: 0, Row: 0}, {Col: 1, Row: 0}, {Col: 2, Row: 0}, {Col: 1, Row: 1}}
	return seabattle.Rules{Name: "aeroplanes", Fleet: seabattle.Fleet{
		{Name: "bomber", Count: 1, Outlines: [][]seabattle.Coord{wings}},
		{Name: "airship", Count: 2, Size: 3},
		{Name: "biplane", Count: 3, Size: 2},
		{Name: "balloon", Count: 4, Size: 1},
	}}
}
