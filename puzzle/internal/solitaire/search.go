package solitaire

import (
	"context"
	"slices"

	"github.com/seabattle/seabattle/internal/deadline"
)

// Search calls yield with each solution, once, until it returns false. The
// order is the same on every run. The slice is good only during the call. The
// error is the context's.
//
// The longest ship goes first, as it has the fewest places and uses up most of
// the tallies. That alone can take very long after one early choice that left a
// crowded line too few cells. So a line that keeps failing is decided before all
// else, and a branch that gives no solution for long is put off until the others had a try.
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
	s.explore(0)
	for !s.stopped {
		depth, ok := s.backlog.take(&s.state)
		if !ok {
			return
		}
		s.explore(depth)
	}
}

// explore finds or puts off all solutions below the state, and leaves the state spoilt.
// Each turn of the loop makes a forced move, or tries a choice and rules it out.
func (s *search) explore(depth int) {
	if depth == len(s.stack) {
		s.stack = append(s.stack, new(snapshot))
	}
	for start := s.nodes; s.nextNode(); {
		isOverdue := s.nodes-max(start, s.solved) > s.backlog.trial
		if isOverdue && s.backlog.add(&s.state, depth) {
			return
		}
		if broken, ok := s.settle(); !ok {
			s.noteDeadEnd(broken)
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

// nextNode counts a node, and reports whether the search goes on.
func (s *search) nextNode() bool {
	s.nodes++
	// The look just after a solution is because the caller may have taken long.
	if (s.nodes-s.solved)%nodesPerLook == 1 && !s.stopped {
		s.err = deadline.Err(s.ctx)
		s.stopped = s.err != nil
	}
	return !s.stopped
}

func (s *search) noteDeadEnd(l Line) {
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
