package solver

import "math/bits"

// credit adds the current layout's weight to the sums for one of its pieces. It is
// shared among all the spots that the piece could take with the others left in
// place. That is right on average, and far less noisy than crediting one spot.
func (s *sampler) credit(sums *Chances, piece int, weight float64) {
	p := &s.pieces[piece]
	switch {
	case !p.isListed():
		sums.addGrown(p.Spot, weight)
	case s.weights == nil:
		s.creditEvenly(sums, p.group, s.alternatives(piece), weight)
	default:
		s.creditByWeight(sums, piece, s.alternatives(piece), weight)
	}
}

// alternatives is the spots that a piece could take, as its group's part of a set.
func (s *sampler) alternatives(piece int) bitset {
	p := &s.pieces[piece]
	g := p.group
	spots := g.partOf(s.scratch)
	free := g.partOf(s.free)
	clashes := g.partOf(s.clashes.row(piece))
	twice := g.partOf(s.clashesTwice)
	for w := range spots {
		spots[w] = free[w] | clashes[w]&^twice[w]
	}
	for _, c := range p.Cells {
		if s.facts[c].needed {
			spots.keepOnly(g.partOf(s.covering.row(int(c))))
		}
	}
	if s.clues != nil {
		s.keepMeetingClues(spots, p)
	}
	return spots
}

func (s *sampler) creditEvenly(sums *Chances, g *group, spots bitset, weight float64) {
	count := spots.count()
	share := weight / float64(count)
	if 2*count > g.spotCount() { // it is quicker to credit all, and subtract from the rest
		sums.ofEverySpot[g.class] += share
		for w, word := range g.partOf(s.all) {
			spots[w] ^= word
		}
		share = -share
		count = g.spotCount() - count
	}
	for w, word := range spots {
		ofWord := sums.ofSpot[g.firstSpot+wordBits*w:]
		for ; word != 0; word &= word - 1 {
			ofWord[bits.TrailingZeros64(word)] += share
		}
	}
	s.work += int64(25 + count + 8*len(spots))
}

// creditByWeight shares a weight among a piece's alternatives as the habit would.
func (s *sampler) creditByWeight(sums *Chances, piece int, spots bitset, weight float64) {
	g := s.pieces[piece].group
	closeness := s.habit.closeness
	// The weight of a spot close to the piece's own place has one factor too many.
	var closeTo bitset
	if s.habit.usesCloseness() {
		closeTo = g.partOf(s.closeTo.row(piece))
	}
	total := 0.0
	for w, word := range spots {
		if closeTo != nil {
			total += s.sumWeights(g.firstWord+w, word&closeTo[w]) / closeness
			word &^= closeTo[w]
		}
		total += s.sumWeights(g.firstWord+w, word)
	}
	for w, word := range spots {
		ofWord := sums.ofSpot[g.firstSpot+wordBits*w:]
		weights := s.weightsOfWord(g.firstWord + w)
		if closeTo != nil {
			addWeights(ofWord, weights, word&closeTo[w], weight/total/closeness)
			word &^= closeTo[w]
		}
		addWeights(ofWord, weights, word, weight/total)
	}
	s.work += int64(25 + 2*spots.count() + 12*len(spots))
}

func addWeights(sums []float64, weights *[wordBits]float64, word uint64, factor float64) {
	for ; word != 0; word &= word - 1 {
		bit := lowestBit(word)
		sums[bit] += factor * weights[bit]
	}
}
