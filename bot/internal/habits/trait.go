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
// A few random boards often seem to show a weak habit. So what is learned from
// them counts only as far as it predicts those boards better than what is common.
func newTrait(common []float64, boards []evidence) *trait {
	const oddsAgainstLearned = 20
	usual := commonTrait(common)
	learned, gain := usual.learn(boards)
	trust := 1 / (1 + oddsAgainstLearned*math.Exp(-gain))
	total := sum(learned.shares)
	for pair, share := range learned.shares {
		learned.shares[pair] = trust*share/total + (1-trust)*usual.shares[pair]
	}
	return learned
}

// commonTrait is for an opponent of whom nothing is known. Its shares add up to 1.
func commonTrait(common []float64) *trait {
	const alike = 0.5 // the chance that the boats simply follow the ships
	n := len(common)
	total := sum(common)
	t := &trait{n, make([]float64, n*n)}
	for a := range n {
		for b := range n {
			t.shares[a*n+b] = (1 - alike) * common[a] / total * common[b] / total
		}
		t.shares[a*n+a] += alike * common[a] / total
	}
	return t
}

// learn estimates how often an opponent uses each pair, since they need not keep to one.
// Each board is judged by the others alone, or it would confirm itself. The gain is the
// logarithm of how much likelier that makes the boards than t does.
func (t *trait) learn(boards []evidence) (learned *trait, gain float64) {
	const rounds = 8
	learned = &trait{t.habits, slices.Clone(t.shares)} // they count for one board
	votes := make([][]float64, len(boards))
	for range rounds {
		gain = 0
		for i, seen := range boards {
			for pair, vote := range votes[i] {
				learned.shares[pair] = max(learned.shares[pair]-vote, 1e-12)
			}
			gain += logRatio(learned.likelihood(seen), t.likelihood(seen))
			votes[i] = learned.pairChances(seen)
			for pair, vote := range votes[i] {
				learned.shares[pair] += vote
			}
		}
	}
	return learned, gain
}

// pairWeights multiplies each pair's share by how likely it makes what was seen. They
// have a common factor, which depends on that alone.
func (t *trait) pairWeights(seen evidence) []float64 {
	var likely evidence
	for g, logs := range seen {
		top := slices.Max(logs)
		for _, log := range logs {
			likely[g] = append(likely[g], math.Exp(log-top))
		}
	}
	weights := make([]float64, len(t.shares))
	for pair, share := range t.shares {
		weights[pair] = share * likely[ships][pair/t.habits] * likely[boats][pair%t.habits]
	}
	return weights
}

func (t *trait) likelihood(seen evidence) float64 { return sum(t.pairWeights(seen)) / sum(t.shares) }

func (t *trait) pairChances(seen evidence) []float64 {
	chances := t.pairWeights(seen)
	total := sum(chances)
	for pair := range chances {
		chances[pair] /= total
	}
	return chances
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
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
