package solver

import (
	"context"
	"math"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/deadline"
)

// Habit gives each layout a weight: the product of its pieces' weights, times
// closeness for each pair of close pieces, times e^logScale. It never changes.
type Habit struct {
	weigh     func(seabattle.Piece) float64 // for grown pieces; nil if all are alike
	listed    []float64                     // by Listed spot, averaging 1 in a class; nil if all are alike
	closeness float64
	logScale  float64
}

// leastWeight stands for zero, so that a chart which contradicts a habit still has odds.
const leastWeight = 1e-9

var (
	uniformHabit = Habit{closeness: 1}
	uniformPrior = []*Habit{&uniformHabit}
)

func (h *Habit) usesCloseness() bool { return h.closeness != 1 }

func (h *Habit) isUniform() bool { return h.listed == nil && !h.usesCloseness() }

// NewHabit weighs the fleet's listed spots.
func (f *Fleet) NewHabit(ctx context.Context, weigh func(seabattle.Piece) float64, closeness float64) (*Habit, error) {
	h := &Habit{weigh: weigh, closeness: closeness}
	if weigh == nil {
		return h, nil
	}
	h.listed = make([]float64, len(f.Listed))
	for i, s := range f.Listed {
		weight, err := f.askWeight(h, s)
		if err != nil {
			return nil, err
		}
		h.listed[i] = weight
	}
	f.normalize(h.listed)
	return h, deadline.Err(ctx)
}

// HabitOf makes a habit from the weights of the fleet's listed spots.
func (f *Fleet) HabitOf(weights []float64) *Habit {
	h := &Habit{listed: append([]float64{}, weights...), closeness: 1}
	f.normalize(h.listed)
	return h
}

// normalize scales the weights of the listed spots to average 1 in each class.
func (f *Fleet) normalize(weights []float64) {
	for _, class := range f.Classes {
		own := weights[:len(class.spots)]
		weights = weights[len(own):]
		mean := 0.0
		for _, weight := range own {
			mean += weight / float64(len(own))
		}
		for i := range own {
			if mean > 0 {
				own[i] /= mean
			}
			own[i] = max(own[i], leastWeight)
		}
	}
}

// IsWeight reports whether a number is finite, and zero or more.
func IsWeight(x float64) bool { return x >= 0 && !math.IsInf(x, 0) }

// askWeight calls the user's function.
func (f *Fleet) askWeight(h *Habit, s Spot) (weight float64, err error) {
	const subject = "a habit's Weight, asked about a %q, "
	name := f.Classes[s.Class].Name
	defer func() {
		if cause := recover(); cause != nil {
			err = errAbout(f.Piece(s), seabattle.ErrHookPanic, subject+"panicked: %v", name, cause)
		}
	}()
	weight = h.weigh(f.Piece(s))
	if !IsWeight(weight) {
		const format = subject + "gave %v: it must be finite, and zero or more"
		return 0, errAbout(f.Piece(s), seabattle.ErrArgument, format, name, weight)
	}
	return weight, nil
}

// weightOf is a habit's weight for one piece. A ship that has flown is no longer
// where a habit put it.
func (p *Problem) weightOf(h *Habit, s Spot) float64 {
	switch {
	case s.isListed() && h.listed != nil:
		return h.listed[s.id-1]
	case h.weigh == nil || p.wounded(s.Class):
		return 1
	}
	weight, err := p.askWeight(h, s)
	if err != nil {
		p.hookErr = err
	}
	return min(max(weight, leastWeight), 1/leastWeight)
}

// weightAmong is the factor that a piece adds to a layout of some others.
func (p *Problem) weightAmong(h *Habit, s Spot, others []Spot) float64 {
	weight := p.weightOf(h, s)
	if !h.usesCloseness() {
		return weight
	}
	for _, other := range others {
		if p.areClose(s, other) {
			weight *= h.closeness
		}
	}
	return weight
}

// logWeightOf is the logarithm of a habit's weight for some pieces.
func (p *Problem) logWeightOf(h *Habit, pieces []Spot) float64 {
	sum := h.logScale
	if h.isUniform() {
		return sum
	}
	for i, s := range pieces {
		sum += math.Log(p.weightAmong(h, s, pieces[:i]))
	}
	return sum
}

// areClose reports whether two pieces are as near as the spacing lets ships be.
func (f *Fleet) areClose(a, b Spot) bool {
	for _, c := range a.Cells {
		for _, d := range b.Cells {
			if f.distance(c, d) <= f.closeDistance {
				return true
			}
		}
	}
	return false
}

// Shares takes all the layouts that fit, and gives the chance of each.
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
	largest := max(slices.Max(logs), -math.MaxFloat64)
	sum := 0.0
	for i := range logs {
		logs[i] = math.Exp(logs[i] - largest)
		sum += logs[i]
	}
	for i := range logs {
		logs[i] /= max(sum, 1)
	}
	return logs
}
