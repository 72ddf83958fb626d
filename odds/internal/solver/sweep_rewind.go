package solver

import (
	"context"
	"math"

	"github.com/seabattle/seabattle"
)

// backwardVisitor is given the layers of a sweep from its end to its start.
type backwardVisitor interface {
	visitLast(last *layer[float64]) error
	visitStep(from, to *layer[float64], step *step) error
}

// rewinder gives a visitor the layers backwards. Keeping them all would take too
// much memory, so it keeps a few and works out those between again.
type rewinder struct {
	*pass[float64]
	spareLayers []*layer[float64]
}

func (p *Problem) newRewinder(ctx context.Context, part part, memory int64) (*rewinder, error) {
	s, err := p.newSweep(part, memory)
	if err != nil {
		return nil, err
	}
	noModulus := math.Inf(1)
	return &rewinder{pass: newPass(ctx, s, noModulus, p.scaledSpotWeights())}, nil
}

// scaledSpotWeights are the habit's, with a factor for each class that keeps the
// weight of all layouts within a float64. Every layout gets the same product of those.
func (p *Problem) scaledSpotWeights() []float64 {
	factors := make([]float64, len(p.Classes))
	for k, choices := range p.choicesByClass() {
		factors[k] = math.Exp2(-float64(choices.BitLen()) / float64(max(p.left[k], 1)))
	}
	weights := make([]float64, len(p.spots))
	for i, s := range p.spots {
		weights[i] = factors[s.Class] * p.weightOf(p.Habits[0], s)
	}
	return weights
}

func (r *rewinder) visitAll(v backwardVisitor) error {
	first := new(layer[float64])
	if err := r.begin(first); err != nil {
		return err
	}
	length := 0
	for length*(length+1)/2 < len(r.steps) {
		length++
	}
	return r.rewind(v, first, r.steps, length)
}

// rewind visits steps, which lead from a layer to the end. It cuts off a first part
// of some length, visits all the rest, and then that part. Each part is one shorter
// than the last, as one more layer is kept, so the layers in memory stay about as many.
func (r *rewinder) rewind(v backwardVisitor, from *layer[float64], steps []step, length int) error {
	if len(steps) == 0 {
		return r.visitEnd(v, from)
	}
	length = min(length, len(steps))
	end, err := r.lastLayer(from, steps[:length])
	if err != nil {
		return err
	}
	if err := r.rewind(v, end, steps[length:], length-1); err != nil {
		return err
	}
	layers, err := r.everyLayer(from, steps[:length-1])
	if err != nil {
		return err
	}
	layers = append(layers, end)
	for i := length - 1; i >= 0; i-- {
		if err := v.visitStep(layers[i], layers[i+1], &steps[i]); err != nil {
			return err
		}
	}
	r.release(layers[1:]...)
	return nil
}

func (r *rewinder) visitEnd(v backwardVisitor, last *layer[float64]) error {
	total := r.total(last)
	switch {
	case total == 0:
		return errNoLayout()
	case total > 1e-290 && total < 1e290:
		return v.visitLast(last)
	}
	return newError(seabattle.ErrLimit, "the layouts are past the range of exact odds")
}

// lastLayer returns the layer after some steps, and releases those between.
func (r *rewinder) lastLayer(from *layer[float64], steps []step) (*layer[float64], error) {
	for i := range steps {
		to := r.newLayer()
		if err := r.advance(from, to, &steps[i]); err != nil {
			return nil, err
		}
		if i > 0 {
			r.release(from)
		}
		from = to
	}
	return from, nil
}

// everyLayer returns from, and the layer after each step.
func (r *rewinder) everyLayer(from *layer[float64], steps []step) ([]*layer[float64], error) {
	layers := []*layer[float64]{from}
	for i := range steps {
		layers = append(layers, r.newLayer())
		if err := r.advance(layers[i], layers[i+1], &steps[i]); err != nil {
			return nil, err
		}
	}
	return layers, nil
}

func (r *rewinder) newLayer() *layer[float64] {
	if len(r.spareLayers) == 0 {
		return new(layer[float64])
	}
	return pop(&r.spareLayers)
}

func (r *rewinder) release(layers ...*layer[float64]) {
	for _, l := range layers {
		r.empty(l)
	}
	r.spareLayers = append(r.spareLayers, layers...)
}
