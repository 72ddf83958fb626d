package solver

import (
	"context"
	"math"
)

// picker keeps one of a sampler's layouts, picked by weight.
type picker struct {
	*sampler
	tally     tally
	picked    []Spot
	logWeight float64 // of the picked layout
	total     float64 // the weight of all that it was picked from, in units of its own
}

// draw returns n layouts. Each is picked by weight from the one before and some new
// samples, which gives every layout its right chance in the long run. If the chart
// is too tight for that, it returns only the rare layout that it found, if any.
func (s *sampler) draw(ctx context.Context, n int, b Budget) (layouts [][]Spot, rare []Spot, err error) {
	const samplesPerLayout = 8 // effective ones, for each layout after the first
	p := picker{sampler: s, logWeight: math.Inf(-1), total: 1}
	stopped := s.newStopCheck(ctx, &s.work)
	if !p.pickFirst(b, stopped) {
		return nil, p.picked, s.stopped(ctx)
	}
	tries := int(samplesPerLayout * float64(p.tally.tried) / p.tally.effectiveSamples())
	layouts = make([][]Spot, n)
	for i := range layouts {
		end := int64(math.MaxInt64)
		if b.limitsWork() {
			end = s.work + (b.Work-s.work)/int64(n-i)
		}
		p.total = 1
		for try := 0; try < tries && s.work < end; try++ {
			if err := stopped(); err != nil {
				return nil, nil, err
			}
			p.offerSample()
		}
		layouts[i] = p.picked
	}
	return layouts, nil, s.stopped(ctx)
}

// pickFirst picks from many samples, and reports whether enough of them succeeded.
func (p *picker) pickFirst(b Budget, stopped func() error) (enough bool) {
	const wantedSamples, leastSamplesForWork = 64, 8 // effective ones
	withinBudget := func() bool {
		if b.limitsWork() {
			return p.work <= b.Work/2
		}
		return p.tally.tried < b.Samples
	}
	for p.tally.effectiveSamples() < wantedSamples && withinBudget() && stopped() == nil {
		p.offerSample()
	}
	if p.tally.tried == 0 {
		p.offerSample()
	}
	wanted := min(wantedSamples, float64(p.tally.tried)/20)
	if b.limitsWork() {
		wanted = min(wanted, leastSamplesForWork)
	}
	return p.tally.effectiveSamples() >= wanted
}

// offerSample makes a new sample, which may replace the picked layout.
func (p *picker) offerSample() {
	const largestExponent = 300
	logWeight, ok := p.sample(p.rng.IntN(len(p.habits)))
	p.tally.add(logWeight, ok)
	if !ok {
		return
	}
	ratio := math.Exp(min(logWeight-p.logWeight, largestExponent))
	p.total += ratio
	if p.rng.Float64()*p.total < ratio {
		p.picked = p.layout()
		p.logWeight = logWeight
		p.total /= ratio
	}
}
