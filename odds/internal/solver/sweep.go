package solver

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"runtime"
	"slices"

	"github.com/seabattle/seabattle"
)

// sweep is the plan of an exact count. It visits the cells in order, and at
// each may start a piece. All that the future needs of the past is the
// frontier (the cells ahead that are blocked) and the stock (how many pieces of
// each class are placed), so partial layouts that agree on those are counted
// together.
type sweep struct {
	*Problem
	steps []step
	// A frontier has a bit for each cell ahead that is closed to spaced pieces
	// and, if there are others too, a second for whether it is occupied.
	bitsPerCell, words int
	room               []uint16 // by stock, a bit for each class with a piece left
	memory, spent      int64
	garbage            int64 // of slices that were outgrown
}

// step is a cell that some spot covers.
type step struct {
	needed bool
	starts []start
}

// start is a spot whose first cell is the step's.
type start struct {
	spot          int
	class, stride uint16   // the class's bit in room, and its piece's worth in a stock
	needs, blocks []uint64 // as frontiers
}

const mostStocks = 1 << 16

func (p *Problem) newSweep(memory int64) (*sweep, error) {
	w := &sweep{Problem: p, bitsPerCell: 1, room: []uint16{0}, memory: memory}
	classes := make([]start, len(p.Classes))
	spaced, loose, bit := false, false, uint16(1)
	for k, class := range p.Classes {
		switch left := p.Left[k]; {
		case left == 0:
		case len(w.room)*(left+1) > mostStocks:
			return nil, &seabattle.Error{Err: seabattle.ErrLimit, Detail: fmt.Sprintf("an exact count would pass the limit of %d selections of the pieces left", mostStocks)}
		default:
			classes[k] = start{class: bit, stride: uint16(len(w.room))}
			w.room = slices.Repeat(w.room, left+1)
			for i := range left * int(classes[k].stride) {
				w.room[i] |= bit
			}
			spaced, loose, bit = spaced || class.Spaced, loose || !class.Spaced, bit<<1
		}
	}
	if spaced && loose {
		w.bitsPerCell = 2
	}
	return w, w.planSteps(classes)
}

func errUnsupported(class Class, why string) error {
	return &seabattle.Error{Err: errors.ErrUnsupported, Class: class.Name, Detail: fmt.Sprintf("layouts cannot be counted exactly: the %q %s", class.Name, why)}
}

func (w *sweep) planSteps(classes []start) error {
	stepOf := w.orderCells()
	firsts, reach := make([]int, len(w.Spots)), 0
	for i, s := range w.Spots {
		firsts[i] = len(w.steps)
		for _, c := range s.Cells {
			firsts[i] = min(firsts[i], stepOf[c])
		}
		for _, c := range s.Cells {
			reach = max(reach, stepOf[c]-firsts[i])
			for _, next := range w.Halo[c] {
				reach = max(reach, stepOf[next]-firsts[i])
			}
		}
	}
	w.words = ((reach+1)*w.bitsPerCell + 63) / 64
	if err := w.spend(int64(len(w.Spots)) * int64(16*w.words+128)); err != nil {
		return err
	}
	for i, s := range w.Spots {
		st, spaced := classes[s.Class], w.Classes[s.Class].Spaced
		st.spot, st.needs, st.blocks = i, make([]uint64, w.words), make([]uint64, w.words)
		mark := func(frontier []uint64, c Cell, plane int) {
			if ahead := stepOf[c] - firsts[i]; ahead >= 0 {
				setBit(frontier, ahead*w.bitsPerCell+plane)
			}
		}
		for _, c := range s.Cells {
			mark(st.blocks, c, 0)
			mark(st.blocks, c, w.occupied())
			if !spaced {
				mark(st.needs, c, w.occupied())
				continue
			}
			mark(st.needs, c, 0)
			for _, next := range w.Halo[c] {
				mark(st.blocks, next, 0)
			}
		}
		w.steps[firsts[i]].starts = append(w.steps[firsts[i]].starts, st)
	}
	return nil
}

// occupied is the bit of a cell that says whether a piece covers it.
func (w *sweep) occupied() int { return w.bitsPerCell - 1 }

// orderCells makes the steps, across the board's narrow side to keep frontiers
// short. It returns each cell's step, or -1.
func (w *sweep) orderCells() []int {
	covered := make([]bool, w.Cells())
	for _, s := range w.Spots {
		for _, c := range s.Cells {
			covered[c] = true
		}
	}
	stepOf := make([]int, w.Cells())
	for i := range stepOf {
		c := i
		if w.Width > w.Height {
			c = i%w.Height*w.Width + i/w.Height
		}
		if stepOf[c] = -1; covered[c] {
			stepOf[c] = len(w.steps)
			w.steps = append(w.steps, step{needed: w.facts[c].needed})
		}
	}
	return stepOf
}

func (w *sweep) spend(bytes int64) error {
	if w.spent += bytes; w.spent > w.memory {
		return errMemory("exact work on this chart", w.memory)
	}
	// Left alone, the collector would let the heap grow well past the budget.
	const worthCollecting = 16 << 20
	if w.garbage > worthCollecting && w.spent+w.garbage > w.memory {
		runtime.GC()
		w.garbage = 0
	}
	return nil
}

// choices is, for each class, the ways to choose its spots if none clashed.
func (p *Problem) choices() []*big.Int {
	spots := make([]int64, len(p.Classes))
	for _, s := range p.Spots {
		spots[s.Class]++
	}
	choices := make([]*big.Int, len(spots))
	for k := range choices {
		choices[k] = new(big.Int).Binomial(spots[k], int64(p.Left[k]))
	}
	return choices
}

// spotWeights are the habit's, with a factor for each class that keeps the weight
// of all layouts within a float64. Every layout gets the same product of those.
func (p *Problem) spotWeights() []float64 {
	factors, weights := make([]float64, len(p.Classes)), make([]float64, len(p.Spots))
	for k, choices := range p.choices() {
		factors[k] = math.Exp2(-float64(choices.BitLen()) / float64(max(p.Left[k], 1)))
	}
	for i, s := range p.Spots {
		weights[i] = factors[s.Class] * p.weightOf(p.Habits[0], s)
	}
	return weights
}
