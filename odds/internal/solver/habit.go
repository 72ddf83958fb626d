package solver

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/deadline"
)

// Habit gives each layout a weight: the product of its pieces' weights, times
// closeness for each pair of close pieces, times e^logScale. It never changes.
type Habit struct {
	weigh     func(seabattle.Piece) float64 // for grown pieces; nil if all are alike
	listed    []float64                     // by the fleet's Listed spots, averaging 1 in a class; nil if all are alike
	closeness float64
	logScale  float64
}

// leastWeight stands for zero, so that a chart which defies a habit still has odds.
const leastWeight = 1e-9

var uniform = []*Habit{{closeness: 1}}

// NewHabit weighs the fleet's listed spots.
func (f *Fleet) NewHabit(ctx context.Context, weigh func(seabattle.Piece) float64, closeness float64) (*Habit, error) {
	h := &Habit{weigh: weigh, closeness: closeness}
	if weigh == nil {
		return h, nil
	}
	weights := make([]float64, len(f.Listed))
	for i, s := range f.Listed {
		var err error
		if weights[i], err = h.ask(f, s); err != nil {
			return nil, err
		}
	}
	h.listed = f.HabitOf(weights).listed
	return h, deadline.Err(ctx)
}

// HabitOf makes a habit from the weights of the fleet's listed spots.
func (f *Fleet) HabitOf(weights []float64) *Habit {
	h := &Habit{listed: append([]float64{}, weights...), closeness: 1}
	rest := h.listed
	for _, class := range f.Classes {
		own, mean := rest[:len(class.spots)], 0.0
		for _, weight := range own {
			mean += weight / float64(len(own))
		}
		for i := range own {
			if mean > 0 {
				own[i] /= mean
			}
			own[i] = max(own[i], leastWeight)
		}
		rest = rest[len(own):]
	}
	return h
}

// ask calls the user's function.
func (h *Habit) ask(f *Fleet, s Spot) (weight float64, err error) {
	refuse := func(sentinel error, what string) error {
		piece := f.Piece(s)
		return &seabattle.Error{Err: sentinel, Class: piece.Class, Cells: piece.Cells, Detail: fmt.Sprintf("a habit's Weight, asked about a %q, %s", piece.Class, what)}
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = refuse(seabattle.ErrHookPanic, fmt.Sprint("panicked: ", cause))
		}
	}()
	if weight = h.weigh(f.Piece(s)); !(weight >= 0) || math.IsInf(weight, 0) {
		return 0, refuse(seabattle.ErrArgument, fmt.Sprintf("gave %v: it must be finite, and zero or more", weight))
	}
	return weight, nil
}

func (h *Habit) isUniform() bool { return h.listed == nil && h.closeness == 1 }

// Mix scales habits so that, on an empty board, all the layouts of each add up
// to its share. Those sums are sampled, with a fixed seed.
func (f *Fleet) Mix(ctx context.Context, habits []*Habit, shares []float64, memory int64) error {
	const (
		wantedWorth = 1000 // for an error of about 3%
		leastWorth  = 10
		workPerCell = 60_000
	)
	p, err := f.Read(ctx, seabattle.NewChart(f.Variant))
	if err != nil {
		return err
	}
	p.Habits = habits
	s, err := p.NewSampler(memory, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		return err
	}
	for i, h := range habits {
		var t tally
		clock, end := s.newClock(ctx, &s.Work), s.Work+workPerCell*int64(min(max(f.Cells(), 100), 1000))
		for s.Work < end && t.worth() < wantedWorth && clock() == nil {
			t.add(s.sample(i))
		}
		if err := p.Err(ctx); err != nil {
			return err
		}
		if t.worth() < leastWorth {
			return &seabattle.Error{Err: seabattle.ErrGaveUp, Detail: "the board is too crowded to weigh several habits: sampling found too few layouts"}
		}
		h.logScale = math.Log(shares[i]) - t.logMean()
	}
	return nil
}

// Err is the reason why work on the problem stopped early, if it did.
func (p *Problem) Err(ctx context.Context) error {
	if p.hookErr != nil {
		return p.hookErr
	}
	return deadline.Err(ctx)
}

// weightOf is a habit's weight for one piece. A ship that has flown is no longer
// where a habit put it.
func (p *Problem) weightOf(h *Habit, s Spot) float64 {
	switch {
	case s.id != 0 && h.listed != nil:
		return h.listed[s.id-1]
	case h.weigh == nil || p.Flown(s.Class):
		return 1
	}
	weight, err := h.ask(p.Fleet, s)
	if err != nil {
		p.hookErr = err
	}
	return min(max(weight, leastWeight), 1/leastWeight)
}

// weightAmong is the factor that a piece adds to a layout of some others.
func (p *Problem) weightAmong(h *Habit, s Spot, others []Spot) float64 {
	weight := p.weightOf(h, s)
	for i := 0; i < len(others) && h.closeness != 1; i++ {
		if p.areClose(s, others[i]) {
			weight *= h.closeness
		}
	}
	return weight
}

// logWeightOf is the logarithm of a habit's weight for some pieces.
func (p *Problem) logWeightOf(h *Habit, pieces []Spot) float64 {
	sum := h.logScale
	for i := 0; i < len(pieces) && !h.isUniform(); i++ {
		sum += math.Log(p.weightAmong(h, pieces[i], pieces[:i]))
	}
	return sum
}

// areClose reports whether two pieces are as near as the spacing lets ships be.
func (f *Fleet) areClose(a, b Spot) bool {
	for _, c := range a.Cells {
		for _, d := range b.Cells {
			if f.distance(c, d) <= f.closeRange {
				return true
			}
		}
	}
	return false
}

// Shares gives each of all the layouts that fit its chance.
func (p *Problem) Shares(layouts [][]Spot) []float64 {
	logs := make([]float64, 0, len(layouts)*len(p.Habits))
	for _, layout := range layouts {
		for _, h := range p.Habits {
			logs = append(logs, p.logWeightOf(h, layout))
		}
	}
	shares := make([]float64, len(layouts))
	for i, share := range sharesOfLogs(logs) {
		shares[i/len(p.Habits)] += share
	}
	return shares
}

// sharesOfLogs turns the logarithms of weights, in place, into shares of their
// sum. If every weight is zero, so is every share.
func sharesOfLogs(logs []float64) []float64 {
	top, sum := max(slices.Max(logs), -math.MaxFloat64), 0.0
	for i := range logs {
		logs[i] = math.Exp(logs[i] - top)
		sum += logs[i]
	}
	for i := range logs {
		logs[i] /= max(sum, 1)
	}
	return logs
}
