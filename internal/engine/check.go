package engine

import (
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// Objection is why an event cannot be true. The zero Objection is none.
type Objection struct {
	Reason Reason
	Cells  []Cell // those in conflict with the event
}

// Reason names an objection. The names reach users, in Error.Reason.
type Reason string

// Reasons has each reason in English.
var Reasons = map[Reason]string{
	"mine-there":      "a mine was disclosed there",
	"ship-there":      "a ship was disclosed there",
	"other-there":     "earlier answers show another piece there",
	"sunk-already":    "the ship there has sunk already",
	"ship-free":       "a reading showed no ship there",
	"spacing":         "the spacing keeps such a piece away from there",
	"needs-class":     "the answer must say which piece it is",
	"no-such-piece":   "no such piece is left that is not a ship",
	"all-disclosed":   "all that is left was disclosed elsewhere",
	"deck-count":      "the fleet's decks would not add up",
	"no-ship-fits":    "no ship that is left fits the hits and misses around it",
	"nothing-there":   "no such piece can be there",
	"not-disclosed":   "no ship stands disclosed there",
	"no-such-sinking": "no such ship is left that a withheld shot could have sunk",
	"no-such-miss":    "it comes with a miss that is not on the chart",
	"fewer-decks":     "the fleet has fewer such decks",
	"reading-misfits": "it does not fit what is known of those cells",
	"earlier-reading": "an earlier reading says otherwise",
	"no-room-left":    "a ship would be left with no room",
	"unknown-kind":    "it is not about a board",
}

// Check objects to an event that plainly contradicts what is known. The event
// is well formed, and its cell is open to it. Stored games are held to this
// check, so it must never grow stricter: CheckRoom may.
func (k *Knowledge) Check(e *Event) Objection {
	switch e.Kind {
	case Fired, FiredBack:
		reason := k.checkShot(e)
		if reason == "spacing" || reason == "no-ship-fits" {
			return Objection{reason, k.inTheWay(e)}
		}
		return Objection{Reason: reason}
	case Disclosed:
		return Objection{Reason: k.checkDisclosure(e)}
	case Flew:
		for i, c := range e.Cells {
			if q := k.at(c); q.state() != deck || !q.has(disclosedBit) || i > 0 && e.Cells[i-1] == c {
				return Objection{"not-disclosed", []Cell{c}}
			}
		}
		return Objection{}
	case Counted:
		return Objection{Reason: k.checkReading(e)}
	case Sank:
		if c := &k.rules.Classes[e.Class]; c.Special || !k.blinded || k.ships == 0 || k.PiecesLeft(e.Class) == 0 {
			return Objection{Reason: "no-such-sinking"}
		}
		return Objection{}
	default:
		return Objection{Reason: "unknown-kind"}
	}
}

func (k *Knowledge) checkShot(e *Event) Reason {
	q := k.at(e.At)
	onMine := e.Class != NoClass && k.rules.Classes[e.Class].Mine
	isDeck := q.state() == deck || q.state() == wreckedUnhit
	switch {
	case q.state() == mine && !onMine:
		return "mine-there"
	case e.Result == Withheld:
		return ""
	case isDeck && !e.onShip() && q.has(disclosedBit):
		return "ship-there"
	case isDeck && !e.onShip(), isDeck && e.Class != NoClass && q.class() != NoClass && e.Class != q.class():
		return "other-there"
	case e.Result == Miss:
		return ""
	case q.state() == wreckedUnhit && e.Result == Sunk:
		return "sunk-already"
	case q.state() == wreckedUnhit:
		return ""
	case q.has(shipFreeBit) && (e.onShip() || k.isClear(e.At)):
		return "ship-free"
	case k.isClear(e.At) || q.has(barredBit) && !k.loose(e.Class):
		return "spacing"
	case e.Result == Triggered && e.Class == NoClass:
		return "needs-class"
	case e.Result == Triggered && !k.couldAnswer(e.Class, e):
		return "no-such-piece"
	case !q.has(disclosedBit) && (onMine && k.Undisclosed(MineCell, 0) == 0 || e.onShip() && k.Undisclosed(ShipCell, 0) == 0):
		return "all-disclosed"
	case e.Result == Triggered:
		return ""
	case !k.decksAddUp(e.Result):
		return "deck-count"
	case e.Result == Hit && k.debris && (e.Class == NoClass || k.rules.Classes[e.Class].vital):
		return "" // it may be any deck of a ship that has sunk
	case !k.locate(e, nil).found:
		return "no-ship-fits"
	}
	return ""
}

func (k *Knowledge) decksAddUp(result Result) bool {
	if result == Hit {
		return k.decks > k.ships
	}
	return k.ships > 1 || k.ships == 1 && (k.decks <= 1 || k.blinded || k.rules.anyVital)
}

func (k *Knowledge) checkDisclosure(e *Event) Reason {
	q := k.at(e.At)
	if k.isClear(e.At) || k.Undisclosed(e.Secret, 0) == 0 ||
		e.Secret == ShipCell && q.has(shipFreeBit) || e.Secret == MineCell && q.state() != open {
		return "nothing-there"
	}
	return ""
}

func (k *Knowledge) checkReading(e *Event) Reason {
	decks := int(k.rules.blank.decks)
	if e.Class != NoClass {
		decks = k.rules.Classes[e.Class].Count * k.rules.Classes[e.Class].Size
	}
	switch _, _, possible := k.weigh(clueOf(e)); {
	case e.OfMiss && k.at(e.At).state() != missed:
		return "no-such-miss"
	case e.Count > decks:
		return "fewer-decks"
	case !possible:
		return "reading-misfits"
	}
	return ""
}

// maxRoomWork bounds CheckRoom, in decks laid, to about a millisecond.
const maxRoomWork = 200_000

// CheckRoom objects to an event that has passed Check, but would leave a known
// deck with no ship to be part of, or make an earlier reading false.
func (k *Knowledge) CheckRoom(e *Event) Objection {
	if e.Result == Miss && k.wounded == 0 && k.decksSeen == 0 && !k.clues.any {
		return Objection{}
	}
	after := k.Clone()
	if conflict := after.apply(e); conflict != nil {
		return Objection{"earlier-reading", conflict}
	}
	if after.strays || after.blinded { // a withheld shot may have sunk a ship that is yet to be announced
		return Objection{}
	}
	strict := strictSearch{maxRoomWork}
	for c, q := range after.cells() {
		if q.state() != wounded && q.state() != deck || !k.mayAffect(e, Cell(c)) || after.hasRoom(Cell(c), &strict) {
			continue
		}
		// A stored chart may have been impossible before, and must still take answers.
		if was := k.at(Cell(c)).state(); was != wounded && was != deck || k.strays || k.hasRoom(Cell(c), &strict) {
			return Objection{"no-room-left", after.around(Cell(c))}
		}
	}
	return Objection{}
}

// mayAffect reports whether an event could take the room of a ship that covers c.
func (k *Knowledge) mayAffect(e *Event, c Cell) bool {
	step := geom.Sub(k.rules.Point(c), k.rules.Point(e.At))
	return e.Result != Miss && e.Result != Hit || k.clues.any || max(step.Col, -step.Col, step.Row, -step.Row) <= k.rules.largest+1
}

// hasRoom reports whether some ship afloat can cover a known deck.
func (k *Knowledge) hasRoom(c Cell, strict *strictSearch) bool {
	q := k.at(c)
	if strict.work -= k.rules.Size() / 8; strict.work < 0 {
		return true
	}
	if q.state() == wounded {
		return k.locate(&Event{At: c, Result: Hit, Class: q.class()}, strict).found
	}
	for class := range k.rules.Classes {
		if q.class() != NoClass && q.class() != class {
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

// inTheWay lists what is known near a refused hit: pieces and misses beside it,
// and the hits that were said to be on the same ship.
func (k *Knowledge) inTheWay(e *Event) []Cell {
	cells := k.around(e.At)
	for c := range k.rules.Neighbours(e.At, k.rules.Spacing.Halo()) {
		if (k.holds(c, NoClass) == yes || k.at(c).state() == mine || k.at(c).state() == spent) && !slices.Contains(cells, c) {
			cells = append(cells, c)
		}
	}
	if e.Class != NoClass && k.rules.Classes[e.Class].Count == 1 {
		cells = k.cellsWhere(cells, func(q square) bool { return q.state() == wounded && q.class() == e.Class })
	}
	return cells
}

// around lists the known decks joined to c, and then the misses beside them.
func (k *Knowledge) around(c Cell) []Cell {
	cells := k.rules.flood(c, geom.Sides, k.isWounded, k.rules.largest+1)
	slices.Sort(cells)
	for _, deck := range slices.Clip(cells) {
		for next := range k.rules.Neighbours(deck, geom.Sides) {
			if k.at(next).state() == missed && !slices.Contains(cells, next) {
				cells = append(cells, next)
			}
		}
	}
	return cells
}

// CanFly reports whether a class is a ship that moves, is wounded, and is afloat.
func (k *Knowledge) CanFly(class int) bool {
	return k.rules.Classes[class].Moves && *k.struck(class) > 0 && k.PiecesLeft(class) > 0
}
