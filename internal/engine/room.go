package engine

import "github.com/seabattle/seabattle/internal/geom"

// maxRoomWork bounds CheckRoom, in decks laid, to about a millisecond.
const maxRoomWork = 200_000

// CheckRoom objects to an event that has passed Check, but would leave a known
// deck with no ship to be part of, or make an earlier reading false.
func (k *Knowledge) CheckRoom(e *Event) Objection {
	nothingToContradict := k.wounded == 0 && k.decksSeen == 0 && k.clues == nil
	if e.Result == Miss && nothingToContradict {
		return Objection{}
	}
	after := k.Clone()
	if conflict := after.apply(e); conflict != nil {
		return Objection{"earlier-reading", conflict}
	}
	if after.woundedMayBeSunk || after.blinded { // a withheld shot may have sunk a ship that is yet to be announced
		return Objection{}
	}
	strict := strictSearch{work: maxRoomWork}
	for i, q := range after.cells() {
		c := Cell(i)
		if !q.needsShip() || !k.mayAffect(e, c) || after.hasRoom(c, &strict) {
			continue
		}
		// A stored chart may have been impossible before, and must still take answers.
		impossibleBefore := k.at(c).needsShip() && !k.woundedMayBeSunk && !k.hasRoom(c, &strict)
		if !impossibleBefore {
			return Objection{"no-room-left", after.around(c)}
		}
	}
	return Objection{}
}

// mayAffect reports whether an event could take the room of a ship that covers c.
func (k *Knowledge) mayAffect(e *Event, c Cell) bool {
	if e.Result != Miss && e.Result != Hit || k.clues != nil {
		return true
	}
	step := geom.Sub(k.rules.Point(c), k.rules.Point(e.At))
	return max(step.Col, -step.Col, step.Row, -step.Row) <= k.rules.largest+1
}

// hasRoom reports whether some ship afloat can cover a known deck.
func (k *Knowledge) hasRoom(c Cell, strict *strictSearch) bool {
	if strict.spend(k.rules.Size() / 8) {
		return true
	}
	q := k.at(c)
	if q.state() == wounded {
		return k.locate(&Event{At: c, Result: Hit, Class: q.class()}, strict).found
	}
	for class := range k.rules.Classes {
		if !q.mayBeOf(class) {
			continue
		}
		for _, result := range []Result{Hit, Sunk} {
			if k.locate(&Event{At: c, Result: result, Class: class}, strict).found {
				return true
			}
		}
	}
	return false
}
