package solver

import (
	"math"
	"math/bits"
	"slices"
)

// clueSets is a clue as the sampler applies it.
type clueSets struct {
	*clue
	addsOver    []bitset // addsOver[n] is the spots that add more than n
	grownCanAdd bool     // if so, the clue is only checked at the end
	sum         int      // in the current layout
}

// clueChoice is a piece that was placed to meet a clue. Any of the pieces that
// added to the clue from then on could have been that one, so they share its weight.
type clueChoice struct {
	clue      *clueSets
	amount    int
	sumBefore int
}

// prepareClues makes the sets of the problem's clues, if they fit in so many bytes.
func (s *sampler) prepareClues(memory int64) error {
	if !s.hasClues() {
		return nil
	}
	s.allowed = s.newSet()
	s.clues = make([]clueSets, len(s.table.clues))
	bitOf := s.bitsBySpot()
	for i := range s.clues {
		c := &s.clues[i]
		c.clue = &s.table.clues[i]
		c.grownCanAdd = slices.ContainsFunc(s.groups, func(g group) bool {
			return s.isGrown(g.class) && s.canAdd(g.class, c.clue)
		})
		for _, term := range s.table.byClue[i] {
			for len(c.addsOver) < int(term.amount) {
				memory -= s.bytesPerSet()
				if memory < 0 {
					return errMemory("sampling this chart", s.memory)
				}
				c.addsOver = append(c.addsOver, s.newSet())
			}
			for _, set := range c.addsOver[:term.amount] {
				set.add(bitOf[term.index])
			}
		}
	}
	return s.fitPreferences()
}

func (s *sampler) bitsBySpot() []int {
	bitOf := make([]int, len(s.spots))
	for _, g := range s.groups {
		for spot := g.firstSpot; spot < g.endSpot; spot++ {
			bitOf[spot] = g.bitOf(spot)
		}
	}
	return bitOf
}

// fitPreferences favours the spots that explain the clues. It takes the pieces to be
// independent, and scales each clue's spots in turn until its expected sum is right.
func (s *sampler) fitPreferences() error {
	const rounds = 6
	table, err := s.newClueTable(s.cluesWithNeeded())
	if err != nil {
		return err
	}
	for i := range s.preference {
		s.preference[i] = 1
	}
	totals := make([]float64, len(s.Classes))
	for range rounds {
		s.sumPreferences(totals)
		for i := range table.clues {
			s.fitToClue(&table.clues[i], table.byClue[i], totals)
		}
	}
	s.sumPreferences(totals)
	for _, g := range s.groups {
		for spot := g.firstSpot; spot < g.endSpot; spot++ {
			s.preference[spot] /= totals[g.class] * g.density
		}
	}
	return nil
}

func (s *sampler) sumPreferences(byClass []float64) {
	clear(byClass)
	for i, spot := range s.spots {
		byClass[spot.Class] += s.preference[i]
	}
}

func (s *sampler) fitToClue(c *clue, terms []term, totals []float64) {
	const largestFactor, leastPreference, mostPreference = 6, 1e-6, 1e6
	var mean, squares float64
	for _, term := range terms {
		class := s.spots[term.index].Class
		amount := float64(term.amount)
		chance := float64(s.left[class]) * s.preference[term.index] / totals[class]
		mean += chance * amount
		squares += chance * amount * amount
	}
	wanted := min(max(mean, float64(c.least)), float64(c.most))
	grownMayAddTheRest := s.grower != nil && wanted > mean
	if !(mean > 0) || wanted == mean || grownMayAddTheRest {
		return
	}
	factor := math.Pow(wanted/mean, mean/squares)
	factor = min(max(factor, 1.0/largestFactor), largestFactor)
	for _, term := range terms {
		preference := s.preference[term.index]
		for range term.amount {
			preference *= factor
		}
		preference = min(max(preference, leastPreference), mostPreference)
		totals[s.spots[term.index].Class] += preference - s.preference[term.index]
		s.preference[term.index] = preference
	}
	s.work += int64(3 * len(terms))
}

