package tactics

import "math"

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

// amongHalos scores a cell while boats are afloat. A miss on a free cell is seldom a
// waste, since the search for n boats tries n in n+1 of those anyway. A miss in a halo
// always is, since the sinking would have cleared it. So a shot should find a ship
// whose halo is still open, and keep out of the halos of others.
func (s *Survey) amongHalos(boats float64) []float64 {
	const scale = 30 // against the penalty for a mine: the best shots differ by hundredths of a shot
	besideWounded := s.haloChances(s.wounded)
	free := s.freeChances(besideWounded)
	scores := s.shotsSaved(free)
	s.addHabits(scores, free, boats)
	cheapest, found := s.cheapestSinking(s.costsAmongHalos(scores, besideWounded))
	for c := range scores {
		scores[c] *= scale
		if at := &s.cells[c]; at.wounded > at.fresh {
			scores[c] += finishFirst * at.wounded // it has to be done, and then guides the search
		}
	}
	if found {
		scores[cheapest] += 2 * finishFirst
	}
	return scores
}

// shotsSaved is what a shot at each cell saves in the search for the ships that have not been hit.
func (s *Survey) shotsSaved(free []float64) []float64 {
	w := &s.tuning.AmongHalos
	saved := make([]float64, len(s.cells))
	for c := range saved {
		fresh := s.cells[c].fresh
		saved[c] = w.Free*free[c] + w.Squared*fresh*fresh
	}
	// What a halo is worth was fitted to uniform fleets, and misleads against packed ones.
	trust := max(0, 1-w.Distrust*s.shareMovedByHabits())
	for _, at := range s.fresh {
		isBoat := len(at.cells) == 1
		inHalo := w.InHalo + w.InHaloPerDeck*float64(len(at.cells)-1)
		cleared := 0.0
		for _, c := range s.halo(at) {
			saved[c] += at.chance * inHalo
			cleared += w.ClearsShip * s.cells[c].fresh
			if !isBoat {
				cleared += w.Clears + w.ClearsFree*free[c]
			}
		}
		ifFound := trust * cleared
		if isBoat {
			ifFound += w.Boat
		}
		for _, c := range at.cells {
			saved[c] += at.chance * ifFound
		}
	}
	return saved
}

// freeChances gives, for each cell, the chance that it is outside every ship and halo.
func (s *Survey) freeChances(besideWounded []float64) []float64 {
	besideFresh := s.haloChances(s.fresh)
	free := make([]float64, len(s.cells))
	for c := range free {
		water := 1 - s.cells[c].ship() - besideWounded[c]
		if water > 0 {
			// The halos of ships not yet found overlap, about as if by chance.
			free[c] = water * math.Exp(-besideFresh[c]/water)
		}
	}
	return free
}

// costsAmongHalos is what a shot costs if it misses the wounded ship and its halo:
// only as much as it is worse than the best shot of the search.
func (s *Survey) costsAmongHalos(saved, besideWounded []float64) []float64 {
	best := math.Inf(-1)
	for c, at := range s.cells {
		if at.live() && at.wounded+besideWounded[c] == 0 {
			best = max(best, saved[c])
		}
	}
	costs := make([]float64, len(saved))
	for c, at := range s.cells {
		elsewhere := max(1-at.wounded-besideWounded[c], 1e-6)
		costs[c] = s.tuning.AmongHalos.Shortfall * (best - saved[c]/elsewhere)
	}
	return costs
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
