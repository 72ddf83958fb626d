package solver

import (
	"context"
	"math/rand/v2"
)

// extraWork is how many times its budget of work a tight chart gets in addition.
const extraWork = 4

// samplerResult is the chances that the sampler found, and how good they are.
type samplerResult struct {
	chances          *Chances
	effectiveSamples float64 // zero if no layout was found
	enough           bool    // if not, the chart is too tight for the sampler
}

// estimator adds up a sampler's layouts.
type estimator struct {
	*sampler
	tallies []tally // by habit
}

// samplerChances runs the sampler. It stops early if its result clearly will not be enough.
func (p *Problem) samplerChances(ctx context.Context, b Budget, rng *rand.Rand) (samplerResult, error) {
	s, err := p.newSampler(b.Memory, rng)
	if err != nil {
		return samplerResult{}, err
	}
	e := estimator{sampler: s, tallies: make([]tally, len(s.habits))}
	for i := range e.tallies {
		e.tallies[i].sums = newChances(p)
	}
	var enough bool
	if b.limitsWork() {
		enough = e.sampleForWork(ctx, b.Work)
	} else {
		enough = e.sampleCount(ctx, b.Samples)
	}
	return samplerResult{e.chances(), e.effectiveSamples(), enough}, p.stopped(ctx)
}

func (e *estimator) sampleCount(ctx context.Context, samples int) (enough bool) {
	const wantedSamples, parts = 100, 4
	wanted := min(wantedSamples, float64(samples)/20)
	firstPart := max(samples/parts, 1)
	e.sampleUntil(ctx, func(tried int) bool {
		hopeless := tried == firstPart && e.effectiveSamples()*parts < wanted
		return hopeless || tried >= samples
	})
	return e.effectiveSamples() >= wanted
}

func (e *estimator) sampleForWork(ctx context.Context, work int64) (enough bool) {
	const wantedSamples = 30
	oneIsExact := e.oneSampleIsExact()
	e.sampleUntil(ctx, func(int) bool { return oneIsExact || e.work >= work })
	effective := e.effectiveSamples()
	switch {
	case effective >= min(wantedSamples, float64(e.tried())/4):
		return true
	case effective > 0 && oneIsExact:
		return true
	case effective*(1+extraWork) >= wantedSamples:
		e.sampleUntil(ctx, func(int) bool { return e.work >= (1+extraWork)*work })
		return true
	}
	return false
}

// oneSampleIsExact reports whether one sample for each habit gives the exact chances.
// It does when only one piece is left and its spots are listed: see credit.
func (s *sampler) oneSampleIsExact() bool {
	switch s.piecesLeft() {
	case 0:
		return true
	case 1:
		return s.grower == nil && (len(s.habits) == 1 || len(s.needed) == 0)
	}
	return false
}

// sampleUntil adds samples, at least one for each habit, until done or stopped.
func (e *estimator) sampleUntil(ctx context.Context, done func(tried int) bool) {
	shares := make([]float64, len(e.habits))
	stopped := e.newStopCheck(ctx, &e.work)
	for tried := 0; tried < len(e.habits) || !done(tried); tried++ {
		if stopped() != nil {
			return
		}
		habit := e.nextHabit(tried, shares)
		t := &e.tallies[habit]
		weight := t.add(e.sample(habit))
		if weight > 0 {
			for i := range e.pieces {
				e.credit(t.sums, i, weight)
			}
		}
	}
}

// nextHabit gives most samples to the likely habits, and some to every one.
func (e *estimator) nextHabit(tried int, shares []float64) (next int) {
	const firstRounds, evenShare = 3, 0.2
	habits := len(shares)
	if habits == 1 || tried < firstRounds*habits {
		return tried % habits
	}
	if tried%habits == 0 {
		e.weighHabits(shares)
	}
	greatestNeed := 0.0
	for i, share := range shares {
		need := (share + evenShare/float64(habits)) / float64(e.tallies[i].tried)
		if need > greatestNeed {
			next = i
			greatestNeed = need
		}
	}
	return next
}

// weighHabits fills in how likely each habit is, by the samples so far.
func (e *estimator) weighHabits(shares []float64) []float64 {
	for i := range shares {
		shares[i] = e.tallies[i].logMean()
	}
	return sharesOfLogs(shares)
}

func (e *estimator) chances() *Chances {
	chances := newChances(e.Problem)
	chances.OfHabit = e.weighHabits(make([]float64, len(e.habits)))
	for i, share := range chances.OfHabit {
		if share > 0 {
			chances.addShare(e.tallies[i].sums, e.tallies[i].total, share)
		}
	}
	return chances
}

// effectiveSamples is that of a tally, for all the habits together.
func (e *estimator) effectiveSamples() float64 {
	variance := 0.0
	for i, share := range e.weighHabits(make([]float64, len(e.habits))) {
		if share > 0 {
			variance += share * share / e.tallies[i].effectiveSamples()
		}
	}
	if variance == 0 {
		return 0
	}
	return 1 / variance
}

func (e *estimator) tried() (n int) {
	for i := range e.tallies {
		n += e.tallies[i].tried
	}
	return n
}
