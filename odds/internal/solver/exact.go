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
	case !p.suitsSearch():
		return p.sweepCount(ctx, memory)
	}
	count, err := p.searchCount(ctx, Budget{Memory: memory, Work: searchWork})
	if err != nil {
		return nil, p.orUnsupported(err)
	}
	return big.NewInt(int64(count)), nil
}

// Exact gives each spot's share of all the layouts.
func (p *Problem) Exact(ctx context.Context, memory int64) (*Chances, error) {
	return p.exact(ctx, Budget{Memory: memory, Work: searchWork})
}

func (p *Problem) exact(ctx context.Context, b Budget) (*Chances, error) {
	if err := p.weighable(); err != nil {
		return nil, err
	}
	if !p.suitsSearch() {
		return p.sweepChances(ctx, b.Memory)
	}
	chances, err := p.searchChances(ctx, b)
	return chances, p.orUnsupported(err)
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

// suitsSearch chooses the exact method. Only a search follows clues. It is also the
// quicker for a few pieces that may touch, which leave a sweep countless frontiers.
func (p *Problem) suitsSearch() bool {
	if len(p.table.clues) > 0 {
		return true
	}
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

// orUnsupported words the failure of a search that only a chart's clues called for.
func (p *Problem) orUnsupported(err error) error {
	if len(p.table.clues) > 0 && errors.Is(err, errTooLong) {
		return &seabattle.Error{Err: errors.ErrUnsupported, Detail: "layouts cannot be counted exactly: readings tie the pieces together, and the layouts are too many to go through"}
	}
	return err
}
