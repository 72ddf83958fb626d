package solver

import (
	"context"
	"math/rand/v2"
	"slices"
)

// sweepChances gives each spot's share of all the layouts.
func (p *Problem) sweepChances(ctx context.Context, memory int64) (*Chances, error) {
	r, err := p.newRewinder(ctx, memory)
	if err != nil {
		return nil, err
	}
	w := &weigher{pass: r.pass, chances: newChances(p)}
	return w.chances, r.run(w)
}

// weigher multiplies the ways to reach each edge by the ways to finish from it.
type weigher struct {
	*pass[float64]
	chances *Chances
	// finish shadows the layer last visited. Its ways are those to finish from
	// each entry, over the number of all layouts.
	finish layer[float64]
}

// shadow returns a layer with the shape of l, and no ways.
func (w *weigher) shadow(l *layer[float64]) (layer[float64], error) {
	shadow := layer[float64]{frontiers: l.frontiers}
	for i := range l.pages {
		if err := w.addPage(&shadow); err != nil {
			return shadow, err
		}
		clear(shadow.pages[i].ways)
	}
	return shadow, nil
}

func (w *weigher) begin(last *layer[float64]) (err error) {
	if w.finish, err = w.shadow(last); err == nil {
		_, ways := w.finish.entries(0)
		ways[len(ways)-1] = 1 / w.total(last) // the full stock comes last
	}
	return err
}

func (w *weigher) back(from, to *layer[float64], st *step) error {
	before, err := w.shadow(from)
	if err != nil {
		return err
	}
	for i, f := range to.frontiers {
		if err := w.interrupted(i); err != nil {
			return err
		}
		stocks, _ := to.entries(int32(i))
		_, finishes := w.finish.entries(int32(i))
		for j, stock := range stocks {
			w.sums[stock] = finishes[j]
		}
		for e := f.edge; e != none; e = to.edges[e].next {
			w.scatter(from, &before, to.edges[e], st)
		}
		for _, stock := range stocks {
			w.sums[stock] = 0
		}
	}
	w.empty(&w.finish)
	w.finish = before
	return nil
}

// scatter takes the ways to finish, which are in sums, back along an edge.
func (w *weigher) scatter(from, before *layer[float64], e edge, st *step) {
	class, stride, weight := w.effect(e, st)
	stocks, ways := from.entries(e.source)
	_, finishes := before.entries(e.source)
	rooms, sums, share := w.room, w.sums, 0.0
	for i, stock := range stocks {
		if rooms[stock]&class == class {
			finish := sums[stock+stride] * weight
			finishes[i] += finish
			share += finish * ways[i]
		}
	}
	if e.start != none {
		w.chances.OfSpot[st.starts[e.start].spot] += share
	}
}

// DrawExact draws n layouts, each with exactly the same chance.
func (p *Problem) DrawExact(ctx context.Context, memory int64, n int, rng *rand.Rand) ([][]Spot, error) {
	if err := p.weighable(); err != nil {
		return nil, err
	}
	if len(p.table.clues) > 0 {
		return nil, errTied()
	}
	r, err := p.newRewinder(ctx, memory)
	if err != nil {
		return nil, err
	}
	t := &tracer{pass: r.pass, rng: rng, layouts: make([][]Spot, n), frontiers: make([]int32, n), stocks: make([]uint16, n)}
	return t.layouts, r.run(t)
}

// tracer follows random paths from the end of a sweep to its start.
type tracer struct {
	*pass[float64]
	rng       *rand.Rand
	layouts   [][]Spot
	frontiers []int32 // where each path stands
	stocks    []uint16
}

func (t *tracer) begin(*layer[float64]) error {
	for i := range t.layouts {
		t.layouts[i], t.stocks[i] = slices.Clone(t.Fixed), t.fullStock()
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
			stocks, ways := from.entries(to.edges[e].source)
			j, found := slices.BinarySearch(stocks, stock-stride)
			if !found || stock < stride || t.room[stock-stride]&class != class {
				continue
			}
			if total += ways[j] * weight; t.rng.Float64()*total <= ways[j]*weight {
				chosen, t.stocks[i] = to.edges[e], stock-stride
			}
		}
		if t.frontiers[i] = chosen.source; chosen.start != none {
			t.layouts[i] = append(t.layouts[i], t.Spots[st.starts[chosen.start].spot])
		}
	}
	return nil
}
