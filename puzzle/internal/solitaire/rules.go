package solitaire

import (
	"context"
	"iter"
	"math/bits"

	"github.com/seabattle/seabattle/internal/deadline"
	"github.com/seabattle/seabattle/internal/geom"
)

// byHintShape: a hint's shape tells which of its sides hold ship and which water.
func (s *Sheet) byHintShape(_ context.Context, offer func(Step) bool) {
	for _, clue := range s.Clues {
		around := s.around(clue)
		for _, part := range [2]Part{Deck, Water} {
			var cells []Cell
			for _, side := range [4]int{upperSide, leftSide, rightSide, lowerSide} { // reading order
				if c := geom.Add(clue.At, sides[side]); around[side] == part && s.isUnknown(c) {
					cells = append(cells, c)
				}
			}
			if cells != nil && !offer(Step{Part: part, Cells: cells, From: []Cell{clue.At}}) {
				return
			}
		}
	}
}

// byCorners: ships are straight and apart, so water lies at each corner of a ship cell.
func (s *Sheet) byCorners(_ context.Context, offer func(Step) bool) {
	v := s.survey()
	for _, runs := range [2][]Ship{v.growing, v.found} {
		for _, run := range runs {
			cells := s.unknown(run.box().grown(), func(c Cell) bool {
				l, pos := c.on(run.Line.Axis)
				return l != run.Line && (run.Size > 1 || pos != run.Start)
			})
			if cells != nil && !offer(Step{Part: Water, Cells: cells, From: run.Cells()}) {
				return
			}
		}
	}
}

// byFullLines: a line that has met its tally is water elsewhere.
func (s *Sheet) byFullLines(_ context.Context, offer func(Step) bool) {
	for l := range s.lines() {
		if bits.OnesCount64(s.shipsIn(l)) == s.tally(l) &&
			!offer(Step{Part: Water, Cells: l.cells(s.unknownIn(l)), Line: l}) {
			return
		}
	}
}

// byNeedyLines: a line with just enough cells left for its tally needs them all.
func (s *Sheet) byNeedyLines(_ context.Context, offer func(Step) bool) {
	for l := range s.lines() {
		if bits.OnesCount64(s.openIn(l)) == s.tally(l) &&
			!offer(Step{Part: Deck, Cells: l.cells(s.unknownIn(l)), Line: l}) {
			return
		}
	}
}

// byCompleteShips: a run as long as the longest missing ship can grow no more.
func (s *Sheet) byCompleteShips(_ context.Context, offer func(Step) bool) {
	v := s.survey()
	for _, run := range v.growing {
		if run.Size == v.longest() &&
			!offer(Step{Part: Water, Cells: s.tips(run), From: run.Cells(), Size: run.Size}) {
			return
		}
	}
}

// byCrowdedLines: no run is longer than the longest missing ship, so a line
// needs a cell if the gaps between ships would otherwise take too many.
func (s *Sheet) byCrowdedLines(_ context.Context, offer func(Step) bool) {
	longest := max(1, s.survey().longest())
	for l := range s.lines() {
		if s.tally(l) <= longest {
			continue
		}
		if !offer(Step{Part: Deck, Cells: l.cells(s.neededIn(l, longest)), Line: l, Size: longest}) {
			return
		}
	}
}

// neededIn marks the unknown cells without which ships of at most this size cannot reach a line's tally.
func (s *Sheet) neededIn(l Line, longest int) (needed uint64) {
	holds := func(length int) int { return length - length/(longest+1) } // ship cells, at most
	open, unknown := s.openIn(l), s.unknownIn(l)
	spare := -s.tally(l)
	for stretch := range runsIn(l, open) {
		if stretch.word()&unknown == 0 {
			spare += stretch.Size
		} else {
			spare += holds(stretch.Size)
		}
	}
	for stretch := range runsIn(l, open) {
		for pos := range ones(stretch.word() & unknown) {
			before := pos - stretch.Start
			after := stretch.Size - before - 1
			lostToWater := holds(stretch.Size) - holds(before) - holds(after)
			if lostToWater > spare {
				needed |= 1 << pos
			}
		}
	}
	return needed
}

