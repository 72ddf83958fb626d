package refmodel

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Fleet is one player's pieces in play.
type Fleet struct {
	Referee
	Pieces    []seabattle.Piece // a ship that moves is only the decks that it has left
	Fired     map[seabattle.Coord]bool
	Disclosed map[seabattle.Coord]bool
}

// Fleet puts pieces in play, and keeps them.
func (r Referee) Fleet(pieces []seabattle.Piece) *Fleet {
	return &Fleet{r, pieces, map[seabattle.Coord]bool{}, map[seabattle.Coord]bool{}}
}

// At returns the piece on a cell and its class, or nil.
func (f *Fleet) At(c seabattle.Coord) (*seabattle.Piece, seabattle.Class) {
	for i, p := range f.Pieces {
		if slices.Contains(p.Cells, c) {
			class, _ := Class(f.Rules, p.Class)
			return &f.Pieces[i], class
		}
	}
	return nil, seabattle.Class{}
}

// Unhit lists the cells of a piece that have not been fired at.
func (f *Fleet) Unhit(p seabattle.Piece) []seabattle.Coord {
	return slices.DeleteFunc(slices.Clone(p.Cells), func(c seabattle.Coord) bool { return f.Fired[c] })
}

func counts(c seabattle.Class) bool { return c.Role == seabattle.Ship || c.Role == seabattle.Submarine }

// Afloat counts the ships that are not sunk.
func (f *Fleet) Afloat() int {
	n := 0
	for _, p := range f.Pieces {
		if class, _ := Class(f.Rules, p.Class); counts(class) && len(f.Unhit(p)) > 0 {
			n++
		}
	}
	return n
}

// Answer is what a shot at an unfired cell would be told.
func (f *Fleet) Answer(at seabattle.Coord) seabattle.Shot {
	shot := seabattle.Shot{At: at, Result: seabattle.Miss}
	p, class := f.At(at)
	switch {
	case p == nil:
		return shot
	case !counts(class):
		shot.Result = seabattle.Triggered
	case len(f.Unhit(*p)) > 1:
		shot.Result = seabattle.Hit
	default:
		shot.Result = seabattle.Sunk
	}
	answers, sunk := f.Rules.Answers, shot.Result == seabattle.Sunk
	special := class.Role != seabattle.Ship || class.Moves || class.MayTouch || class.Effect != nil
	if special || answers == seabattle.NameHits || sunk && (answers == seabattle.ShowSunk || answers == seabattle.NameSunk) {
		shot.Class = class.Name
	}
	if sunk && answers == seabattle.ShowSunk {
		shot.Wreck = Sorted(p.Cells)
	}
	return shot
}

// Fire answers a shot at an unfired cell, and takes the damage.
func (f *Fleet) Fire(at seabattle.Coord) seabattle.Shot {
	shot := f.Answer(at)
	f.Fired[at] = true
	if p, class := f.At(at); class.Moves && shot.Result == seabattle.Hit {
		p.Cells = f.Unhit(*p)
	}
	return shot
}

// Unfired lists the cells not yet fired at, in reading order.
func (f *Fleet) Unfired() []seabattle.Coord {
	return f.Unhit(seabattle.Piece{Cells: Cells(f.Rules)})
}

// Secrets lists the cells that may be disclosed, in reading order.
func (f *Fleet) Secrets(of seabattle.Secret) []seabattle.Coord {
	return slices.DeleteFunc(f.Unfired(), func(c seabattle.Coord) bool {
		p, class := f.At(c)
		fits := of == seabattle.ShipCell && counts(class) || of == seabattle.MineCell && class.Role == seabattle.Mine
		return p == nil || !fits || f.Disclosed[c]
	})
}

// Ship returns the one piece of a class, and the other pieces.
func (f *Fleet) Ship(class string) (ship *seabattle.Piece, others []seabattle.Piece) {
	for i, p := range f.Pieces {
		if p.Class == class {
			ship = &f.Pieces[i]
		} else {
			others = append(others, p)
		}
	}
	return ship, others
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
	return len(to) == 0 || len(to) == len(ship.Cells) && connected(to, near) &&
		!slices.ContainsFunc(to, func(c seabattle.Coord) bool { return f.Fired[c] || !OnBoard(f.Rules, c) }) &&
		f.hasRoom(others, seabattle.Piece{Class: class, Cells: to}) == nil
}

// Fly makes a legal flight, and returns what is said of it.
func (f *Fleet) Fly(class string, to []seabattle.Coord) seabattle.Flight {
	ship, _ := f.Ship(class)
	flight := seabattle.Flight{Class: class}
	for _, c := range Sorted(ship.Cells) {
		if f.Disclosed[c] {
			flight.Voided = append(flight.Voided, c)
			delete(f.Disclosed, c)
		}
	}
	if len(to) > 0 {
		ship.Cells = Sorted(to)
	}
	return flight
}

// Allowed lists the cells that a turn may use, given the fleets of its player
// and of the other.
func Allowed(turn seabattle.Turn, own, enemy *Fleet) []seabattle.Coord {
	switch turn.Action {
	case seabattle.Disclose:
		return own.Secrets(turn.Secret)
	case seabattle.Relocate:
		return own.Havens(turn.Class)
	}
	return enemy.Unfired()
}

// Legal reports whether a move may be made on a turn, given the fleets of the
// turn's player and of the other. The zero turn is a game that is over.
func Legal(turn seabattle.Turn, m seabattle.Move, own, enemy *Fleet) bool {
	switch {
	case turn.Player == seabattle.Nobody, m.Seq != 0 && m.Seq != turn.Seq:
		return false
	case m.Action == seabattle.Resign || m.Action == seabattle.Forfeit:
		return len(m.Cells) == 0 && (m.Player == seabattle.First || m.Player == seabattle.Second)
	case m.Player != turn.Player || m.Action != turn.Action:
		return false
	case m.Action == seabattle.Relocate:
		return own.MayFly(turn.Class, m.Cells)
	}
	chosen := slices.DeleteFunc(Allowed(turn, own, enemy), func(c seabattle.Coord) bool { return !slices.Contains(m.Cells, c) })
	return len(chosen) == len(m.Cells) && len(chosen) == max(turn.Shots, 1)
}
