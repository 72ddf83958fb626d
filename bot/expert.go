package bot

import (
	"context"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/layouts"
	"github.com/seabattle/seabattle/internal/tactics"
)

// The expert's budget for a move at an effort of 1.
const (
	workPerCell = 3_300 // in the units of layouts.Sampler.Work
	memory      = 64 << 20
	// A sample that is worth fewer layouts than thinSample is taken again, with
	// secondTry times the work.
	thinSample, secondTry = 30, 4
)

// expert aims by the odds. Where they cannot be had, because no layout fits the
// chart or the budget, it has no advice, and the ruleShooter aims instead.
type expert struct {
	variant *seabattle.Variant
	fleet   *layouts.Fleet // nil if the variant is past the budget
}

// advise returns up to so many cells, the best first.
func (e *expert) advise(ctx context.Context, chart *seabattle.Chart, shots, effort int, rng *rand.Rand) []seabattle.Coord {
	chances := e.sample(ctx, chart, effort, rng)
	if chances == nil {
		return nil
	}
	var cells []seabattle.Coord
	for c := range tactics.Targets(chances, rng) {
		if cells = append(cells, e.fleet.Coord(c)); len(cells) == shots || ctx.Err() != nil {
			break
		}
	}
	return cells
}

func (e *expert) sample(ctx context.Context, chart *seabattle.Chart, effort int, rng *rand.Rand) *layouts.Chances {
	if v := chart.Variant(); v != e.variant {
		fleet, _ := layouts.NewFleet(ctx, v, memory)
		if ctx.Err() != nil {
			return nil
		}
		e.variant, e.fleet = v, fleet
	}
	if e.fleet == nil {
		return nil
	}
	problem, err := e.fleet.Read(ctx, chart)
	if err != nil {
		return nil
	}
	sampler, err := problem.NewSampler(memory, rng)
	if err != nil {
		return nil
	}
	if sampler.NeedsOneSample() {
		return found(sampler.Estimate(ctx, func(tried int) bool { return tried == 1 }))
	}
	budget := workPerCell * int64(problem.Cells()) * int64(effort)
	spent := func(int) bool { return sampler.Work >= budget }
	chances, worth := sampler.Estimate(ctx, spent)
	if worth < thinSample && ctx.Err() == nil {
		budget += secondTry * budget
		chances, worth = sampler.Estimate(ctx, spent)
	}
	return found(chances, worth)
}

func found(chances *layouts.Chances, worth float64) *layouts.Chances {
	if worth == 0 {
		return nil
	}
	return chances
}
