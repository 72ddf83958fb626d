package main

import "github.com/seabattle/seabattle"

// radar fires at nothing, and counts the decks in the row of the cell named.
type radar struct{}

func (radar) Plan(r seabattle.Record, m seabattle.Move) (seabattle.Plan, error) {
	row := m.Cells[0].Row
	cells, err := seabattle.Line(seabattle.Coord{Row: row}, seabattle.Coord{Col: r.Variant().Width() - 1, Row: row})
	return seabattle.Plan{Ask: []seabattle.Question{{Cells: cells}}}, err
}

func radarRules() seabattle.Rules {
	return seabattle.Rules{Name: "radar", Abilities: []seabattle.Ability{
		{Name: "radar", Cells: 1, Stock: 3, Needs: "battleship", Rule: radar{}},
	}}
}
