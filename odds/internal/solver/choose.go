package solver

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
)

// Budget bounds an estimate or a draw.
type Budget struct {
	Memory  int64
	Samples int
	Work    int64 // if set, it takes the place of Samples
}

const (
	// Samples that are worth fewer layouts than this show a chart too tight for
	// the sampler. Under a budget of work, the second figure holds.
	thinSample, thinForWork = 100, 30
	// extraWork is how many times its budget of work a tight chart gets on top.
	extraWork = 4
	// roundsPerLayout is about how many of a chain's sound rounds are worth one
	// independent layout.
	roundsPerLayout = 10
)

// Estimate gives the chances by the first method that suits the chart: the
// sampler, exact work if that is quick, a chain, and exact work after all.
func (p *Problem) Estimate(ctx context.Context, b Budget, rng *rand.Rand) (*Chances, error) {
	chances, worth, enough, err := p.sampleWithin(ctx, b, rng)
	if err != nil || enough {
		return chances, err
	}
	if exact, err := p.quickChances(ctx, b); !beyondExact(err) {
		return exact, err
	}
	chain, err := p.NewChain(rng)
	if err != nil {
		return nil, err
	}
	walked, rounds := chain.Estimate(ctx, p.chainWork(b))
	switch err := p.Err(ctx); {
	case err != nil:
		return nil, err
	case float64(rounds) > roundsPerLayout*worth:
		return walked, nil
	case worth > 0:
		return chances, nil
	case b.Work > 0:
		return nil, errGaveUp()
	}
	chances, err = p.Exact(ctx, b.Memory)
	return chances, orGaveUp(err)
}

// sampleWithin runs the sampler, and says whether that is enough. It stops early
// if it clearly will not be.
func (p *Problem) sampleWithin(ctx context.Context, b Budget, rng *rand.Rand) (chances *Chances, worth float64, enough bool, err error) {
	s, err := p.NewSampler(b.Memory, rng)
	if err != nil {
		return nil, 0, false, err
	}
	if b.Work > 0 {
		chances, worth = s.Estimate(ctx, func(int) bool { return s.Work >= b.Work || s.NeedsOneSample() })
		thin := min(thinForWork, float64(s.tried())/4)
		enough = worth >= thin || worth > 0 && s.NeedsOneSample()
		if !enough && worth*(1+extraWork) >= thinForWork {
			chances, worth = s.Estimate(ctx, func(int) bool { return s.Work >= (1+extraWork)*b.Work })
			enough = true
		}
		return chances, worth, enough, p.Err(ctx)
	}
	const parts = 4
	thin, first := min(thinSample, float64(b.Samples)/20), max(b.Samples/parts, 1)
	chances, worth = s.Estimate(ctx, func(tried int) bool { return tried >= b.Samples || tried == first && s.worth()*parts < thin })
	return chances, worth, worth >= thin, p.Err(ctx)
}

// quickExact is the budget for exact work that stands in for sampling. On a wide
// board that nearly always fails, and so should fail soon.
func (p *Problem) quickExact(b Budget) Budget {
	const narrow, wideMemory, work = 12, 16 << 20, 1e8
	if min(p.Width, p.Height) > narrow {
		b.Memory = min(b.Memory, wideMemory)
	}
	return Budget{Memory: b.Memory, Work: cmp.Or(b.Work, work)}
}

// quickChances tries exact work. A sweep cannot keep to a budget of work.
func (p *Problem) quickChances(ctx context.Context, b Budget) (*Chances, error) {
	if err := p.weighable(); err != nil {
		return nil, err
	}
	if b.Work > 0 {
		return p.searchChances(ctx, p.quickExact(b))
	}
	return p.exact(ctx, p.quickExact(b))
}

