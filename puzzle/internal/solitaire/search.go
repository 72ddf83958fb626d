package solitaire

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/seabattle/seabattle/internal/deadline"
)

// Search calls yield with each solution, once, until it returns false. The
// order is the same on every run. The slice is good only during the call. The
// error is the context's.
//
// The longest ship goes first, as it has the fewest places and uses up most of
// the tallies. Left to itself that can spend ages below one early choice that
// starved a crowded line. So a line that keeps failing is decided before all
// else, and a branch that stays barren is put off until the others had a try.
func Search(ctx context.Context, p Problem, yield func([]Ship) bool) error {
	if err := deadline.Err(ctx); err != nil {
		return err
	}
	start, ok := newState(p)
	if !ok {
		return nil
	}
	s := search{state: start, ctx: ctx, yield: yield, backlog: newBacklog(p)}
	s.run()
	return s.err
}

// Find returns the first solutions, at most limit of them.
func Find(ctx context.Context, p Problem, limit int) ([][]Ship, error) {
	var found [][]Ship
	err := Search(ctx, p, func(ships []Ship) bool {
		found = append(found, slices.Clone(ships))
		return len(found) < limit
	})
	return found, err
}

const (
	// nodesPerLook is how often the context is asked. A node takes well under
	// a microsecond on a small board, and under a millisecond on any.
	nodesPerLook = 16
	// patience is how many dead ends a line that must fill all its undecided
	// cells may cause before it goes first; a slacker line may cause more.
	patience = 512
)

type search struct {
	state
	ctx     context.Context
	yield   func([]Ship) bool
	stack   []*snapshot
	backlog backlog
	nodes   int64
	solved  int64 // nodes at the last solution
	stopped bool
	err     error

	failures [2][64]int64 // dead ends by line, since the last solution
	troubled [2]uint64    // the lines with more than patience of them
}

func (s *search) run() {
	for depth, more := 0, true; more && !s.stopped; depth, more = s.backlog.take(&s.state) {
		s.explore(depth)
	}
}

// explore finds or puts off all solutions below the state, and leaves the state spoilt.
// Each turn of the loop makes a forced move, or tries a choice and rules it out.
func (s *search) explore(depth int) {
	if depth == len(s.stack) {
		s.stack = append(s.stack, new(snapshot))
	}
	for start := s.nodes; s.alive(); {
		if s.nodes-max(start, s.solved) > s.backlog.trial && s.backlog.add(&s.state, depth) {
			return
		}
		if broken, ok := s.settle(); !ok {
			s.blame(broken)
			return
		}
		if s.longest == 0 {
			s.report()
			return
		}
		if !s.advance(depth) {
			return
		}
	}
}

func (s *search) alive() bool {
	// The look just after a solution is because the caller may have taken long.
	if s.nodes++; (s.nodes-s.solved)%nodesPerLook == 1 && !s.stopped {
		s.err = deadline.Err(s.ctx)
		s.stopped = s.err != nil
	}
	return !s.stopped
}

func (s *search) blame(l Line) {
	s.failures[l.Axis][l.Index]++
	if s.failures[l.Axis][l.Index] > patience {
		s.troubled[l.Axis] |= 1 << l.Index
	}
}

// report yields the placed ships, unless a tally or a clue asks for more.
func (s *search) report() {
	for i := range s.all {
		if s.all[i].least > 0 || s.all[i].ship != 0 {
			return
		}
	}
	for _, a := range axes {
		clear(s.failures[a][:len(s.lines[a])])
	}
	s.troubled = [2]uint64{}
	s.solved = s.nodes
	s.stopped = !s.yield(s.placed)
}

// advance narrows a settled state, and reports whether anything may be left in it.
func (s *search) advance(depth int) bool {
	if ship, ways := s.forcedShip(); ways < 2 {
		return ways == 1 && s.place(ship)
	}
	ship, ok := s.nextShip()
	if !ok {
		return false
	}
	l, byCell := s.troubledLine()
	if !byCell && s.longest == 1 {
		l, byCell = s.tightestLine()
	}
	before := s.stack[depth]
	s.save(before)
	if byCell {
		cell := s.likeliestCell(l)
		if s.markShip(l, cell) {
			s.explore(depth + 1)
		}
		s.restore(before)
		return s.markWater(l, cell)
	}
	if s.place(ship) {
		s.explore(depth + 1)
	}
	s.restore(before)
	s.line(ship.Line).tried |= 1 << ship.Start
	return true
}

// forcedShip looks for a ship cell that can be covered in no way, or in only
// one. If there is none, ways is 2.
func (s *state) forcedShip() (ship Ship, ways int) {
	for row := range s.lines[Across] {
		cells := s.lines[Across][row].ship
		for col := range ones(cells &^ (cells << 1)) { // one cell speaks for its run
			if ship, ways = s.covers(Cell{col, row}); ways < 2 {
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
	size, fewest, room := s.longest, math.MaxInt, 0
	for _, a := range axes {
		for i := range s.lines[a] {
			l := Line{a, i}
			starts := s.starts(l, size)
			if starts == 0 {
				continue
			}
			if n := bits.OnesCount64(starts); n < fewest {
				ship, fewest = Ship{l, bits.TrailingZeros64(starts), size}, n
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

// troubledLine picks the line, if any, that has outworn the search's patience most.
func (s *search) troubledLine() (line Line, ok bool) {
	worst := int64(patience)
	for _, a := range axes {
		for i := range ones(s.troubled[a]) {
			if wanted, among := s.lines[a][i].demand(); wanted > 0 {
				if trouble := s.failures[a][i] * int64(wanted) / int64(among); trouble > worst {
					line, ok, worst = Line{a, i}, true, trouble
				}
			}
		}
	}
	return line, ok
}

// tightestLine picks, of the lines that need a ship cell, the one with fewest to spare.
func (s *state) tightestLine() (line Line, ok bool) {
	fewest := math.MaxInt
	for _, a := range axes {
		for i := range s.lines[a] {
			if wanted, among := s.lines[a][i].demand(); wanted > 0 && among-wanted < fewest {
				line, ok, fewest = Line{a, i}, true, among-wanted
			}
		}
	}
	return line, ok
}

// likeliestCell picks the undecided cell whose crossing line is most in need.
func (s *state) likeliestCell(l Line) (cell uint64) {
	bestWanted, bestAmong := 0, 1
	for pos := range ones(s.line(l).undecided()) {
		wanted, among := s.lines[l.Axis.other()][pos].demand()
		if cell == 0 || wanted*bestAmong > bestWanted*among {
			cell, bestWanted, bestAmong = 1<<pos, wanted, among
		}
	}
	return cell
}
