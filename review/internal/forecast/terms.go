package forecast

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Terms are the parts of an estimate. Luck is linear in them, so they are kept apart
// to the end, and their weights can be fitted to the luck of whole games.
type Terms [termCount]float64

// The terms.
const (
	decks     = iota // hits that are still needed
	search           // misses until every ship is found
	finishing        // misses to sink the wounded ships
	entropy          // what is still to be learned of the ships' positions, in nats
	termCount
)

// weightsFor gives the weights of the preset that a variant is most like. Where answers
// tell much, a search is far shorter than one in random order.
// "go run ./review/internal/fit PRESET" prints each line.
func weightsFor(v *seabattle.Variant) Terms {
	hasVitalCell := func(c seabattle.Class) bool { return len(c.Vital) > 0 }
	isBoat := func(c seabattle.Class) bool { return c.Size == 1 && c.Role.IsShip() }
	_, countsNeighbours := v.Rules().Answering.(seabattle.NearMiss)
	switch {
	case countsNeighbours:
		return Terms{1, 0.09, 0.21, 0.32} // near-miss
	case slices.ContainsFunc(v.Fleet(), hasVitalCell):
		return Terms{1, 0, 0, 0.61} // planes
	case slices.ContainsFunc(v.Fleet(), isBoat):
		return Terms{1, 0.88, 0.31, 0} // classic
	default:
		return Terms{1, 0.62, 0, 0.31} // milton-bradley
	}
}

// Shots turns terms into shots.
func (f *Forecaster) Shots(t Terms) float64 { return t.Weigh(f.weights) }

// Weigh sums the terms, each times its weight.
func (t Terms) Weigh(weights Terms) (sum float64) {
	for i, weight := range weights {
		sum += weight * t[i]
	}
	return sum
}

// Add adds a multiple of other terms.
func (t *Terms) Add(times float64, other Terms) {
	for i := range t {
		t[i] += times * other[i]
	}
}
