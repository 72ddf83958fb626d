package forecast

import (
	"context"
	"math"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
)

// needed estimates the shots that are still needed to sink the fleet.
func (f *Forecaster) needed(ctx context.Context, chart *seabattle.Chart) (Terms, error) {
	if chart.ShipsLeft() == 0 {
		return Terms{}, nil
	}
	heat, err := odds.Estimate(ctx, chart, f.options(estimateWork), f.rng(chart))
	if err != nil {
		return Terms{}, err
	}
	s := survey{
		fired:         f.fired(chart),
		unfound:       make([]float64, f.size()),
		wounded:       make([]float64, f.size()),
		besideWounded: make([]float64, f.size()),
		hunts:         make([]hunt, len(f.variant.Fleet())),
	}
	for i, chance := range heat.PositionChances() {
		if chance > 0 && f.positions[i].class.Role.IsShip() {
			s.add(&f.positions[i], chance)
		}
	}
	s.hunts = slices.DeleteFunc(s.hunts, func(h hunt) bool { return h.ships == 0 })
	return s.terms(), nil
}

// survey sums up the chances of the ships' positions.
type survey struct {
	fired []bool
	// For each cell, the chance that it is:
	unfound       []float64 // a target on a ship that has not been hit
	wounded       []float64 // a target on a wounded ship
	besideWounded []float64 // in the halo of a wounded ship

	hunts   []hunt
	entropy float64 // as if each position were taken independently
}

// hunt is the search for the ships of one class that have not been hit.
type hunt struct {
	ships   float64   // how many are expected
	targets float64   // on one ship
	beside  []float64 // for each cell, the chance that it is in the halo of one
}

func (s *survey) add(p *position, chance float64) {
	s.entropy -= chance * math.Log(chance)
	hits := countFired(p.targets, s.fired)
	switch hits {
	case len(p.targets): // sunk
	case 0:
		h := &s.hunts[p.number]
		if h.ships == 0 {
			h.targets = float64(len(p.targets))
			h.beside = make([]float64, len(s.fired))
		}
		h.ships += chance
		s.spread(chance, p.targets, s.unfound)
		s.spread(chance, p.halo, h.beside)
	default:
		s.spread(chance, p.targets, s.wounded)
		s.spread(chance, p.halo, s.besideWounded)
	}
}

// spread adds a chance to the sums of those cells that were not fired at.
func (s *survey) spread(chance float64, cells []int, sums []float64) {
	for _, c := range cells {
		if !s.fired[c] {
			sums[c] += chance
		}
	}
}

func countFired(cells []int, fired []bool) (n int) {
	for _, c := range cells {
		if fired[c] {
			n++
		}
	}
	return n
}

func (s *survey) terms() (t Terms) {
	for c, chance := range s.wounded {
		t[decks] += chance + s.unfound[c]
		// For a last deck with 2, 3 or 4 places, this is near the true 0.5, 1 or 1.5 misses.
		t[finishing] += math.Sqrt(chance) * max(0, 1-chance)
	}
	t[search] = s.searchMisses()
	t[entropy] = s.entropy
	return t
}
