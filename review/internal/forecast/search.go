package forecast

import (
	"cmp"
	"math"
	"slices"
)

// missesInRandomOrder is the misses of a search that tries the possible cells in any order.
func (s *survey) missesInRandomOrder() (misses float64) {
	const steps = 12
	cells := s.possibleCells()
	found := make([]float64, len(s.hunts))
	for step := range steps {
		tried := (float64(step) + 0.5) / steps // the share of the cells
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

// missesInBestOrder is the misses of a search that tries the likeliest cells first, and
// never tries one position of a ship twice.
func (s *survey) missesInBestOrder() (misses float64) {
	cells := s.possibleCells()
	slices.SortStableFunc(cells, func(a, b int) int { return cmp.Compare(s.unfound[b], s.unfound[a]) })
	found := make([]float64, len(s.hunts))
	for _, c := range cells {
		misses += s.missChance(c, found, s.allFound(found))
		for i, h := range s.hunts {
			found[i] = min(1, found[i]+h.on[c]/h.ships)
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
