package tactics

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// Salvo is [Survey.Targets] for an ability whose cells are freely chosen, and leaves
// the judge as it is. A sparing salvo has no shot that the answer to another could
// make needless, so it wastes little more than single shots do.
func (j *Judge) Salvo(shots int, sparing bool, rng *rand.Rand) iter.Seq[geom.Cell] {
	survey := j.clone()
	survey.sparing = sparing
	return survey.Targets(shots, rng)
}

// salvoAmongHalos scores a cell by the ships that it finds for each shot that it wastes. The
// weights of [Survey.amongHalos] are for single shots, and do worse than this in a salvo.
func (s *Survey) salvoAmongHalos(boats float64) []float64 {
	const shotsPerShip = 3 // about what a find saves; it sets the scale against mines
	free := s.freeChances(s.haloChances(s.wounded))
	scores := make([]float64, len(s.cells))
	for c, at := range s.cells {
		waste := 1 - at.ship() - free[c]*boats/(boats+1)
		scores[c] = shotsPerShip * at.ship() / max(waste, 1e-6)
		if at.wounded > at.fresh {
			scores[c] += finishFirst
		}
	}
	return scores
}

// postponeAround leaves for a later turn the cells that depend on the answer at a target:
// its halo, and the doubtful cells of a wounded ship that it may hit.
func (s *Survey) postponeAround(target geom.Cell) {
	var hits []geom.Cell
	for _, at := range s.wounded {
		if slices.Contains(at.cells, target) {
			hits = append(hits, at.cells...)
		}
	}
	hits = slices.DeleteFunc(hits, func(c geom.Cell) bool { return !s.fired[c] })
	for _, at := range s.wounded {
		if slices.ContainsFunc(at.cells, func(c geom.Cell) bool { return slices.Contains(hits, c) }) {
			s.postpone(at.cells)
		}
	}
	s.postpone(s.halos[target])
}

func (s *Survey) postpone(cells []geom.Cell) {
	for _, c := range cells {
		s.cells[c].postponed = !Certain(s.cells[c].hit)
	}
}
