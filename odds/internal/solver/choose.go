package solver

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
)

// searchWork limits a search that has no budget of its own, to some seconds.
const searchWork = 1e9

// Count is the number of layouts, with pieces of one class alike.
func (p *Problem) Count(ctx context.Context, memory int64) (*big.Int, error) {
	if err := p.checkCountable(); err != nil {
		return nil, err
	}
	if p.impossible {
		return new(big.Int), nil
	}
	f, err := p.fold(ctx)
	if err != nil {
		return nil, err
	}
	small := f.folded
	parts := small.cheapestParts()
	count, err := sweepOrSearch(ctx, p, parts, exactBudget(memory), small.sweepCount, small.searchCount)
	if err != nil {
		return nil, err
	}
	return f.unfoldCount(count), nil
}

// Exact gives each spot's share of all the layouts.
func (p *Problem) Exact(ctx context.Context, memory int64) (*Chances, error) {
	if err := p.checkWeighable(); err != nil {
		return nil, err
	}
	f, err := p.fold(ctx)
	if err != nil {
		return nil, err
	}
	small := f.folded
	parts := small.cheapestParts()
	chances, err := sweepOrSearch(ctx, p, parts, exactBudget(memory), small.sweepChances, small.searchChances)
	if err != nil {
		return nil, err
	}
	return f.unfoldChances(chances), nil
}

func exactBudget(memory int64) Budget { return Budget{Memory: memory, Work: searchWork} }

// Estimate gives the chances by the first method that succeeds: the sampler, exact
// work if that is quick, the chain, and at last exact work with the whole budget.
func (p *Problem) Estimate(ctx context.Context, b Budget, rng *rand.Rand) (*Chances, error) {
	// About so many of a chain's layouts are as good as one independent layout.
	const chainLayoutsPerSample = 10

	sampled, err := p.samplerChances(ctx, b, rng)
	if err != nil || sampled.enough {
		return sampled.chances, err
	}
	if exact, err := p.quickExactChances(ctx, b); !isBeyondExact(err) {
		return exact, err
	}
	chained, layouts, err := p.ChainChances(ctx, p.chainWork(b), rng)
	switch {
	case err != nil:
		return nil, err
	case float64(layouts) > chainLayoutsPerSample*sampled.effectiveSamples:
		return chained, nil
	case sampled.effectiveSamples > 0:
		return sampled.chances, nil
	case b.limitsWork():
		return nil, errGaveUp()
	}
	return orGiveUp(p.Exact(ctx, b.Memory))
}

// Draw returns n random layouts. Where a ship has moved, it prefers those that
// have a History.
func (p *Problem) Draw(ctx context.Context, n int, b Budget, rng *rand.Rand) ([][]Spot, error) {
	if !p.mayLackHistory() {
		return p.draw(ctx, n, b, rng)
	}
	return p.drawWithHistory(ctx, n, func(n int) ([][]Spot, error) { return p.draw(ctx, n, b, rng) })
}

// draw tries the methods in the same order as Estimate.
func (p *Problem) draw(ctx context.Context, n int, b Budget, rng *rand.Rand) ([][]Spot, error) {
	s, err := p.newSampler(b.Memory, rng)
	if err != nil {
		return nil, err
	}
	layouts, rare, err := s.draw(ctx, n, b)
	if layouts != nil || err != nil {
		return layouts, err
	}
	if layouts, err := p.quickExactDraw(ctx, n, b, rng); !isBeyondExact(err) {
		return layouts, err
	}
	layouts, err = p.chainDraw(ctx, n, p.chainWork(b), b.limitsWork(), rng)
	switch {
	case layouts != nil || err != nil:
		return layouts, err
	case rare != nil:
		return slices.Repeat([][]Spot{rare}, n), nil
	case b.limitsWork():
		return nil, errGaveUp()
	}
	return orGiveUp(p.sweepDraw(ctx, n, b.Memory, rng))
}

