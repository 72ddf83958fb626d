package solver

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
)

// fixedRand is for samples inside a call that takes no seed, whose result must repeat.
func fixedRand() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// Mix scales habits so that, on an empty board, all the layouts of each add up
// to its share. Those sums are sampled.
func (f *Fleet) Mix(ctx context.Context, habits []*Habit, shares []float64, memory int64) error {
	const (
		wantedSamples = 1000 // effective ones, for an error of about 3%
		leastSamples  = 10
		workPerCell   = 60_000
	)
	p, err := f.Read(ctx, seabattle.NewChart(f.Variant))
	if err != nil {
		return err
	}
	p.Habits = habits
	s, err := p.newSampler(memory, fixedRand())
	if err != nil {
		return err
	}
	workPerHabit := workPerCell * int64(min(max(f.Cells(), 100), 1000))
	for i, h := range habits {
		var t tally
		stopped := s.newStopCheck(ctx, &s.work)
		end := s.work + workPerHabit
		for s.work < end && t.effectiveSamples() < wantedSamples && stopped() == nil {
			t.add(s.sample(i))
		}
		if err := p.stopped(ctx); err != nil {
			return err
		}
		if t.effectiveSamples() < leastSamples {
			const detail = "the board is too crowded to weigh several habits: sampling found too few layouts"
			return newError(seabattle.ErrGaveUp, detail)
		}
		h.logScale = math.Log(shares[i]) - t.logMean()
	}
	return nil
}
