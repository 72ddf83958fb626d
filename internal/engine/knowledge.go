package engine

import (
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// Knowledge is what has been said about one board, and what plainly follows.
// Apply trusts its event; Check is for one that may be false.
type Knowledge struct {
	rules *Rules
	// words holds a square for each cell, then for each class the pieces known
	// to be gone, then the decks known to be hit: one slice copies fastest.
	words []square
	tally
	clues clues
}

// tally is the running counts.
type tally struct {
	unfired    int32 // cells
	ships      int32 // afloat
	decks      int32 // of ships, not said to be hit
	decksSeen  int32 // of those, disclosed
	mines      int32 // live
	minesSeen  int32 // of those, disclosed
	others     int32 // live pieces that are no ships, mines among them
	looseMines int32 // live mines that may touch
	looseRest  int32 // other pieces that may touch, and are not gone
	crooked    int32 // plain ships that may be other than straight, and may have a deck unhit
	wounded    int32 // cells in that state
	unlocated  int32 // at least this many of those belong to sunk ships
	wrecks     int32 // numbered so far

	strays  bool // a wounded cell may belong to a sunk ship
	debris  bool // so may an open cell, since a vital cell was hit
	blinded bool // an answer has been withheld
}

func blankKnowledge(r *Rules) Knowledge {
	k := Knowledge{rules: r, words: make([]square, r.Size()+2*len(r.Classes))}
	k.unfired = int32(r.Size() - len(r.Land))
	for _, c := range r.Land {
		k.words[c] = square(land)
	}
	for i := range r.Classes {
		c := &r.Classes[i]
		if c.Ship {
			k.ships += int32(c.Count)
			k.decks += int32(c.Count * c.Size)
		}
		k.count(c, int32(c.Count))
	}
	return k
}

// Blank is the knowledge of a board before the first shot, to copy from.
func (r *Rules) Blank() *Knowledge { return &r.blank }

// CopyFrom makes k a copy of other, in k's own memory if that is enough.
func (k *Knowledge) CopyFrom(other *Knowledge) {
	k.rules, k.tally, k.clues = other.rules, other.tally, other.clues.clone()
	k.words = append(k.words[:0], other.words...)
}

// CopyBoth is CopyFrom for two boards, with at most one allocation.
func CopyBoth(into *[2]Knowledge, first, second *Knowledge) {
	if n, m := len(first.words), len(second.words); cap(into[0].words) < n || cap(into[1].words) < m {
		words := make([]square, n+m)
		into[0].words, into[1].words = words[:n:n], words[n:]
	}
	into[0].CopyFrom(first)
	into[1].CopyFrom(second)
}

// Clone returns a copy that shares nothing that changes.
func (k *Knowledge) Clone() (clone Knowledge) {
	clone.CopyFrom(k)
	return clone
}

// count adds n pieces of a class to the counts that go by class.
func (t *tally) count(c *Class, n int32) {
	if c.Mine {
		t.mines += n
	}
	if !c.Ship {
		t.others += n
	}
	switch {
	case c.vital && n < 0: // its other decks stay where they are
	case c.MayTouch && c.Mine:
		t.looseMines += n
	case c.MayTouch:
		t.looseRest += n
	case !c.straight && !c.Special:
		t.crooked += n
	}
}

// hidesLoose reports whether a piece that may touch could be on any open cell.
func (t *tally) hidesLoose() bool {
	return t.looseRest > 0 || t.looseMines > 0 && t.mines > t.minesSeen
}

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

// Hits is the number of decks that shots were said to hit, each by its own answer.
func (k *Knowledge) Hits() int { return int(k.rules.blank.decks - k.decks) }

// CanFire reports whether a cell is neither land nor fired at.
func (k *Knowledge) CanFire(c Cell) bool { return k.at(c).unfired() }

// CanDisclose reports whether a cell is neither fired at nor disclosed.
func (k *Knowledge) CanDisclose(c Cell) bool { return k.CanFire(c) && !k.at(c).has(disclosedBit) }

// PiecesLeft is the number of a class's pieces not known to be gone.
func (k *Knowledge) PiecesLeft(class int) int {
	return k.rules.Classes[class].Count - int(*k.gone(class))
}

// DecksLeft is the size of a ship that moves, less the decks it has lost.
func (k *Knowledge) DecksLeft(class int) int {
	return k.rules.Classes[class].Size - int(*k.struck(class))
}

func (k *Knowledge) cells() []square          { return k.words[:len(k.rules.points)] }
func (k *Knowledge) at(c Cell) square         { return k.words[c] }
func (k *Knowledge) gone(class int) *square   { return &k.words[len(k.rules.points)+2*class] }
func (k *Knowledge) struck(class int) *square { return &k.words[len(k.rules.points)+2*class+1] }
func (k *Knowledge) isWounded(c Cell) bool    { return k.at(c).state() == wounded }
func (k *Knowledge) isClear(c Cell) bool      { return k.Mark(c) == Clear }

// loose reports whether a class may touch. An unnamed ship is a plain one.
func (k *Knowledge) loose(class int) bool { return class != NoClass && k.rules.Classes[class].MayTouch }

// set gives a cell a new state. NoClass keeps the class that is known.
func (k *Knowledge) set(c Cell, to state, class int) {
	q := k.at(c)
	if q.state() == wounded {
		k.wounded--
	}
	if to == wounded {
		k.wounded++
	}
	if q = q&^(1<<stateBits-1) | square(to); class != NoClass {
		q = q&^((1<<classBits-1)<<squareClassShift) | square(class+1)<<squareClassShift
	}
	k.words[c] = q
}

func (k *Knowledge) setNumber(c Cell, n int) {
	k.words[c] = k.at(c)&(1<<squareNumberShift-1) | square(n)<<squareNumberShift
}

// Apply takes in an event about this board. It is the only way that knowledge
// changes, but for the shortcut ApplyMiss.
func (k *Knowledge) Apply(e *Event) { k.apply(e) }

// apply returns the cells of a reading that the event contradicts, if any.
func (k *Knowledge) apply(e *Event) (conflict []Cell) {
	switch e.Kind {
	case Fired, FiredBack:
		k.applyShot(e)
	case Disclosed:
		k.applyDisclosure(e.At, e.Secret)
	case Flew:
		k.applyFlight(e.Cells)
	case Counted:
		k.applyReading(e)
	case Sank:
		k.ships--
		k.strays, k.debris = true, k.debris || k.rules.Classes[e.Class].vital
		k.retire(e.Class)
	default:
		panic("engine: the event is not about a board")
	}
	if len(k.clues.open) > 0 {
		conflict = k.followClues()
	}
	if k.strays && k.wounded > 0 {
		k.claimStrays()
	}
	return conflict
}

// ApplyMiss is Apply for a true miss, on a board that has had no reading.
func (k *Knowledge) ApplyMiss(c Cell) {
	k.unfired--
	k.words[c] |= square(missed)
}

func (k *Knowledge) applyShot(e *Event) {
	before := k.at(e.At)
	k.unfired--
	if before.has(disclosedBit) {
		if k.words[e.At] &^= disclosedBit; before.state() == mine {
			k.minesSeen--
		} else {
			k.decksSeen--
		}
	}
	switch e.Result {
	case Miss:
		k.set(e.At, missed, NoClass)
	case Triggered:
		k.set(e.At, spent, e.Class)
		k.retire(e.Class)
		k.barHalo(e.Class, []Cell{e.At})
	case Withheld:
		k.applyWithheld(e.At)
	case Hit, Sunk:
		k.applyHit(e)
	default:
		panic("engine: unknown result")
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
	if k.set(c, wounded, class); k.rules.Spacing != geom.MayTouch {
		k.barBesideHit(c)
	}
}

func (k *Knowledge) sink(e *Event) {
	r := k.rules
	ship := located{sure: e.Cells, class: e.Class, whole: true}
	if e.sunk != nil {
		ship.sure = e.sunk
	} else if e.Cells == nil || e.Class == NoClass {
		ship = k.locate(e, nil)
	}
	k.ships--
	k.wrecks++
	for _, c := range ship.sure {
		if k.CanFire(c) {
			k.set(c, wreckedUnhit, ship.class)
		} else {
			k.set(c, wrecked, ship.class)
		}
		k.setNumber(c, int(k.wrecks))
	}
	mayBeVital := r.anyVital && (ship.class == NoClass || r.Classes[ship.class].vital)
	if mayBeVital && (ship.class != NoClass || r.allVital) {
		k.words[e.At] |= vitalBit
	}
	hadCrooked := k.crooked > 0
	k.retire(ship.class)
	if ship.whole || !mayBeVital { // else its own decks may be open cells beside these
		k.barHalo(ship.class, ship.sure)
	}
	if !ship.whole {
		k.strays, k.debris = true, k.debris || mayBeVital
		if ship.class != NoClass {
			k.unlocated += int32(r.Classes[ship.class].Size - len(ship.sure))
		}
	}
	if k.wounded > 0 && hadCrooked && k.crooked == 0 {
		for c := range Cell(r.Size()) {
			if k.isWounded(c) {
				k.barBesideHit(c)
			}
		}
	}
	if k.wounded > 0 && (k.ships == 0 || k.wounded == k.unlocated && !k.blinded && !k.debris) {
		k.wreckWounded(func(square) bool { return true })
		k.unlocated = 0
	}
	k.strays = k.strays && (k.wounded > 0 || k.blinded || k.debris)
}

// claimStrays wrecks the wounded cells that no ship afloat can own.
func (k *Knowledge) claimStrays() {
	if k.blinded || k.debris {
		k.wreckWounded(func(q square) bool { return k.ships == 0 || q.class() != NoClass && k.PiecesLeft(q.class()) == 0 })
	}
}

func (k *Knowledge) wreckWounded(test func(square) bool) {
	for c, q := range k.cells() {
		if q.state() == wounded && test(q) {
			k.set(Cell(c), wrecked, NoClass)
		}
	}
}

// retire counts a piece as gone, if its class is known.
func (k *Knowledge) retire(class int) {
	if class != NoClass {
		*k.gone(class)++
		k.count(&k.rules.Classes[class], -1)
	}
}

func (k *Knowledge) barHalo(class int, cells []Cell) {
	if steps := k.rules.Spacing.Halo(); steps != nil && !k.loose(class) {
		for _, c := range cells {
			k.bar(c, steps)
		}
	}
}

func (k *Knowledge) bar(from Cell, steps []geom.Point) {
	// Not Neighbours, which divides: this runs for every hit.
	r, middle := k.rules, k.rules.Point(from)
	for _, step := range steps {
		if p := geom.Add(middle, step); r.Contains(p) {
			k.words[r.Cell(p)] |= barredBit
		}
	}
}

// barBesideHit bars the cells that are neither a straight ship's own nor open
// to any other.
func (k *Knowledge) barBesideHit(c Cell) {
	r, class := k.rules, k.at(c).class()
	if class == NoClass && k.crooked > 0 || class != NoClass && !r.Classes[class].straight {
		return
	}
	switch r.Spacing {
	case geom.Apart:
		k.bar(c, geom.Corners)
	case geom.CornersMayTouch:
		for next := range r.Neighbours(c, geom.Sides) {
			if k.holdsSpacedShip(next) {
				step := geom.Sub(r.Point(next), r.Point(c))
				across := []geom.Point{geom.Turned(step, 1), geom.Turned(step, 3)}
				k.bar(c, across)
				k.bar(next, across)
			}
		}
	case geom.MayTouch:
	}
}

// holdsSpacedShip reports whether c is a wounded deck of a ship that keeps the spacing.
func (k *Knowledge) holdsSpacedShip(c Cell) bool { return k.isWounded(c) && !k.loose(k.at(c).class()) }

func (k *Knowledge) applyDisclosure(c Cell, of Secret) {
	r := k.rules
	if k.words[c] |= disclosedBit; of == MineCell {
		k.set(c, mine, NoClass)
		if k.minesSeen++; k.looseMines == 0 {
			k.bar(c, r.Spacing.Halo())
		}
		return
	}
	if k.decksSeen++; k.at(c).state() == open {
		k.set(c, deck, NoClass)
	}
	for i := range r.Classes {
		if class := &r.Classes[i]; class.Ship && !class.straight && (k.PiecesLeft(i) > 0 || class.vital) {
			return
		}
	}
	if r.Spacing == geom.Apart {
		k.bar(c, geom.Corners)
	}
}

func (k *Knowledge) applyFlight(voided []Cell) {
	for _, c := range voided {
		k.words[c] &= barredBit
		k.decksSeen--
	}
	k.forgetClues()
}

// cellsWhere lists the cells whose squares pass a test.
func (k *Knowledge) cellsWhere(cells []Cell, test func(square) bool) []Cell {
	for c, q := range k.cells() {
		if test(q) && !slices.Contains(cells, Cell(c)) {
			cells = append(cells, Cell(c))
		}
	}
	return cells
}
