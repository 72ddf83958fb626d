package endgame

import (
	"math/bits"
	"slices"
)

// leastWaste is a waste that no way to play can beat.
func (s *search) leastWaste(set []*layout, fired uint64) float64 {
	if s.oneShip {
		s.Work -= int64(2 * len(set))
		return s.wasteToSink(set, fired)
	}
	return wasteToFind(set, fired)
}

// wasteToFind counts only the misses before the first hit: n shots find at most
// what the n likeliest cells hold.
func wasteToFind(set []*layout, fired uint64) (waste float64) {
	var hits [MaxCells]float64
	open, left := uint64(0), 0.0
	for _, l := range set {
		open |= l.cells &^ fired
		left += l.Chance
		for rest := l.cells &^ fired; rest != 0; rest &= rest - 1 {
			hits[bits.TrailingZeros64(rest)] += l.Chance
		}
	}
	for open != 0 && left > 0 {
		best := bits.TrailingZeros64(open)
		for rest := open; rest != 0; rest &= rest - 1 {
			if c := bits.TrailingZeros64(rest); hits[c] > hits[best] {
				best = c
			}
		}
		open &^= 1 << best
		left -= hits[best]
		waste += max(0, left)
	}
	return waste
}

// isOneShip reports whether the layouts are different places of one ship, whose
// hits all get the same answer.
func isOneShip(layouts []Layout) bool {
	places := map[uint64]bool{}
	for _, l := range layouts {
		if len(l.Ships) != 1 {
			return false
		}
		ship, first := l.Ships[0], layouts[0].Ships[0]
		likeFirst := ship.Hit == first.Hit && bits.OnesCount64(ship.Cells) == bits.OnesCount64(first.Cells)
		if places[ship.Cells] || ship.Needed != ship.Cells || !likeFirst {
			return false
		}
		places[ship.Cells] = true
	}
	return true
}

// wasteToSink counts the misses after the first hit too. Each place of the ship
// needs its own order of hits and misses, and few orders have few misses. At best
// the busiest cells come first, and the likeliest places get the shortest orders.
func (s *search) wasteToSink(set []*layout, fired uint64) (waste float64) {
	var places [MaxCells]int // by cell
	s.chances = s.chances[:0]
	for _, l := range set {
		s.chances = append(s.chances, l.Chance)
		for rest := l.cells &^ fired; rest != 0; rest &= rest - 1 {
			places[bits.TrailingZeros64(rest)]++
		}
	}
	busy := slices.DeleteFunc(places[:], func(n int) bool { return n == 0 })
	slices.Sort(busy)
	slices.Reverse(busy)
	var orders [2 * MaxCells]int // by their misses
	laterHits := bits.OnesCount64(set[0].cells&^fired) - 1
	for before, left := range busy {
		for after, ways := 0, 1; left > 0 && ways > 0; after++ {
			orders[min(before+after, len(orders)-1)] += min(left, ways)
			left -= ways
			ways = ways * (after + laterHits) / (after + 1)
		}
	}
	slices.Sort(s.chances)
	misses := 0
	for _, chance := range slices.Backward(s.chances) {
		for orders[misses] == 0 {
			misses++
		}
		orders[misses]--
		waste += chance * float64(misses)
	}
	return waste
}
