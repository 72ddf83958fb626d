package tactics

import (
	"math/rand/v2"
	"slices"
)

// openWater scores a cell where the game lasts until the last ship is found: by its chance
// of a ship, more for a ship that would have been found late, and more for keeping to
// a short pattern.
func (s *Survey) openWater(rng *rand.Rand) []float64 {
	searches := s.searches()
	scores := make([]float64, len(s.cells))
	for c := range scores {
		scores[c] = s.cells[c].fresh
	}
	for i := range searches {
		s.addFinds(scores, &searches[i])
	}
	if len(s.wounded) > 0 && !s.salvo {
		s.addFinishing(scores)
		return scores // the shots that finish it will change the pattern
	}
	for c := range scores {
		scores[c] += s.cells[c].wounded // the hit alone: in a salvo the next shot is aimed already
	}
	s.addPatterns(scores, searches, rng)
	return scores
}

// addFinds adds what it is worth to find a ship of one search now.
func (s *Survey) addFinds(scores []float64, hunt *search) {
	w := &s.tuning.OpenWater
	for _, at := range hunt.spots {
		best := 0.0
		for _, c := range at.cells {
			best = max(best, hunt.relativeChance(c))
		}
		for _, c := range at.cells {
			weight := w.Find + w.BestCell*best + w.OwnCell*hunt.relativeChance(c)
			scores[c] += at.chance * hunt.found * weight
		}
	}
}

// addFinishing adds what it is worth to fire at the wounded ships.
func (s *Survey) addFinishing(scores []float64) {
	w := &s.tuning.OpenWater
	if cheapest, found := s.cheapestSinking(s.costsAsSearch(scores)); found {
		scores[cheapest] += w.CheapestSinking
		// Its costs are then known well enough to decide alone.
		if s.spaced || len(s.fresh) == 0 {
			scores[cheapest] += finishFirst
		}
	}
	for c, at := range s.cells {
		if at.wounded > 0 {
			scores[c] += w.MayHitWounded + w.Wounded*at.wounded
		}
	}
}

// addPatterns adds what it is worth to keep to a pattern. Only the two smallest
// sizes of ship are slow enough to find to be worth one.
func (s *Survey) addPatterns(scores []float64, searches []search, rng *rand.Rand) {
	w := &s.tuning.OpenWater
	searches = slices.DeleteFunc(searches, func(hunt search) bool { return hunt.size == 1 })
	for sizes := 0; sizes < 2 && len(searches) > 0; sizes++ {
		first := searches[0]
		quicker := 0.0
		for ; len(searches) > 0 && searches[0].size == first.size; searches = searches[1:] {
			quicker += searches[0].quicker
		}
		for c, chance := range first.cover(w, rng) {
			scores[c] += w.Pattern * quicker * chance
		}
	}
}

// costsAsSearch is what a shot that misses the wounded ship falls short of the best
// shot of the search, as a share of that one.
func (s *Survey) costsAsSearch(scores []float64) []float64 {
	costs := make([]float64, len(scores))
	best := 1e-9
	for c, score := range scores {
		if s.cells[c].wounded == 0 {
			best = max(best, score)
		}
	}
	for c, score := range scores {
		costs[c] = 1 - score/max(1-s.cells[c].wounded, 1e-9)/best
	}
	return costs
}
