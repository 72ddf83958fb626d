package main

import (
	"errors"
	"slices"

	"github.com/seabattle/seabattle"
)

// islands are cells where nothing may be placed.
type islands struct{ Cells []seabattle.Coord }

func (i islands) CheckPlacement(_ *seabattle.Variant, p seabattle.Piece) error {
	for _, c := range p.Cells {
		if slices.Contains(i.Cells, c) {
			return errors.New("that would run aground")
		}
	}
	return nil
}

func islandRules() seabattle.Rules {
	centre := []seabattle.Coord{{Col: 4, Row: 4}, {Col: 5, Row: 4}, {Col: 4, Row: 5}, {Col: 5, Row: 5}}
	return seabattle.Rules{Name: "islands", Placement: islands{centre}}
}
