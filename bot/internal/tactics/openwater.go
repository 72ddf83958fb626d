package tactics

import (
	"math"
	"math/rand/v2"
	"slices"
)

// openWater scores the cells where ships have no halos. The weights were fitted
// on the Milton Bradley fleet.
func (s *Survey) openWater(rng *rand.Rand) []float64 {
	scores, searches := make([]float64, len(s.cells)), s.searches()
	hit, found, cover, doubt := 1.55, 0.93, []float64{1, 1.3}, 0.9
	if len(s.wounded) > 0 {
		hit, found, cover, doubt = 2, 1.3, nil, 2
	}
	ways := make([]arms, len(s.cells)) // in which a ship hit there could go on
	for _, hunt := range searches {
		for _, at := range hunt.spots {
			for _, c := range at.cells {
				scores[c] += at.chance * found * hunt.found
				for way, decks := range s.arms(at, c) {
					ways[c][way] |= min(decks, 1)
				}
			}
		}
	}
	for c := range scores {
		at, w := &s.cells[c], ways[c]
		scores[c] += at.fresh*(hit-doubt*float64(w[0]+w[1]+w[2]+w[3])/4) + at.wounded*(3-at.wounded)
	}

	// Only the smallest ships are slow enough to find to be worth a pattern.
	searches = slices.DeleteFunc(searches, func(hunt search) bool { return hunt.size == 1 })
	for _, weight := range cover {
		if len(searches) == 0 {
			break
		}
		first, quicker := searches[0], 0.0
		for ; len(searches) > 0 && searches[0].size == first.size; searches = searches[1:] {
			quicker += searches[0].quicker
		}
		for c, chance := range first.cover(len(scores), rng) {
			scores[c] += weight * quicker * chance
		}
	}
	return scores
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
