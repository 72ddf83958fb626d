package forecast

import "math"

// searchMisses is the misses until every ship is found, if the possible cells are tried in
// random order. It integrates over the share of them that has been tried.
func (s *survey) searchMisses() (misses float64) {
	const steps = 12
	cells := s.possibleCells()
	found := make([]float64, len(s.hunts))
	for step := range steps {
		tried := (float64(step) + 0.5) / steps
		for i, h := range s.hunts {
			found[i] = 1 - math.Pow(1-tried, h.targets)
		}
		allFound := s.allFound(found)
		for _, c := range cells {
			misses += s.missChance(c, found, allFound) / steps
		}
	}
	return misses
}

// possibleCells lists those where a ship may still be found.
func (s *survey) possibleCells() (cells []int) {
	for c, chance := range s.unfound {
		if chance > 0 {
			cells = append(cells, c)
		}
	}
	return cells
}

// missChance is the chance that a cell costs a miss when its turn comes: it is water, some
// ship is still to be found, and it is in the halo of none that was found. found has, for
// each hunt, the chance that a given ship was found by then.
func (s *survey) missChance(c int, found []float64, allFound float64) float64 {
	water := 1 - s.unfound[c] - s.wounded[c]
	notBesideAny := 1.0
	notBesideFound := 1.0
	for i, h := range s.hunts {
		beside := min(1, h.beside[c]/max(water, negligible))
		notBesideAny *= 1 - beside
		notBesideFound *= 1 - beside*found[i]
	}
	return max(0, water-s.besideWounded[c]) * (notBesideFound - notBesideAny*allFound)
}

// allFound is the chance that every ship was found, if they are found independently.
// A fraction of a ship is one that exists with that chance.
func (s *survey) allFound(found []float64) float64 {
	all := 1.0
	for i, h := range s.hunts {
		whole, fraction := math.Modf(h.ships)
		all *= math.Pow(found[i], whole) * (1 - fraction + fraction*found[i])
	}
	return all
}
