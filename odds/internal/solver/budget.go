package solver

import (
	"context"

	"github.com/seabattle/seabattle/internal/deadline"
)

// Budget limits a call.
type Budget struct {
	Memory  int64
	Samples int
	// Work, if set, takes the place of Samples. A step of work is roughly one word
	// of a bit set handled: a measure of time that is the same on every machine.
	Work int64
}

func (b Budget) limitsWork() bool { return b.Work > 0 }

// stopped is the reason why work on the problem must end early, if there is one.
func (p *Problem) stopped(ctx context.Context) error {
	if p.hookErr != nil {
		return p.hookErr
	}
	return deadline.Err(ctx)
}

// newStopCheck returns a cheap form of stopped, for inner loops. It asks the
// context only when the count of work has grown by some amount.
func (p *Problem) newStopCheck(ctx context.Context, work *int64) func() error {
	const workBetweenChecks = 50_000
	var err error
	next := *work
	return func() error {
		due := *work >= next || p.hookErr != nil
		if due && err == nil {
			next = *work + workBetweenChecks
			err = p.stopped(ctx)
		}
		return err
	}
}
