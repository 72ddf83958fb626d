package solver

import (
	"math"
	"math/bits"
	"slices"
)

// clueSets is a clue as the sampler applies it.
type clueSets struct {
	*clue
	atLeast [][]uint64 // by amount less one, the spots that add so much or more
	grown   bool       // a grown piece may add to it, so it is only checked at the end
	sum     int        // in the layout in hand
}

// debt is a piece that was placed to meet a clue. Any of those that came to add
// to it could have been, so the layout's weight is shared among them.
type debt struct {
	clue           *clueSets
	amount, before int
}

// prepareClues makes the sets of the problem's clues.
func (s *Sampler) prepareClues(memory int64) error {
	if s.open = s.free; len(s.table.clues) == 0 {
		return nil
	}
	s.open, s.clues = make([]uint64, s.words), make([]clueSets, len(s.table.clues))
	bitOf := make([]int, len(s.Spots))
	for _, g := range s.groups {
		for i := range g.spots {
			bitOf[g.firstSpot+i] = 64*g.from + i
		}
	}
	for i := range s.clues {
		c := &s.clues[i]
		c.clue = &s.table.clues[i]
		c.grown = slices.ContainsFunc(s.groups, func(g group) bool { return s.Grown(g.class) && s.bearsOn(g.class, c.clue) })
		for _, term := range s.table.byClue[i] {
			for n := range int(term.amount) {
				if n == len(c.atLeast) {
					if memory -= 8 * int64(s.words); memory < 0 {
						return errMemory("sampling this chart", s.memory)
					}
					c.atLeast = append(c.atLeast, make([]uint64, s.words))
				}
				setBit(c.atLeast[n], bitOf[term.of])
			}
		}
	}
	return s.fitAppeal()
}

// fitAppeal favours the spots that explain the clues. It takes the pieces to be
// independent, and scales each clue's spots in turn until its expected sum is right.
func (s *Sampler) fitAppeal() error {
	const rounds, mostFactor = 6, 6
	t, err := s.tabulate(s.withNeeded())
	if err != nil {
		return err
	}
	totals := make([]float64, len(s.Classes))
	for i := range s.appeal {
		s.appeal[i] = 1
	}
	add := func() {
		clear(totals)
		for i, spot := range s.Spots {
			totals[spot.Class] += s.appeal[i]
		}
	}
	for range rounds {
		add()
		for i, c := range t.clues {
			mean, squares := 0.0, 0.0
			for _, term := range t.byClue[i] {
				k, amount := s.Spots[term.of].Class, float64(term.amount)
				chance := float64(s.Left[k]) * s.appeal[term.of] / totals[k]
				mean, squares = mean+chance*amount, squares+chance*amount*amount
			}
			wanted := min(max(mean, float64(c.least)), float64(c.most))
			if !(mean > 0) || wanted == mean || s.grower != nil && wanted > mean {
				continue
			}
			factor := min(max(math.Pow(wanted/mean, mean/squares), 1.0/mostFactor), mostFactor)
			for _, term := range t.byClue[i] {
				appeal := s.appeal[term.of]
				for range term.amount {
					appeal *= factor
				}
				appeal = min(max(appeal, 1e-6), 1e6)
				totals[s.Spots[term.of].Class] += appeal - s.appeal[term.of]
				s.appeal[term.of] = appeal
			}
			s.Work += int64(3 * len(t.byClue[i]))
		}
	}
	add()
	for _, g := range s.groups {
		for i := g.firstSpot; i < g.firstSpot+g.spots; i++ {
			s.appeal[i] /= totals[g.class] * g.rarity
		}
	}
	return nil
}

// beginClues clears the sums.
func (s *Sampler) beginClues() {
	s.debts, s.terms = s.debts[:0], s.terms[:0]
	copy(s.open, s.all)
	for i := range s.clues {
		s.clues[i].sum = 0
	}
	s.Work += int64(len(s.clues))
}

// addToClues adds the piece just placed to the sums, and closes the spots that
// would take one too far.
func (s *Sampler) addToClues(p *piece, spot int) {
	if spot != none {
		p.terms = s.table.bySpot[spot]
	} else {
		first := len(s.terms)
		s.terms = s.appendTerms(s.terms, s.table, p.Spot)
		p.terms = s.terms[first:]
	}
	open := s.open
	for w, word := range s.free {
		open[w] &= word
	}
	for _, term := range p.terms {
		c := &s.clues[term.of]
		c.sum += int(term.amount)
		if room := max(c.most-c.sum, 0); room < len(c.atLeast) {
			for w, word := range c.atLeast[room] {
				open[w] &^= word
			}
		}
	}
	s.Work += int64((1 + len(p.terms)) * (s.words + 2))
}

// tightestClue returns the unmet clue that the fewest open spots add to, if there is one.
func (s *Sampler) tightestClue() (tightest *clueSets) {
	fewest := math.MaxInt
	for i := 0; i < len(s.clues) && fewest > 0; i++ {
		c := &s.clues[i]
		if s.Work++; c.sum >= c.least || c.grown {
			continue
		}
		n := 0
		for _, g := range s.groups {
			for w := g.from; w < g.to && g.left > 0; w++ {
				n += bits.OnesCount64(c.atLeast[0][w] & s.open[w])
			}
		}
		if s.Work += int64(2 * s.words); n < fewest {
			tightest, fewest = c, n
		}
	}
	return tightest
}

// meetClues places pieces until no clue waits for more.
func (s *Sampler) meetClues() bool {
	for c := s.tightestClue(); c != nil; c = s.tightestClue() {
		before := c.sum
		if !s.placeAmong(c.atLeast[0], noCell) {
			return false
		}
		s.debts = append(s.debts, debt{c, c.sum - before, before})
	}
	return true
}

// settleClues checks a full layout against the clues, and shares out its weight.
func (s *Sampler) settleClues() bool {
	for _, d := range s.debts {
		s.weight.times(float64(d.amount) / float64(d.clue.sum-d.before))
	}
	return s.cluesHold()
}

func (s *Sampler) cluesHold() bool {
	return !slices.ContainsFunc(s.clues, func(c clueSets) bool { return c.gap(c.sum) > 0 })
}

// keepClues leaves, of a group's spots, those that a piece could move to with
// every clue still met.
func (s *Sampler) keepClues(spots []uint64, p *piece) {
	g := p.group
	for _, term := range p.terms {
		s.clues[term.of].sum -= int(term.amount)
	}
	for i := range s.clues {
		c := &s.clues[i]
		if short := c.least - c.sum; short > 0 {
			for w, word := range c.atLeast[short-1][g.from:g.to] {
				spots[w] &= word
			}
		}
		if room := c.most - c.sum; room < len(c.atLeast) {
			for w, word := range c.atLeast[room][g.from:g.to] {
				spots[w] &^= word
			}
		}
	}
	for _, term := range p.terms {
		s.clues[term.of].sum += int(term.amount)
	}
	s.Work += int64(len(s.clues) * (2 + len(spots)))
}
