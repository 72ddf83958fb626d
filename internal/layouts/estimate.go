package layouts

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// Estimate samples layouts until enough, given the number tried, says to stop,
// or there is an Err. It also returns how many independent, equally likely
// layouts the result is worth: zero if none was found. A further call adds to
// the same samples.
func (s *Sampler) Estimate(ctx context.Context, enough func(tried int) bool) (chances *Chances, worth float64) {
	if s.tallies == nil {
		s.tallies = make([]tally, len(s.habits))
		for i := range s.tallies {
			s.tallies[i].chances = newChances(s.Problem)
		}
	}
	shares := make([]float64, len(s.habits))
	for tried, clock := 0, s.newClock(ctx); (tried < len(s.habits) || !enough(tried)) && clock() == nil; tried++ {
		habit := s.nextHabit(tried, shares)
		t := &s.tallies[habit]
		if weight := t.add(s.sample(habit)); weight > 0 {
			for i := range s.pieces {
				s.credit(t.chances, i, weight)
			}
		}
	}
	chances = newChances(s.Problem)
	chances.OfHabit = s.weighHabits(shares)
	variance := 0.0
	for i, share := range chances.OfHabit {
		if t := &s.tallies[i]; share > 0 {
			chances.addShare(t.chances, t.total, share)
			variance += share * share / t.worth()
		}
	}
	if variance == 0 {
		return chances, 0
	}
	return chances, 1 / variance
}

// weighHabits fills in how likely each habit is, by the samples so far.
func (s *Sampler) weighHabits(shares []float64) []float64 {
	for i := range shares {
		shares[i] = s.tallies[i].logMean()
	}
	return sharesOfLogs(shares)
}

// nextHabit gives most samples to the likely habits, and some to every one.
func (s *Sampler) nextHabit(tried int, shares []float64) (next int) {
	n := len(shares)
	if n == 1 || tried < 3*n {
		return tried % n
	}
	if tried%n == 0 {
		s.weighHabits(shares)
	}
	most := 0.0
	for i, share := range shares {
		if owed := (share + 0.2/float64(n)) / float64(s.tallies[i].tried); owed > most {
			next, most = i, owed
		}
	}
	return next
}

// newClock returns Err, but with the context asked only once in a while.
func (s *Sampler) newClock(ctx context.Context) func() error {
	next := s.Work
	return func() error {
		if s.Work < next {
			return s.hookErr
		}
		next = s.Work + 50_000
		return s.Err(ctx)
	}
}

// credit shares a layout's weight among all the spots that one piece could take
// with the others left in place. That is right on average, and far less noisy
// than crediting the one that it took.
func (s *Sampler) credit(chances *Chances, i int, weight float64) {
	p := &s.pieces[i]
	g := p.group
	if grown := chances.ofGrown[g.class]; grown != nil {
		for _, c := range p.Cells {
			grown[c] += weight
		}
		return
	}
	spots, all, clashes := s.scratch[g.from:g.to], s.all[g.from:g.to], s.row(s.clashes, i)[g.from:g.to]
	for w := range spots {
		spots[w] = s.free[g.from+w] | clashes[w]&^s.twice[g.from+w]
	}
	for _, c := range p.Cells {
		if s.facts[c].needed {
			for w, word := range s.row(s.on, int(c))[g.from:g.to] {
				spots[w] &= word
			}
		}
	}
	if s.weights != nil {
		s.creditByWeight(chances, i, spots, weight)
		return
	}
	n, of := countBits(spots), countBits(all)
	share := weight / float64(n)
	if 2*n > of { // quicker to credit all, and take back from the rest
		chances.everywhere[g.class] += share
		for w := range spots {
			spots[w] ^= all[w]
		}
		share, n = -share, of-n
	}
	for w, word := range spots {
		credits := chances.OfSpot[g.firstSpot+64*w:]
		for ; word != 0; word &= word - 1 {
			credits[bits.TrailingZeros64(word)] += share
		}
	}
	s.Work += int64(25 + n + 8*len(spots))
}

// Draw returns n layouts, or none if so many tries in a row all fail. Each is
// picked by weight out of the one before and some new ones, which gives every
// layout its due chance in the long run. If work is set, it decides how many.
func (s *Sampler) Draw(ctx context.Context, n, tries int, work int64) ([][]Spot, error) {
	const rivals, firstRivals = 16, 128
	var layouts [][]Spot
	var held []Spot
	heldWeight, clock := math.Inf(-1), s.newClock(ctx)
	more := func(found int) bool {
		switch {
		case work > 0: // a quarter of it is for the first
			return s.Work < work/4+work/4*3/int64(n)*int64(len(layouts)+1) || held == nil && s.Work < work
		case len(layouts) == 0:
			return found < firstRivals
		}
		return found < rivals
	}
	for len(layouts) < n {
		total := 1.0 // in units of the weight held
		for found, failed := 0, 0; more(found); {
			if err := clock(); err != nil {
				return nil, err
			}
			logWeight, ok := s.sample(s.rng.IntN(len(s.habits)))
			if !ok {
				if failed++; failed == tries {
					return nil, nil
				}
				continue
			}
			found, failed = found+1, 0
			ratio := math.Exp(min(logWeight-heldWeight, 300))
			if total += ratio; s.rng.Float64()*total < ratio {
				held, heldWeight, total = s.layout(), logWeight, total/ratio
			}
		}
		if held == nil {
			return nil, nil
		}
		layouts = append(layouts, held)
	}
	return layouts, s.hookErr
}

// layout copies the layout in hand.
func (s *Sampler) layout() []Spot {
	layout := append(make([]Spot, 0, len(s.Fixed)+len(s.pieces)), s.Fixed...)
	for _, p := range s.pieces {
		layout = append(layout, p.Spot)
		if p.id == 0 {
			layout[len(layout)-1].Cells = slices.Clone(p.Cells)
		}
	}
	return layout
}

// NeedsOneSample reports whether one sample for each habit gives the exact chances: credit
// sees to that when only one piece is left, and its spots are listed.
func (s *Sampler) NeedsOneSample() bool {
	return len(s.groups) == 0 || len(s.groups) == 1 && s.Left[s.groups[0].class] == 1 && s.grower == nil && (len(s.habits) == 1 || len(s.needed) == 0)
}
