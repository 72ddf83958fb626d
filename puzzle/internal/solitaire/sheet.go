package solitaire

import (
	"iter"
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
		c.ship[a] = slices.Clone(s.ship[a])
		c.water[a] = slices.Clone(s.water[a])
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

// around tells, as far as the sheet settles it, what each side of a clue must
// hold: Deck, Water, or 0 for either.
func (s *Sheet) around(clue Clue) (parts [4]Part) {
	ship, settled := clue.Part.goesOn()
	if clue.Part == Middle {
		at := func(side int) Cell { return geom.Add(clue.At, sides[side]) }
		left, right := at(leftSide), at(rightSide)
		above, below := at(upperSide), at(lowerSide)
		across := s.isShip(left) || s.isShip(right) || s.isWater(above) || s.isWater(below)
		down := s.isShip(above) || s.isShip(below) || s.isWater(left) || s.isWater(right)
		ship = [4]bool{across, across, !across, !across}
		settled = across || down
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
		isBent := ships[a] > 0 && ships[a.other()] > 0
		mayGrow := ships[a.other()] == 0 && unknown[a] > 0
		if isBent || mayGrow {
			return Deck
		}
	}
	return PartAt(c, s.isShip)
}
