package solver

import (
	"context"
	"math"
	"math/bits"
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
	for tried, clock := 0, s.newClock(ctx, &s.Work); (tried < len(s.habits) || !enough(tried)) && clock() == nil; tried++ {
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
	for i, share := range chances.OfHabit {
		if t := &s.tallies[i]; share > 0 {
			chances.addShare(t.chances, t.total, share)
		}
	}
	return chances, s.worth()
}

// worth is how many independent, equally likely layouts Estimate's samples are as good as.
func (s *Sampler) worth() float64 {
	variance := 0.0
	for i, share := range s.weighHabits(make([]float64, len(s.habits))) {
		if share > 0 {
			variance += share * share / s.tallies[i].worth()
		}
	}
	if variance == 0 {
		return 0
	}
	return 1 / variance
}

// tried counts Estimate's samples.
func (s *Sampler) tried() (n int) {
	for i := range s.tallies {
		n += s.tallies[i].tried
	}
	return n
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
func (p *Problem) newClock(ctx context.Context, work *int64) func() error {
	var err error
	next := *work
	return func() error {
		if err == nil && (*work >= next || p.hookErr != nil) {
			next, err = *work+50_000, p.Err(ctx)
		}
		return err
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
	if s.clues != nil {
		s.keepClues(spots, p)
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

// Draw returns n layouts, or none if the chart is too tight for it. Each is picked
// by weight out of the one before and some new ones, which gives every layout its
// due chance in the long run.
func (s *Sampler) Draw(ctx context.Context, n int, b Budget) ([][]Spot, error) {
	const (
		firstWorth = 64 // of the samples that the first layout is picked from
		leastWorth = 8  // under a budget of work
		rivals     = 8  // the worth of the new samples for each further layout
	)
	heldWeight, total, clock := math.Inf(-1), 1.0, s.newClock(ctx, &s.Work) // total is in units of the weight held
	var all tally
	challenge := func() {
		logWeight, ok := s.sample(s.rng.IntN(len(s.habits)))
		if all.add(logWeight, ok); ok {
			ratio := math.Exp(min(logWeight-heldWeight, 300))
			if total += ratio; s.rng.Float64()*total < ratio {
				s.held, heldWeight, total = s.layout(), logWeight, total/ratio
			}
		}
	}
	for all.worth() < firstWorth && (b.Work == 0 && all.tried < b.Samples || s.Work <= b.Work/2) && clock() == nil || all.tried == 0 {
		challenge()
	}
	if worth := all.worth(); worth < min(firstWorth, float64(all.tried)/20) && (b.Work == 0 || worth < leastWorth) {
		return nil, s.Err(ctx)
	}
	layouts, tries := make([][]Spot, n), int(rivals*float64(all.tried)/all.worth())
	for i := range layouts {
		end := s.Work + (b.Work-s.Work)/int64(n-i)
		total = 1
		for try := 0; try < tries && (b.Work == 0 || s.Work < end); try++ {
			if err := clock(); err != nil {
				return nil, err
			}
			challenge()
		}
		layouts[i] = s.held
	}
	return layouts, s.Err(ctx)
}

// layout copies the layout in hand.
func (s *Sampler) layout() []Spot {
	layout := append(make([]Spot, 0, len(s.Fixed)+len(s.pieces)), s.Fixed...)
	for _, p := range s.pieces {
		layout = append(layout, p.kept())
	}
	return layout
}

// NeedsOneSample reports whether one sample for each habit gives the exact chances: credit
// sees to that when only one piece is left, and its spots are listed.
func (s *Sampler) NeedsOneSample() bool {
	return len(s.groups) == 0 || len(s.groups) == 1 && s.Left[s.groups[0].class] == 1 && s.grower == nil && (len(s.habits) == 1 || len(s.needed) == 0)
}
