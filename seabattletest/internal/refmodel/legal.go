package refmodel

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Which moves are legal.

// Abilities lists those that the fleet's player can still use, with the stock that is left.
func (f *Fleet) Abilities() (left []seabattle.Ability) {
	for _, a := range f.Rules.Abilities {
		a.Stock -= f.used[a.Name]
		hasShip := a.Needs == "" || f.inService(a.Needs) > 0
		if a.Stock > 0 && hasShip {
			left = append(left, a)
		}
	}
	return left
}

// LastingAbilities is Abilities without those of sunk ships, which last only through a round.
func (f *Fleet) LastingAbilities() []seabattle.Ability {
	isLost := func(a seabattle.Ability) bool { return a.Needs != "" && f.Left(a.Needs) == 0 }
	return slices.DeleteFunc(f.Abilities(), isLost)
}

// Ability returns the one that a move uses, if the fleet's player has it, names a
// right number of cells, and can pay.
func (f *Fleet) Ability(m seabattle.Move) (seabattle.Ability, bool) {
	offBoard := func(c seabattle.Coord) bool { return !OnBoard(f.Rules, c) }
	for _, a := range f.Abilities() {
		if a.Name == m.Ability {
			rightCount := len(m.Cells) >= fewestCells(a) && len(m.Cells) <= a.Cells
			return a, rightCount && cost(a, len(m.Cells)) <= f.Supply && !slices.ContainsFunc(m.Cells, offBoard)
		}
	}
	return seabattle.Ability{}, false
}

// Secrets lists the cells that may be disclosed, in reading order.
func (f *Fleet) Secrets(of seabattle.Secret) []seabattle.Coord {
	return slices.DeleteFunc(f.Unfired(), func(c seabattle.Coord) bool {
		p, class := f.At(c)
		shipFits := of == seabattle.ShipCell && counts(class)
		mineFits := of == seabattle.MineCell && class.Role == seabattle.Mine
		fits := p != nil && (shipFits || mineFits)
		return !fits || f.Disclosed[c]
	})
}

// Havens lists the cells that a deck of a moving ship may fly to, in reading order.
func (f *Fleet) Havens(class string) []seabattle.Coord {
	_, others := f.Ship(class)
	return slices.DeleteFunc(f.Unfired(), func(c seabattle.Coord) bool {
		return f.keepsDistance(others, seabattle.Piece{Class: class, Cells: []seabattle.Coord{c}}) != nil
	})
}

// MayFly reports whether a moving ship may go to the cells. None is a stay.
func (f *Fleet) MayFly(class string, to []seabattle.Coord) bool {
	ship, others := f.Ship(class)
	switch {
	case len(to) == 0:
		return true
	case len(to) != len(ship.Cells) || !connected(to, near):
		return false
	case slices.ContainsFunc(to, func(c seabattle.Coord) bool { return !f.Open(c) }):
		return false
	}
	return f.hasRoom(others, seabattle.Piece{Class: class, Cells: to}) == nil
}

// Allowed lists the cells that a turn may use, given the fleets of its player
// and of the other.
func Allowed(turn seabattle.Turn, own, enemy *Fleet) []seabattle.Coord {
	switch turn.Action {
	case seabattle.Disclose:
		return own.Secrets(turn.Secret)
	case seabattle.Relocate:
		if movesAnyShip(turn) {
			return own.Movable()
		}
		return own.Havens(turn.Class)
	case seabattle.Shoot:
		return enemy.Unfired()
	default:
		return nil
	}
}

// Legal reports whether a move may be made on a turn, given the fleets of the
// turn's player and of the other. The zero turn is a game that is over. The use
// of an ability must also be allowed by its rule.
func Legal(turn seabattle.Turn, m seabattle.Move, own, enemy *Fleet) bool {
	switch {
	case turn.Player == seabattle.Nobody,
		m.Seq != 0 && m.Seq != turn.Seq,
		m.Ability != "" && m.Action != seabattle.Use:
		return false
	case m.Action == seabattle.Resign || m.Action == seabattle.Forfeit:
		return len(m.Cells) == 0 && (m.Player == seabattle.First || m.Player == seabattle.Second)
	case m.Player != turn.Player:
		return false
	case m.Action == seabattle.Use:
		_, has := own.Ability(m)
		return has && turn.Action == seabattle.Shoot
	case m.Action != turn.Action:
		return false
	case movesAnyShip(turn):
		return len(m.Cells) == 0 || own.MayMove(m.Cells[0], m.Cells[1:])
	case m.Action == seabattle.Relocate:
		return own.MayFly(turn.Class, m.Cells)
	case m.Action == seabattle.Disclose:
		return len(m.Cells) == 1 && slices.Contains(own.Secrets(turn.Secret), m.Cells[0])
	}
	return len(m.Cells) == turn.Shots && len(enemy.Targets(m.Cells)) == turn.Shots
}

// Targets keeps the cells that may be fired at, each once.
func (f *Fleet) Targets(cells []seabattle.Coord) (targets []seabattle.Coord) {
	for _, c := range cells {
		if f.Open(c) && !slices.Contains(targets, c) {
			targets = append(targets, c)
		}
	}
	return targets
}

// CanShoot counts the shots, up to most, for which there are cells left.
func (f *Fleet) CanShoot(most int) int {
	return min(most, f.Rules.Width*f.Rules.Height-len(f.Rules.Land)-len(f.Fired))
}
