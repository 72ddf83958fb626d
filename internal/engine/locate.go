package engine

import "slices"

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

// spend uses up some work, and reports whether it has run out. From then on
// nothing more is ruled out.
func (s *strictSearch) spend(work int) (exhausted bool) {
	s.work -= work
	return s.work < 0
}

// locate finds the ships that a Hit or a Sunk could be about. It never rules
// out the true one. It is no search for layouts: it lays one ship on one cell,
// and so is quick enough to run during a move.
func (k *Knowledge) locate(e *Event, strict *strictSearch) located {
	ship := located{class: NoClass}
	largest := 0
	for index := range k.rules.Classes {
		if !k.couldAnswer(index, e) {
			continue
		}
		class := &k.rules.Classes[index]
		s := search{known: k, answer: e, index: index, class: class, strict: strict}
		cells, found := s.run()
		switch {
		case !found:
			continue
		case strict != nil:
			return located{found: true}
		case ship.found:
			ship.sure = intersect(ship.sure, cells)
			ship.class = NoClass
		default:
			ship = located{found: true, sure: cells, class: index}
		}
		if !class.Moves {
			largest = max(largest, class.Size)
		}
	}
	ship.whole = len(ship.sure) >= largest
	return ship
}

// couldAnswer reports whether a piece of the class is left that would answer so.
func (k *Knowledge) couldAnswer(class int, e *Event) bool {
	c := &k.rules.Classes[class]
	fitsName := class == e.Class || e.Class == NoClass && !c.Special
	if !fitsName || k.PiecesLeft(class) <= 0 {
		return false
	}
	fitsResult := c.Ship == (e.Result != Triggered)
	fitsSpacing := c.MayTouch || !k.at(e.At).has(barredBit)
	return fitsResult && fitsSpacing
}

// intersect removes from cells what is not in other.
func intersect(cells, other []Cell) []Cell {
	return slices.DeleteFunc(cells, func(c Cell) bool { return !slices.Contains(other, c) })
}
