package solver

import (
	"runtime"
	"slices"
	"unsafe"

	"github.com/seabattle/seabattle"
)

// sweep is the plan of an exact count. It visits the cells in order, and at each
// may start a piece. Only two things about a partial layout matter for the rest:
//
//   - its frontier: the cells ahead that it blocks;
//   - its selection: how many pieces of each class it has placed, as one number
//     with a digit for each class.
//
// So partial layouts that agree on both are counted together.
type sweep struct {
	*Problem
	steps []step
	// A frontier has a bit for each cell ahead that is closed to spaced pieces
	// and, if there are unspaced ones too, a second for whether it is occupied.
	bitsPerCell int
	words       int      // in a frontier
	unfinished  []uint16 // by selection, a bit for each class with a piece left

	memory  int64 // the budget, in bytes
	spent   int64
	garbage int64 // in slices that were replaced by larger ones
}

// step is a cell that some spot covers.
type step struct {
	needed bool
	starts []start
}

// start is a spot whose first cell is the step's.
type start struct {
	classDigit
	spot   int
	needs  bitset // the bits that a frontier must not have
	blocks bitset // the bits that the spot adds to a frontier
}

// classDigit is a class's part of a selection.
type classDigit struct {
	bit    uint16 // in unfinished
	stride uint16 // what one piece adds to the selection
}

const mostSelections = 1 << 16

func (p *Problem) newSweep(part part, memory int64) (*sweep, error) {
	s := &sweep{Problem: p, bitsPerCell: 1, memory: memory}
	if p.hasPieceLeft(true) && p.hasPieceLeft(false) {
		s.bitsPerCell = 2
	}
	digits, err := s.planSelections()
	if err != nil {
		return nil, err
	}
	return s, s.planSteps(part, digits)
}

func (p *Problem) hasPieceLeft(spaced bool) bool {
	for k, left := range p.left {
		if left > 0 && p.Classes[k].spaced == spaced {
			return true
		}
	}
	return false
}

// planSelections fills in unfinished, and returns each class's digit.
func (s *sweep) planSelections() ([]classDigit, error) {
	digits := make([]classDigit, len(s.Classes))
	s.unfinished = []uint16{0}
	bit := uint16(1)
	for k, left := range s.left {
		if left == 0 {
			continue
		}
		stride := len(s.unfinished)
		if stride*(left+1) > mostSelections {
			const format = "an exact count would pass the limit of %d selections of the pieces left"
			return nil, newError(seabattle.ErrLimit, format, mostSelections)
		}
		digits[k] = classDigit{bit, uint16(stride)}
		s.unfinished = slices.Repeat(s.unfinished, left+1)
		for selection := range left * stride {
			s.unfinished[selection] |= bit
		}
		bit <<= 1
	}
	return digits, nil
}

// fullSelection is that of a complete layout.
func (s *sweep) fullSelection() uint16 { return uint16(len(s.unfinished) - 1) }

func (s *sweep) planSteps(part part, digits []classDigit) error {
	stepOf := s.orderCells(part.direction)
	firstSteps := make([]int, len(s.spots))
	reach := 0
	for i, spot := range s.spots {
		first, last := s.stepsOf(spot, stepOf)
		firstSteps[i] = first
		reach = max(reach, last-first)
	}
	s.words = wordsFor((reach + 1) * s.bitsPerCell)
	if err := s.spend(int64(len(s.spots)) * int64(16*s.words+128)); err != nil {
		return err
	}
	for i, spot := range s.spots {
		if !s.allows(part, spot) {
			continue
		}
		first := firstSteps[i]
		needs, blocks := s.frontiersOf(spot, first, stepOf)
		s.steps[first].starts = append(s.steps[first].starts, start{digits[spot.Class], i, needs, blocks})
	}
	return nil
}

// orderCells makes the steps. It returns each cell's step, or none.
func (s *sweep) orderCells(d direction) []int {
	covered := make([]bool, s.Cells())
	for _, spot := range s.spots {
		for _, c := range spot.Cells {
			covered[c] = true
		}
	}
	stepOf := slices.Repeat([]int{none}, s.Cells())
	for i := range stepOf {
		c := i
		if d == byColumns {
			c = i%s.height*s.width + i/s.height
		}
		if covered[c] {
			stepOf[c] = len(s.steps)
			s.steps = append(s.steps, step{needed: s.facts[c].needed})
		}
	}
	return stepOf
}

// stepsOf returns the first step that a spot covers, and the last that it or its halo does.
func (s *sweep) stepsOf(spot Spot, stepOf []int) (first, last int) {
	first = len(s.steps)
	for _, c := range spot.Cells {
		first = min(first, stepOf[c])
		last = max(last, stepOf[c])
		for _, next := range s.halo[c] {
			last = max(last, stepOf[next])
		}
	}
	return first, last
}

// frontiersOf returns a spot's needs and blocks, as seen from its first step.
func (s *sweep) frontiersOf(spot Spot, first int, stepOf []int) (needs, blocks bitset) {
	const closedBit = 0
	needs = make(bitset, s.words)
	blocks = make(bitset, s.words)
	mark := func(frontier bitset, c Cell, bit int) {
		if ahead := stepOf[c] - first; ahead >= 0 {
			frontier.add(ahead*s.bitsPerCell + bit)
		}
	}
	for _, c := range spot.Cells {
		mark(blocks, c, closedBit)
		mark(blocks, c, s.occupiedBit())
		if !s.Classes[spot.Class].spaced {
			mark(needs, c, s.occupiedBit())
			continue
		}
		mark(needs, c, closedBit)
		for _, next := range s.halo[c] {
			mark(blocks, next, closedBit)
		}
	}
	return needs, blocks
}

// occupiedBit is the bit of a cell that says whether a piece covers it.
func (s *sweep) occupiedBit() int { return s.bitsPerCell - 1 }

// worthCollecting is the least garbage, in bytes, for which a sweep runs the collector.
const worthCollecting = 16 << 20

// spend counts some bytes against the memory budget.
func (s *sweep) spend(bytes int64) error {
	s.spent += bytes
	if s.spent > s.memory {
		return errMemory("exact work on this chart", s.memory)
	}
	// Left alone, the collector would let the heap grow well past the budget.
	if s.garbage > worthCollecting && s.spent+s.garbage > s.memory {
		runtime.GC()
		s.garbage = 0
	}
	return nil
}

// reserve makes room in a slice for n more, within the memory budget.
func reserve[S ~[]E, E any](s *sweep, slice *S, n int) error {
	if len(*slice)+n <= cap(*slice) {
		return nil
	}
	return enlarge(s, slice, (len(*slice)+n)*3/2)
}

func enlarge[S ~[]E, E any](s *sweep, slice *S, size int) error {
	elementBytes := int64(unsafe.Sizeof((*slice)[0]))
	if err := s.spend(int64(size) * elementBytes); err != nil {
		return err
	}
	oldBytes := int64(cap(*slice)) * elementBytes
	s.spent -= oldBytes
	s.garbage += oldBytes
	*slice = append(make(S, 0, size), *slice...)
	return nil
}
