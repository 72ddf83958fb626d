package solitaire

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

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
		mayGrow := run.Size == 1 || Axis(i/2) == run.Line.Axis
		if c := geom.Add(end, sides[i]); mayGrow && s.isUnknown(c) {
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
			ships, beside := s.shipsIn(l), s.shipsBeside(l)
			free := s.openIn(l) &^ (taken[l.Axis][l.Index] | beside | beside<<1 | beside>>1)
			for start := range ones(startsIn(free, ships, middles[l.Axis][l.Index], size)) {
				ship := Ship{l, start, size}
				suitsTally := s.tally(l) == Hidden || bits.OnesCount64(ships|ship.word()) <= s.tally(l)
				if suitsTally && !yield(ship) {
					return
				}
			}
		}
	}
}
