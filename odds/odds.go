package odds

import (
	"context"
	"math/big"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/chance"
)

// Options sets the prior and limits the work. A nil *Options, or a zero field,
// means the default.
type Options struct {
	// Memory is the most bytes that a call may use at one time. The default is 256 MiB.
	Memory int64
	// Samples is how many layouts Estimate tries. Four times as many halve its
	// error. The default is 20,000, and fewer for a fleet of over 20 pieces.
	Samples int
	// Work, if set, replaces Samples. It is for a caller that must answer in time,
	// such as a bot. It is a number of steps, each of a few nanoseconds. It does not
	// depend on the clock, so the same seed still gives the same result. If few
	// samples succeed, a call takes about five times as many steps.
	Work int64
	// Prior says how the fleet was probably placed. By default all layouts are
	// equally likely.
	Prior *Prior
}

// Count returns the number of layouts that fit the chart. Swapping two pieces of
// the same class does not make a new layout. A prior does not change the count.
func Count(ctx context.Context, chart *seabattle.Chart, opts *Options) (*big.Int, error) {
	t, err := newTask(ctx, chart, opts)
	if err != nil {
		return nil, err
	}
	return t.problem.Count(ctx, t.budget.Memory)
}

// Exact returns each cell's exact chance of holding a ship, over all the layouts
// that fit the chart. A prior must have only one habit, with no Closeness.
func Exact(ctx context.Context, chart *seabattle.Chart, opts *Options) (Heat, error) {
	t, err := newTask(ctx, chart, opts)
	if err != nil {
		return Heat{}, err
	}
	return newHeat(t.problem.Exact(ctx, t.budget.Memory))
}

// Estimate approximates [Exact] from random samples, and works on every variant.
// The same seed gives the same result on the same machine. If rng is nil, a secure
// random seed is used. A moving ship that has been hit may be at any place where
// it could have moved or stayed.
func Estimate(ctx context.Context, chart *seabattle.Chart, opts *Options, rng *rand.Rand) (Heat, error) {
	t, err := newTask(ctx, chart, opts)
	if err != nil {
		return Heat{}, err
	}
	return newHeat(t.problem.Estimate(ctx, t.budget, chance.OrSecure(rng)))
}
