package solver

import (
	"errors"
	"runtime"
	"slices"
	"sync"

	"github.com/seabattle/seabattle"
)

// part is some of a problem's layouts, and the direction in which to sweep them.
type part struct {
	direction direction
	// along is a class with one piece. The part has only the layouts in which that piece
	// lies along the sweep's lines. If it is none, the part has all the layouts.
	along int
}

// allows reports whether a part's layouts may use a spot.
func (f *Fleet) allows(part part, s Spot) bool {
	return s.Class != part.along || f.directionOf(s) == part.direction
}

// wholePart has all the layouts. Its lines are the board's shorter ones, to keep frontiers short.
func (f *Fleet) wholePart() part {
	if f.width > f.height {
		return part{byColumns, none}
	}
	return part{byRows, none}
}

// onePart is for work that will often pass its memory budget. One sweep finds that out soonest.
func (f *Fleet) onePart() []part { return []part{f.wholePart()} }

// halves divides the layouts by whether the one piece of a class is horizontal or vertical.
//
// A long piece makes about twice the frontiers if it may lie across the lines. So on an
// open board, both halves together are no more work than the whole. Each needs half the
// memory, and they can run on two cores.
func halves(class int) []part { return []part{{byRows, class}, {byColumns, class}} }

// cheapestParts returns the whole part, the same in the other direction, or two halves.
func (p *Problem) cheapestParts() []part {
	// The guess is rough. With a smaller margin, some charts from random games got slower.
	const margin = 1.5

	whole := p.wholePart()
	turned := part{whole.direction.other(), none}
	wholeCost := p.guessCost(whole)
	turnedCost := p.guessCost(turned)
	if turnedCost.longestLine > wholeCost.longestLine { // a wrong guess could then cost very much
		return []part{whole}
	}
	cheapest := []part{whole}
	leastWork := wholeCost.work / margin
	if turnedCost.work < leastWork {
		cheapest = []part{turned}
		leastWork = turnedCost.work
	}
	if class := p.largestSingleClass(); class != none {
		two := halves(class)
		if p.guessCost(two[0]).work+p.guessCost(two[1]).work < leastWork {
			return two
		}
	}
	return cheapest
}

// sweepCost is a guess, for comparing sweeps of one problem.
type sweepCost struct {
	work        float64
	longestLine int // in cells that some spot covers
}

// guessCost takes each cell to multiply the frontiers of its line. The factor grows with
// the cell's depth: the most lines that a piece on it can cover, from that line on.
func (p *Problem) guessCost(part part) (cost sweepCost) {
	depths := make([]int, p.Cells())
	for _, s := range p.spots {
		if !p.allows(part, s) {
			continue
		}
		_, last := p.linesOf(s, part.direction)
		for _, c := range s.Cells {
			depths[c] = max(depths[c], 1+last-p.lineOf(c, part.direction))
		}
	}
	lengths := make([]int, p.lines(part.direction))
	frontiers := slices.Repeat([]float64{1}, len(lengths))
	for c, depth := range depths {
		if depth > 0 {
			line := p.lineOf(Cell(c), part.direction)
			lengths[line]++
			frontiers[line] *= 1 + float64(depth)/2
		}
	}
	for _, n := range frontiers {
		cost.work += n
	}
	cost.longestLine = slices.Max(lengths)
	return cost
}

// sweepEach sweeps some parts at the same time, with equal shares of the memory. A part
// that needs more is then swept alone. The parts share nothing that changes, so the
// results are the same on any number of cores.
func sweepEach[R any](parts []part, memory int64, sweep func(part, int64) (R, error)) ([]R, error) {
	results := make([]R, len(parts))
	errs := make([]error, len(parts))
	share := memory / int64(len(parts))
	var others sync.WaitGroup
	for i := 1; i < len(parts); i++ {
		others.Add(1)
		go func() {
			defer others.Done()
			results[i], errs[i] = sweep(parts[i], share)
		}()
	}
	results[0], errs[0] = sweep(parts[0], share)
	others.Wait()

	for i, err := range errs {
		if errors.Is(err, seabattle.ErrLimit) && share < memory {
			if memory > worthCollecting {
				runtime.GC() // the earlier sweeps left up to the whole budget as garbage
			}
			results[i], err = sweep(parts[i], memory)
		}
		if err != nil {
			return nil, err
		}
	}
	return results, nil
}
