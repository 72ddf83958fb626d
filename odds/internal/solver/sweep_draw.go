package solver

import (
	"context"
	"math/rand/v2"
	"slices"
)

// sweepDraw draws n layouts, each with exactly the chance that the habit gives it.
func (p *Problem) sweepDraw(ctx context.Context, n int, memory int64, rng *rand.Rand) ([][]Spot, error) {
	if err := p.checkWeighable(); err != nil {
		return nil, err
	}
	if p.hasClues() {
		return nil, errTiedByReadings()
	}
	r, err := p.newRewinder(ctx, p.wholePart(), memory)
	if err != nil {
		return nil, err
	}
	t := &tracer{pass: r.pass, rng: rng, layouts: make([][]Spot, n), places: make([]entry, n)}
	return t.layouts, r.visitAll(t)
}

// tracer follows random paths from the end of a sweep to its start.
type tracer struct {
	*pass[float64]
	rng     *rand.Rand
	layouts [][]Spot // by path, the pieces so far
	places  []entry  // by path, in the layer last visited
}

type entry struct {
	frontier  int32
	selection uint16
}

func (t *tracer) visitLast(*layer[float64]) error {
	for i := range t.layouts {
		t.layouts[i] = slices.Clone(t.fixed)
		t.places[i] = entry{selection: t.fullSelection()}
	}
	return nil
}

func (t *tracer) visitStep(from, to *layer[float64], step *step) error {
	for i, place := range t.places {
		if err := t.interrupted(i); err != nil {
			return err
		}
		e := t.drawEdge(from, to, step, place)
		digit, _ := t.effect(e, step)
		t.places[i] = entry{e.source, place.selection - digit.stride}
		if e.start != none {
			t.layouts[i] = append(t.layouts[i], t.spots[step.starts[e.start].spot])
		}
	}
	return nil
}

// drawEdge draws one of the edges into an entry, by the ways that each brings.
func (t *tracer) drawEdge(from, to *layer[float64], step *step, into entry) (chosen edge) {
	total := 0.0
	for i := to.frontiers[into.frontier].firstEdge; i != none; i = to.edges[i].next {
		e := to.edges[i]
		digit, weight := t.effect(e, step)
		if into.selection < digit.stride {
			continue
		}
		earlier := into.selection - digit.stride
		selections, ways := from.entries(e.source)
		j, found := slices.BinarySearch(selections, earlier)
		if !found || t.unfinished[earlier]&digit.bit != digit.bit {
			continue
		}
		total += ways[j] * weight
		if t.rng.Float64()*total <= ways[j]*weight {
			chosen = e
		}
	}
	return chosen
}
