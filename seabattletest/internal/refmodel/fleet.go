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
	Turns     int                        // that its player has begun
	Supply    int                        // in its player's store

	used    map[string]int // how often its player has used each ability
	kept    map[string]int // with rounds, the pieces of each class that the round began with
	stopped bool           // its player has let a turn go by, and the store does not grow
}

// Fleet puts pieces in play, and keeps them.
func (r Referee) Fleet(pieces []seabattle.Piece) *Fleet {
	return &Fleet{
		Referee:   r,
		Pieces:    pieces,
		Fired:     map[seabattle.Coord]bool{},
		Disclosed: map[seabattle.Coord]bool{},
		Lost:      map[seabattle.Coord]string{},
		Supply:    r.Rules.Supply.Start,
		used:      map[string]int{},
	}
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
	answers := f.Rules.Answers
	sunk := shot.Result == seabattle.Sunk
	namesSinking := sunk && answers != seabattle.SunkOnly
	if Special(class) || answers == seabattle.NameHits || namesSinking {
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
		f.Lost[at] = class.Name
	}
	return shot
}

// Ask answers a question. With no water among its cells, it is not asked.
func (f *Fleet) Ask(q seabattle.Question) (r seabattle.Reading, asked bool) {
	q.Cells = slices.Compact(Sorted(q.Cells))
	q.Cells = slices.DeleteFunc(q.Cells, func(c seabattle.Coord) bool { return !f.IsWater(c) })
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

// Fly makes a legal flight, and returns what is said of it. With no class, the cells say which ship moves.
func (f *Fleet) Fly(class string, to []seabattle.Coord) seabattle.Flight {
	if class == "" {
		f.moveShip(to)
		return seabattle.Flight{}
	}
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