func (s *sampler) clearClues() {
	s.clueChoices = s.clueChoices[:0]
	s.grownTerms = s.grownTerms[:0]
	copy(s.allowed, s.all)
	for i := range s.clues {
		s.clues[i].sum = 0
	}
	s.work += int64(len(s.clues))
}

// addToClues adds the piece just placed to the sums, and removes from the allowed
// spots those that would take a sum too far.
func (s *sampler) addToClues(p *placedPiece, spot int) {
	if spot != none {
		p.terms = s.table.bySpot[spot]
	} else {
		first := len(s.grownTerms)
		s.grownTerms = s.appendTerms(s.grownTerms, s.table, p.Spot)
		p.terms = s.grownTerms[first:]
	}
	s.allowed.keepOnly(s.free)
	for _, term := range p.terms {
		c := &s.clues[term.index]
		c.sum += int(term.amount)
		if room := max(c.most-c.sum, 0); room < len(c.addsOver) {
			s.allowed.removeAll(c.addsOver[room])
		}
	}
	s.work += int64((1 + len(p.terms)) * (s.words + 2))
}

// changeSums adds a piece's terms to the clues' sums or, with -1, subtracts them.
func (s *sampler) changeSums(p *placedPiece, sign int) {
	for _, term := range p.terms {
		s.clues[term.index].sum += sign * int(term.amount)
	}
}

// tightestClue returns the unmet clue that the fewest allowed spots add to, or nil.
func (s *sampler) tightestClue() (tightest *clueSets) {
	fewest := math.MaxInt
	for i := 0; i < len(s.clues) && fewest > 0; i++ {
		c := &s.clues[i]
		s.work++
		if c.sum >= c.least || c.grownCanAdd {
			continue
		}
		s.work += int64(2 * s.words)
		if spots := s.countAllowed(c.addsOver[0]); spots < fewest {
			tightest = c
			fewest = spots
		}
	}
	return tightest
}

// countAllowed counts the spots of a set that the next piece could take.
func (s *sampler) countAllowed(spots bitset) (n int) {
	for i := range s.groups {
		g := &s.groups[i]
		if g.left == 0 {
			continue
		}
		for w := g.firstWord; w < g.endWord; w++ {
			n += bits.OnesCount64(spots[w] & s.allowed[w])
		}
	}
	return n
}

// meetClues places pieces until no clue needs more.
func (s *sampler) meetClues() bool {
	for c := s.tightestClue(); c != nil; c = s.tightestClue() {
		before := c.sum
		if !s.placeAmong(c.addsOver[0], noCell) {
			return false
		}
		s.clueChoices = append(s.clueChoices, clueChoice{clue: c, amount: c.sum - before, sumBefore: before})
	}
	return true
}

// shareClueChoices corrects the weight of a complete layout.
func (s *sampler) shareClueChoices() {
	for _, choice := range s.clueChoices {
		s.weight.times(float64(choice.amount) / float64(choice.clue.sum-choice.sumBefore))
	}
}

func (s *sampler) cluesHold() bool {
	return !slices.ContainsFunc(s.clues, func(c clueSets) bool { return c.gap(c.sum) > 0 })
}

// keepMeetingClues leaves, of a group's spots, those that a piece could move to
// with every clue still met.
func (s *sampler) keepMeetingClues(spots bitset, p *placedPiece) {
	s.changeSums(p, -1)
	for i := range s.clues {
		c := &s.clues[i]
		if missing := c.least - c.sum; missing > 0 {
			spots.keepOnly(p.group.partOf(c.addsOver[missing-1]))
		}
		if room := c.most - c.sum; room < len(c.addsOver) {
			spots.removeAll(p.group.partOf(c.addsOver[room]))
		}
	}
	s.changeSums(p, 1)
	s.work += int64(len(s.clues) * (2 + len(spots)))
}
