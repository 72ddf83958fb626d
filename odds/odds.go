package odds

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/chance"
	"github.com/seabattle/seabattle/odds/internal/solver"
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

const (
	defaultMemory  = 256 << 20
	defaultSamples = 20_000
	maxWork        = math.MaxInt64 / 8
)

// task is a call's checked arguments.
type task struct {
	*solver.Problem
	Options
}

func newTask(ctx context.Context, chart *seabattle.Chart, opts *Options) (task, error) {
	t := task{Options: *cmp.Or(opts, &Options{})}
	switch {
	case ctx == nil:
		return t, errArgument("the context is nil")
	case chart.Variant().Width() == 0:
		return t, errArgument("the chart is nil or zero: get one from NewChart or a player's View")
	case t.Memory < 0:
		return t, errArgument("Options.Memory: %d is below zero", t.Memory)
	case t.Samples < 0:
		return t, errArgument("Options.Samples: %d is below zero", t.Samples)
	case t.Work < 0:
		return t, errArgument("Options.Work: %d is below zero", t.Work)
	}
	t.Memory, t.Work = cmp.Or(t.Memory, defaultMemory), min(t.Work, maxWork)
	var err error
	switch {
	case t.Prior == nil:
		if t.Prior, err = newPrior(ctx, chart.Variant(), t.Memory, nil); err != nil {
			return t, err
		}
	case t.Prior.fleet == nil:
		return t, errArgument("Options.Prior is zero: get one from NewPrior")
	case !sameButScheme(t.Prior.fleet.Variant, chart.Variant()):
		return t, errArgument("Options.Prior is for %v, and the chart has other rules: %v (with two fleets, see Variant.For)", t.Prior.fleet.Variant, chart.Variant())
	}
	fleet := t.Prior.fleet
	pieces := 0
	for _, class := range fleet.Classes {
		pieces += class.Count
	}
	t.Samples = cmp.Or(t.Samples, defaultSamples*20/max(20, pieces))
	if t.Problem, err = fleet.Read(ctx, chart); err != nil {
		return t, err
	}
	t.Habits = t.Prior.habits
	return t, nil
}

func errLimit(format string, args ...any) error {
	return &seabattle.Error{Err: seabattle.ErrLimit, Detail: fmt.Sprintf(format, args...)}
}

func sameButScheme(v, other *seabattle.Variant) bool {
	respelt, err := v.WithScheme(other.Scheme())
	return err == nil && respelt.Equal(other)
}

func errArgument(format string, args ...any) error {
	return &seabattle.Error{Err: seabattle.ErrArgument, Detail: fmt.Sprintf(format, args...)}
}

// Count is the number of layouts that fit the chart. Pieces of one class are
// alike, so swapping two makes no new layout. A prior does not change it.
func Count(ctx context.Context, chart *seabattle.Chart, opts *Options) (*big.Int, error) {
	t, err := newTask(ctx, chart, opts)
	if err != nil {
		return nil, err
	}
	return t.Count(ctx, t.Memory)
}

// Exact gives each cell's share of all the layouts that fit the chart. It takes
// a prior of one habit with no Closeness.
func Exact(ctx context.Context, chart *seabattle.Chart, opts *Options) (Heat, error) {
	t, err := newTask(ctx, chart, opts)
	if err != nil {
		return Heat{}, err
	}
	return newHeat(t.Exact(ctx, t.Memory))
}

// Estimate is [Exact] by sampling, for any variant. The same seed gives the
// same result on the same machine; a nil rng draws a secure seed. A moving ship
// that has been hit is taken to be anywhere that it could have flown or stayed.
func Estimate(ctx context.Context, chart *seabattle.Chart, opts *Options, rng *rand.Rand) (Heat, error) {
	t, err := newTask(ctx, chart, opts)
	if err != nil {
		return Heat{}, err
	}
	return newHeat(t.Estimate(ctx, t.budget(), chance.OrSecure(rng)))
}

func (t task) budget() solver.Budget {
	return solver.Budget{Memory: t.Memory, Samples: t.Samples, Work: t.Work}
}
