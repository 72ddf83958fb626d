package seabattle

import "slices"

// sheet is what has been said about one board, cell by cell. A record keeps
// two, and a Chart one. Its note methods trust their input: deduce.go checks
// what may be false.
type sheet struct {
	v *Variant
	// words holds a square for each cell, then for each class the pieces known
	// to be gone, then the decks known to be hit: one slice copies fastest.
	words []uint16
	tally
}

// tally is a sheet's running counts.
type tally struct {
	unfired    int32 // cells
	ships      int32 // afloat
	decks      int32 // of ships, not yet hit
	decksSeen  int32 // of those, disclosed
	mines      int32 // live
	minesSeen  int32 // of those, disclosed
	looseMines int32 // live mines that may touch
	looseRest  int32 // other pieces that may touch, and are not gone
	crooked    int32 // plain ships, not known to be sunk, that may be other than straight
	wounded    int32 // cells marked woundedCell
	unlocated  int32 // at least this many of those belong to sunk ships
}

// square is a cell of a sheet. From the low bit: its state (3), whether the
// spacing bars pieces from it (1), and the class said to be there, plus one (11).
type square uint16

// The states of a square.
const (
	openCell square = iota
	seenShipCell
	seenMineCell
	missedCell
	woundedCell
	wreckedCell
	vacatedCell
	spentCell

	barredBit square = 8
)

func (q square) state() square { return q & 7 }
func (q square) fired() bool   { return q.state() >= missedCell }
func (q square) barred() bool  { return q&barredBit != 0 }
func (q square) class() int    { return int(q>>4) - 1 }

func sheetWords(v *Variant) int { return v.cells() + 2*len(v.classes) }

func newSheet(v *Variant) sheet { return sheet{v, make([]uint16, sheetWords(v)), v.blank} }

func blankTally(v *Variant) tally {
	t := tally{unfired: int32(v.cells())}
	for k := range v.classes {
		c := &v.classes[k]
		if c.Role.IsShip() {
			t.ships += int32(c.Count)
			t.decks += int32(c.Count * c.Size)
		}
		t.count(c, int32(c.Count))
	}
	return t
}

// count adds n pieces of a class to the counts that go by class.
func (t *tally) count(c *class, n int32) {
	if c.Role == Mine {
		t.mines += n
	}
	switch {
	case c.MayTouch && c.Role == Mine:
		t.looseMines += n
	case c.MayTouch:
		t.looseRest += n
	case !c.straight && !c.special:
		t.crooked += n
	}
}

// hidesLoose reports whether a piece that may touch could be on any open cell.
func (t *tally) hidesLoose() bool {
	return t.looseRest > 0 || t.looseMines > 0 && t.mines > t.minesSeen
}

// undisclosed is how many secrets of a kind are left to give away.
func (t *tally) undisclosed(of Secret) int32 {
	if of == MineCell {
		return t.mines - t.minesSeen
	}
	return t.decks - t.decksSeen
}

func (s *sheet) at(c cell) square { return square(s.words[c]) }

func (s *sheet) set(c cell, state square, class int) {
	s.words[c] = uint16(s.at(c)&barredBit | state | square(class+1)<<4)
}

func (s *sheet) gone(class int) *uint16   { return &s.words[s.v.cells()+class] }
func (s *sheet) struck(class int) *uint16 { return &s.words[s.v.cells()+len(s.v.classes)+class] }

func (s *sheet) piecesLeft(class int) int { return s.v.classes[class].Count - int(*s.gone(class)) }

func (s *sheet) piecesLeftNamed(name string) int {
	if class, ok := s.v.byName[name]; ok {
		return s.piecesLeft(class)
	}
	return 0
}

// decksLeft is the size of a ship that moves, less the decks it has lost.
func (s *sheet) decksLeft(class int) int { return s.v.classes[class].Size - int(*s.struck(class)) }

