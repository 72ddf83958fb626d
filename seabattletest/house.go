package seabattletest

import (
	"errors"
	"slices"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// The house rules that HouseVariants mixes in.

func drawHouseRules(t *rapid.T) seabattle.Rules {
	rules := oneOf(t, "base", drawPlainRules, drawRules, drawRules, drawCustomRules)(t)
	all := []func(*rapid.T, *seabattle.Rules){addSecondFleet, addVitalShip, addLand, addAbilities, addAnswerRule}
	// One is certain, and the rest come by chance. The fleets come first, since abilities need their ships.
	certain := len(all) - 1 - rapid.IntRange(0, len(all)-1).Draw(t, "house rule")
	mixed := oneOf(t, "mixed", true, false, true)
	for i, add := range all {
		if i == certain || mixed && rapid.Bool().Draw(t, "another") {
			add(t, &rules)
		}
	}
	return rules
}

// drawPlainRules has only straight ships, so that a house rule is met alone.
func drawPlainRules(t *rapid.T) seabattle.Rules {
	rules := drawBoardRules(t)
	rules.Fleet = seabattle.Ships(rapid.SliceOfN(rapid.IntRange(1, 4), 1, 4).Draw(t, "ships")...)
	return rules
}

func addSecondFleet(t *rapid.T, rules *seabattle.Rules) {
	if rapid.Bool().Draw(t, "other classes") {
		rules.SecondFleet = drawFleet(t)
		return
	}
	rules.SecondFleet = append(slices.Clone(rules.Fleet), seabattle.Class{Name: "escort", Size: 2, Count: 1})
}

// vitalShapes are outlines whose first cell can be the vital one.
var vitalShapes = [][][]seabattle.Coord{
	{{{}, {Col: 1}, {Row: 1}}},
	{{{Col: 1}, {}, {Col: 2}}},
	{{{Col: 1, Row: 1}, {}, {Col: 1}, {Col: 2}}},
	{{{}, {Col: 1}, {Col: 2}, {Col: 2, Row: 1}}},
	{{{Col: 1, Row: 1}, {}, {Col: 2, Row: 2}}, {{Col: 1}, {}, {Col: 2}}},
	{{{}}},
}

func addVitalShip(t *rapid.T, rules *seabattle.Rules) {
	c := seabattle.Class{Name: "plane", Count: oneOf(t, "planes", 1, 2), Outlines: oneOf(t, "plane", vitalShapes...)}
	for _, outline := range c.Outlines {
		c.Vital = append(c.Vital, outline[0])
	}
	switch oneOf(t, "special plane", "", "", "", "may touch", "", "fires back") {
	case "may touch":
		c.MayTouch = true
	case "fires back":
		c.Effect = seabattle.DyingShot{}
	}
	if oneOf(t, "only planes", false, true, false) {
		rules.Fleet = nil
	}
	rules.Fleet = append(rules.Fleet, c)
}

func addLand(t *rapid.T, rules *seabattle.Rules) {
	for range rapid.IntRange(1, 4).Draw(t, "cells of land") {
		at := seabattle.Coord{Col: rapid.IntRange(0, rules.Width-1).Draw(t, "col"), Row: rapid.IntRange(0, rules.Height-1).Draw(t, "row")}
		if !slices.Contains(rules.Land, at) {
			rules.Land = append(rules.Land, at)
		}
	}
}

func addAbilities(t *rapid.T, rules *seabattle.Rules) {
	square := []string{"###", "###", "###"}
	choices := []seabattle.Ability{
		{Name: "cross", Cells: 1, Rule: seabattle.Pattern{Rows: []string{".#.", "###", ".#."}}},
		{Name: "sonar", Cells: 1, Rule: seabattle.Scan{Rows: square}},
		{Name: "torpedo", Cells: 2, Rule: seabattle.Torpedo{}},
		{Name: "strafe", Cells: 2, Rule: seabattle.Strafe{Length: 3}},
		{Name: "pass", Rule: seabattle.Pass{}},
		{Name: "bomb", Cells: 1, Rule: seabattle.Pattern{Rows: square}},
		{Name: "probe", Cells: 1, Rule: seabattle.Scan{Rows: []string{"#.#.#"}, CountDecks: true}},
		{Name: "hook", Cells: 1, Rule: seabattle.Pattern{Rows: []string{"##.", "...", "..#"}}},
		{Name: "spray", Cells: 2, Rule: spray{}},
		{Name: "ram", Cells: 1, Rule: ram{}},
	}
	for _, i := range rapid.SliceOfNDistinct(rapid.IntRange(0, len(choices)-1), 1, 4, rapid.ID).Draw(t, "abilities") {
		a := choices[i]
		a.Stock = oneOf(t, "stock", 2, 1, 5)
		// A bare "sunk" would not tell that the ability is lost.
		if rules.Answers != seabattle.SunkOnly && rapid.Bool().Draw(t, "needs a piece") {
			a.Needs = oneOf(t, "needs", classNames(rules.Fleet)...)
		}
		rules.Abilities = append(rules.Abilities, a)
	}
}

// classNames gives the names that NewVariant would, to classes that have none too.
func classNames(fleet seabattle.Fleet) (names []string) {
	for _, c := range fleet {
		if c.Name == "" {
			c.Name = c.Role.String()
		}
		names = append(names, c.Name)
	}
	return names
}

func addAnswerRule(t *rapid.T, rules *seabattle.Rules) {
	rules.Answering = oneOf[seabattle.AnswerRule](t, "answering",
		seabattle.BlindSalvo{}, seabattle.NearMiss{}, seabattle.BlindSalvo{TotalOnly: true}, fog{}, echo{}, fog{Silent: true})
}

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
	return seabattle.Plan{Fire: cells[m.Cells[0].Col:], UntilHit: true, Ask: []seabattle.Question{{Cells: cells, YesNo: true}}}, nil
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
