package engine

// sink takes in a shot that was answered Sunk.
func (k *Knowledge) sink(e *Event) {
	r := k.rules
	ship := located{sure: e.Cells, class: e.Class, whole: true}
	if e.sunk != nil {
		ship.sure = e.sunk
	} else if e.Cells == nil || e.Class == NoClass {
		ship = k.locate(e, nil)
	}
	k.ships--
	k.markWreck(ship.sure, ship.class)

	mayBeVital := r.anyVital && (ship.class == NoClass || r.Classes[ship.class].vital)
	if mayBeVital && (ship.class != NoClass || r.allVital) {
		k.words[e.At] |= vitalBit
	}
	hadBent := k.bent > 0
	k.countGone(ship.class)
	if ship.whole || !mayBeVital { // else its own decks may be open cells beside these
		k.barHalo(ship.class, ship.sure)
	}
	if !ship.whole {
		k.notePartialWreck(&ship, mayBeVital)
	}
	if k.wounded > 0 && hadBent && k.bent == 0 {
		k.barBesideEveryHit()
	}
	if k.wounded > 0 && k.allWoundedAreSunk() {
		k.wreckWounded(func(square) bool { return true })
		k.unlocated = 0
	}
	if k.wounded == 0 && !k.hidesWreckCells() {
		k.woundedMayBeSunk = false
	}
}

// sinkUnseen takes in a sinking that was announced with its class and no cell.
func (k *Knowledge) sinkUnseen(class int) {
	k.ships--
	k.woundedMayBeSunk = true
	k.openMayBeSunk = k.openMayBeSunk || k.rules.Classes[class].vital
	k.countGone(class)
}

// markWreck gives the cells of one sunk ship the next number.
func (k *Knowledge) markWreck(cells []Cell, class int) {
	k.wrecks++
	for _, c := range cells {
		if k.CanFire(c) {
			k.set(c, wreckedUnhit, class)
		} else {
			k.set(c, wrecked, class)
		}
		k.setNumber(c, int(k.wrecks))
	}
}

// notePartialWreck records that a sunk ship has cells that could not be located.
func (k *Knowledge) notePartialWreck(ship *located, mayBeVital bool) {
	k.woundedMayBeSunk = true
	k.openMayBeSunk = k.openMayBeSunk || mayBeVital
	if ship.class != NoClass {
		k.unlocated += int32(k.rules.Classes[ship.class].Size - len(ship.sure))
	}
}

// allWoundedAreSunk reports whether the sunk ships account for every wounded cell.
func (t *tally) allWoundedAreSunk() bool {
	return t.ships == 0 || t.wounded == t.unlocated && !t.hidesWreckCells()
}

// hasNoShipAfloat reports whether every ship that could own a wounded square has sunk.
func (k *Knowledge) hasNoShipAfloat(q square) bool {
	return k.ships == 0 || q.class() != NoClass && k.PiecesLeft(q.class()) == 0
}

// wreckWounded marks the wounded cells that pass a test as wrecked.
func (k *Knowledge) wreckWounded(test func(square) bool) {
	for c, q := range k.cells() {
		if q.state() == wounded && test(q) {
			k.set(Cell(c), wrecked, NoClass)
		}
	}
}
