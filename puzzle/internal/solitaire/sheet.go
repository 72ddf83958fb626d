package solitaire

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// Sheet is a puzzle as a person has it: with some cells pencilled in.
type Sheet struct {
	Problem
	ship, water [2][]uint64 // by axis and line
}

// NewSheet starts a sheet on which only the cells of the clues are known.
func NewSheet(p Problem) *Sheet {
	s := &Sheet{Problem: p}
	for _, a := range axes {
		s.ship[a] = make([]uint64, len(p.Tallies[a]))
		s.water[a] = make([]uint64, len(p.Tallies[a]))
	}
	for _, clue := range p.Clues {
		s.mark(clue.Part, clue.At)
	}
	return s
}

// Finished reports whether every cell is known.
func (s *Sheet) Finished() bool {
	for row := range s.height() {
		if s.unknownIn(Line{Across, row}) != 0 {
			return false
		}
	}
	return true
}

func (s *Sheet) clone() *Sheet {
	c := &Sheet{Problem: s.Problem}
	for _, a := range axes {
		c.ship[a], c.water[a] = slices.Clone(s.ship[a]), slices.Clone(s.water[a])
	}
	return c
}

func (s *Sheet) mark(part Part, cells ...Cell) {
	marks := s.ship
	if part == Water {
		marks = s.water
	}
	for _, c := range cells {
		marks[Across][c.Row] |= 1 << c.Col
		marks[Down][c.Col] |= 1 << c.Row
	}
}

func (s *Sheet) isShip(c Cell) bool { return s.contains(c) && s.ship[Across][c.Row]>>c.Col&1 != 0 }

// isWater holds off the board too.
func (s *Sheet) isWater(c Cell) bool { return !s.contains(c) || s.water[Across][c.Row]>>c.Col&1 != 0 }

func (s *Sheet) isUnknown(c Cell) bool { return !s.isShip(c) && !s.isWater(c) }

// unknown lists the unknown cells of a box that pass the test, if there is one.
func (s *Sheet) unknown(b box, test func(Cell) bool) []Cell {
	var cells []Cell
	for c := range b.cells() {
		if s.isUnknown(c) && (test == nil || test(c)) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (s *Sheet) lines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for _, a := range axes {
			for i := range s.Tallies[a] {
				if !yield(Line{a, i}) {
					return
				}
			}
		}
	}
}

func (s *Sheet) tally(l Line) int { return s.Tallies[l.Axis][l.Index] }

// shipsIn takes a line off the board too.
func (s *Sheet) shipsIn(l Line) uint64 {
	if l.Index < 0 || l.Index >= len(s.ship[l.Axis]) {
		return 0
	}
	return s.ship[l.Axis][l.Index]
}

func (s *Sheet) shipsBeside(l Line) uint64 { return s.shipsIn(l.beside(-1)) | s.shipsIn(l.beside(1)) }

// openIn marks the cells of a line that are not water.
func (s *Sheet) openIn(l Line) uint64 {
	return span(0, len(s.Tallies[l.Axis.other()])) &^ s.water[l.Axis][l.Index]
}

func (s *Sheet) unknownIn(l Line) uint64 { return s.openIn(l) &^ s.shipsIn(l) }

// runsIn yields each run of set bits in a line's word.
func runsIn(l Line, cells uint64) iter.Seq[Ship] {
	return func(yield func(Ship) bool) {
		for start := range ones(cells &^ (cells << 1)) {
			if !yield(Ship{l, start, bits.TrailingZeros64(^(cells >> start))}) {
				return
			}
		}
	}
}

// survey is the fleet as far as the sheet shows it.
type survey struct {
	found   []Ship // runs of ship cells that cannot grow
	growing []Ship // the other runs
	missing []int  // the fleet less the found ships, by size
	extra   []Ship // found ships that the fleet has no place for
}

func (v survey) longest() int {
	size := len(v.missing) - 1
	for size > 0 && v.missing[size] == 0 {
		size--
	}
	return size
}

