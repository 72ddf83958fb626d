package solver

import (
	"context"
	"errors"

	"github.com/seabattle/seabattle"
)

// sweepChances gives each spot's share of the layouts in some parts.
func (p *Problem) sweepChances(ctx context.Context, parts []part, memory int64) (*Chances, error) {
	weighed, err := sweepEach(parts, memory, func(part part, memory int64) (weighedPart, error) {
		return p.weighPart(ctx, part, memory)
	})
	if err != nil {
		return nil, err
	}
	total := 0.0
	for _, part := range weighed {
		total += part.weight
	}
	if total == 0 {
		return nil, errNoLayout()
	}
	chances := newChances(p)
	for _, part := range weighed {
		for spot, share := range part.shares {
			chances.ofSpot[spot] += share * (part.weight / total)
		}
	}
	return chances, nil
}

// weighedPart is the weight of a part's layouts, and each spot's share of it.
type weighedPart struct {
	weight float64
	shares []float64
}

func (p *Problem) weighPart(ctx context.Context, part part, memory int64) (weighedPart, error) {
	r, err := p.newRewinder(ctx, part, memory)
	if err != nil {
		return weighedPart{}, err
	}
	w := &weigher{pass: r.pass, result: weighedPart{shares: make([]float64, len(p.spots))}}
	err = r.visitAll(w)
	if errors.Is(err, seabattle.ErrContradiction) { // another part may have layouts
		return weighedPart{}, nil
	}
	return w.result, err
}

// weigher multiplies the ways to reach each edge by the ways to finish from it.
type weigher struct {
	*pass[float64]
	result weighedPart
	// finishes has the shape of the layer last visited. Its ways are those to
	// finish from each entry, divided by the number of all layouts.
	finishes layer[float64]
}

// zeroLayerLike returns a layer with the shape of l, and no ways.
func (w *weigher) zeroLayerLike(l *layer[float64]) (layer[float64], error) {
	zero := layer[float64]{frontiers: l.frontiers}
	for i := range l.pages {
		if err := w.addPage(&zero); err != nil {
			return zero, err
		}
		clear(zero.pages[i].ways)
	}
	return zero, nil
}

func (w *weigher) visitLast(last *layer[float64]) error {
	finishes, err := w.zeroLayerLike(last)
	if err != nil {
		return err
	}
	w.result.weight = w.total(last)
	_, ways := finishes.entries(0)
	ways[len(ways)-1] = 1 / w.result.weight // the full selection comes last
	w.finishes = finishes
	return nil
}

func (w *weigher) visitStep(from, to *layer[float64], step *step) error {
	earlier, err := w.zeroLayerLike(from)
	if err != nil {
		return err
	}
	for i, f := range to.frontiers {
		if err := w.interrupted(i); err != nil {
			return err
		}
		selections, _ := to.entries(int32(i))
		_, finishes := w.finishes.entries(int32(i))
		for j, selection := range selections {
			w.sums[selection] = finishes[j]
		}
		for e := f.firstEdge; e != none; e = to.edges[e].next {
			w.followBack(from, &earlier, to.edges[e], step)
		}
		for _, selection := range selections {
			w.sums[selection] = 0
		}
	}
	w.empty(&w.finishes)
	w.finishes = earlier
	return nil
}

// followBack takes the ways to finish, which are in sums, back along an edge.
func (w *weigher) followBack(from, earlier *layer[float64], e edge, step *step) {
	digit, weight := w.effect(e, step)
	selections, ways := from.entries(e.source)
	_, finishes := earlier.entries(e.source)
	unfinished := w.unfinished
	sums := w.sums
	share := 0.0
	for i, selection := range selections {
		if unfinished[selection]&digit.bit == digit.bit {
			finish := sums[selection+digit.stride] * weight
			finishes[i] += finish
			share += finish * ways[i]
		}
	}
	if e.start != none {
		w.result.shares[step.starts[e.start].spot] += share
	}
}
