// Package forecast estimates the shots that are still needed to sink a charted
// fleet, and what a move is expected to do to that estimate.
//
// A move's luck is the estimate that was expected after it, less the one that came
// true. That averages zero for any estimate at all, as long as the chances of the
// answers are right. A better estimate only explains more of a game.
package forecast

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
)

// The budgets for one chart. Work is that of [odds.Options], for each cell of the board.
const (
	chanceWork   = 4000 // an error in the chances goes straight into the luck
	estimateWork = 1000
	listWork     = 500
	fewLayouts   = 300 // up to so many, the chances are exact
	memory       = 64 << 20
)

// Forecaster works on the charts of one fleet. Each of its results depends on the
// arguments and the seed alone, and not on earlier calls. It is for one goroutine.
type Forecaster struct {
	variant   *seabattle.Variant
	seed      uint64
	weights   Terms
	prior     *odds.Prior
	positions []position // in the prior's order

	// A verdict asks for the chances of one chart several times.
	lastChart *seabattle.Chart
	lastHeat  odds.Heat
}

// position is a place where a piece may stand.
type position struct {
	class   *seabattle.Class
	number  int // of the class in the fleet
	cells   []seabattle.Coord
	targets []int // the cells that must be hit to sink it
	halo    []int
}

// New prepares for the fleet of a variant.
func New(ctx context.Context, v *seabattle.Variant, seed uint64) (*Forecaster, error) {
	prior, err := odds.NewPrior(ctx, v)
	if err != nil {
		return nil, err
	}
	f := &Forecaster{variant: v, seed: seed, weights: weightsFor(v), prior: prior}
	fleet := v.Fleet()
	numbers := map[string]int{}
	for number, class := range fleet {
		numbers[class.Name] = number
	}
	for _, piece := range prior.Positions() {
		targets := piece.Cells
		if vital, ok := v.VitalCell(piece); ok {
			targets = []seabattle.Coord{vital}
		}
		f.positions = append(f.positions, position{
			class:   &fleet[numbers[piece.Class]],
			number:  numbers[piece.Class],
			cells:   piece.Cells,
			targets: f.indexes(targets),
			halo:    f.indexes(v.Halo(piece)),
		})
	}
	return f, nil
}

// CheckFleet refuses a fleet for which there is no estimate. The estimate goes by
// the chances of positions, and the odds have none for these ships.
func CheckFleet(v *seabattle.Variant) error {
	for _, class := range v.Fleet() {
		if class.Moves || class.Shape == seabattle.Joined {
			const format = "luck is not measured against %q, a ship that flies or may have any joined shape"
			return &seabattle.Error{Err: errors.ErrUnsupported, Detail: fmt.Sprintf(format, class.Name)}
		}
	}
	return nil
}

// IsBeyondOdds reports whether an error says only that a chart is too hard to work out.
func IsBeyondOdds(err error) bool {
	return errors.Is(err, seabattle.ErrLimit) || errors.Is(err, seabattle.ErrGaveUp) ||
		errors.Is(err, seabattle.ErrContradiction) || errors.Is(err, errors.ErrUnsupported)
}

// Chances gives the odds of a chart: exact ones if few layouts are left.
func (f *Forecaster) Chances(ctx context.Context, chart *seabattle.Chart) (odds.Heat, error) {
	if !chart.Equal(f.lastChart) {
		heat, err := f.workOutChances(ctx, chart)
		if err != nil {
			return odds.Heat{}, err
		}
		f.lastChart = chart.Clone()
		f.lastHeat = heat
	}
	return f.lastHeat, nil
}

func (f *Forecaster) workOutChances(ctx context.Context, chart *seabattle.Chart) (odds.Heat, error) {
	if _, err := odds.List(ctx, chart, fewLayouts, f.options(listWork)); err == nil {
		heat, err := odds.Exact(ctx, chart, f.options(0))
		if !IsBeyondOdds(err) {
			return heat, err
		}
	}
	return odds.Estimate(ctx, chart, f.options(chanceWork), f.rng(chart))
}

func (f *Forecaster) options(workPerCell int) *odds.Options {
	return &odds.Options{Prior: f.prior, Memory: memory, Work: int64(workPerCell * f.size())}
}

// rng differs from move to move, so that the errors of sampling do not add up.
func (f *Forecaster) rng(chart *seabattle.Chart) *rand.Rand {
	var events uint64
	for range chart.Events() {
		events++
	}
	return rand.New(rand.NewPCG(f.seed, events))
}

func (f *Forecaster) size() int { return f.variant.Width() * f.variant.Height() }

func (f *Forecaster) index(at seabattle.Coord) int { return at.Row*f.variant.Width() + at.Col }

func (f *Forecaster) indexes(cells []seabattle.Coord) []int {
	indexes := make([]int, len(cells))
	for i, at := range cells {
		indexes[i] = f.index(at)
	}
	return indexes
}

// fired says of each cell whether it was fired at.
func (f *Forecaster) fired(chart *seabattle.Chart) []bool {
	fired := make([]bool, f.size())
	for at := range chart.Cells() {
		fired[f.index(at)] = chart.At(at).Mark.Fired()
	}
	return fired
}
