package solver

import (
	"math/bits"
	"slices"
)

// A search counts the ways to place its last pieces without placing them, once no
// clue waits. A clue that is met has closed all its spots, or has no most, so only
// a clash can tie those pieces together.

// lastPieces is next for two pieces or, with no weights, three.
func (s *search) lastPieces(weight float64) (total float64) {
	last, orders := make([]*group, 0, 3), 1 // pieces of a class are told apart while counting
	for i := range s.groups {
		for n := range s.groups[i].left {
			last, orders = append(last, &s.groups[i]), orders*(n+1)
		}
	}
	for i, g := range last {
		if i > 0 && (s.credits == nil || slices.Contains(last[:i], g)) {
			continue
		}
		share := weight * float64(g.left) / float64(orders)
		if len(last) == 2 {
			total = s.pairs(g, last[1-i], share)
		} else {
			total = s.triples(g, last[(i+1)%3], last[(i+2)%3], share)
		}
	}
	return total / float64(orders)
}

// pairs sums the weights of two free spots that do not clash, and credits the first.
func (s *search) pairs(g, other *group, share float64) (total float64) {
	others := s.free[other.from:other.to]
	for i := range eachBit(s.free[g.from:g.to]) {
		bit, ways := 64*g.from+i, 0.0
		if clashes := s.row(s.against, bit)[other.from:other.to]; s.weights == nil {
			ways = float64(countWithout(others, clashes))
		} else {
			for w, word := range others {
				ways += s.weights[bit] * s.sumWeights(other.from+w, word&^clashes[w])
			}
			s.Work += int64(other.spots / 2)
		}
		if total += ways; s.credits != nil {
			s.credits[bit] += share * ways
		}
		s.Work += int64(2 + len(others))
	}
	return total
}

// triples counts three free spots that do not clash, and credits the first. It
// counts the pairs of the other two once, and then takes away the few that each
// first spot spoils.
func (s *search) triples(g, a, b *group, share float64) (total float64) {
	pairs := s.countPartners(a, b)
	s.countPartners(b, a)
	freeA, freeB, spoiltB := s.free[a.from:a.to], s.free[b.from:b.to], s.scratch[b.from:b.to]
	partnersA, partnersB := s.partners[64*a.from:], s.partners[64*b.from:]
	for i := range eachBit(s.free[g.from:g.to]) {
		bit, ways := 64*g.from+i, pairs
		clashes := s.row(s.against, bit)
		for w, word := range freeB {
			word &= clashes[b.from+w]
			for spoiltB[w] = word; word != 0; word &= word - 1 {
				ways -= partnersB[64*w+bits.TrailingZeros64(word)]
			}
		}
		for w, word := range freeA {
			word &= clashes[a.from+w]
			s.Work += int64(4 + bits.OnesCount64(word)*len(spoiltB))
			for ; word != 0; word &= word - 1 {
				j := 64*w + bits.TrailingZeros64(word)
				// A pair with both spots spoilt must be taken away only once.
				ways += countWithout(spoiltB, s.against[(64*a.from+j)*s.words+b.from:]) - partnersA[j]
			}
		}
		if total += float64(ways); s.credits != nil {
			s.credits[bit] += share * float64(ways)
		}
	}
	return total
}

// countPartners counts, for each of a group's free spots, those of another that
// it does not clash with.
func (s *search) countPartners(g, other *group) (total int) {
	others := s.free[other.from:other.to]
	for i := range eachBit(s.free[g.from:g.to]) {
		bit := 64*g.from + i
		s.partners[bit] = countWithout(others, s.row(s.against, bit)[other.from:])
		total += s.partners[bit]
	}
	s.Work += int64(g.spots * len(others))
	return total
}
