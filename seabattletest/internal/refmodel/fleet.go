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
	Lost      map[seabattle.Coord]string // the class of each deck shot off a ship that moves
	Used      map[string]int             // how often its player has used each ability
}

// Fleet puts pieces in play, and keeps them.
func (r Referee) Fleet(pieces []seabattle.Piece) *Fleet {
	return &Fleet{r, pieces, map[seabattle.Coord]bool{}, map[seabattle.Coord]bool{}, map[seabattle.Coord]string{}, map[string]int{}}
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

// Special reports whether a class is anything but a plain ship.
func Special(c seabattle.Class) bool {
	return c.Role != seabattle.Ship || c.Moves || c.MayTouch || c.Effect != nil
}

// Gone reports whether a piece is sunk or spent.
func (f *Fleet) Gone(p seabattle.Piece) bool {
	if vital, has := f.Vital(p); has {
		return f.Fired[vital]
	}
	return !slices.ContainsFunc(p.Cells, func(c seabattle.Coord) bool { return !f.Fired[c] })
}

// Left counts the pieces of a class that are neither sunk nor spent.
func (f *Fleet) Left(class string) (n int) {
	for _, p := range f.Pieces {
		if p.Class == class && !f.Gone(p) {
			n++
		}
	}
	return n
}

// Afloat counts the ships that are not sunk.
func (f *Fleet) Afloat() (n int) {
	for _, class := range f.Rules.Fleet {
		if counts(class) {
			n += f.Left(class.Name)
		}
	}
	return n
}

// Answer is what a shot at an unfired cell would be told.
func (f *Fleet) Answer(at seabattle.Coord) seabattle.Shot {
	shot := seabattle.Shot{At: at, Result: seabattle.Miss}
	p, class := f.At(at)
	if p == nil {
		return shot
	}
	switch vital, has := f.Vital(*p); {
	case !counts(class):
		shot.Result = seabattle.Triggered
	case has && at != vital, !has && len(f.Unhit(*p)) > 1:
		shot.Result = seabattle.Hit
	default:
		shot.Result = seabattle.Sunk
	}
	answers, sunk := f.Rules.Answers, shot.Result == seabattle.Sunk
	if Special(class) || answers == seabattle.NameHits || sunk && (answers == seabattle.ShowSunk || answers == seabattle.NameSunk) {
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
		p.Cells, f.Lost[at] = f.Unhit(*p), class.Name
	}
	return shot
}

// Ask answers a question. With no water among its cells, it is not asked.
func (f *Fleet) Ask(q seabattle.Question) (r seabattle.Reading, asked bool) {
	q.Cells = slices.DeleteFunc(slices.Compact(Sorted(q.Cells)), func(c seabattle.Coord) bool { return !f.IsWater(c) })
	r.Question = q
	for _, c := range q.Cells {
		deck := f.Lost[c]
		if p, class := f.At(c); p != nil && counts(class) {
			deck = class.Name
		}
		if deck != "" && (q.Class == "" || q.Class == deck) {
			r.Count++
		}
	}
	if q.YesNo {
		r.Count = min(r.Count, 1)
	}
	return r, len(q.Cells) > 0
}

// Open reports whether a cell may be fired at.
func (f *Fleet) Open(c seabattle.Coord) bool { return f.IsWater(c) && !f.Fired[c] }

// Unfired lists the cells that may be fired at, in reading order.
func (f *Fleet) Unfired() []seabattle.Coord {
	return slices.DeleteFunc(Cells(f.Rules), func(c seabattle.Coord) bool { return !f.Open(c) })
}

// Abilities lists those that the fleet's player can still use, with the stock that is left.
func (f *Fleet) Abilities() (left []seabattle.Ability) {
	for _, a := range f.Rules.Abilities {
		if a.Stock -= f.Used[a.Name]; a.Stock > 0 && (a.Needs == "" || f.Left(a.Needs) > 0) {
			left = append(left, a)
		}
	}
	return left
}

// Ability returns the one that a move uses, if the fleet's player has it and names the right number of cells.
func (f *Fleet) Ability(m seabattle.Move) (seabattle.Ability, bool) {
	for _, a := range f.Abilities() {
		if a.Name == m.Ability {
			return a, len(m.Cells) == a.Cells && !slices.ContainsFunc(m.Cells, func(c seabattle.Coord) bool { return !OnBoard(f.Rules, c) })
		}
	}
	return seabattle.Ability{}, false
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
		!slices.ContainsFunc(to, func(c seabattle.Coord) bool { return !f.Open(c) }) &&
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
	case turn.Player == seabattle.Nobody, m.Seq != 0 && m.Seq != turn.Seq, m.Ability != "" && m.Action != seabattle.Use:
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