func (s *Sheet) survey() survey {
	v := survey{missing: slices.Clone(s.Fleet)}
	for l := range s.lines() {
		for run := range runsIn(l, s.shipsIn(l)) {
			switch {
			case run.Size == 1 && (l.Axis == Down || s.shipsBeside(l)&run.word() != 0):
				// The crossing line lists this cell.
			case len(s.tips(run)) > 0:
				v.growing = append(v.growing, run)
			case run.Size < len(v.missing) && v.missing[run.Size] > 0:
				v.found = append(v.found, run)
				v.missing[run.Size]--
			default:
				v.extra = append(v.extra, run)
			}
		}
	}
	return v
}

// tips lists the unknown cells by which a run of ship cells could grow.
func (s *Sheet) tips(run Ship) []Cell {
	b := run.box()
	var tips []Cell
	for i, end := range [4]Cell{b.first, b.last, b.first, b.last} {
		if c := geom.Add(end, sides[i]); (run.Size == 1 || Axis(i/2) == run.Line.Axis) && s.isUnknown(c) {
			tips = append(tips, c)
		}
	}
	return tips
}

// places yields every place for a missing ship of the size that the marks, the
// clues and the tally of its own line allow.
func (s *Sheet) places(size int, v survey) iter.Seq[Ship] {
	return func(yield func(Ship) bool) {
		var taken, middles [2][64]uint64
		for _, ship := range v.found {
			taken[ship.Line.Axis][ship.Line.Index] |= ship.word()
		}
		for _, clue := range s.Clues {
			if clue.Part == Middle {
				middles[Across][clue.At.Row] |= 1 << clue.At.Col
				middles[Down][clue.At.Col] |= 1 << clue.At.Row
			}
		}
		for l := range s.lines() {
			if size == 1 && l.Axis == Down {
				return
			}
			ships, beside, noEnd := s.shipsIn(l), s.shipsBeside(l), middles[l.Axis][l.Index]
			free := s.openIn(l) &^ (taken[l.Axis][l.Index] | beside | beside<<1 | beside>>1)
			for start := range ones(runs(free, size) &^ (ships<<1 | ships>>size | noEnd | noEnd>>(size-1))) {
				ship := Ship{l, start, size}
				if (s.tally(l) == Hidden || bits.OnesCount64(ships|ship.word()) <= s.tally(l)) && !yield(ship) {
					return
				}
			}
		}
	}
}

// around tells, as far as the sheet settles it, what each side of a clue must
// hold: Deck, Water, or 0 for either.
func (s *Sheet) around(clue Clue) (parts [4]Part) {
	ship, settled := goesOn[clue.Part]
	if clue.Part == Middle {
		at := func(side int) Cell { return geom.Add(clue.At, sides[side]) }
		across := s.isShip(at(0)) || s.isShip(at(1)) || s.isWater(at(2)) || s.isWater(at(3))
		down := s.isShip(at(2)) || s.isShip(at(3)) || s.isWater(at(0)) || s.isWater(at(1))
		ship, settled = [4]bool{across, across, !across, !across}, across || down
	}
	for i := range parts {
		if settled {
			parts[i] = partOf(ship[i])
		}
	}
	return parts
}

func partOf(ship bool) Part {
	if ship {
		return Deck
	}
	return Water
}

// ShapeAt names the part of a ship at a ship cell, or Deck while the cells
// beside it leave that open or make no straight ship.
func (s *Sheet) ShapeAt(c Cell) Part {
	var ships, unknown [2]int // by axis
	for i, side := range sides {
		if next := geom.Add(c, side); s.isShip(next) {
			ships[i/2]++
		} else if s.isUnknown(next) {
			unknown[i/2]++
		}
	}
	for _, a := range axes {
		if ships[a] > 0 && ships[a.other()] > 0 || ships[a.other()] == 0 && unknown[a] > 0 {
			return Deck
		}
	}
	return PartAt(c, s.isShip)
}
