package odds

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds/internal/solver"
)

const (
	defaultMemory = 256 << 20
	maxWork       = math.MaxInt64 / 8 // so that a small multiple of it cannot overflow
)

// task is a call's checked arguments, in the solver's terms.
type task struct {
	problem *solver.Problem
	budget  solver.Budget
}

func newTask(ctx context.Context, chart *seabattle.Chart, opts *Options) (task, error) {
	opts = cmp.Or(opts, &Options{})
	if err := checkArguments(ctx, chart, opts); err != nil {
		return task{}, err
	}
	memory := cmp.Or(opts.Memory, defaultMemory)
	prior, err := priorFor(ctx, chart.Variant(), opts.Prior, memory)
	if err != nil {
		return task{}, err
	}
	problem, err := prior.fleet.Read(ctx, chart)
	if err != nil {
		return task{}, err
	}
	problem.Habits = prior.habits
	budget := solver.Budget{
		Memory:  memory,
		Samples: cmp.Or(opts.Samples, defaultSamples(prior.fleet)),
		Work:    min(opts.Work, maxWork),
	}
	return task{problem, budget}, nil
}

func checkArguments(ctx context.Context, chart *seabattle.Chart, opts *Options) error {
	switch {
	case ctx == nil:
		return errArgument("the context is nil")
	case chart.Variant().Width() == 0:
		return errArgument("the chart is nil or zero: get one from NewChart or a player's View")
	case opts.Memory < 0:
		return errArgument("Options.Memory: %d is below zero", opts.Memory)
	case opts.Samples < 0:
		return errArgument("Options.Samples: %d is below zero", opts.Samples)
	case opts.Work < 0:
		return errArgument("Options.Work: %d is below zero", opts.Work)
	}
	return nil
}

// priorFor checks the caller's prior against a variant or, if there is none, makes a uniform one.
func priorFor(ctx context.Context, v *seabattle.Variant, given *Prior, memory int64) (*Prior, error) {
	switch {
	case given == nil:
		return newPrior(ctx, v, memory, nil)
	case given.isZero():
		return nil, errArgument("Options.Prior is zero: get one from NewPrior")
	case !equalExceptScheme(given.fleet.Variant, v):
		const format = "Options.Prior is for %v, and the chart has other rules: %v (with two fleets, see Variant.For)"
		return nil, errArgument(format, given.fleet.Variant, v)
	}
	return given, nil
}

func equalExceptScheme(v, other *seabattle.Variant) bool {
	v, err := v.WithScheme(other.Scheme())
	return err == nil && v.Equal(other)
}

// defaultSamples is lower for a large fleet, whose samples each take longer.
func defaultSamples(fleet *solver.Fleet) int {
	const samples, largeFleet = 20_000, 20
	pieces := 0
	for _, class := range fleet.Classes {
		pieces += class.Count
	}
	return samples * largeFleet / max(largeFleet, pieces)
}

func errLimit(format string, args ...any) error {
	return &seabattle.Error{Err: seabattle.ErrLimit, Detail: fmt.Sprintf(format, args...)}
}

func errArgument(format string, args ...any) error {
	return &seabattle.Error{Err: seabattle.ErrArgument, Detail: fmt.Sprintf(format, args...)}
}
