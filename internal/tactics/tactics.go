// Package tactics turns the odds into shots. The likeliest cell is not always
// the best, and what is better depends on the spacing:
//
//   - Where ships may touch, the game lasts until the last is found. So shots
//     favour the ships that are hardest to find: see [Survey.openWater].
//   - Where they have halos, most free cells must be tried anyway, and the waste
//     is the shots into halos: see [Survey.amongHalos]. While the board could be
//     a classic one with no wounded ship, a small [Network] weighs that better.
package tactics

import (
	"iter"
	"math"
	"math/rand/v2"

	"github.com/seabattle/seabattle/internal/layouts"
)

// Targets yields the cells to fire at, the best first, each chosen as if those
// before it had found no new ship. It ends when no cell has a chance of a ship,
// or a very large salvo has used up the work allowed.
func Targets(chances *layouts.Chances, rng *rand.Rand) iter.Seq[layouts.Cell] {
	const mostWork = 100_000 // spots surveyed
	return func(yield func(layouts.Cell) bool) {
		s := NewSurvey(chances)
		for work := 0; work < mostWork; work += len(s.fresh) + len(s.wounded) + len(s.cells) {
			c, ok := s.best(rng)
			if !ok || !yield(c) {
				return
			}
			s.aim(c)
		}
	}
}

func (s *Survey) best(rng *rand.Rand) (best layouts.Cell, ok bool) {
	const (
		sure    = 1e6  // a certain hit is free, and may tell something
		penalty = 6    // for a mine: about two hits
		whim    = 0.01 // so that no order is fixed
	)
	top := math.Inf(-1)
	for c, score := range s.scores(rng) {
		at := &s.cells[c]
		if at.hit > 1-1e-9 {
			score += sure
		} else if !at.live() {
			continue
		}
		if score += whim*rng.Float64() - penalty*at.mine; score > top {
			best, top, ok = layouts.Cell(c), score, true
		}
	}
	return best, ok
}

// scores says, for each cell, about how many shots it saves to fire there now.
func (s *Survey) scores(rng *rand.Rand) []float64 {
	switch {
	case !s.halos:
		return s.openWater(rng)
	case len(s.wounded) > 0 || !s.likeClassic():
		return s.amongHalos()
	}
	sight := s.Sight()
	scores, network := make([]float64, len(s.cells)), Trained[sight.Stage]
	for i, score := range network.Scores(sight) {
		scores[sight.Cells[i]] = score
	}
	return scores
}

// amongHalos scores a cell by its chance of a ship, less that of a halo. Next to
// a wounded ship it is one or the other. So a shot two cells from the hit can win:
// it also tells which way the ship lies, and a miss may have been needed anyway.
func (s *Survey) amongHalos() []float64 {
	scores := make([]float64, len(s.cells))
	for _, spots := range [][]spot{s.fresh, s.wounded} {
		for _, at := range spots {
			for _, c := range s.halo(at) {
				scores[c] -= 0.45 * at.chance
			}
		}
	}
	for c := range scores {
		at := &s.cells[c]
		scores[c] += 3*at.ship() + 0.6*at.sinks
	}
	return scores
}
