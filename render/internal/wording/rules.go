package wording

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Rules has a sentence or two for each of the rules for designers that the variant has.
func (s Speaker) Rules() []string {
	rules := s.Variant.Rules()
	var lines []string
	add := func(line string) {
		if line != "" {
			lines = append(lines, line)
		}
	}
	if rules.Rounds {
		add(s.Book.Say("rules.rounds"))
	}
	if salvo, ok := rules.Turns.(seabattle.SalvoByClass); ok {
		add(s.salvoRule(salvo))
	}
	add(s.diagonalRule())
	add(s.supplyRule(rules.Supply))
	for _, ability := range rules.Abilities {
		add(s.abilityRule(ability))
	}
	if s.Variant.KeepsScore() {
		add(s.scoreRule(rules.Scoring))
	}
	if limit := turnLimit(s.Variant); limit > 0 {
		add(s.Book.SayCount("rules.turn-limit", limit))
	}
	return lines
}

// shipNames lists the classes of ships of both fleets, each once.
func (s Speaker) shipNames() []string {
	var names []string
	classes := slices.Concat(s.Variant.For(seabattle.First).Fleet(), s.Variant.For(seabattle.Second).Fleet())
	for _, class := range classes {
		if class.Role.IsShip() && !slices.Contains(names, class.Name) {
			names = append(names, class.Name)
		}
	}
	return names
}

// byClass lists an amount for each class of ships: "cruiser 2, destroyer 1".
func (s Speaker) byClass(amounts map[string]int, otherwise int) string {
	var items []string
	for _, name := range s.shipNames() {
		amount := otherwise
		for _, key := range slices.Sorted(maps.Keys(amounts)) {
			if strings.EqualFold(key, name) {
				amount = amounts[key]
			}
		}
		items = append(items, s.Book.Class(name)+" "+strconv.Itoa(amount))
	}
	return strings.Join(items, ", ")
}

func (s Speaker) salvoRule(salvo seabattle.SalvoByClass) string {
	return s.Book.Say("rules.salvo-by-class", "amounts", s.byClass(salvo.Shots, 1))
}

func (s Speaker) diagonalRule() string {
	var classes []string
	for _, name := range s.shipNames() {
		shapes := slices.Concat(
			s.Variant.For(seabattle.First).Orientations(name),
			s.Variant.For(seabattle.Second).Orientations(name))
		if slices.ContainsFunc(shapes, isDiagonal) {
			classes = append(classes, s.Book.Class(name))
		}
	}
	if len(classes) == 0 {
		return ""
	}
	return s.Book.Say("rules.diagonal", "classes", strings.Join(classes, ", "))
}

// isDiagonal reports whether cells in reading order run down and to the right.
func isDiagonal(cells []seabattle.Coord) bool {
	for i, c := range cells {
		if c != geom.Add(cells[0], seabattle.Coord{Col: i, Row: i}) {
			return false
		}
	}
	return len(cells) > 1
}

func (s Speaker) supplyRule(supply seabattle.Supply) string {
	if !hasSupply(s.Variant) {
		return ""
	}
	growth := ""
	if supply.PerTurn > 0 {
		growth = s.Book.SayCount("rules.supply-growth", supply.PerTurn)
	}
	start := s.Book.SayCount("rules.supply", supply.Start)
	return sentences(start, growth, s.Book.SayCount("rules.shot-cost", supply.Shot))
}

func (s Speaker) abilityRule(a seabattle.Ability) string {
	name := capitalised(withDetail(s.Book.Ability(a.Name), s.Cost(a)))
	switch a.Rule.(type) {
	case seabattle.MoveShip:
		return s.Book.Say("rules.move-ship", "ability", name)
	case seabattle.NamedCells:
		return s.Book.Say("rules.named-cells", "ability", name, "amount", s.between(a.FewestCells(), a.Cells))
	}
	return ""
}