// noteShot marks an answer. For a sinking, it returns the cells that are sure
// to be that ship's.
func (s *sheet) noteShot(a *answer) (wreck []cell) {
	s.unfired--
	switch s.at(a.at).state() {
	case seenShipCell:
		s.decksSeen--
	case seenMineCell:
		s.minesSeen--
	}
	switch a.result {
	case Miss:
		s.set(a.at, missedCell, noClass)
		return nil
	case Triggered:
		s.set(a.at, spentCell, a.class)
		s.retire(a.class, a.at)
		return nil
	}
	s.decks--
	if a.class != noClass {
		*s.struck(a.class)++
		if a.result == Hit && s.v.classes[a.class].Moves {
			s.set(a.at, vacatedCell, a.class)
			return nil
		}
	}
	s.set(a.at, woundedCell, a.class)
	s.wounded++
	if a.result == Hit {
		s.barBesideHit(a.at)
		return nil
	}
	return s.sink(a)
}

func (s *sheet) sink(a *answer) []cell {
	wreck, class := a.wreck, a.class
	if wreck == nil || class == noClass {
		wreck, class, _ = s.locate(a)
	}
	s.ships--
	s.wounded -= int32(len(wreck))
	for _, c := range wreck {
		s.set(c, wreckedCell, class)
	}
	hadCrooked := s.crooked > 0
	s.retire(class, wreck...)
	if class != noClass && !s.v.classes[class].Moves {
		s.unlocated += int32(s.v.classes[class].Size - len(wreck))
	}
	switch {
	case s.wounded > 0 && (s.wounded == s.unlocated || s.ships == 0):
		for _, c := range s.v.cellsWhere(s.isWounded) {
			s.set(c, wreckedCell, s.at(c).class())
		}
		s.wounded, s.unlocated = 0, 0
	case s.wounded > 0 && hadCrooked && s.crooked == 0:
		for _, c := range s.v.cellsWhere(s.isWounded) {
			s.barBesideHit(c)
		}
	}
	return wreck
}

func (s *sheet) isWounded(c cell) bool { return s.at(c).state() == woundedCell }

// retire counts a piece as gone, and bars the halo of its cells.
func (s *sheet) retire(class int, cells ...cell) {
	if class != noClass {
		*s.gone(class)++
		s.count(&s.v.classes[class], -1)
	}
	if !s.loose(class) {
		for _, c := range cells {
			s.bar(s.v.coordOf(c), s.v.rules.Spacing.steps())
		}
	}
}

// loose reports whether a class may touch. An unnamed ship is a plain one.
func (s *sheet) loose(class int) bool { return class != noClass && s.v.classes[class].MayTouch }

func (s *sheet) bar(from Coord, steps []Coord) {
	for _, step := range steps {
		if c := from.plus(step); s.v.Contains(c) {
			s.words[s.v.cellOf(c)] |= uint16(barredBit)
		}
	}
}

// barBesideHit bars the cells that are neither a straight ship's own nor open
// to any other.
func (s *sheet) barBesideHit(c cell) {
	v, class := s.v, s.at(c).class()
	if class == noClass && s.crooked > 0 || class != noClass && !v.classes[class].straight {
		return
	}
	switch at := v.coordOf(c); v.rules.Spacing {
	case Apart:
		s.bar(at, cornerSteps)
	case CornersMayTouch:
		for _, step := range sideSteps {
			if next := at.plus(step); v.Contains(next) && s.holdsSpacedShip(v.cellOf(next)) {
				across := []Coord{{step.Row, step.Col}, {-step.Row, -step.Col}}
				s.bar(at, across)
				s.bar(next, across)
			}
		}
	}
}

// holdsSpacedShip reports whether c is a wounded deck of a ship that keeps the spacing.
func (s *sheet) holdsSpacedShip(c cell) bool { return s.isWounded(c) && !s.loose(s.at(c).class()) }

func (s *sheet) noteDisclosure(c cell, of Secret) {
	v := s.v
	if of == MineCell {
		s.set(c, seenMineCell, noClass)
		if s.minesSeen++; s.looseMines == 0 {
			s.bar(v.coordOf(c), v.rules.Spacing.steps())
		}
		return
	}
	s.set(c, seenShipCell, noClass)
	s.decksSeen++
	for k := range v.classes {
		if v.classes[k].Role.IsShip() && !v.classes[k].straight && s.piecesLeft(k) > 0 {
			return
		}
	}
	if v.rules.Spacing == Apart {
		s.bar(v.coordOf(c), cornerSteps)
	}
}

func (s *sheet) noteFlight(voided []cell) {
	for _, c := range voided {
		s.set(c, openCell, noClass)
		s.decksSeen--
	}
}

func (s sheet) clone() sheet {
	s.words = slices.Clone(s.words)
	return s
}