// quickDraw tries to draw from a list of all layouts, or else by a sweep.
func (p *Problem) quickDraw(ctx context.Context, n int, b Budget, rng *rand.Rand) ([][]Spot, error) {
	const most = 1000
	all, err := p.List(ctx, most, p.quickExact(b))
	if beyondExact(err) && b.Work == 0 {
		return p.DrawExact(ctx, p.quickExact(b).Memory, n, rng)
	}
	if err != nil {
		return nil, err
	}
	upTo, layouts := p.Shares(all), make([][]Spot, n)
	for i := range len(upTo) - 1 {
		upTo[i+1] += upTo[i]
	}
	for i := range layouts {
		drawn, _ := slices.BinarySearch(upTo[:len(all)-1], rng.Float64())
		layouts[i] = all[drawn]
	}
	return layouts, nil
}

// chainWork is a chain's part of a budget.
func (p *Problem) chainWork(b Budget) int64 {
	const workPerPiece, leastWork, mostSamples = 800, 5e7, 1e12
	if b.Work > 0 {
		return (extraWork - 1) * b.Work // a search may have taken one part
	}
	pieces := 0
	for _, left := range p.Left {
		pieces += left
	}
	return max(workPerPiece*int64(pieces)*min(int64(b.Samples), mostSamples), leastWork)
}

// Draw returns n layouts. Where a ship has flown, it keeps those that have a
// History, as far as a few more draws allow.
func (p *Problem) Draw(ctx context.Context, n int, b Budget, rng *rand.Rand) ([][]Spot, error) {
	const mostDraws = 4
	layouts, err := p.draw(ctx, n, b, rng)
	if err != nil || !slices.ContainsFunc(p.moves, func(m moves) bool { return len(m.lost) > 0 }) {
		return layouts, err
	}
	var kept [][]Spot
	for draws := 1; ; draws++ {
		for i := 0; i < len(layouts) && len(kept) < n; i++ {
			switch _, _, err := p.History(layouts[i]); {
			case err == nil:
				kept = append(kept, layouts[i])
			case !errors.Is(err, seabattle.ErrGaveUp):
				return nil, err
			}
			if err := p.Err(ctx); err != nil {
				return nil, err
			}
		}
		if len(kept) == n || draws == mostDraws {
			break
		}
		if layouts, err = p.draw(ctx, max(n, 8), b, rng); err != nil {
			return nil, err
		}
	}
	if len(kept) == 0 {
		return layouts[:n], nil
	}
	return slices.Repeat(kept, (n+len(kept)-1)/len(kept))[:n], nil
}

// draw is Draw by the same methods as Estimate.
func (p *Problem) draw(ctx context.Context, n int, b Budget, rng *rand.Rand) ([][]Spot, error) {
	s, err := p.NewSampler(b.Memory, rng)
	if err != nil {
		return nil, err
	}
	if layouts, err := s.Draw(ctx, n, b); layouts != nil || err != nil {
		return layouts, err
	}
	if layouts, err := p.quickDraw(ctx, n, b, rng); !beyondExact(err) {
		return layouts, err
	}
	end := p.chainWork(b)
	if b.Work == 0 {
		end = math.MaxInt64
	}
	chain, err := p.NewChain(rng)
	if err != nil {
		return nil, err
	}
	switch layouts, err := chain.Draw(ctx, n, p.chainWork(b), end); {
	case layouts != nil || err != nil:
		return layouts, err
	case s.held != nil: // a rare find, which is better than none
		return slices.Repeat([][]Spot{s.held}, n), nil
	case b.Work > 0:
		return nil, errGaveUp()
	}
	layouts, err := p.DrawExact(ctx, b.Memory, n, rng)
	return layouts, orGaveUp(err)
}

func beyondExact(err error) bool {
	return errors.Is(err, seabattle.ErrLimit) || errors.Is(err, errors.ErrUnsupported)
}

// orGaveUp words the failure of exact work that stood in for sampling.
func orGaveUp(err error) error {
	if beyondExact(err) {
		return errGaveUp()
	}
	return err
}

func errGaveUp() error {
	return &seabattle.Error{Err: seabattle.ErrGaveUp, Detail: "sampling found no layout that fits the chart, though one may exist"}
}
