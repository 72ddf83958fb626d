package wording

import (
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
)

// Remaining has a line for each class of owner's ships, and one for the abilities of no ship.
func (s Speaker) Remaining(v seabattle.View, owner seabattle.Player) []string {
	var lines []string
	for _, left := range v.Remaining(owner) {
		lines = append(lines, joinFilled("; ", s.Afloat(left), s.damage(left), s.AbilitiesOf(v, owner, left)))
	}
	if others := s.AbilitiesOfNoShip(v, owner); others != "" {
		lines = append(lines, others)
	}
	return lines
}

// Afloat counts the ships of a class: "cruiser: 1 of 2", "cruiser: 0 to 1 of 2".
func (s Speaker) Afloat(left seabattle.Remaining) string {
	class := s.Book.Class(left.Class)
	if left.Most == 0 {
		return s.Book.Say("remaining.sunk", "class", class)
	}
	afloat := strconv.Itoa(left.Most)
	if left.Least < left.Most {
		afloat = s.Book.Say("remaining.range", "least", strconv.Itoa(left.Least), "most", afloat)
	}
	return s.Book.Say("remaining.afloat", "class", class, "afloat", afloat, "count", strconv.Itoa(left.Count))
}

func (s Speaker) damage(left seabattle.Remaining) string {
	if len(left.Hits) == 0 {
		return ""
	}
	var hits []string
	for _, decks := range left.Hits {
		hits = append(hits, strconv.Itoa(decks)+"/"+strconv.Itoa(left.Size))
	}
	return s.Book.Say("remaining.damage", "hits", strings.Join(hits, ", "))
}

// AbilitiesOf lists the abilities that belong to a class, with what is left of each.
func (s Speaker) AbilitiesOf(v seabattle.View, owner seabattle.Player, left seabattle.Remaining) string {
	inStock := v.Abilities(owner)
	var items []string
	for _, name := range left.Abilities {
		i := slices.IndexFunc(inStock, func(a seabattle.Ability) bool { return a.Name == name })
		switch {
		case i >= 0:
			items = append(items, s.Ability(inStock[i]))
		case left.Most == 0:
			items = append(items, s.Book.Say("remaining.lost", "ability", s.Book.Ability(name)))
		default:
			items = append(items, Times(0, s.Book.Ability(name)))
		}
	}
	return strings.Join(items, ", ")
}

// AbilitiesOfNoShip lists owner's abilities that no sinking can take away.
func (s Speaker) AbilitiesOfNoShip(v seabattle.View, owner seabattle.Player) string {
	var items []string
	for _, ability := range v.Abilities(owner) {
		class, needsPiece := v.Variant().For(owner).Class(ability.Needs)
		switch {
		case !needsPiece:
			items = append(items, s.Ability(ability))
		case !class.Role.IsShip():
			items = append(items, s.Book.Class(class.Name)+": "+s.Ability(ability))
		}
	}
	return strings.Join(items, ", ")
}

// Ability names an ability with its stock and its cost: "2 × cross (costs 56)".
func (s Speaker) Ability(a seabattle.Ability) string {
	return withDetail(Times(a.Stock, s.Book.Ability(a.Name)), s.Cost(a))
}

// Cost is what an ability takes from the supply, or "" if it is free.
func (s Speaker) Cost(a seabattle.Ability) string {
	switch {
	case a.CostOf(a.Cells) == 0:
		return ""
	case a.CellCost == 0 || a.LeastCells() == a.Cells:
		return s.Book.Count("cost.use", a.CostOf(a.Cells))
	case a.Cost == 0:
		return s.Book.Count("cost.cell", a.CellCost)
	}
	return s.Book.Count("cost.both", a.Cost, "each", strconv.Itoa(a.CellCost))
}
