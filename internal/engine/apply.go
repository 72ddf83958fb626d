package engine

import "github.com/seabattle/seabattle/internal/geom"

// Apply takes in an event about this board. It is the only way that knowledge
// changes, but for the shortcut ApplyMiss.
func (k *Knowledge) Apply(e *Event) { k.apply(e) }

// apply returns the cells of a reading that the event contradicts, if any.
func (k *Knowledge) apply(e *Event) (conflict []Cell) {
	addedClues := 0
	switch e.Kind {
	case Fired, FiredBack:
		k.applyShot(e)
	case Disclosed:
		k.applyDisclosure(e.At, e.Secret)
	case Flew:
		k.applyFlight(e.Cells)
	case Counted:
		addedClues = k.applyReading(e)
	case Sank:
		k.sinkUnseen(e.Class)
	default:
		panic("engine: the event is not about a board")
	}
	if addedClues > 0 {
		conflict = k.followClues(len(k.clues.open)-addedClues, everywhere)
	} else if k.clues != nil {
		conflict = k.followClues(0, k.changedBy(e))
	}
	mayFindWrecks := k.woundedMayBeSunk && k.newWoundOrSinking && k.wounded > 0
	if mayFindWrecks && k.hidesWreckCells() {
		k.wreckWounded(k.hasNoShipAfloat)
		k.newWoundOrSinking = false
	}
	return conflict
}

// changedBy is where an event that has been applied may have changed what a cell can hold.
func (k *Knowledge) changedBy(e *Event) nearSet {
	isShot := e.Kind == Fired || e.Kind == FiredBack
	switch state := k.at(e.At).state(); {
	case e.Kind == Sank && !k.mayTouch(e.Class): // it names no cell
		return nowhere
	case isShot && state == withheld: // it may hold a deck, as it might before
		return nowhere
	case isShot && state == missed:
		return nearSetOf(e.At)
	case isShot && e.Result == Hit:
		return k.changedByHits(nearSetOf(e.At))
	}
	return everywhere
}

// changedByHits is where new hits on some cells may have changed what a cell can hold.
func (k *Knowledge) changedByHits(hits nearSet) nearSet {
	if k.rules.Spacing == geom.MayTouch {
		return hits
	}
	return everywhere // a hit may bar the cells beside it
}

// ApplyMiss is Apply for a true miss, on a board that has had no reading.
func (k *Knowledge) ApplyMiss(c Cell) {
	k.unfired--
	k.words[c] |= square(missed)
}

func (k *Knowledge) applyShot(e *Event) {
	k.unfired--
	if k.at(e.At).has(disclosedBit) {
		k.dropDisclosure(e.At)
	}
	switch e.Result {
	case Miss:
		k.set(e.At, missed, NoClass)
	case Triggered:
		k.set(e.At, spent, e.Class)
		k.countGone(e.Class)
		k.barHalo(e.Class, []Cell{e.At})
	case Withheld:
		k.applyWithheld(e.At)
	case Hit, Sunk:
		k.applyHit(e)
	default:
		panic("engine: unknown result")
	}
}

// dropDisclosure stops counting a cell as disclosed, when it is fired at.
func (k *Knowledge) dropDisclosure(c Cell) {
	k.words[c] &^= disclosedBit
	if k.at(c).state() == mine {
		k.minesSeen--
	} else {
		k.decksSeen--
	}
}

func (k *Knowledge) applyWithheld(c Cell) {
	k.blinded = true
	switch q := k.at(c); {
	case q.state() == deck:
		k.wound(c, NoClass)
	case q.state() == wreckedUnhit:
		k.set(c, wrecked, NoClass)
	case q.has(shipFreeBit | barredBit): // a piece that may touch would have answered
		k.set(c, missed, NoClass)
	default:
		k.set(c, withheld, NoClass)
	}
}

func (k *Knowledge) applyHit(e *Event) {
	k.decks--
	if e.Class != NoClass {
		*k.struck(e.Class)++
	}
	switch {
	case e.Result == Sunk:
		k.set(e.At, wounded, e.Class)
		k.sink(e)
	case k.at(e.At).state() == wreckedUnhit:
		k.set(e.At, wrecked, e.Class)
	case e.Class != NoClass && k.rules.Classes[e.Class].Moves:
		k.set(e.At, vacated, e.Class)
	default:
		k.wound(e.At, e.Class)
	}
}

func (k *Knowledge) wound(c Cell, class int) {
	k.set(c, wounded, class)
	if k.rules.Spacing != geom.MayTouch {
		k.barBesideHit(c)
	}
}

// countGone counts a piece as gone, if its class is known.
func (k *Knowledge) countGone(class int) {
	k.newWoundOrSinking = true
	if class != NoClass {
		*k.gone(class)++
		k.countPieces(&k.rules.Classes[class], -1)
	}
}

func (k *Knowledge) applyDisclosure(c Cell, of Secret) {
	k.words[c] |= disclosedBit
	if of == MineCell {
		k.applyDisclosedMine(c)
	} else {
		k.applyDisclosedDeck(c)
	}
}

func (k *Knowledge) applyDisclosedMine(c Cell) {
	k.minesSeen++
	k.set(c, mine, NoClass)
	if k.touchingMines == 0 {
		k.bar(c, k.rules.Spacing.Halo())
	}
}

func (k *Knowledge) applyDisclosedDeck(c Cell) {
	k.decksSeen++
	if k.at(c).state() == open {
		k.set(c, deck, NoClass)
	}
	if k.rules.Spacing == geom.Apart && k.unhitDecksAreStraight() {
		k.bar(c, geom.Corners)
	}
}

// unhitDecksAreStraight reports whether every ship that may have an unhit deck is of a straight class.
func (k *Knowledge) unhitDecksAreStraight() bool {
	for i := range k.rules.Classes {
		class := &k.rules.Classes[i]
		mayHaveUnhitDeck := k.PiecesLeft(i) > 0 || class.vital
		if class.Ship && !class.straight && mayHaveUnhitDeck {
			return false
		}
	}
	return true
}

func (k *Knowledge) applyFlight(voided []Cell) {
	for _, c := range voided {
		k.reopen(c)
		k.decksSeen--
	}
	k.forgetClues()
}
