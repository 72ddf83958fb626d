package odds

import (
	"context"
	"math/big"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/chance"
)

// Options gives the prior and limits the work. Nil, or a zero field, gives the default.
type Options struct {
	// Memory is the most bytes to hold at once: by default 256 MiB.
	Memory int64
	// Samples is how many layouts Estimate tries. Four times as many halve its
	// error. The default is 20,000, and fewer for a fleet of over 20 pieces.
	Samples int
	// Work, if set, takes the place of Samples, for a caller that must answer in
	// time, such as a bot. It counts steps of a few nanoseconds, and not the
	// clock, so a seed still repeats. Where few samples succeed, a call takes about
	// five times as many.
	Work int64
	// Prior says how the fleet was likely placed. By default all layouts are
	// equally likely.
	Prior *Prior
}

// Count is the number of layouts that fit the chart. Pieces of one class are
// alike, so swapping two makes no new layout. A prior does not change it.
func Count(ctx context.Context, chart *seabattle.Chart, opts *Options) (*big.Int, error) {
	t, err := newTask(ctx, chart, opts)
	if err != nil {
		return nil, err
	}
	return t.problem.Count(ctx, t.budget.Memory)
}

// Exact gives each cell's share of all the layouts that fit the chart. It takes
// a prior of one habit with no Closeness.
func Exact(ctx context.Context, chart *seabattle.Chart, opts *Options) (Heat, error) {
	t, err := newTask(ctx, chart, opts)
	if err != nil {
		return Heat{}, err
	}
	return newHeat(t.problem.Exact(ctx, t.budget.Memory))
}

// Estimate is [Exact] by sampling, for any variant. The same seed gives the
// same result on the same machine; a nil rng draws a secure seed. A moving ship
// that has been hit is taken to be anywhere that it could have flown or stayed.
func Estimate(ctx context.Context, chart *seabattle.Chart, opts *Options, rng *rand.Rand) (Heat, error) {
	t, err := newTask(ctx, chart, opts)
	if err != nil {
		return Heat{}, err
	}
	return newHeat(t.problem.Estimate(ctx, t.budget, chance.OrSecure(rng)))
}
