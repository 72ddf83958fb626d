package forecast

// Terms are the parts of an estimate. Luck is linear in them, so they are kept apart
// to the end, and their weights can be fitted to the luck of whole games.
type Terms [termCount]float64

// The terms.
const (
	decks     = iota // hits that are still needed
	search           // misses until every ship is found
	finishing        // misses to sink the wounded ships
	termCount
)

// Shots is the estimate itself. "go run ./review/internal/fit" prints its weights.
func (t Terms) Shots() float64 {
	return t.Weigh(Terms{decks: 1, search: 0.97, finishing: 0.37})
}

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
