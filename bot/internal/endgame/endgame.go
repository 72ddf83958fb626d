// Package endgame finds the shot that minimises the expected number of shots,
// given every layout that could be hidden.
//
// Every deck that must be hit costs one shot, whatever the order. So it minimises
// the other shots, the waste, by a search of all ways to play on. A way is dropped
// as soon as a lower bound shows that it is no better than one already found.
package endgame

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
)

// MaxCells is the most cells that the layouts may cover between them.
const MaxCells = 64

// Layout is one way that the ships could stand.
type Layout struct {
	Chance float64
	Ships  []Ship
}

// Ship is a ship's cells not yet fired at, a bit for each.
type Ship struct {
	Cells uint64
	// Needed is those that must all be hit to sink it. It is empty for a wreck.
	Needed uint64
	// Hit and Sunk stand for what a shot is told: any numbers above zero, equal
	// where the answers are.
	Hit, Sunk int
}

// Problem is a position to solve.
type Problem struct {
	Layouts []Layout
	// OrderTells is set if the same shots in another order could tell something
	// else, as when touching ships sink with no wreck shown. It must also be set
	// if any cells are not Needed.
	OrderTells bool
	// Work is the most steps to take, each of a few nanoseconds.
	Work int64
}

// Solve returns the best cell and the shots expected from here on, unless the work
// or the context runs out.
func (p Problem) Solve(ctx context.Context) (cell int, shots float64, ok bool) {
	s := &search{Problem: p, ctx: ctx, known: map[uint64]bound{}, oneShip: isOneShip(p.Layouts)}
	keys := rand.New(rand.NewPCG(1, 2)) // any fixed numbers will do
	var all []*layout
	total := 0.0
	for _, l := range p.Layouts {
		next := newLayout(l, keys.Uint64())
		all = append(all, next)
		total += l.Chance
		shots += l.Chance * float64(bits.OnesCount64(next.needed))
	}
	if shots == 0 {
		return 0, 0, false
	}
	s.slack = 1e-12 * total
	waste, cell := s.choose(all, 0, math.Inf(1))
	return cell, (shots + waste) / total, s.Work >= 0
}

type layout struct {
	Layout
	cells, needed uint64
	shipAt        [MaxCells]uint8
	key           uint64 // a set's key is the sum of its layouts'
}

func newLayout(from Layout, key uint64) *layout {
	l := &layout{Layout: from, key: key}
	for i, ship := range l.Ships {
		l.cells |= ship.Cells
		l.needed |= ship.Needed
		for rest := ship.Cells; rest != 0; rest &= rest - 1 {
			l.shipAt[bits.TrailingZeros64(rest)] = uint8(i)
		}
	}
	return l
}

// answer is what a shot is told: zero for a miss.
func (l *layout) answer(cell int, fired uint64) int {
	shot := uint64(1) << cell
	if l.cells&shot == 0 {
		return 0
	}
	if ship := &l.Ships[l.shipAt[cell]]; ship.Needed&^fired == shot {
		return ship.Sunk
	}
	return l.Ships[l.shipAt[cell]].Hit
}
