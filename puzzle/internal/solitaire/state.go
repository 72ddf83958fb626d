package solitaire

import (
	"math/bits"

	"github.com/seabattle/seabattle/internal/geom"
)

// lineState is what the search knows of one line. A ship that is placed leaves
// the picture: its cells turn to water, and the tallies shrink.
type lineState struct {
	open  uint64 // cells that a ship still to be placed may cover
	ship  uint64 // open cells that one must cover
	tried uint64 // starts ruled out for the longest ship, so that alike ships never swap
	// The ships still to be placed put from least to most cells in this line.
	least, most int32
}

func (l *lineState) undecided() uint64 { return l.open &^ l.ship }

// state is a position of the search. Its methods return false on a
// contradiction, after which it is good only to be restored.
type state struct {
	all     []lineState    // the rows, then the columns
	lines   [2][]lineState // the same, by axis
	middles [2][]uint64    // cells that may not be a ship's end
	left    []int          // ships still to be placed, by size
	longest int            // the greatest size in left, or 0
	placed  []Ship
	changed [2]uint64 // by axis, the lines that settle has yet to look at
}

func newState(p Problem) (s state, ok bool) {
	s.all = make([]lineState, p.height()+p.width())
	s.lines = [2][]lineState{s.all[:p.height()], s.all[p.height():]}
	s.left = append([]int(nil), p.Fleet...)
	s.longest = len(p.Fleet) - 1
	decks := 0
	for size, count := range p.Fleet {
		decks += size * count
	}
	for _, a := range axes {
		s.startAxis(a, p.Tallies[a], decks)
	}
	for _, clue := range p.Clues {
		if !s.note(clue) {
			return s, false
		}
	}
	return s, true
}

func (s *state) startAxis(a Axis, tallies []int, decks int) {
	hidden := 0
	for _, tally := range tallies {
		if tally == Hidden {
			hidden++
		} else {
			decks -= tally
		}
	}
	for i, tally := range tallies {
		least, most := tally, tally
		if tally == Hidden {
			least, most = 0, decks
			if hidden == 1 {
				least = decks
			}
		}
		s.lines[a][i] = lineState{open: span(0, len(s.lines[a.other()])), least: int32(least), most: int32(most)}
	}
	s.middles[a] = make([]uint64, len(tallies))
	s.changed[a] = span(0, len(tallies))
}

func (s *state) note(clue Clue) bool {
	if !s.set(clue.At, clue.Part != Water) {
		return false
	}
	if clue.Part == Middle {
		s.middles[Across][clue.At.Row] |= 1 << clue.At.Col
		s.middles[Down][clue.At.Col] |= 1 << clue.At.Row
	}
	if ship, settled := clue.Part.goesOn(); settled {
		for i, side := range sides {
			if !s.set(geom.Add(clue.At, side), ship[i]) {
				return false
			}
		}
	}
	return true
}

// set decides one cell. All that lies off the board is water.
func (s *state) set(c Cell, ship bool) bool {
	row, col := c.on(Across)
	switch {
	case !s.has(row) || !s.has(Line{Down, col}):
		return !ship
	case ship:
		return s.markShip(row, 1<<col)
	}
	return s.markWater(row, 1<<col)
}

func (s *state) has(l Line) bool { return uint(l.Index) < uint(len(s.lines[l.Axis])) }

func (s *state) line(l Line) *lineState { return &s.lines[l.Axis][l.Index] }

func (s *state) touch(l Line, cells uint64) {
	s.changed[l.Axis] |= 1 << l.Index
	s.changed[l.Axis.other()] |= cells
}

func (s *state) markWater(l Line, cells uint64) bool {
	if !s.has(l) {
		return true
	}
	line := s.line(l)
	cells &= line.open
	if cells == 0 || cells&line.ship != 0 {
		return cells == 0
	}
	line.open &^= cells
	s.touch(l, cells)
	crossing := s.lines[l.Axis.other()]
	bit := uint64(1) << l.Index
	for pos := range ones(cells) {
		crossing[pos].open &^= bit
	}
	return true
}

func (s *state) markShip(l Line, cells uint64) bool {
	line := s.line(l)
	if cells&^line.open != 0 {
		return false
	}
	cells &^= line.ship
	line.ship |= cells
	s.touch(l, cells)
	crossing := s.lines[l.Axis.other()]
	bit := uint64(1) << l.Index
	for pos := range ones(cells) {
		crossing[pos].ship |= bit
	}
	corners := cells<<1 | cells>>1
	return s.markWater(l.beside(-1), corners) && s.markWater(l.beside(1), corners)
}

// place puts down a ship at one of the starts that the state allows.
func (s *state) place(ship Ship) bool {
	l := ship.Line
	body := ship.word()
	s.line(l).remove(body, int32(ship.Size))
	crossing := s.lines[l.Axis.other()][ship.Start:][:ship.Size]
	for i := range crossing {
		crossing[i].remove(1<<l.Index, 1)
	}
	s.touch(l, body)
	s.placed = append(s.placed, ship)
	s.left[ship.Size]--
	if s.left[s.longest] == 0 {
		for s.longest > 0 && s.left[s.longest] == 0 {
			s.longest--
		}
		for i := range s.all {
			s.all[i].tried = 0
		}
	}
	withEnds := body | body<<1 | body>>1
	return s.markWater(l, withEnds) && s.markWater(l.beside(-1), withEnds) && s.markWater(l.beside(1), withEnds)
}

func (l *lineState) remove(cells uint64, count int32) {
	l.open &^= cells
	l.ship &^= cells
	l.least -= count
	l.most -= count
}

// settle fills in all that the tallies force. If it fails, it names the line.
func (s *state) settle() (broken Line, ok bool) {
	for s.changed[Across]|s.changed[Down] != 0 {
		a := Across
		if s.changed[a] == 0 {
			a = Down
		}
		l := Line{a, bits.TrailingZeros64(s.changed[a])}
		s.changed[a] &= s.changed[a] - 1
		line := s.line(l)
		open, ships := int32(bits.OnesCount64(line.open)), int32(bits.OnesCount64(line.ship))
		switch {
		case open < line.least || ships > line.most:
			return l, false
		case open == ships:
		case ships == line.most:
			s.markWater(l, line.undecided())
		case open == line.least && !s.markShip(l, line.open):
			return l, false
		}
	}
	return Line{}, true
}

// starts marks where in a line a ship of the size may begin.
func (s *state) starts(l Line, size int) uint64 {
	line := s.line(l)
	if int(line.most) < size {
		return 0
	}
	starts := startsIn(line.open, line.ship, s.middles[l.Axis][l.Index], size)
	if size == s.longest {
		starts &^= line.tried
	}
	if size > 1 { // a ship cell at its side would have left water on one of its own
		return starts
	}
	if l.Axis == Down {
		return 0
	}
	for _, next := range [2]Line{l.beside(-1), l.beside(1)} {
		if s.has(next) {
			starts &^= s.line(next).ship
		}
	}
	return starts
}

// snapshot is a state to go back to. Its memory is used again and again.
type snapshot struct {
	all             []lineState
	longest, placed int
}

// save is for a settled state.
func (s *state) save(to *snapshot) {
	to.all = append(to.all[:0], s.all...)
	to.longest = s.longest
	to.placed = len(s.placed)
}

func (s *state) restore(from *snapshot) {
	copy(s.all, from.all)
	for _, ship := range s.placed[from.placed:] {
		s.left[ship.Size]++
	}
	s.longest = from.longest
	s.placed = s.placed[:from.placed]
	s.changed = [2]uint64{}
}
