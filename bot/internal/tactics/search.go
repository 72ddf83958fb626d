package tactics

import (
	"math"
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// searches lists the searches still to make, the smallest ships first.
func (s *Survey) searches() []search {
	all := make([]search, len(s.Classes))
	for _, at := range s.fresh {
		hunt := &all[at.class]
		hunt.spots = append(hunt.spots, at)
		hunt.size = len(at.cells)
		hunt.pieces = max(1, int(math.Round(s.unplaced[at.class])))
	}
	all = slices.DeleteFunc(all, func(hunt search) bool { return hunt.spots == nil })
	slices.SortStableFunc(all, func(a, b search) int { return a.size - b.size })
	for i := range all {
		all[i].measure(len(s.cells))
	}
	race(all)
	return all
}

// search is the hunt for one class's ships that have not been hit.
type search struct {
	spots  []spot
	size   int
	pieces int
	unhit  float64   // the chance that a given piece has not been hit
	heat   []float64 // by cell, the chance of a given piece
	length float64   // about how many shots would try every spot

	// The game lasts until the last ship is found. These are the shots that it
	// is shortened by:
	found   float64 // if a piece is found now
	quicker float64 // for each shot taken off the length
}

// measure takes the length from how the chances are spread: a search whose
// shots each hit a piece one time in n is n shots long.
func (s *search) measure(cells int) {
	s.heat = make([]float64, cells)
	total := 0.0
	for _, at := range s.spots {
		total += at.chance
		for _, c := range at.cells {
			s.heat[c] += at.chance / float64(s.pieces)
		}
	}
	s.unhit = min(1, total/float64(s.pieces))
	sum, squares := 0.0, 0.0
	for _, h := range s.heat {
		sum += h
		squares += h * h
	}
	s.length = s.unhit * sum / squares
}

// relativeChance is a cell's chance of a piece, as a multiple of what is usual where the pieces may be.
func (s *search) relativeChance(c geom.Cell) float64 { return s.heat[c] * s.length / s.unhit }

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
