package seabattletest

import (
	"slices"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
)

// The house rules that HouseVariants mixes in.

func drawHouseRules(t *rapid.T) seabattle.Rules {
	rules := oneOf(t, "base", drawPlainRules, drawRules, drawRules, drawCustomRules)(t)
	addHouseRules(t, &rules)
	// Chance alone would seldom give a mixture that needs three or four choices to agree.
	if oneOf(t, "rare mixture", false, true, false) {
		oneOf(t, "mixture", mixNamedHitsAndTorpedo, mixNamedHitsAndVitalShip, mixSecondFleetAndBlindSalvo)(t, &rules)
	}
	return rules
}

// addHouseRules adds one house rule for certain, and then none, some or all of the others.
func addHouseRules(t *rapid.T, rules *seabattle.Rules) {
	// The fleets come first, since abilities need their ships.
	all := []func(*rapid.T, *seabattle.Rules){addSecondFleet, addVitalShip, addLand, addAbilities, addAnswerRule}
	certain := len(all) - 1 - rapid.IntRange(0, len(all)-1).Draw(t, "house rule")
	another := oneOf(t, "others", rapid.Bool(), rapid.Just(false), rapid.Bool(), rapid.Just(true))
	for i, add := range all {
		if i == certain || another.Draw(t, "another") {
			add(t, rules)
		}
	}
}

// mixNamedHitsAndVitalShip lets the only ship of a class sink with decks that no hit has named.
func mixNamedHitsAndVitalShip(t *rapid.T, rules *seabattle.Rules) {
	rules.Answers = seabattle.NameHits
	rules.Fleet = append(rules.Fleet, drawVitalClass(t, "glider", 1))
}

// mixNamedHitsAndTorpedo lets a shot that is answered aloud sink a ship whose
// earlier hits were withheld.
func mixNamedHitsAndTorpedo(t *rapid.T, rules *seabattle.Rules) {
	rules.Answers = seabattle.NameHits
	rules.Answering = seabattle.BlindSalvo{TotalOnly: rapid.Bool().Draw(t, "total only")}
	rules.Fleet = append(rules.Fleet, seabattle.Class{Name: "tanker", Size: 3, Count: 1})
	// The stock must last until the end of the game, when ships sink.
	torpedoes := seabattle.Ability{Name: "torpedoes", Cells: 2, Stock: 40, Rule: seabattle.Torpedo{}}
	rules.Abilities = append(rules.Abilities, torpedoes)
}

// mixSecondFleetAndBlindSalvo makes the two players' salvos count different classes.
func mixSecondFleetAndBlindSalvo(t *rapid.T, rules *seabattle.Rules) {
	rules.SecondFleet = drawFleet(t)
	rules.Answering = seabattle.BlindSalvo{}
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
	c := drawVitalClass(t, "plane", oneOf(t, "planes", 1, 2))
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

func drawVitalClass(t *rapid.T, name string, count int) seabattle.Class {
	c := seabattle.Class{Name: name, Count: count, Outlines: oneOf(t, "outlines", vitalShapes...)}
	for _, outline := range c.Outlines {
		c.Vital = append(c.Vital, outline[0])
	}
	return c
}

func addLand(t *rapid.T, rules *seabattle.Rules) {
	for range rapid.IntRange(1, 4).Draw(t, "cells of land") {
		at := seabattle.Coord{
			Col: rapid.IntRange(0, rules.Width-1).Draw(t, "col"),
			Row: rapid.IntRange(0, rules.Height-1).Draw(t, "row"),
		}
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
	indexes := rapid.SliceOfNDistinct(rapid.IntRange(0, len(choices)-1), 1, 4, rapid.ID)
	for _, i := range indexes.Draw(t, "abilities") {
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
		seabattle.BlindSalvo{}, seabattle.NearMiss{}, seabattle.BlindSalvo{TotalOnly: true},
		fog{}, echo{}, fog{Silent: true})
}
