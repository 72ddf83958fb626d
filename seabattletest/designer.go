package seabattletest

import (
	"slices"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
)

// The rules for designers that DesignerVariants mixes in.

// drawDesignerRules adds one such rule for certain, and then none, some or all of the others.
func drawDesignerRules(t *rapid.T) seabattle.Rules {
	rules := oneOf(t, "base", drawPlainRules, drawRules, drawHouseRules, drawCustomRules, drawHouseRules)(t)
	// The supply comes last, since it sets the cost of every ability.
	all := []func(*rapid.T, *seabattle.Rules){
		addRounds, addSalvoByClass, addScoring, addTurnLimit, addChosenCells, addShipMoves, addSupply,
	}
	certain := oneOf(t, "designer's rule", 6, 5, 0, 4, 3, 2, 1)
	another := oneOf(t, "others", rapid.Bool(), rapid.Just(false), rapid.Bool(), rapid.Just(true))
	for i, add := range all {
		if i == certain || another.Draw(t, "another") {
			add(t, &rules)
		}
	}
	return rules
}

func addRounds(_ *rapid.T, rules *seabattle.Rules) { rules.Rounds = true }

func addSalvoByClass(t *rapid.T, rules *seabattle.Rules) {
	if rules.Answers == seabattle.SunkOnly { // a bare "sunk" would not tell which shots are lost
		rules.Answers = seabattle.NameSunk
	}
	rules.Turns = seabattle.SalvoByClass{Shots: drawByClass(t, rules, "shots", 2, 0, 3)}
}

// drawByClass gives one of the amounts to the first class of ships, and to some of the others.
func drawByClass(t *rapid.T, rules *seabattle.Rules, label string, amounts ...int) map[string]int {
	byClass := map[string]int{}
	classes := slices.Concat(rules.Fleet, rules.SecondFleet)
	for i, name := range classNames(classes) {
		if classes[i].Role.IsShip() && (i == 0 || rapid.Bool().Draw(t, "named")) {
			byClass[name] = oneOf(t, label, amounts...)
		}
	}
	return byClass
}

func addScoring(t *rapid.T, rules *seabattle.Rules) {
	points := seabattle.Points{Hit: oneOf(t, "hit", 2, 0, 1), Sunk: oneOf(t, "sunk", 5, 0)}
	if rapid.Bool().Draw(t, "hits by class") {
		points.HitByClass = drawByClass(t, rules, "hit", 7, 0, 3)
	}
	if rapid.Bool().Draw(t, "sinkings by class") {
		points.SunkByClass = drawByClass(t, rules, "sunk", 20, 0, 11)
	}
	rules.Scoring = oneOf[seabattle.ScoreRule](t, "scoring", points, economy{}, points)
	if oneOf(t, "ends by a lead", false, false, true, false) {
		rules.Ending = leadOf{oneOf(t, "lead", 4, 9)}
	}
}

func addTurnLimit(t *rapid.T, rules *seabattle.Rules) {
	rules.Ending = seabattle.TurnLimit{Turns: oneOf(t, "turn limit", 8, 4, 15, 1, 30)}
}

func addChosenCells(t *rapid.T, rules *seabattle.Rules) {
	burst := seabattle.Pattern{Rows: []string{".##"}}
	addAbility(t, rules, oneOf(t, "chosen cells",
		seabattle.Ability{Name: "barrage", MinCells: 2, Cells: 4, Rule: seabattle.NamedCells{}},
		seabattle.Ability{Name: "raid", MinCells: 1, Cells: 2, Rule: raid{}},
		seabattle.Ability{Name: "bursts", MinCells: 1, Cells: 3, Rule: burst},
	))
}

func addShipMoves(t *rapid.T, rules *seabattle.Rules) {
	addAbility(t, rules, seabattle.Ability{Name: "sail", Rule: seabattle.MoveShip{}})
}

func addAbility(t *rapid.T, rules *seabattle.Rules, a seabattle.Ability) {
	a.Stock = oneOf(t, "stock", 3, 1, 10)
	if rules.Answers != seabattle.SunkOnly && oneOf(t, "needs a piece", false, true, false) {
		a.Needs = oneOf(t, "needs", classNames(rules.Fleet)...)
	}
	rules.Abilities = append(rules.Abilities, a)
}

// addSupply often makes a shot cost more than an ability, which gives turns of zero shots.
func addSupply(t *rapid.T, rules *seabattle.Rules) {
	rules.Supply = oneOf(t, "supply",
		seabattle.Supply{Start: 17, Shot: 2},
		seabattle.Supply{PerTurn: 2, Shot: 3},
		seabattle.Supply{Start: 30, Shot: 1},
		seabattle.Supply{Start: 5, PerTurn: 2, Shot: 1},
		seabattle.Supply{Start: 4, PerTurn: 1},
		seabattle.Supply{Start: 8, Shot: 3},
		seabattle.Supply{Start: 1, PerTurn: 1, Shot: 4},
	)
	for i := range rules.Abilities {
		a := &rules.Abilities[i]
		a.Cost = oneOf(t, "cost", 1, 0, 2, 5)
		if a.Cells > 0 {
			a.CellCost = oneOf(t, "cell cost", 0, 1)
		}
	}
}
