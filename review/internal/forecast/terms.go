package forecast

// Terms are the parts of an estimate. Luck is linear in them, so they are kept apart
// to the end, and their weights can be fitted to the luck of whole games.
type Terms [termCount]float64

// The terms.
const (
	decks        = iota // hits that are still needed
	randomSearch        // misses until every ship is found, by a poor search
	sortedSearch        // and by a very good one
	finishing           // misses to sink the wounded ships
	termCount
)

// Shots weighs the terms. "go run ./review/internal/fit" prints these weights.
func (t Terms) Shots() (shots float64) {
	weights := Terms{decks: 1, randomSearch: 0.6, sortedSearch: 0.25, finishing: 0.45}
	for i, weight := range weights {
		shots += weight * t[i]
	}
	return shots
}

// add adds a multiple of other terms.
func (t *Terms) add(times float64, other Terms) {
	for i := range t {
		t[i] += times * other[i]
	}
}
