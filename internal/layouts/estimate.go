package layouts

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// Estimate samples layouts until enough, given the number tried, says to stop,
// or the context ends. It also returns how many independent, equally likely
// layouts the result is worth: zero if none was found.
func (s *Sampler) Estimate(ctx context.Context, enough func(tried int) bool) (chances *Chances, worth float64) {
	chances = newChances(s.Problem)
	everywhere := make([]float64, len(s.Classes))
	total, squares, unit := 0.0, 0.0, math.Inf(-1) // weights are in units of e^unit
	for tried, clock := 0, s.newClock(ctx); !enough(tried) && clock() == nil; tried++ {
		logWeight, ok := s.sample()
		if !ok {
			continue
		}
		if logWeight > unit+100 {
			shrink := math.Exp(unit - logWeight)
			chances.scale(shrink)
			for k := range everywhere {
				everywhere[k] *= shrink
			}
			total, squares, unit = total*shrink, squares*shrink*shrink, logWeight
		}
		weight := math.Exp(logWeight - unit)
		total, squares = total+weight, squares+weight*weight
		for i := range s.pieces {
			s.credit(chances, everywhere, i, weight)
		}
	}
	if total == 0 {
		return chances, 0
	}
	for i, spot := range s.Spots {
		// Adding and taking away can leave dust where the chance is nil.
		if chances.OfSpot[i] += everywhere[spot.Class]; chances.OfSpot[i] < 1e-12*total {
			chances.OfSpot[i] = 0
		}
	}
	chances.scale(1 / total)
	return chances, total * total / squares
}

// newClock returns ctx.Err, but asked only once in a while.
func (s *Sampler) newClock(ctx context.Context) func() error {
	next := s.Work
	return func() error {
		if s.Work < next {
			return nil
		}
		next = s.Work + 50_000
		return ctx.Err()
	}
}

// credit shares a layout's weight among all the spots that one piece could take
// with the others left in place. That is right on average, and far less noisy
// than crediting the one that it took.
func (s *Sampler) credit(chances *Chances, everywhere []float64, i int, weight float64) {
	p := &s.pieces[i]
	g := p.group
	if grown := chances.ofGrown[g.class]; grown != nil {
		for _, c := range p.Cells {
			grown[c] += weight
		}
		return
	}
	spots, all, clashes := s.scratch[g.from:g.to], s.all[g.from:g.to], s.row(s.clashes, i)[g.from:g.to]
	for w := range spots {
		spots[w] = s.free[g.from+w] | clashes[w]&^s.twice[g.from+w]
	}
	for _, c := range p.Cells {
		if s.facts[c].needed {
			for w, word := range s.row(s.on, int(c))[g.from:g.to] {
				spots[w] &= word
			}
		}
	}
	n, of := countBits(spots), countBits(all)
	share := weight / float64(n)
	if 2*n > of { // quicker to credit all, and take back from the rest
		everywhere[g.class] += share
		for w := range spots {
			spots[w] ^= all[w]
		}
		share, n = -share, of-n
	}
	for w, word := range spots {
		credits := chances.OfSpot[g.firstSpot+64*w:]
		for ; word != 0; word &= word - 1 {
			credits[bits.TrailingZeros64(word)] += share
		}
	}
	s.Work += int64(25 + n + 8*len(spots))
}

// Draw returns n layouts, or none if so many tries in a row all fail. Each is
// picked by weight out of the one before and some new ones, which makes all
// layouts equally likely in the long run.
func (s *Sampler) Draw(ctx context.Context, n, tries int) ([][]Spot, error) {
	const rivals, firstRivals = 16, 128
	var layouts [][]Spot
	var held []Spot
	heldWeight, clock := math.Inf(-1), s.newClock(ctx)
	for want := firstRivals; len(layouts) < n; want = rivals {
		total := 1.0 // in units of the weight held
		for found, failed := 0, 0; found < want; {
			if err := clock(); err != nil {
				return nil, err
			}
			logWeight, ok := s.sample()
			if !ok {
				if failed++; failed == tries {
					return nil, nil
				}
				continue
			}
			found, failed = found+1, 0
			ratio := math.Exp(min(logWeight-heldWeight, 300))
			if total += ratio; s.rng.Float64()*total < ratio {
				held, heldWeight, total = s.layout(), logWeight, total/ratio
			}
		}
		layouts = append(layouts, held)
	}
	return layouts, nil
}

// layout copies the layout in hand.
func (s *Sampler) layout() []Spot {
	layout := slices.Clone(s.Fixed)
	for _, p := range s.pieces {
		layout = append(layout, Spot{p.Class, slices.Clone(p.Cells)})
	}
	return layout
}

// NeedsOneSample reports whether any one sample gives the exact chances: credit
// sees to that when only one piece is left, and its spots are listed.
func (s *Sampler) NeedsOneSample() bool {
	return len(s.groups) == 0 || len(s.groups) == 1 && s.Left[s.groups[0].class] == 1 && s.grower == nil
}
