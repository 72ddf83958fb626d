package solver

import (
	"context"
	"errors"
	"math/big"

	"github.com/seabattle/seabattle"
)

// searchWork bounds a search that has no budget of its own, to some seconds.
const searchWork = 1e9

// Count is the number of layouts, with pieces of one class alike.
func (p *Problem) Count(ctx context.Context, memory int64) (*big.Int, error) {
	switch err := p.countable(); {
	case err != nil:
		return nil, err
	case p.impossible:
		return new(big.Int), nil
	}
	return either(ctx, p, Budget{Memory: memory, Work: searchWork}, p.sweepCount, p.searchCount)
}

// Exact gives each spot's share of all the layouts.
func (p *Problem) Exact(ctx context.Context, memory int64) (*Chances, error) {
	return p.exact(ctx, Budget{Memory: memory, Work: searchWork})
}

func (p *Problem) exact(ctx context.Context, b Budget) (*Chances, error) {
	if err := p.weighable(); err != nil {
		return nil, err
	}
	return either(ctx, p, b, p.sweepChances, p.searchChances)
}

// either does exact work by the method that suits the problem.
func either[R any](ctx context.Context, p *Problem, b Budget, sweep func(context.Context, int64) (R, error), search func(context.Context, Budget) (R, error)) (R, error) {
	const smallSweep = 2 << 20
	if len(p.table.clues) > 0 {
		result, err := search(ctx, b)
		if errors.Is(err, errTooLong) {
			err = errTied()
		}
		return result, err
	}
	if p.fewTouching() {
		result, err := sweep(ctx, min(b.Memory, smallSweep))
		if errors.Is(err, seabattle.ErrLimit) {
			result, err = search(ctx, b)
		}
		if !errors.Is(err, seabattle.ErrLimit) {
			return result, err
		}
	}
	return sweep(ctx, b.Memory)
}

func (p *Problem) countable() error {
	for k, class := range p.Classes {
		switch {
		case class.Moves:
			return errUnsupported(class, "moves")
		case p.Left[k] > 0 && p.Grown(k):
			return errUnsupported(class, "has too many shapes to list")
		}
	}
	return nil
}

func (p *Problem) weighable() error {
	switch err := p.countable(); {
	case err != nil:
		return err
	case len(p.Habits) > 1 || p.Habits[0].closeness != 1:
		return &seabattle.Error{Err: errors.ErrUnsupported, Detail: "exact odds take a prior of one habit, with no Closeness"}
	case p.impossible:
		return errNoLayout()
	}
	return nil
}

// fewTouching reports whether the pieces left are few and may touch. Long ones
// then leave a sweep countless frontiers, and a search is far quicker.
func (p *Problem) fewTouching() bool {
	layouts, pieces := 1.0, 0
	for k, choices := range p.choices() {
		n, _ := choices.Float64()
		if layouts, pieces = layouts*n, pieces+p.Left[k]; p.Left[k] > 0 && p.Classes[k].Spaced {
			return false
		}
	}
	if !p.Habits[0].isUniform() {
		layouts *= 100 // the last pieces are weighed one by one
	}
	const mostPieces, mostSpots, mostLayouts = 7, 4000, 1e11
	return pieces <= mostPieces && len(p.Spots) <= mostSpots && layouts <= mostLayouts
}

func errTied() error {
	return &seabattle.Error{Err: errors.ErrUnsupported, Detail: "layouts cannot be counted exactly: readings tie the pieces together, and the layouts are too many to go through"}
}
