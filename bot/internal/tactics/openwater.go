package tactics

import (
	"math"
	"math/rand/v2"
	"slices"
)

// openWater scores a cell by the shots that it saves where the game lasts until
// the last ship is found: one for a hit, more for finding a ship that would have
// been found late, and more for keeping to a short pattern.
func (s *Survey) openWater(rng *rand.Rand) []float64 {
	scores, searches := make([]float64, len(s.cells)), s.searches()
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
		first, quicker := searches[0], 0.0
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
	costs, best := make([]float64, len(scores)), 1e-9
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

// searches lists the hunts still to make, the smallest ships first.
func (s *Survey) searches() []search {
	all := make([]search, len(s.Classes))
	for _, at := range s.fresh {
		all[at.class].spots = append(all[at.class].spots, at)
		all[at.class].size, all[at.class].pieces = len(at.cells), max(1, int(math.Round(s.unplaced[at.class])))
	}
	all = slices.DeleteFunc(all, func(hunt search) bool { return hunt.spots == nil })
	slices.SortStableFunc(all, func(a, b search) int { return a.size - b.size })
	heat := make([]float64, len(s.cells))
	for i := range all {
		all[i].measure(heat)
	}
	race(all)
	return all
}

// search is the hunt for one class's ships that have not been hit.
type search struct {
	spots  []spot
	size   int
	pieces int
	unhit  float64 // the chance that a given piece has not been hit
	length float64 // about how many shots would try every spot

	// The game lasts until the last ship is found. These are the shots that it
	// is shortened by:
	found   float64 // if a piece is found now
	quicker float64 // for each shot taken off the length
}

// measure takes the length from how the chances are spread: a search whose
// shots each hit a piece one time in n is n shots long.
func (s *search) measure(heat []float64) {
	clear(heat)
	total := 0.0
	for _, at := range s.spots {
		total += at.chance
		for _, c := range at.cells {
			heat[c] += at.chance / float64(s.pieces)
		}
	}
	s.unhit = min(1, total/float64(s.pieces))
	sum, squares := 0.0, 0.0
	for _, h := range heat {
		sum, squares = sum+h, squares+h*h
	}
	s.length = s.unhit * sum / squares
}

// doneBy is the chance that a piece has been hit after so many more shots.
func (s *search) doneBy(shots float64) float64 {
	return 1 - s.unhit + s.unhit*min(1, shots/s.length)
}

// race fills in what each search adds to the expected length of the longest.
func race(searches []search) {
	const steps = 24
	longest := 0.0
	for i := range searches {
		longest = max(longest, searches[i].length)
	}
	step := longest / steps
	for shots := step / 2; shots < longest; shots += step {
		all := 1.0
		for i := range searches {
			for range searches[i].pieces {
				all *= searches[i].doneBy(shots)
			}
		}
		for i := range searches {
			if s := &searches[i]; shots < s.length {
				others := all / s.doneBy(shots)
				s.found += (others - all) * step
				s.quicker += float64(s.pieces) * others * s.unhit * shots / (s.length * s.length) * step
			}
		}
	}
}
