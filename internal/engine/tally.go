package engine

// tally is the running counts of what is known of a board.
type tally struct {
	unfired   int32 // cells
	ships     int32 // afloat
	decks     int32 // of ships, not said to be hit
	decksSeen int32 // of those, disclosed
	mines     int32 // live
	minesSeen int32 // of those, disclosed
	others    int32 // live pieces that are no ships, mines among them

	touchingMines  int32 // live mines that may touch
	touchingOthers int32 // other pieces that may touch, and are not gone
	bent           int32 // plain ships that may be other than straight, and may have a deck unhit

	wounded   int32 // cells in that state
	unlocated int32 // at least this many of those belong to sunk ships
	wrecks    int32 // numbered so far

	woundedMayBeSunk  bool // a wounded cell may belong to a sunk ship
	openMayBeSunk     bool // so may an open cell, since a vital cell was hit
	newWoundOrSinking bool // since the wounded cells were last searched for those of sunk ships
	blinded           bool // an answer has been withheld
}

// countPieces adds n pieces of a class to the counts that go by class.
func (t *tally) countPieces(c *Class, n int32) {
	if c.Mine {
		t.mines += n
	}
	if !c.Ship {
		t.others += n
	}
	switch {
	case c.vital && n < 0: // its other decks stay where they are
	case c.MayTouch && c.Mine:
		t.touchingMines += n
	case c.MayTouch:
		t.touchingOthers += n
	case !c.straight && !c.Special:
		t.bent += n
	}
}

// hidesTouching reports whether a piece that may touch could be on any open cell.
func (t *tally) hidesTouching() bool {
	return t.touchingOthers > 0 || t.touchingMines > 0 && t.mines > t.minesSeen
}

// hidesWreckCells reports whether a sunk ship may have decks that no answer called a hit.
func (t *tally) hidesWreckCells() bool { return t.blinded || t.openMayBeSunk }

// Unfired is the number of cells that may still be fired at.
func (t *tally) Unfired() int { return int(t.unfired) }

// Ships is the number of ships afloat.
func (t *tally) Ships() int { return int(t.ships) }

// Blinded reports whether an answer about this board has been withheld.
func (t *tally) Blinded() bool { return t.blinded }

// Undisclosed is how many secrets of a kind are surely left to give away, if
// withheld shots have hit at most so many decks.
func (t *tally) Undisclosed(of Secret, hiddenHits int) int {
	if of == MineCell {
		return int(t.mines - t.minesSeen)
	}
	if hiddenHits > 0 {
		return max(int(t.ships), int(t.decks)-hiddenHits) - int(t.decksSeen)
	}
	return int(t.decks - t.decksSeen)
}
