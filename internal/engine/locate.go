package engine

import (
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// Which ships an answer could be about. All of it is sound, and none of it
// searches further than one ship.

// located is what all the ships that fit an answer have in common.
type located struct {
	found bool
	sure  []Cell
	class int  // or NoClass, if they differ
	whole bool // sure is the whole ship
}

// strictSearch makes locate also mind the wounded cells around a position, and
// stop at the first that fits. Stored charts are not held to that.
type strictSearch struct{ work int }

// locate finds the ships that a Hit or a Sunk could be about.
func (k *Knowledge) locate(e *Event, strict *strictSearch) located {
	ship := located{class: NoClass}
	largest := 0
	for class := range k.rules.Classes {
		if !k.couldAnswer(class, e) {
			continue
		}
		cells, ok := search{k, e, class, &k.rules.Classes[class], strict}.run()
		switch {
		case !ok:
			continue
		case strict != nil:
			return located{found: true}
		case ship.found:
			ship.sure, ship.class = intersect(ship.sure, cells), NoClass
		default:
			ship = located{found: true, sure: cells, class: class}
		}
		if c := &k.rules.Classes[class]; !c.Moves {
			largest = max(largest, c.Size)
		}
	}
	ship.whole = len(ship.sure) >= largest
	return ship
}

// couldAnswer reports whether a piece of the class is left that would answer so.
func (k *Knowledge) couldAnswer(class int, e *Event) bool {
	c := &k.rules.Classes[class]
	named := class == e.Class || e.Class == NoClass && !c.Special
	return named && k.PiecesLeft(class) > 0 && c.Ship == (e.Result != Triggered) && (c.MayTouch || !k.at(e.At).has(barredBit))
}

// search looks for the positions of one class that fit an answer.
type search struct {
	k      *Knowledge
	e      *Event
	index  int
	class  *Class
	strict *strictSearch
}

// run returns the cells that all such positions share, and whether there is any.
func (s search) run() (sure []Cell, found bool) {
	e, c := s.e, s.class
	if c.Moves {
		sure = []Cell{e.At}
		return sure, (s.k.DecksLeft(s.index) <= 1) == (e.Result == Sunk) && (e.Cells == nil || slices.Equal(e.Cells, sure))
	}
	if e.Cells != nil && len(e.Cells) != c.Size {
		return nil, false
	}
	group := s.sameShip()
	if len(group) > c.Size || slices.ContainsFunc(group, func(at Cell) bool { return !s.hit(at) }) {
		return nil, false
	}
	if c.Joined {
		return s.runJoined(group)
	}
	position := make([]Cell, 0, c.Size)
	for _, form := range c.Forms {
		for i := range form.Points {
			if s.strict != nil {
				if s.strict.work -= c.Size; s.strict.work < 0 {
					return nil, true // what is not ruled out stands
				}
			}
			var fits bool
			switch position, fits = s.lay(form, i, position[:0]); {
			case !fits || !containsAll(position, group):
			case s.strict != nil:
				if !s.touchesOther(position) {
					return nil, true
				}
			case found:
				sure = intersect(sure, position)
			default:
				sure, found = slices.Clone(position), true
			}
		}
	}
	return sure, found
}

// lay puts a form's nth deck on the cell of the answer, and says if it fits there.
func (s search) lay(form Form, n int, position []Cell) (_ []Cell, fits bool) {
	r, sinks := s.k.rules, s.e.Result == Sunk
	if form.Vital != NoVital && (n == form.Vital) != sinks {
		return position, false
	}
	corner, afloat := geom.Sub(r.Point(s.e.At), form.Points[n]), false
	for i, p := range form.Points {
		if p = geom.Add(corner, p); !r.Contains(p) {
			return position, false
		}
		unhit := s.unhit(r.Cell(p))
		if !unhit && !s.hit(r.Cell(p)) {
			return position, false
		}
		position, afloat = append(position, r.Cell(p)), afloat || unhit && (form.Vital == NoVital || i == form.Vital)
	}
	return position, afloat != sinks
}

func (s search) runJoined(group []Cell) (sure []Cell, found bool) {
	r, size := s.k.rules, s.class.Size
	switch {
	case s.e.Result == Sunk:
		pool := r.flood(s.e.At, geom.Ring, s.hit, size+1)
		if len(pool) == size {
			return pool, containsAll(pool, group)
		}
		return group, len(pool) > size
	case s.strict != nil:
		s.strict.work -= size
		pool := r.flood(s.e.At, geom.Ring, func(c Cell) bool { return s.hit(c) || s.unhit(c) }, size+1)
		return nil, len(group) < size && (len(pool) > size || len(pool) == size && slices.ContainsFunc(pool, s.unhit))
	}
	return group, len(group) < size
}

func (s search) inWreck(at Cell) bool { return s.e.Cells == nil || slices.Contains(s.e.Cells, at) }

// hit reports whether a cell can be a hit deck of this ship.
func (s search) hit(at Cell) bool {
	q := s.k.at(at)
	fits := q.state() == wounded && (q.class() == s.index || q.class() == NoClass && !s.class.Special) ||
		q.state() == withheld && !s.class.Special
	return (fits || at == s.e.At) && s.inWreck(at)
}

// unhit reports whether a cell can be a deck of this ship that is not fired at.
func (s search) unhit(at Cell) bool {
	q := s.k.at(at)
	fits := q.state() == deck && (q.class() == s.index || q.class() == NoClass) ||
		q.state() == open && !q.has(shipFreeBit) && (s.class.MayTouch || !q.has(barredBit))
	return fits && at != s.e.At && (s.e.Result == Hit || s.class.vital) && s.inWreck(at)
}

// sameShip lists hit cells that must belong to this ship.
func (s search) sameShip() []Cell {
	steps := s.k.rules.Spacing.Halo()
	if s.class.MayTouch {
		steps = nil
	}
	group := s.k.rules.flood(s.e.At, steps, s.k.holdsSpacedShip, s.class.Size+1)
	if s.class.Count == 1 && *s.k.struck(s.index) > 0 {
		group = s.k.cellsWhere(group, func(q square) bool { return q.state() == wounded && q.class() == s.index })
	}
	return group
}

// touchesOther reports whether a position comes too close to a wounded deck that is not its own.
func (s search) touchesOther(position []Cell) bool {
	if s.class.MayTouch {
		return false
	}
	for _, deck := range position {
		for c := range s.k.rules.Neighbours(deck, s.k.rules.Spacing.Halo()) {
			if s.k.holdsSpacedShip(c) && !slices.Contains(position, c) {
				return true
			}
		}
	}
	return false
}

func containsAll(cells, wanted []Cell) bool {
	return !slices.ContainsFunc(wanted, func(c Cell) bool { return !slices.Contains(cells, c) })
}

// intersect removes from cells what is not in other.
func intersect(cells, other []Cell) []Cell {
	return slices.DeleteFunc(cells, func(c Cell) bool { return !slices.Contains(other, c) })
}
