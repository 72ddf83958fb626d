package tactics

import (
	"math"
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// byInformation scores a cell by its chance of a hit that has to be made anyway,
// and by what its answer tells. Such a shot tells about one nat, so each nat saves
// about one shot later.
func (s *Survey) byInformation() []float64 {
	scores := make([]float64, len(s.cells))
	for c := range geom.Cell(len(scores)) {
		at := &s.cells[c]
		if !at.live() && at.body == 0 {
			continue
		}
		miss := 1 - at.hit - at.body
		scores[c] = at.hit + entropy(at.hit, at.body, miss)
		if s.countsMisses {
			ring := slices.Collect(s.Neighbours(c, geom.Ring))
			scores[c] += miss * entropy(s.counts(question{cells: ring, class: anyClass, ifEmpty: []geom.Cell{c}})...)
		}
	}
	return scores
}

// entropy is what an answer tells, in nats, from the chances of each.
func entropy(chances ...float64) (nats float64) {
	for _, chance := range chances {
		if chance > 0 {
			nats -= chance * math.Log(chance)
		}
	}
	return nats
}
