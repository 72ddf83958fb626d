package habits

import (
	"math"
	"slices"
)

// The groups of pieces.
const (
	ships = iota
	boats
	groups
)

// evidence gives, for each group and habit, the logarithm of how much likelier
// that habit makes what was seen than no habit does.
type evidence [groups][]float64

func newEvidence(habits int) evidence {
	return evidence{make([]float64, habits), make([]float64, habits)}
}

// trait is a set of habits, of which the ships follow one and the boats one.
type trait struct {
	habits int
	shares []float64 // of each pair: the ships' habit × habits + the boats'
}

// newTrait takes how common each habit is, and what the earlier boards showed.
// An opponent need not keep to one habit, so it estimates how often they use
// each pair. Each board is judged by the others alone, or it would confirm itself.
func newTrait(common []float64, boards []evidence) *trait {
	const (
		alike       = 0.5 // the chance that the boats simply follow the ships
		priorBoards = 10  // what is common counts for so many boards; with fewer, chance passes for a habit
		rounds      = 8
	)
	n := len(common)
	total := 0.0
	for _, share := range common {
		total += share
	}
	t := &trait{n, make([]float64, n*n)}
	for a := range n {
		for b := range n {
			t.shares[a*n+b] = priorBoards * (1 - alike) * common[a] / total * common[b] / total
		}
		t.shares[a*n+a] += priorBoards * alike * common[a] / total
	}
	votes := make([][]float64, len(boards))
	for range rounds {
		for i, seen := range boards {
			for pair, vote := range votes[i] {
				t.shares[pair] = max(t.shares[pair]-vote, 1e-12)
			}
			votes[i] = t.pairChances(seen)
			for pair, vote := range votes[i] {
				t.shares[pair] += vote
			}
		}
	}
	return t
}

func (t *trait) pairChances(seen evidence) []float64 {
	var likely evidence
	for g, logs := range seen {
		top := slices.Max(logs)
		for _, log := range logs {
			likely[g] = append(likely[g], math.Exp(log-top))
		}
	}
	chances := make([]float64, len(t.shares))
	total := 0.0
	for pair, share := range t.shares {
		chances[pair] = share * likely[ships][pair/t.habits] * likely[boats][pair%t.habits]
		total += chances[pair]
	}
	for pair := range chances {
		chances[pair] /= total
	}
	return chances
}

// chances gives, for each group, the chance that it follows each habit.
func (t *trait) chances(seen evidence) [groups][]float64 {
	chances := newEvidence(t.habits)
	for pair, chance := range t.pairChances(seen) {
		chances[ships][pair/t.habits] += chance
		chances[boats][pair%t.habits] += chance
	}
	return chances
}