// missingSizes yields the sizes of the missing ships, longest first, while the context lasts.
func (v survey) missingSizes(ctx context.Context) iter.Seq[int] {
	return func(yield func(int) bool) {
		for size := v.longest(); size > 0; size-- {
			if v.missing[size] > 0 && (deadline.Err(ctx) != nil || !yield(size)) {
				return
			}
		}
	}
}

// byGrowth: a run is part of some missing ship, so what all its ways to grow
// have in common holds.
func (s *Sheet) byGrowth(ctx context.Context, offer func(Step) bool) {
	type growth struct {
		possible    bool
		sure, reach box // the cells that every way covers, and that any does
	}
	v := s.survey()
	ways := make([]growth, s.width()*s.height())
	for size := range v.missingSizes(ctx) {
		for ship := range s.places(size, v) {
			b := ship.box()
			for pos := range ones(ship.word() & s.shipsIn(ship.Line)) {
				w := &ways[s.index(ship.Line.cell(pos))]
				if !w.possible {
					*w = growth{possible: true, sure: b, reach: b}
				}
				w.sure = w.sure.meet(b)
				w.reach = w.reach.join(b)
			}
		}
	}
	if deadline.Err(ctx) != nil {
		return // the ways are not all there
	}
	for _, run := range v.growing {
		at := run.box().first
		w := ways[s.index(at)]
		if !w.possible {
			continue
		}
		outOfReach := func(c Cell) bool {
			isInLine := c.Row == at.Row || c.Col == at.Col
			return !isInLine || !w.reach.contains(c)
		}
		if !offer(Step{Part: Deck, Cells: s.unknown(w.sure, nil), From: run.Cells()}) ||
			!offer(Step{Part: Water, Cells: s.unknown(w.sure.grown(), outOfReach), From: run.Cells()}) {
			return
		}
	}
}

// byFewPlaces: a cell is settled if its other value would leave the missing
// ships of one size too few places.
func (s *Sheet) byFewPlaces(ctx context.Context, offer func(Step) bool) {
	v := s.survey()
	board := s.board()
	covering := make([]int, s.width()*s.height())  // by cell, the places that cover it
	bordering := make([]int, s.width()*s.height()) // and those that touch it
	for size := range v.missingSizes(ctx) {
		clear(covering)
		clear(bordering)
		spare := -v.missing[size]
		for ship := range s.places(size, v) {
			spare++
			body := ship.box()
			for c := range body.grown().meet(board).cells() {
				if body.contains(c) {
					covering[s.index(c)]++
				} else {
					bordering[s.index(c)]++
				}
			}
		}
		ships := s.unknown(board, func(c Cell) bool { return covering[s.index(c)] > spare })
		water := s.unknown(board, func(c Cell) bool { return bordering[s.index(c)] > spare })
		if !offer(Step{Part: Deck, Cells: ships, Size: size}) ||
			!offer(Step{Part: Water, Cells: water, Size: size}) {
			return
		}
	}
}

// byNoFit: a cell that no missing ship can cover is water.
func (s *Sheet) byNoFit(ctx context.Context, offer func(Step) bool) {
	v := s.survey()
	var reach [2][64]uint64
	for size := range v.missingSizes(ctx) {
		for ship := range s.places(size, v) {
			reach[ship.Line.Axis][ship.Line.Index] |= ship.word()
		}
	}
	if deadline.Err(ctx) != nil {
		return // the places are not all there
	}
	outOfReach := func(c Cell) bool { return (reach[Across][c.Row]>>c.Col|reach[Down][c.Col]>>c.Row)&1 == 0 }
	offer(Step{Part: Water, Cells: s.unknown(s.board(), outOfReach)})
}
