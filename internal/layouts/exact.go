package layouts

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
)

// rewinder goes through a sweep's layers backwards. Keeping them all would take
// too much memory, so it keeps a few and works out those between again.
type rewinder struct {
	*pass[float64]
	spare []*layer[float64]
	// The walker is told first of the last layer's entry for whole layouts, and
	// then of each step.
	walker interface {
		begin(last *layer[float64], entry int) error
		back(from, to *layer[float64], st *step) error
	}
}

func (p *Problem) newRewinder(ctx context.Context, memory int64) (*rewinder, error) {
	w, err := p.newSweep(memory)
	switch {
	case err != nil:
		return nil, err
	case p.impossible:
		return nil, errNoLayout()
	}
	return &rewinder{pass: newPass(ctx, w, math.Inf(1), p.pieceWeights())}, nil
}

func (r *rewinder) run() error {
	first := new(layer[float64])
	r.begin(first)
	stretch := 0
	for stretch*(stretch+1)/2 < len(r.steps) {
		stretch++
	}
	return r.rewind(first, r.steps, stretch)
}

// rewind walks back through steps, which lead from a layer to the end. Each
// stretch is one shorter than the last, as one more layer is kept, so that the
// layers in hand are about as many throughout.
func (r *rewinder) rewind(from *layer[float64], steps []step, stretch int) error {
	if len(steps) == 0 {
		entry, ok := r.complete(from)
		if !ok {
			return errNoLayout()
		}
		if total := from.ways[entry]; !(total > 1e-290 && total < 1e290) {
			return &seabattle.Error{Err: seabattle.ErrLimit, Detail: "the layouts are past the range of exact odds"}
		}
		return r.walker.begin(from, entry)
	}
	stretch = min(stretch, len(steps))
	layers, err := r.forward(from, steps[:stretch], false)
	if err != nil {
		return err
	}
	end := layers[stretch]
	if err := r.rewind(end, steps[stretch:], stretch-1); err != nil {
		return err
	}
	if layers, err = r.forward(from, steps[:stretch-1], true); err != nil {
		return err
	}
	layers = append(layers, end)
	for i := stretch - 1; i >= 0 && err == nil; i-- {
		err = r.walker.back(layers[i], layers[i+1], &steps[i])
	}
	r.spare = append(r.spare, layers[1:]...)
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
			r.spare = append(r.spare, layers[i])
		}
	}
	return layers, nil
}

// Exact gives each spot's share of all the layouts.
func (p *Problem) Exact(ctx context.Context, memory int64) (*Chances, error) {
	r, err := p.newRewinder(ctx, memory)
	if err != nil {
		return nil, err
	}
	w := &weigher{pass: r.pass, chances: newChances(p)}
	r.walker = w
	return w.chances, r.run()
}

// weigher multiplies the ways to reach each edge by the ways to finish from it.
type weigher struct {
	*pass[float64]
	chances       *Chances
	after, before []float64 // beside a layer's stocks: the ways to finish, over all layouts
}

func (w *weigher) begin(last *layer[float64], entry int) error {
	w.after = make([]float64, len(last.stocks))
	w.after[entry] = 1 / last.ways[entry]
	return nil
}

func (w *weigher) back(from, to *layer[float64], st *step) error {
	w.before = w.before[:0]
	if err := reserve(w.sweep, &w.before, len(from.stocks)); err != nil {
		return err
	}
	w.before = w.before[:len(from.stocks)]
	clear(w.before)
	for i, f := range to.frontiers {
		if err := w.interrupted(i); err != nil {
			return err
		}
		stocks := to.stocks[f.from:f.to]
		for j, finishes := range w.after[f.from:f.to] {
			w.sums[stocks[j]] = finishes
		}
		for e := f.edge; e != none; e = to.edges[e].next {
			w.scatter(from, to.edges[e], st)
		}
		for _, stock := range stocks {
			w.sums[stock] = 0
		}
	}
	w.after, w.before = w.before, w.after
	return nil
}

func (w *weigher) scatter(from *layer[float64], e edge, st *step) {
	class, stride, weight := w.effect(e, st)
	f, room, sums, share := from.frontiers[e.source], w.room, w.sums, 0.0
	ways, before := from.ways[f.from:f.to], w.before[f.from:f.to]
	for i, stock := range from.stocks[f.from:f.to] {
		if room[stock]&class == class {
			finishes := sums[stock+stride] * weight
			before[i] += finishes
			share += finishes * ways[i]
		}
	}
	if e.start != none {
		w.chances.OfSpot[st.starts[e.start].spot] += share
	}
}

// DrawExact draws n layouts, each with exactly the same chance.
func (p *Problem) DrawExact(ctx context.Context, memory int64, n int, rng *rand.Rand) ([][]Spot, error) {
	r, err := p.newRewinder(ctx, memory)
	if err != nil {
		return nil, err
	}
	t := &tracer{pass: r.pass, rng: rng, layouts: make([][]Spot, n), frontiers: make([]int32, n), stocks: make([]uint16, n)}
	r.walker = t
	return t.layouts, r.run()
}

// tracer follows random paths from the end of a sweep to its start.
type tracer struct {
	*pass[float64]
	rng       *rand.Rand
	layouts   [][]Spot
	frontiers []int32 // where each path stands
	stocks    []uint16
}

func (t *tracer) begin(last *layer[float64], entry int) error {
	for i := range t.layouts {
		t.layouts[i], t.stocks[i] = slices.Clone(t.Fixed), last.stocks[entry]
	}
	return nil
}

func (t *tracer) back(from, to *layer[float64], st *step) error {
	for i, stock := range t.stocks {
		if err := t.interrupted(i); err != nil {
			return err
		}
		var chosen edge
		total := 0.0
		for e := to.frontiers[t.frontiers[i]].edge; e != none; e = to.edges[e].next {
			class, stride, weight := t.effect(to.edges[e], st)
			f := from.frontiers[to.edges[e].source]
			j, found := slices.BinarySearch(from.stocks[f.from:f.to], stock-stride)
			if !found || stock < stride || t.room[stock-stride]&class != class {
				continue
			}
			ways := from.ways[int(f.from)+j] * weight
			if total += ways; t.rng.Float64()*total <= ways {
				chosen, t.stocks[i] = to.edges[e], stock-stride
			}
		}
		if t.frontiers[i] = chosen.source; chosen.start != none {
			t.layouts[i] = append(t.layouts[i], t.Spots[st.starts[chosen.start].spot])
		}
	}
	return nil
}
