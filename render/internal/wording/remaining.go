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
		afloat := s.afloat(withDetail(s.Book.Class(left.Class), s.Book.SayCount("decks", left.Size)), left)
		lines = append(lines, joinFilled("; ", afloat, s.Damage(left), s.AbilitiesOf(v, owner, left)))
	}
	if others := s.AbilitiesOfNoShip(v, owner); others != "" {
		lines = append(lines, others)
	}
	return lines
}

// Afloat counts the ships of a class: "cruiser: 1 of 2", "cruiser: 0 to 1 of 2".
func (s Speaker) Afloat(left seabattle.Remaining) string {
	return s.afloat(s.Book.Class(left.Class), left)
}

func (s Speaker) afloat(class string, left seabattle.Remaining) string {
	if left.MaxAfloat == 0 {
		return s.Book.Say("remaining.sunk", "class", class)
	}
	afloat := s.between(left.MinAfloat, left.MaxAfloat)
	return s.Book.Say("remaining.afloat", "class", class, "afloat", afloat, "count", strconv.Itoa(left.Total))
}

// between is one number, or a range: "0 to 1".
func (s Speaker) between(least, most int) string {
	if least == most {
		return strconv.Itoa(most)
	}
	return s.Book.Say("remaining.range", "least", strconv.Itoa(least), "most", strconv.Itoa(most))
}

// Damage has the decks that are hit on each damaged ship of a class.
func (s Speaker) Damage(left seabattle.Remaining) string {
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
		case left.MaxAfloat == 0:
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
	name := s.Book.Ability(a.Name)
	if !s.IsLimitedByCost(a) {
		name = Times(a.Stock, name)
	}
	return withDetail(name, s.Cost(a))
}

// IsLimitedByCost reports whether an ability has a cost, and began with the largest
// stock that rules can give. Such a stock is not worth showing.
func (s Speaker) IsLimitedByCost(a seabattle.Ability) bool {
	return a.CostOf(a.Cells) > 0 && slices.ContainsFunc(s.Variant.Abilities(), func(atStart seabattle.Ability) bool {
		return atStart.Name == a.Name && atStart.Stock == seabattle.MaxStock
	})
}

// Cost is what an ability takes from the supply, or "" if it is free.
func (s Speaker) Cost(a seabattle.Ability) string {
	switch {
	case a.CostOf(a.Cells) == 0:
		return ""
	case a.CellCost == 0 || a.FewestCells() == a.Cells:
		return s.Book.SayCount("cost.use", a.CostOf(a.Cells))
	case a.Cost == 0:
		return s.Book.SayCount("cost.cell", a.CellCost)
	}
	return s.Book.SayCount("cost.both", a.Cost, "each", strconv.Itoa(a.CellCost))
}
