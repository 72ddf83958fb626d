package solitaire

import (
	"math"
	"math/bits"
)

// What the search tries next.

// forcedShip looks for a ship cell that can be covered in no way, or in only
// one. If there is none, ways is 2.
func (s *state) forcedShip() (ship Ship, ways int) {
	for row := range s.lines[Across] {
		cells := s.lines[Across][row].ship
		for col := range ones(cells &^ (cells << 1)) { // one cell speaks for its run
			if ship, ways := s.covers(Cell{col, row}); ways < 2 {
				return ship, ways
			}
		}
	}
	return Ship{}, 2
}

// covers counts, up to 2, the ways to cover a cell, and gives one of them.
func (s *state) covers(c Cell) (ship Ship, ways int) {
	for size := s.longest; size > 0 && ways < 2; size-- {
		if s.left[size] == 0 {
			continue
		}
		for _, a := range axes {
			l, pos := c.on(a)
			from := max(0, pos-size+1)
			if starts := s.starts(l, size) & span(from, pos-from+1); starts != 0 {
				ship = Ship{l, bits.TrailingZeros64(starts), size}
				ways += bits.OnesCount64(starts)
			}
		}
	}
	return ship, min(ways, 2)
}

// nextShip picks a place for the longest ship in the line that offers fewest.
// It fails if the lines have no room for all ships of that size.
func (s *state) nextShip() (ship Ship, ok bool) {
	size := s.longest
	fewest := math.MaxInt
	room := 0 // the ships that the lines could hold
	for _, a := range axes {
		for i := range s.lines[a] {
			l := Line{a, i}
			starts := s.starts(l, size)
			if starts == 0 {
				continue
			}
			if n := bits.OnesCount64(starts); n < fewest {
				ship = Ship{l, bits.TrailingZeros64(starts), size}
				fewest = n
			}
			for most := int(s.line(l).most); starts != 0 && most >= size; most -= size {
				starts &^= span(0, bits.TrailingZeros64(starts)+size+1)
				room++
			}
		}
	}
	return ship, room >= s.left[size]
}

// demand gives the number of ship cells that a line has yet to find, and of the
// cells among which it must find them.
func (l *lineState) demand() (wanted, among int) {
	return int(l.least) - bits.OnesCount64(l.ship), bits.OnesCount64(l.undecided())
}

// troubledLine picks the line, if any, whose dead ends are furthest past patience.
func (s *search) troubledLine() (line Line, ok bool) {
	worst := int64(patience)
	for _, a := range axes {
		for i := range ones(s.troubled[a]) {
			wanted, among := s.lines[a][i].demand()
			if wanted <= 0 {
				continue
			}
			if trouble := s.failures[a][i] * int64(wanted) / int64(among); trouble > worst {
				line = Line{a, i}
				worst = trouble
			}
		}
	}
	return line, worst > patience
}

// tightestLine picks, of the lines that need a ship cell, the one with fewest to spare.
func (s *state) tightestLine() (line Line, ok bool) {
	fewest := math.MaxInt
	for _, a := range axes {
		for i := range s.lines[a] {
			if wanted, among := s.lines[a][i].demand(); wanted > 0 && among-wanted < fewest {
				line = Line{a, i}
				fewest = among - wanted
			}
		}
	}
	return line, fewest < math.MaxInt
}

// likeliestCell picks the undecided cell whose crossing line is most in need.
func (s *state) likeliestCell(l Line) (cell uint64) {
	bestWanted, bestAmong := 0, 1
	for pos := range ones(s.line(l).undecided()) {
		wanted, among := s.lines[l.Axis.other()][pos].demand()
		if cell == 0 || wanted*bestAmong > bestWanted*among {
			cell = 1 << pos
			bestWanted, bestAmong = wanted, among
		}
	}
	return cell
}
