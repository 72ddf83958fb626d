package engine

import (
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// search looks for the positions of one class that fit an answer.
type search struct {
	known  *Knowledge
	answer *Event
	index  int // of the class
	class  *Class
	strict *strictSearch // or nil
}

// run returns the cells that all such positions share, and whether there is any.
func (s *search) run() (sure []Cell, found bool) {
	if s.class.Moves {
		return s.runMoving()
	}
	if wreck := s.answer.Cells; wreck != nil && len(wreck) != s.class.Size {
		return nil, false
	}
	group := s.sameShip()
	if len(group) > s.class.Size || slices.ContainsFunc(group, func(at Cell) bool { return !s.mayBeHit(at) }) {
		return nil, false
	}
	if s.class.Joined {
		return s.runJoined(group)
	}
	return s.runForms(group)
}

// runMoving is run for a ship that moves. Only the deck that was hit is sure.
func (s *search) runMoving() (sure []Cell, found bool) {
	e := s.answer
	sure = []Cell{e.At}
	isLastDeck := s.known.DecksLeft(s.index) <= 1
	fitsWreck := e.Cells == nil || slices.Equal(e.Cells, sure)
	return sure, isLastDeck == (e.Result == Sunk) && fitsWreck
}

// runForms tries each deck of each form on the cell of the answer. A position must cover the group.
func (s *search) runForms(group []Cell) (sure []Cell, found bool) {
	buffer := make([]Cell, 0, s.class.Size)
	for _, form := range s.class.Forms {
		for n := range form.Points {
			if s.strict != nil && s.strict.spend(s.class.Size) {
				return nil, true
			}
			position, fits := s.lay(form, n, buffer)
			if !fits || !containsAll(position, group) {
				continue
			}
			switch {
			case s.strict != nil:
				if !s.touchesOther(position) {
					return nil, true
				}
			case found:
				sure = intersect(sure, position)
			default:
				sure = slices.Clone(position)
				found = true
			}
		}
	}
	return sure, found
}

// lay puts a form's nth deck on the cell of the answer, and says if it fits
// there. It writes the position into an empty buffer.
func (s *search) lay(form Form, n int, buffer []Cell) (position []Cell, fits bool) {
	r := s.known.rules
	sinks := s.answer.Result == Sunk
	if form.Vital != NoVital && (n == form.Vital) != sinks {
		return nil, false
	}
	corner := geom.Sub(r.Point(s.answer.At), form.Points[n])
	position = buffer
	afloat := false
	for i, offset := range form.Points {
		p := geom.Add(corner, offset)
		if !r.Contains(p) {
			return nil, false
		}
		c := r.Cell(p)
		if s.mayBeUnhit(c) {
			afloat = afloat || form.Vital == NoVital || i == form.Vital
		} else if !s.mayBeHit(c) {
			return nil, false
		}
		position = append(position, c)
	}
	return position, afloat != sinks
}

// runJoined is run for a ship of any joined shape. Its shapes are too many to
// try, so it counts the cells that the ship could reach.
func (s *search) runJoined(group []Cell) (sure []Cell, found bool) {
	size := s.class.Size
	switch {
	case s.answer.Result == Sunk:
		hits := s.known.rules.flood(s.answer.At, geom.Ring, s.mayBeHit, size+1)
		if len(hits) == size {
			return hits, containsAll(hits, group)
		}
		return group, len(hits) > size
	case s.strict != nil:
		s.strict.spend(size)
		return nil, len(group) < size && s.hasRoomToStayAfloat()
	}
	return group, len(group) < size
}

// hasRoomToStayAfloat reports whether a joined ship can reach enough cells, with an unhit one among them.
func (s *search) hasRoomToStayAfloat() bool {
	size := s.class.Size
	mayBeDeck := func(c Cell) bool { return s.mayBeHit(c) || s.mayBeUnhit(c) }
	room := s.known.rules.flood(s.answer.At, geom.Ring, mayBeDeck, size+1)
	return len(room) > size || len(room) == size && slices.ContainsFunc(room, s.mayBeUnhit)
}

// fitsWreck reports whether a cell is in the wreck that the answer shows, if it shows one.
func (s *search) fitsWreck(at Cell) bool {
	return s.answer.Cells == nil || slices.Contains(s.answer.Cells, at)
}

// mayBeHit reports whether a cell can be a hit deck of this ship.
func (s *search) mayBeHit(at Cell) bool {
	var fits bool
	switch q := s.known.at(at); {
	case at == s.answer.At:
		fits = true
	case q.state() == wounded:
		fits = q.class() == s.index || q.class() == NoClass && !s.class.Special
	case q.state() == withheld:
		fits = !s.class.Special
	}
	return fits && s.fitsWreck(at)
}

// mayBeUnhit reports whether a cell can be a deck of this ship that is not fired at.
func (s *search) mayBeUnhit(at Cell) bool {
	hasUnhitDecks := s.answer.Result == Hit || s.class.vital
	if !hasUnhitDecks || at == s.answer.At {
		return false
	}
	var fits bool
	switch q := s.known.at(at); {
	case q.state() == deck:
		fits = q.mayBeOf(s.index)
	case q.state() == open && !q.has(shipFreeBit):
		fits = s.class.MayTouch || !q.has(barredBit)
	}
	return fits && s.fitsWreck(at)
}

// sameShip lists hit cells that must belong to this ship.
func (s *search) sameShip() []Cell {
	k := s.known
	steps := k.rules.Spacing.Halo()
	if s.class.MayTouch {
		steps = nil
	}
	group := k.rules.flood(s.answer.At, steps, k.holdsSpacedShip, s.class.Size+1)
	if s.class.Count == 1 && *k.struck(s.index) > 0 {
		group = k.appendWounded(group, s.index)
	}
	return group
}

// touchesOther reports whether a position comes too close to a wounded deck that is not its own.
func (s *search) touchesOther(position []Cell) bool {
	if s.class.MayTouch {
		return false
	}
	k := s.known
	for _, deck := range position {
		for c := range k.rules.Neighbours(deck, k.rules.Spacing.Halo()) {
			if k.holdsSpacedShip(c) && !slices.Contains(position, c) {
				return true
			}
		}
	}
	return false
}

func containsAll(cells, wanted []Cell) bool {
	return !slices.ContainsFunc(wanted, func(c Cell) bool { return !slices.Contains(cells, c) })
}
