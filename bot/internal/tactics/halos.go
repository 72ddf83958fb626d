package tactics

import (
	"math"
	"slices"
)

// boats is the number of single-deck ships still to find.
func (s *Survey) boats() float64 {
	boats := 0.0
	for _, at := range s.fresh {
		if len(at.cells) == 1 {
			boats += at.chance
		}
	}
	return boats
}

// amongHalos scores a cell by the ships that it finds for each shot that it
// wastes. A miss is wasted if it falls in a halo, which the sinking would have
// cleared for nothing, and so is a miss while finishing a ship. A miss on a free
// cell seldom is: the search for n boats tries n in n+1 of those anyway. So the
// search begins at the edge.
func (s *Survey) amongHalos(boats float64) []float64 {
	const (
		shotsPerShip = 3   // about what a find saves; it sets the scale against mines
		nextToHit    = 0.5 // the share of a sinking's misses that cannot be made on free cells
	)
	scores := make([]float64, len(s.cells))
	if len(s.wounded) == 0 && !slices.ContainsFunc(s.fresh, func(at spot) bool { return len(at.cells) > 1 }) {
		// Two neighbours clear each other about as often in either order.
		for c := range scores {
			scores[c] = shotsPerShip * s.cells[c].fresh
		}
		return scores
	}
	ofFresh := s.haloChances(s.fresh)
	ofWounded := s.haloChances(s.wounded)
	finishing := s.finishCosts()
	// What a shot would waste and find if the wounded ship and its halo were elsewhere.
	wastes := make([]float64, len(s.cells))
	finds := make([]float64, len(s.cells))
	leastPerShip := math.Inf(1)
	for c := range scores {
		at := &s.cells[c]
		miss := 1 - at.ship()
		if !at.live() || miss <= 0 {
			continue
		}
		// The halos of ships not yet found overlap, about as if by chance.
		free := max(0, miss-ofWounded[c])
		free *= math.Exp(-ofFresh[c] / max(free, 1e-9))
		waste := miss - free*boats/(boats+1) + nextToHit*finishing[c]
		scores[c] = shotsPerShip * at.ship() / waste
		if at.wounded > at.fresh {
			scores[c] += finishFirst // it has to be done, and then guides the search
		}
		if elsewhere := 1 - at.wounded - ofWounded[c]; elsewhere > 1e-6 {
			wastes[c] = (waste - ofWounded[c]) / elsewhere
			finds[c] = at.fresh / elsewhere
		}
		if at.wounded+ofWounded[c] == 0 {
			leastPerShip = min(leastPerShip, wastes[c]/finds[c])
		}
	}
	// A shot costs only what it wastes beyond the best shot of the search.
	if !math.IsInf(leastPerShip, 0) {
		for c := range wastes {
			wastes[c] -= leastPerShip * finds[c]
		}
	}
	s.preferCheapestSinking(scores, wastes)
	return scores
}

// haloChances gives, for each cell, how many halos of the spots it is expected to be in.
func (s *Survey) haloChances(spots []spot) []float64 {
	chances := make([]float64, len(s.cells))
	for _, at := range spots {
		for _, c := range s.halo(at) {
			chances[c] += at.chance
		}
	}
	return chances
}
