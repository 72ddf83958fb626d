package tactics

import "math/rand/v2"

// cover gives each cell its chance of being in a small set of cells that meets
// all of a search's spots: on an empty board, a chequer or the diagonals. The
// smallest such set is hard to find, so spots and cells exchange estimates instead
// (belief propagation).
func (s *search) cover(w *OpenWaterTuning, rng *rand.Rand) []float64 {
	const rounds = 12
	ignorable := w.PatternSlack * s.unhit * float64(s.pieces) / float64(len(s.spots))
	// The odds against a cell are its price times a factor from each of its spots.
	odds := filled(len(s.heat), w.PatternPrice)
	factors := filled(len(s.spots)*s.size, 1)
	leftOut := make([]float64, s.size) // by cell of one spot, its chance of not being in the set
	// The order decides between sets that are as good, and must not be foreseen.
	rng.Shuffle(len(s.spots), func(i, j int) { s.spots[i], s.spots[j] = s.spots[j], s.spots[i] })
	for range rounds {
		for i, at := range s.spots {
			own := factors[i*s.size:]
			unmet := at.chance / (at.chance + ignorable)
			for j, c := range at.cells {
				leftOut[j] = odds[c] / (odds[c] + own[j])
				unmet *= leftOut[j]
			}
			for j, c := range at.cells {
				factor := (own[j] + 1 - unmet/leftOut[j]) / 2 // half way, or it would swing
				odds[c] = max(odds[c]*factor/own[j], 1e-100)
				own[j] = factor
			}
		}
	}
	for c := range odds {
		odds[c] = 1 / (1 + odds[c])
	}
	return odds
}

func filled(n int, value float64) []float64 {
	all := make([]float64, n)
	for i := range all {
		all[i] = value
	}
	return all
}
