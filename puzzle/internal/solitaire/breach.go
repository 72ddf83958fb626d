package solitaire

import (
	"math/bits"

	"github.com/seabattle/seabattle/internal/geom"
)

// Fault is a way in which a sheet can be seen to be wrong.
type Fault int

// The faults, as the puzzle package describes them.
const (
	AgainstHint Fault = iota + 1
	Touching
	OverTally
	UnderTally
	NotInFleet
	NoRoom
)

// Breach is a fault and the place where it shows.
type Breach struct {
	Fault Fault
	Cells []Cell
	Line  Line // for OverTally and UnderTally
	Size  int  // for NotInFleet and NoRoom
}

// Breach looks for a rule that the marks break as they stand.
func (s *Sheet) Breach() (Breach, bool) {
	for _, look := range []func() (Breach, bool){s.clueBreach, s.cornerBreach, s.tallyBreach, s.fleetBreach} {
		if b, found := look(); found {
			return b, true
		}
	}
	return Breach{}, false
}

func (s *Sheet) clueBreach() (Breach, bool) {
	for _, clue := range s.Clues {
		if s.isShip(clue.At) && s.isWater(clue.At) {
			return Breach{Fault: AgainstHint, Cells: []Cell{clue.At}}, true
		}
		for i, part := range s.around(clue) {
			next := geom.Add(clue.At, sides[i])
			lacksShip := part == Deck && s.isWater(next)
			lacksWater := part == Water && s.isShip(next)
			if lacksShip || lacksWater {
				return Breach{Fault: AgainstHint, Cells: []Cell{clue.At}}, true
			}
		}
	}
	return Breach{}, false
}

func (s *Sheet) cornerBreach() (Breach, bool) {
	for row := range s.height() {
		for col := range ones(s.ship[Across][row]) {
			for _, corner := range [2]Cell{{col - 1, row + 1}, {col + 1, row + 1}} {
				if s.isShip(corner) {
					return Breach{Fault: Touching, Cells: []Cell{{col, row}, corner}}, true
				}
			}
		}
	}
	return Breach{}, false
}

func (s *Sheet) tallyBreach() (Breach, bool) {
	for l := range s.lines() {
		switch tally := s.tally(l); {
		case tally == Hidden:
		case bits.OnesCount64(s.shipsIn(l)) > tally:
			return Breach{Fault: OverTally, Line: l, Cells: l.cells(s.shipsIn(l))}, true
		case bits.OnesCount64(s.openIn(l)) < tally:
			return Breach{Fault: UnderTally, Line: l, Cells: l.cells(s.water[l.Axis][l.Index])}, true
		}
	}
	return Breach{}, false
}

func (s *Sheet) fleetBreach() (Breach, bool) {
	v := s.survey()
	for _, run := range v.growing {
		if run.Size > v.longest() {
			v.extra = append(v.extra, run)
		}
	}
	if len(v.extra) > 0 {
		return Breach{Fault: NotInFleet, Cells: v.extra[0].Cells(), Size: v.extra[0].Size}, true
	}
	for size := v.longest(); size > 0; size-- {
		if v.missing[size] > 0 && !s.hasPlaces(size, v) {
			return Breach{Fault: NoRoom, Size: size}, true
		}
	}
	return Breach{}, false
}

// hasPlaces reports whether a size has as many places as it has missing ships.
func (s *Sheet) hasPlaces(size int, v survey) bool {
	wanted := v.missing[size]
	for range s.places(size, v) {
		wanted--
		if wanted == 0 {
			return true
		}
	}
	return false
}
