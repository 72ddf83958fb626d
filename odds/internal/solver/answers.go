package solver

import "github.com/seabattle/seabattle"

// couldHold reports whether what was said of a cell fits a class.
func (p *Problem) couldHold(c Cell, class int) bool {
	at := &p.facts[c]
	role := p.Classes[class].Role
	switch {
	case at.secret == seabattle.ShipCell:
		return role.IsShip() && at.time > p.moving[class].lastFlight // or its flight would have voided the cell
	case at.secret == seabattle.MineCell:
		return role == seabattle.Mine
	case !at.fired():
		return true
	case at.class == none:
		return !p.Classes[class].special
	}
	return at.class == class
}

// givesAnswers reports whether a piece would have given the answers on its cells.
func (p *Problem) givesAnswers(s Spot) bool { return p.wrongAnswers(s) == 0 }

// wrongAnswers measures how far a piece is from giving the answers on its cells:
// "sunk" for the shot that sank it, and for no other.
func (p *Problem) wrongAnswers(s Spot) (wrong int) {
	for _, c := range s.Cells {
		at := &p.facts[c]
		switch {
		case !at.needed:
		case !p.couldHold(c, s.Class):
			wrong++
		case at.result == seabattle.Hit && p.sankAt(s, c):
			wrong++
		case at.sank() && !p.sankAt(s, c):
			wrong += 1 + p.countUnfired(s.Cells)
		}
	}
	return wrong
}

func (p *Problem) countUnfired(cells []Cell) (n int) {
	for _, c := range cells {
		if !p.Fired(c) {
			n++
		}
	}
	return n
}

// sankAt reports whether the shot at one of a piece's cells sank it.
func (p *Problem) sankAt(s Spot, c Cell) bool {
	if vital, ok := p.VitalOf(s); ok {
		return c == vital
	}
	for _, other := range s.Cells {
		if !p.facts[other].firedBy(p.facts[c].time) {
			return false
		}
	}
	return true
}
