package solver

import (
	"math/bits"
	"slices"
)

// A search counts the ways to place its last pieces without placing them, once no
// clue needs more. A clue that is met has no upper limit, or none of its spots is
// still free. So only a clash can tie those pieces together.

// tabulateClashes makes the table for countLast, if it is worth its cost.
func (s *search) tabulateClashes(memory int64) {
	words := int64(s.bitsPerSet()) * int64(s.words)
	tooCostly := 8*words > memory/2 || words > s.workLimit/8
	if tooCostly || s.piecesLeft() < 2 {
		return
	}
	table := newBitTable(s.bitsPerSet(), s.words)
	for _, g := range s.groups {
		for spot := g.firstSpot; spot < g.endSpot; spot++ {
			s.clashingWith(g.class).unionInto(table.row(g.bitOf(spot)), s.spots[spot].Cells)
		}
	}
	s.clashing = &table
	s.partners = make([]int, s.bitsPerSet())
	s.work += 4 * words
}

func (s *search) canCountLast(pieces int) bool {
	if s.clashing == nil {
		return false
	}
	return pieces == 2 || pieces == 3 && s.weights == nil
}

// countLast is finish for two pieces or, with no weights, three.
func (s *search) countLast(weight float64) (total float64) {
	last := make([]*group, 0, 3) // one for each piece
	orders := 1                  // pieces of a class are told apart while counting
	for i := range s.groups {
		for n := range s.groups[i].left {
			last = append(last, &s.groups[i])
			orders *= n + 1
		}
	}
	// Each group gives the same total, but credits only its own spots.
	for i, g := range last {
		if slices.Contains(last[:i], g) {
			continue
		}
		share := weight * float64(g.left) / float64(orders)
		if len(last) == 2 {
			total = s.countPairs(g, last[1-i], share)
		} else {
			total = s.countTriples(g, last[(i+1)%3], last[(i+2)%3], share)
		}
		if s.credits == nil {
			break
		}
	}
	return total / float64(orders)
}

// countPairs sums the weights of two free spots that do not clash, and credits the first.
func (s *search) countPairs(first, second *group, share float64) (total float64) {
	freeSecond := second.partOf(s.free)
	for i := range first.partOf(s.free).members() {
		bit := first.firstBit() + i
		clashes := second.partOf(s.clashing.row(bit))
		ways := 0.0
		if s.weights == nil {
			ways = float64(freeSecond.countWithout(clashes))
		} else {
			for w, word := range freeSecond {
				ways += s.weights[bit] * s.sumWeights(second.firstWord+w, word&^clashes[w])
			}
			s.work += int64(second.spotCount() / 2)
		}
		total += ways
		if s.credits != nil {
			s.credits[bit] += share * ways
		}
		s.work += int64(2 + len(freeSecond))
	}
	return total
}

// countTriples counts three free spots that do not clash, and credits the first. It
// counts the pairs of the other two once, and then subtracts the few that clash with
// each first spot.
func (s *search) countTriples(first, second, third *group, share float64) (total float64) {
	pairs := s.countPartners(second, third)
	s.countPartners(third, second)
	freeSecond := second.partOf(s.free)
	freeThird := third.partOf(s.free)
	lostThird := third.partOf(s.scratch) // the free spots that clash with the first
	partnersOfSecond := s.partners[second.firstBit():]
	partnersOfThird := s.partners[third.firstBit():]
	secondRows := s.clashing.bits[second.firstBit()*s.words:]
	for i := range first.partOf(s.free).members() {
		bit := first.firstBit() + i
		clashes := s.clashing.row(bit)
		ways := pairs
		for w, word := range freeThird {
			word &= clashes[third.firstWord+w]
			lostThird[w] = word
			for ; word != 0; word &= word - 1 {
				ways -= partnersOfThird[lowestMember(w, word)]
			}
		}
		for w, word := range freeSecond {
			word &= clashes[second.firstWord+w]
			s.work += int64(4 + bits.OnesCount64(word)*len(lostThird))
			for ; word != 0; word &= word - 1 {
				lost := lowestMember(w, word)
				// A pair that loses both its spots must be subtracted only once.
				alreadySubtracted := lostThird.countWithout(secondRows[lost*s.words+third.firstWord:])
				ways -= partnersOfSecond[lost] - alreadySubtracted
			}
		}
		total += float64(ways)
		if s.credits != nil {
			s.credits[bit] += share * float64(ways)
		}
	}
	return total
}

// countPartners counts, for each of a group's free spots, those of another that
// it does not clash with.
func (s *search) countPartners(g, other *group) (total int) {
	others := other.partOf(s.free)
	for i := range g.partOf(s.free).members() {
		bit := g.firstBit() + i
		s.partners[bit] = others.countWithout(s.clashing.row(bit)[other.firstWord:])
		total += s.partners[bit]
	}
	s.work += int64(g.spotCount() * len(others))
	return total
}
