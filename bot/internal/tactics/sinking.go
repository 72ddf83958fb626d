package tactics

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// cheapestSinking returns the first shot of the way to sink a lone wounded ship with the
// least waste. A miss in that ship's halo is wasted whole, and any other by its
// cost. So the best shot is often two cells from the hit: it also tells which way
// the ship lies, and a miss there is a part of the search for the other ships.
func (s *Survey) cheapestSinking(costs []float64) (first geom.Cell, found bool) {
	k := s.newSinking(costs)
	if k == nil {
		return 0, false
	}
	_, best := k.choose(1<<len(k.spots) - 1)
	if best < 0 || len(k.known) >= mostSets {
		return 0, false
	}
	return k.shots[best].cell, true
}

// The search takes on so many spots, and gives up after so many sets of them. That
// is enough for the classic fleet, and takes well under a millisecond.
const mostSpots, mostSets = 24, 1000

// sinking searches all the ways to finish one ship. Sets of its spots and sets
// of shots are bit sets.
type sinking struct {
	spots []spot
	needs []uint64 // by spot, the shots that sink it
	shots []shot
	known map[uint64]float64 // the least waste of a set of spots
}

type shot struct {
	cell         geom.Cell
	hits, inHalo uint64 // spots
	cost         float64
}

// newSinking returns nil unless the wounded spots are those of one ship, and few.
func (s *Survey) newSinking(costs []float64) *sinking {
	ships := 0.0
	for _, at := range s.wounded {
		ships += at.chance
	}
	if s.salvo || math.Abs(ships-1) > 1e-6 || len(s.wounded) > mostSpots {
		return nil
	}
	k := &sinking{spots: s.wounded, needs: make([]uint64, len(s.wounded)), known: map[uint64]float64{}}
	shotAt := func(c geom.Cell) int { return slices.IndexFunc(k.shots, func(t shot) bool { return t.cell == c }) }
	for i, at := range k.spots {
		for _, c := range at.cells {
			if s.fired[c] {
				continue
			}
			j := shotAt(c)
			if j < 0 {
				j = len(k.shots)
				k.shots = append(k.shots, shot{cell: c, cost: max(0, costs[c]) + minePenalty*s.cells[c].mine})
			}
			if j >= 64 { // past the bits of a set
				return nil
			}
			k.shots[j].hits |= 1 << i
			k.needs[i] |= 1 << j
		}
	}
	for i, at := range k.spots {
		for _, c := range s.halo(at) {
			if j := shotAt(c); j >= 0 {
				k.shots[j].inHalo |= 1 << i
			}
		}
	}
	return k
}

// waste is the least that a set of spots needs, weighted by their chances.
func (k *sinking) waste(set uint64) float64 {
	waste, known := k.known[set]
	if !known && set&(set-1) != 0 && len(k.known) < mostSets {
		waste, _ = k.choose(set)
		k.known[set] = waste
	}
	return waste
}

// choose returns the least waste and its shot, or -1 where sure hits come first.
func (k *sinking) choose(set uint64) (least float64, best int) {
	sure, possible := ^uint64(0), uint64(0)
	for i := range eachBit(set) {
		sure &= k.needs[i]
		possible |= k.needs[i]
	}
	for i := range eachBit(set) {
		if k.needs[i] == sure { // those hits sink it, or show for nothing that it is longer
			return k.waste(set &^ (1 << i)), -1
		}
	}
	least = math.Inf(1)
	for j := range eachBit(possible &^ sure) {
		t := &k.shots[j]
		waste := 0.0
		for i := range eachBit(set &^ t.hits) {
			if t.inHalo>>i&1 != 0 {
				waste += k.spots[i].chance
			} else {
				waste += k.spots[i].chance * t.cost
			}
		}
		if waste >= least {
			continue
		}
		waste += k.waste(set&t.hits) + k.waste(set&^t.hits)
		if waste < least {
			least, best = waste, j
		}
	}
	return least, best
}

func eachBit(set uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for set != 0 && yield(bits.TrailingZeros64(set)) {
			set &= set - 1
		}
	}
}