// sweepOrSearch does exact work by the method that suits the problem. Folding makes both
// methods faster, so the choice is made for the problem as it was before that.
func sweepOrSearch[R any](
	ctx context.Context,
	p *Problem,
	parts []part,
	b Budget,
	sweep func(ctx context.Context, parts []part, memory int64) (R, error),
	search func(ctx context.Context, b Budget) (R, error),
) (R, error) {
	const smallSweepMemory = 2 << 20
	if p.hasClues() { // the sweep cannot follow them
		result, err := search(ctx, b)
		if errors.Is(err, errTooLong) {
			err = errTiedByReadings()
		}
		return result, err
	}
	if p.hasFewUnspacedPieces() {
		result, err := sweep(ctx, p.onePart(), min(b.Memory, smallSweepMemory))
		if errors.Is(err, seabattle.ErrLimit) {
			result, err = search(ctx, b)
		}
		if !errors.Is(err, seabattle.ErrLimit) {
			return result, err
		}
	}
	return sweep(ctx, parts, b.Memory)
}

// hasFewUnspacedPieces reports whether the pieces left are few and may all touch.
// Long ones then give a sweep very many frontiers, and a search is far quicker.
func (p *Problem) hasFewUnspacedPieces() bool {
	const mostPieces, mostSpots, mostLayouts = 7, 4000, 1e11
	layouts := 1.0
	for k, choices := range p.choicesByClass() {
		if p.left[k] > 0 && p.Classes[k].spaced {
			return false
		}
		factor, _ := choices.Float64()
		layouts *= factor
	}
	if !p.Habits[0].isUniform() {
		layouts *= 100 // the last pieces are weighed one by one
	}
	return p.piecesLeft() <= mostPieces && len(p.spots) <= mostSpots && layouts <= mostLayouts
}

// quickExactChances tries exact work with a small budget.
func (p *Problem) quickExactChances(ctx context.Context, b Budget) (*Chances, error) {
	if err := p.checkWeighable(); err != nil {
		return nil, err
	}
	if b.limitsWork() { // a sweep cannot keep to that
		return p.searchChances(ctx, p.quickBudget(b))
	}
	return sweepOrSearch(ctx, p, p.onePart(), p.quickBudget(b), p.sweepChances, p.searchChances)
}

// quickExactDraw tries to draw from a list of all layouts, or else by a sweep.
func (p *Problem) quickExactDraw(ctx context.Context, n int, b Budget, rng *rand.Rand) ([][]Spot, error) {
	quick := p.quickBudget(b)
	layouts, err := p.searchDraw(ctx, n, quick, rng)
	if isBeyondExact(err) && !b.limitsWork() {
		return p.sweepDraw(ctx, n, quick.Memory, rng)
	}
	return layouts, err
}

// quickBudget is for exact work in the place of sampling. On a wide board that
// nearly always fails, so it should fail soon.
func (p *Problem) quickBudget(b Budget) Budget {
	const narrowSide, wideBoardMemory, defaultWork = 12, 16 << 20, 1e8
	if min(p.width, p.height) > narrowSide {
		b.Memory = min(b.Memory, wideBoardMemory)
	}
	return Budget{Memory: b.Memory, Work: cmp.Or(b.Work, defaultWork)}
}

// chainWork is a chain's part of a budget.
func (p *Problem) chainWork(b Budget) int64 {
	const workPerPiece, leastWork, mostSamples = 800, 5e7, 1e12
	if b.limitsWork() {
		return (extraWork - 1) * b.Work // a search may have taken one part
	}
	samples := min(int64(b.Samples), mostSamples)
	return max(workPerPiece*int64(p.piecesLeft())*samples, leastWork)
}

// checkCountable refuses pieces that the exact methods cannot take.
func (p *Problem) checkCountable() error {
	for k, class := range p.Classes {
		switch {
		case class.Moves:
			return errUncountable(class, "moves")
		case p.mustGrow(k):
			return errTooManyShapes(class)
		}
	}
	return nil
}

// checkWeighable also refuses a prior that they cannot take, and a chart that nothing fits.
func (p *Problem) checkWeighable() error {
	if err := p.checkCountable(); err != nil {
		return err
	}
	if len(p.Habits) > 1 || p.Habits[0].usesCloseness() {
		return newError(errors.ErrUnsupported, "exact odds take a prior of one habit, with no Closeness")
	}
	if p.impossible {
		return errNoLayout()
	}
	return nil
}

// isBeyondExact reports whether exact work failed in a way that sampling may not.
func isBeyondExact(err error) bool {
	return errors.Is(err, seabattle.ErrLimit) || errors.Is(err, errors.ErrUnsupported)
}

// orGiveUp changes the error of exact work that was tried after sampling failed.
func orGiveUp[R any](result R, err error) (R, error) {
	if isBeyondExact(err) {
		err = errGaveUp()
	}
	return result, err
}
