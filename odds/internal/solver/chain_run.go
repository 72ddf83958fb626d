package solver

import (
	"context"
	"math/rand/v2"
)

// ChainChances counts a chain's legal layouts for so much work, and says how many
// there were. Part of a board can stay unchanged for long, so it starts again a few
// times, as far as starts are cheap. It is exported for the tests by brute force.
func (p *Problem) ChainChances(ctx context.Context, work int64, rng *rand.Rand) (_ *Chances, layouts int, _ error) {
	const (
		mostStarts   = 8
		runPerStart  = 8 // a run takes at least so many times the work of its start
		warmUpsInRun = 6 // the first such part of a run is not counted
	)
	c, err := p.newChain(rng)
	if err != nil {
		return nil, 0, err
	}
	chances := newChances(p)
	chances.OfHabit = make([]float64, len(p.Habits))
	stopped := c.newStopCheck(ctx, &c.work)
	for began := c.work; c.nextLegal(stopped, work); began = c.work {
		run := max(work/mostStarts, runPerStart*(c.work-began))
		end := c.work + run
		if end+run/2 > work {
			end = work
		}
		c.warmUp(stopped, (end-c.work)/warmUpsInRun)
		for c.nextLegal(stopped, end) {
			c.credit(chances)
			layouts++
		}
		c.start()
	}
	total := float64(max(layouts, 1))
	chances.scale(1 / total)
	for i := range chances.OfHabit {
		chances.OfHabit[i] /= total
	}
	return chances, layouts, p.stopped(ctx)
}

func (c *chain) credit(counts *Chances) {
	counts.OfHabit[c.habit]++
	for _, p := range c.pieces {
		if p.index == none {
			counts.addGrown(p.Spot, 1)
		} else {
			counts.ofSpot[p.index]++
		}
	}
}

// chainDraw returns n layouts, or none if a chain finds none in so much work. It takes
// each some legal rounds after the last. If the work is for all the layouts together,
// it may take them sooner.
func (p *Problem) chainDraw(ctx context.Context, n int, work int64, forAll bool, rng *rand.Rand) ([][]Spot, error) {
	const roundsBetween = 32
	c, err := p.newChain(rng)
	if err != nil {
		return nil, err
	}
	stopped := c.newStopCheck(ctx, &c.work)
	if !c.nextLegal(stopped, work) {
		return nil, c.stopped(ctx)
	}
	latest := c.layout()
	c.warmUp(stopped, (work-c.work)/8)
	layouts := make([][]Spot, n)
	for i := 0; i < n && stopped() == nil; i++ {
		end := c.work + work
		if forAll {
			end = c.work + (work-c.work)/int64(n-i)
		}
		for round := 1; round <= roundsBetween && c.nextLegal(stopped, end); round++ {
			if forAll || round == roundsBetween {
				latest = c.layout()
			}
		}
		layouts[i] = latest
	}
	return layouts, stopped()
}

// nextLegal goes on to the next legal layout, unless the work reaches an end first.
func (c *chain) nextLegal(stopped func() error, end int64) bool {
	for c.work < end && stopped() == nil {
		if c.round() {
			return true
		}
	}
	return false
}

// warmUp moves on for so much work, so that the layout no longer depends on the start.
func (c *chain) warmUp(stopped func() error, work int64) {
	end := c.work + work
	for c.work < end && stopped() == nil {
		c.round()
	}
}
