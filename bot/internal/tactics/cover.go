package tactics

import "math/rand/v2"

// cover gives each cell its chance of being in a small set of cells that meets
// all of a search's spots: on an empty board, a chequer or the diagonals. The
// smallest such set is hard to find, so spots and cells trade estimates instead
// (belief propagation).
func (s *search) cover(cells int, rng *rand.Rand) []float64 {
	const (
		rounds = 12
		price  = 8    // the odds against a cell that no spot pleads for
		slack  = 0.02 // a spot this much less likely than usual is half ignored
	)
	ignorable := slack * s.unhit * float64(s.pieces) / float64(len(s.spots))
	// The odds against a cell are its price times a plea from each of its spots.
	odds, pleas, out := filled(cells, price), filled(len(s.spots)*s.size, 1), make([]float64, s.size)
	// The order decides between sets that are as good, and must not be foreseen.
	rng.Shuffle(len(s.spots), func(i, j int) { s.spots[i], s.spots[j] = s.spots[j], s.spots[i] })
	for range rounds {
		for i, at := range s.spots {
			pleas, unmet := pleas[i*s.size:], at.chance/(at.chance+ignorable)
			for j, c := range at.cells {
				out[j] = odds[c] / (odds[c] + pleas[j])
				unmet *= out[j]
			}
			for j, c := range at.cells {
				plea := (pleas[j] + 1 - unmet/out[j]) / 2 // half way, or it would swing
				odds[c] = max(odds[c]*plea/pleas[j], 1e-100)
				pleas[j] = plea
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
