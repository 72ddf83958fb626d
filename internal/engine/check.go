package engine

import (
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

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
		return k.checkFlight(e.Cells)
	case Counted:
		return Objection{Reason: k.checkReading(e)}
	case Sank:
		return Objection{Reason: k.checkSinking(e.Class)}
	default:
		return Objection{Reason: "unknown-kind"}
	}
}

// checkShot holds an answer to what is known to be on its cell.
func (k *Knowledge) checkShot(e *Event) Reason {
	q := k.at(e.At)
	isDeck := q.state() == deck || q.state() == wreckedUnhit
	namesOtherClass := e.Class != NoClass && !q.mayBeOf(e.Class)
	switch {
	case q.state() == mine && !k.namesMine(e):
		return "mine-there"
	case e.Result == Withheld:
		return ""
	case isDeck && !e.onShip() && q.has(disclosedBit):
		return "ship-there"
	case isDeck && (!e.onShip() || namesOtherClass):
		return "other-there"
	case e.Result == Miss:
		return ""
	case q.state() == wreckedUnhit && e.Result == Sunk:
		return "sunk-already"
	case q.state() == wreckedUnhit:
		return ""
	}
	return k.checkPieceFound(e)
}

// checkPieceFound asks whether a piece that is still in play can be on the cell of an answer.
func (k *Knowledge) checkPieceFound(e *Event) Reason {
	q := k.at(e.At)
	switch {
	case q.has(shipFreeBit) && (e.onShip() || k.isClear(e.At)):
		return "ship-free"
	case k.isClear(e.At) || q.has(barredBit) && !k.mayTouch(e.Class):
		return "spacing"
	case e.Result == Triggered && e.Class == NoClass:
		return "needs-class"
	case e.Result == Triggered && !k.couldAnswer(e.Class, e):
		return "no-such-piece"
	case !q.has(disclosedBit) && k.allDisclosed(e):
		return "all-disclosed"
	case e.Result == Triggered:
		return ""
	case !k.decksAddUp(e.Result):
		return "deck-count"
	case e.Result == Hit && k.mayBeDeckOfWreck(e.Class):
		return ""
	case !k.locate(e, nil).found:
		return "no-ship-fits"
	}
	return ""
}

func (k *Knowledge) namesMine(e *Event) bool {
	return e.Class != NoClass && k.rules.Classes[e.Class].Mine
}

// allDisclosed reports whether every piece of the kind that an answer claims has been disclosed.
func (k *Knowledge) allDisclosed(e *Event) bool {
	if k.namesMine(e) && k.Undisclosed(MineCell, 0) == 0 {
		return true
	}
	return e.onShip() && k.Undisclosed(ShipCell, 0) == 0
}

// mayBeDeckOfWreck reports whether a hit may be on a ship that a vital cell has sunk.
func (k *Knowledge) mayBeDeckOfWreck(class int) bool {
	return k.openMayBeSunk && (class == NoClass || k.rules.Classes[class].vital)
}

// decksAddUp reports whether a Hit or a Sunk leaves a deck for each ship afloat, and none over.
func (k *Knowledge) decksAddUp(result Result) bool {
	switch {
	case result == Hit:
		return k.decks > k.ships
	case k.ships == 1:
		return k.decks <= 1 || k.blinded || k.rules.anyVital
	}
	return k.ships > 1
}

func (k *Knowledge) checkDisclosure(e *Event) Reason {
	switch q := k.at(e.At); {
	case k.isClear(e.At),
		k.Undisclosed(e.Secret, 0) == 0,
		e.Secret == ShipCell && q.has(shipFreeBit),
		e.Secret == MineCell && q.state() != open:
		return "nothing-there"
	}
	return ""
}

func (k *Knowledge) checkFlight(voided []Cell) Objection {
	for i, c := range voided {
		repeated := i > 0 && voided[i-1] == c
		if repeated || !k.at(c).isDisclosedDeck() {
			return Objection{"not-disclosed", []Cell{c}}
		}
	}
	return Objection{}
}

func (k *Knowledge) checkReading(e *Event) Reason {
	decks := int(k.rules.blank.decks)
	if e.Class != NoClass {
		class := &k.rules.Classes[e.Class]
		decks = class.Count * class.Size
	}
	told := clueOf(e)
	_, _, possible := k.weigh(&told)
	switch {
	case e.OfMiss && k.at(e.At).state() != missed:
		return "no-such-miss"
	case e.Count > decks:
		return "fewer-decks"
	case !possible:
		return "reading-misfits"
	}
	return ""
}

func (k *Knowledge) checkSinking(class int) Reason {
	maySinkUnseen := k.blinded && !k.rules.Classes[class].Special
	if !maySinkUnseen || k.ships == 0 || k.PiecesLeft(class) == 0 {
		return "no-such-sinking"
	}
	return ""
}

// inTheWay lists what is known near a refused hit: pieces and misses beside it,
// and the hits that were said to be on the same ship.
func (k *Knowledge) inTheWay(e *Event) []Cell {
	cells := k.around(e.At)
	for c := range k.rules.Neighbours(e.At, k.rules.Spacing.Halo()) {
		if k.holdsPiece(c) && !slices.Contains(cells, c) {
			cells = append(cells, c)
		}
	}
	if e.Class != NoClass && k.rules.Classes[e.Class].Count == 1 {
		cells = k.appendWounded(cells, e.Class)
	}
	return cells
}

func (k *Knowledge) holdsPiece(c Cell) bool {
	return k.holds(c, NoClass) == yes || k.at(c).state() == mine || k.at(c).state() == spent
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
