package wording

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
)

// A lostAbility still had stock when the last piece that it needs was destroyed.
type lostAbility struct {
	owner seabattle.Player
	name  string
	seq   int // of the move that destroyed the piece
}

func lostAbilities(v seabattle.View) []lostAbility {
	var lost []lostAbility
	for _, ability := range v.Variant().Abilities() {
		for _, owner := range []seabattle.Player{seabattle.First, seabattle.Second} {
			if seq, isLost := whenLost(v, owner, ability); isLost {
				lost = append(lost, lostAbility{owner: owner, name: ability.Name, seq: seq})
			}
		}
	}
	return lost
}

func whenLost(v seabattle.View, owner seabattle.Player, ability seabattle.Ability) (seq int, isLost bool) {
	class, hasClass := v.Variant().For(owner).Class(ability.Needs)
	if !hasClass || v.ChartOf(owner).PiecesLeft(class.Name) > 0 {
		return 0, false
	}
	uses := 0
	wasNamed := false
	for e := range v.Events() {
		if e.Kind == seabattle.Used && e.Player == owner && e.Ability == ability.Name {
			uses++
		}
		name, destroys := destroyed(e)
		if !destroys || e.Owner() != owner {
			continue
		}
		// A class that is never named can be needed only if it is the one class of plain ships.
		wasNamed = wasNamed || name == class.Name
		if name == class.Name || name == "" && !wasNamed {
			seq = e.Seq
			isLost = uses < ability.Stock
		}
	}
	return seq, isLost
}

// destroyed reports whether an event is the end of a piece, with its class if that was told.
func destroyed(e seabattle.Event) (class string, destroys bool) {
	if e.Kind == seabattle.Sank {
		return e.Class, true
	}
	return e.Shot.Class, e.Shot.Result == seabattle.Sunk || e.Shot.Result == seabattle.Triggered
}

// losses tells the ships and the abilities that owner lost by the events.
func (s Summarizer) losses(owner seabattle.Player, events []seabattle.Event) string {
	var classes []string
	var moves []int
	for _, e := range events {
		class, destroys := destroyed(e)
		if !destroys || e.Owner() != owner {
			continue
		}
		moves = append(moves, e.Seq)
		if e.Shot.Result != seabattle.Triggered {
			classes = append(classes, class)
		}
	}
	ships := s.sunkShips(owner, classes)
	abilities := s.abilitiesLostIn(moves, owner)
	lost := ships + abilities
	switch {
	case lost == "":
		return ""
	case ships != "" && abilities != "":
		lost = s.Book.Say("summary.and", "first", ships, "second", abilities)
	}
	return s.About(owner, "summary.loses", 0, "lost", lost)
}

// sunkShips counts ships, and names those whose class was told.
func (s Summarizer) sunkShips(owner seabattle.Player, classes []string) string {
	switch len(classes) {
	case 0:
		return ""
	case 1:
		return s.sunkShip(owner, classes[0])
	}
	counts := map[string]int{}
	for _, class := range classes {
		counts[class]++
	}
	var names []string
	for i, class := range classes {
		if class != "" && slices.Index(classes, class) == i {
			names = append(names, Times(counts[class], s.Book.Class(class)))
		}
	}
	return withDetail(s.Book.SayCount("summary.ships", len(classes)), strings.Join(names, ", "))
}

func (s Summarizer) sunkShip(owner seabattle.Player, name string) string {
	if class, _ := s.Variant.For(owner).Class(name); class.Count == 1 {
		return s.Book.Say("summary.ship", "class", s.Book.Class(name))
	}
	return withDetail(s.Book.Say("summary.one-ship"), s.Book.Class(name))
}

func (s Summarizer) abilitiesLostIn(moves []int, owner seabattle.Player) string {
	var names []string
	for _, lost := range s.lost {
		if lost.owner == owner && slices.Contains(moves, lost.seq) {
			names = append(names, s.Book.Ability(lost.name))
		}
	}
	if len(names) == 0 {
		return ""
	}
	detail := strings.Join(names, ", ")
	if s.rounds && owner == seabattle.Second { // who may still use them in the reply
		detail = s.Book.Say("summary.after-round", "abilities", detail)
	}
	return withDetail(s.Book.SayCount("summary.abilities", len(names)), detail)
}
