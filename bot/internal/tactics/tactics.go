// Package tactics turns the odds into shots. The likeliest cell is not always
// the best, and what is better depends on what is left to find:
//
//   - While single-deck boats with halos are afloat, most free cells must be tried
//     anyway, and the waste is the shots into halos: see [Survey.amongHalos], and
//     [Survey.salvoAmongHalos] for several shots at once.
//   - Otherwise the game lasts until the last ship is found. So shots favour the
//     ships that are hardest to find: see [Survey.openWater].
//   - Where an answer tells much more than hit or miss, shots go where they learn
//     the most: see [Survey.byInformation].
//   - Where each ship afloat gives its owner a shot, an early sinking is worth more
//     than a short search: see [Survey.soonestSinking].
//   - Where too few shots are left to sink the fleet, they go where they earn the
//     most points: see [Survey.byPoints].
//
// In the first two, a wounded ship is finished by [Survey.cheapestSinking], and the
// weights are those of a [Tuning].
package tactics

import (
	"iter"
	"math"
	"math/rand/v2"

	"github.com/seabattle/seabattle/internal/geom"
)

const (
	minePenalty = 6    // about the shots that a mine costs: two ships' worth of searching
	finishFirst = 1000 // a score that puts a wounded ship before any search
)

// Targets yields up to so many cells to fire at, the best first, each chosen as if
// those before it had found no new ship. It ends early when no cell has a chance of
// a ship, or a very large salvo has used up the work allowed. It uses the survey up.
func (s *Survey) Targets(shots int, rng *rand.Rand) iter.Seq[geom.Cell] {
	const mostWork = 100_000 // spots surveyed
	return func(yield func(geom.Cell) bool) {
		s.salvo = shots > 1
		for work := 0; shots > 0 && work < mostWork; work += len(s.fresh) + len(s.wounded) + len(s.cells) {
			c, ok := s.best(rng)
			if !ok || !yield(c) {
				return
			}
			shots--
			if shots > 0 {
				s.aim(c)
			}
		}
	}
}

func (s *Survey) best(rng *rand.Rand) (best geom.Cell, ok bool) {
	const (
		sure  = 1e12 // a certain hit is free, and may tell something
		noise = 0.01 // so that no order is fixed
	)
	top := math.Inf(-1)
	for c, score := range s.scores(rng) {
		at := &s.cells[c]
		if at.postponed {
			continue
		}
		if Certain(at.hit) && s.goal == nil {
			score = sure * (1 + rng.Float64())
		} else if !s.worthAShot(at) {
			continue
		}
		score += noise*rng.Float64() - minePenalty*at.mine
		if score > top {
			top = score
			best, ok = geom.Cell(c), true
		}
	}
	return best, ok
}

// worthAShot reports whether a shot may hit a deck that is needed, or help to
// find a vital cell.
func (s *Survey) worthAShot(at *cell) bool {
	bodyInDoubt := at.body != 0 && !Certain(at.body)
	return at.live() || s.vital && bodyInDoubt
}

// scores says, for each cell, about how many shots it saves to fire there now.
func (s *Survey) scores(rng *rand.Rand) []float64 {
	switch boats := s.boats(); {
	case s.goal != nil:
		return s.byPoints()
	case s.vital || s.countsMisses:
		return s.byInformation()
	case s.shotsGiven != nil && s.afloat > 1:
		return s.soonestSinking()
	case s.spaced && boats > 0 && s.salvo:
		return s.salvoAmongHalos(boats)
	case s.spaced && boats > 0:
		return s.amongHalos(boats)
	default:
		return s.openWater(rng)
	}
}

// soonestSinking scores a cell by the share of a wounded ship's last decks that it
// is expected to hit, times the shots that the ship gives, and failing that by its
// chance of a new ship.
func (s *Survey) soonestSinking() []float64 {
	scores := make([]float64, len(s.cells))
	for c := range scores {
		scores[c] = s.cells[c].fresh
	}
	for _, at := range s.wounded {
		left := float64(s.unhitDecks(at.cells))
		for _, c := range at.cells {
			scores[c] += finishFirst * s.shotsGiven[at.class] * at.chance / left
		}
	}
	return scores
}
