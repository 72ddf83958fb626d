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
	spots     []int // the indexes of the spots that these layouts may use
}

// wholePart has all the layouts. Its lines are the board's shorter ones, to keep frontiers short.
func (p *Problem) wholePart() part {
	if p.width > p.height {
		return part{byColumns, p.spotIndexes()}
	}
	return part{byRows, p.spotIndexes()}
}

// halves divides the layouts by whether the one piece of a class is horizontal or vertical.
//
// A long piece makes many more frontiers if it lies across the lines than along them. So
// each half is swept along that piece. On an open board, both halves together are less
// work than the whole, and they can run on two cores.
func (p *Problem) halves(class int) []part {
	horizontal := part{direction: byRows}
	vertical := part{direction: byColumns}
	for i, s := range p.spots {
		isVertical := p.span(s, byRows) > p.span(s, byColumns)
		if s.Class != class || !isVertical {
			horizontal.spots = append(horizontal.spots, i)
		}
		if s.Class != class || isVertical {
			vertical.spots = append(vertical.spots, i)
		}
	}
	return []part{horizontal, vertical}
}

// cheapestParts returns the whole part, the same in the other direction, or two halves.
func (p *Problem) cheapestParts() []part {
	// The guess is rough. With a smaller margin, some charts from random games got slower.
	const margin = 1.5

	whole := p.wholePart()
	turned := part{whole.direction.other(), whole.spots}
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
		halves := p.halves(class)
		if p.guessCost(halves[0]).work+p.guessCost(halves[1]).work < leastWork {
			return halves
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
	for _, i := range part.spots {
		_, last := p.linesOf(p.spots[i], part.direction)
		for _, c := range p.spots[i].Cells {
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
