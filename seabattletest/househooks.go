package seabattletest

import (
	"errors"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// The move rules and answer rules that HouseVariants mixes in, beside the built-in ones.

// spray is an untidy move rule: it names cells twice, off the board and out of
// order, asks about what it fires at, and refuses some moves.
type spray struct{}

func (rule spray) Plan(r seabattle.Record, m seabattle.Move) (seabattle.Plan, error) {
	return rule.ModelPlan(r, m)
}

func (spray) ModelPlan(r refmodel.Record, m seabattle.Move) (seabattle.Plan, error) {
	a, b := m.Cells[0], m.Cells[1]
	if a == b {
		return seabattle.Plan{}, errors.New("name two different cells")
	}
	fire := []seabattle.Coord{b, {Col: a.Col - 1, Row: a.Row}, a, b}
	return seabattle.Plan{Fire: fire, Ask: []seabattle.Question{
		{Cells: fire[:2]}, {Cells: row(r, a), Class: enemyShip(r)},
	}}, nil
}

// ram runs along a row from a cell until it hits, and then asks about that row.
type ram struct{}

func (rule ram) Plan(r seabattle.Record, m seabattle.Move) (seabattle.Plan, error) {
	return rule.ModelPlan(r, m)
}

func (ram) ModelPlan(r refmodel.Record, m seabattle.Move) (seabattle.Plan, error) {
	cells := row(r, m.Cells[0])
	return seabattle.Plan{
		Fire:     cells[m.Cells[0].Col:],
		UntilHit: true,
		Ask:      []seabattle.Question{{Cells: cells, YesNo: true}},
	}, nil
}

// echo answers each shot, and tells more of rows that are partly unfired.
type echo struct{}

func (e echo) Tell(r seabattle.Record, targets []seabattle.Coord) seabattle.Telling {
	return e.ModelTelling(r, targets)
}

func (echo) ModelTelling(r refmodel.Record, targets []seabattle.Coord) (telling seabattle.Telling) {
	for _, at := range targets {
		telling.IfMiss = append(telling.IfMiss, seabattle.Question{Cells: row(r, at), YesNo: at.Col%2 == 0})
	}
	if len(targets) > 1 {
		telling.Ask = []seabattle.Question{{Cells: row(r, targets[0]), Class: enemyShip(r)}}
	}
	return telling
}

// fog withholds the answers of two moves in three. Unless it is silent, it tells
// whether anything was hit or how often one class was, and the count of a row.
type fog struct{ Silent bool }

func (f fog) Tell(r seabattle.Record, targets []seabattle.Coord) seabattle.Telling {
	return f.ModelTelling(r, targets)
}

func (f fog) ModelTelling(r refmodel.Record, targets []seabattle.Coord) seabattle.Telling {
	telling := seabattle.Telling{Withhold: r.Turn().Seq%3 != 0}
	if !f.Silent {
		telling.Ask = []seabattle.Question{{Cells: targets, YesNo: true}, {Cells: row(r, targets[0])}}
		if r.Turn().Seq%5 < 2 {
			telling.Ask[0] = seabattle.Question{Cells: targets, Class: enemyShip(r)}
		}
		telling.IfMiss = []seabattle.Question{{Cells: row(r, targets[0])}}
	}
	return telling
}

// row lists the row of a cell, and one cell past its end.
func row(r refmodel.Record, at seabattle.Coord) (cells []seabattle.Coord) {
	for col := range r.Variant().Width() + 1 {
		cells = append(cells, seabattle.Coord{Col: col, Row: at.Row})
	}
	return cells
}

// enemyShip names the first class of the board under fire, which is of ships in every generated fleet.
func enemyShip(r refmodel.Record) string {
	return r.Variant().For(r.Turn().Player.Opponent()).Fleet()[0].Name
}
