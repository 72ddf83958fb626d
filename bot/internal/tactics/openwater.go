package tactics

import (
	"math/rand/v2"
	"slices"
)

// openWater scores a cell by the shots that it saves where the game lasts until
// the last ship is found: one for a hit, more for finding a ship that would have
// been found late, and more for keeping to a short pattern.
func (s *Survey) openWater(rng *rand.Rand) []float64 {
	scores := make([]float64, len(s.cells))
	searches := s.searches()
	for c := range scores {
		scores[c] = s.cells[c].fresh
	}
	for _, hunt := range searches {
		for _, at := range hunt.spots {
			for _, c := range at.cells {
				scores[c] += at.chance * hunt.found
			}
		}
	}
	if len(s.wounded) > 0 && !s.salvo {
		costs := s.costsAsSearch(scores)
		for c := range scores {
			scores[c] += 2 * s.cells[c].wounded // the hit, and the miss that its answer spares the next shot
		}
		s.preferCheapestSinking(scores, costs)
		return scores // the shots that finish it will change the pattern
	}
	for c := range scores {
		scores[c] += s.cells[c].wounded // the hit alone: in a salvo the next shot is aimed already
	}

	// Only the two smallest sizes are slow enough to find to be worth a pattern.
	searches = slices.DeleteFunc(searches, func(hunt search) bool { return hunt.size == 1 })
	for sizes := 0; sizes < 2 && len(searches) > 0; sizes++ {
		first := searches[0]
		quicker := 0.0
		for ; len(searches) > 0 && searches[0].size == first.size; searches = searches[1:] {
			quicker += searches[0].quicker
		}
		for c, chance := range first.cover(len(scores), rng) {
			scores[c] += quicker * chance
		}
	}
	return scores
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
