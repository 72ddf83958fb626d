package solver

import (
	"context"
	"math"

	"github.com/seabattle/seabattle"
)

// walker goes through a sweep from its end to its start.
type walker interface {
	begin(last *layer[float64]) error
	back(from, to *layer[float64], st *step) error
}

// rewinder gives a walker the layers backwards. Keeping them all would take too
// much memory, so it keeps a few and works out those between again.
type rewinder struct {
	*pass[float64]
	spare []*layer[float64]
}

func (p *Problem) newRewinder(ctx context.Context, memory int64) (*rewinder, error) {
	w, err := p.newSweep(memory)
	if err != nil {
		return nil, err
	}
	return &rewinder{pass: newPass(ctx, w, math.Inf(1), p.spotWeights())}, nil
}

func (r *rewinder) run(w walker) error {
	first := new(layer[float64])
	if err := r.begin(first); err != nil {
		return err
	}
	stretch := 0
	for stretch*(stretch+1)/2 < len(r.steps) {
		stretch++
	}
	return r.rewind(w, first, r.steps, stretch)
}

// rewind walks back through steps, which lead from a layer to the end. Each
// stretch is one shorter than the last, as one more layer is kept, so that the
// layers in hand are about as many throughout.
func (r *rewinder) rewind(w walker, from *layer[float64], steps []step, stretch int) error {
	if len(steps) == 0 {
		switch total := r.total(from); {
		case total == 0:
			return errNoLayout()
		case total > 1e-290 && total < 1e290:
			return w.begin(from)
		}
		return &seabattle.Error{Err: seabattle.ErrLimit, Detail: "the layouts are past the range of exact odds"}
	}
	stretch = min(stretch, len(steps))
	layers, err := r.forward(from, steps[:stretch], false)
	if err != nil {
		return err
	}
	end := layers[stretch]
	if err := r.rewind(w, end, steps[stretch:], stretch-1); err != nil {
		return err
	}
	if layers, err = r.forward(from, steps[:stretch-1], true); err != nil {
		return err
	}
	layers = append(layers, end)
	for i := stretch - 1; i >= 0 && err == nil; i-- {
		err = w.back(layers[i], layers[i+1], &steps[i])
	}
	r.release(layers[1:]...)
	return err
}

// forward returns from and the layer after each step. Unless it is to keep
// them, only the last stays good.
func (r *rewinder) forward(from *layer[float64], steps []step, keep bool) ([]*layer[float64], error) {
	layers := []*layer[float64]{from}
	for i := range steps {
		to := new(layer[float64])
		if n := len(r.spare); n > 0 {
			to, r.spare = r.spare[n-1], r.spare[:n-1]
		}
		if err := r.advance(layers[i], to, &steps[i]); err != nil {
			return nil, err
		}
		if layers = append(layers, to); !keep && i > 0 {
			r.release(layers[i])
		}
	}
	return layers, nil
}

func (r *rewinder) release(layers ...*layer[float64]) {
	for _, l := range layers {
		r.empty(l)
	}
	r.spare = append(r.spare, layers...)
}
