package solver

import (
	"math/bits"
	"slices"
)

// habitWeights is a habit as the sampler applies it to one problem.
type habitWeights struct {
	*Habit
	logWeightOfFixed float64
	weights          []float64 // by a spot's bit, given the fixed pieces; nil if all are 1
}

func (s *sampler) prepareHabits() {
	var closeFixed []int
	if slices.ContainsFunc(s.Habits, (*Habit).usesCloseness) {
		s.prepareCloseness()
		closeFixed = s.countCloseFixed()
	}
	s.wordWeights = make([]float64, s.words)
	s.habits = make([]habitWeights, len(s.Habits))
	for i, h := range s.Habits {
		s.habits[i] = habitWeights{Habit: h, logWeightOfFixed: s.logWeightOf(h, s.fixed)}
		if !h.isUniform() {
			s.habits[i].weights = s.weighSpots(h, closeFixed)
		}
	}
}

func (s *sampler) prepareCloseness() {
	s.nearby = s.covering
	for range s.closeDistance {
		s.nearby = widen(s.nearby, s.neighbours, s.all)
	}
	s.closeTo = newBitTable(s.piecesLeft(), s.words)
	s.changedWeights = make([]float64, s.bitsPerSet())
}

// countCloseFixed counts, by a spot's bit, the fixed pieces that it is close to.
func (s *sampler) countCloseFixed() []int {
	counts := make([]int, s.bitsPerSet())
	for _, spot := range s.fixed {
		s.nearby.unionInto(s.scratch, spot.Cells)
		for bit := range s.scratch.members() {
			counts[bit]++
		}
	}
	return counts
}

func (s *sampler) weighSpots(h *Habit, closeFixed []int) []float64 {
	weights := make([]float64, s.bitsPerSet())
	for _, g := range s.groups {
		for spot := g.firstSpot; spot < g.endSpot; spot++ {
			bit := g.bitOf(spot)
			weights[bit] = s.weightOf(h, s.spots[spot])
			if !h.usesCloseness() {
				continue
			}
			for range closeFixed[bit] {
				weights[bit] *= h.closeness
			}
		}
	}
	return weights
}

// useHabit sets the habit of a new layout.
func (s *sampler) useHabit(habit int) {
	s.habit = &s.habits[habit]
	s.weights = s.habit.weights
	if s.habit.usesCloseness() {
		copy(s.changedWeights, s.weights)
		s.weights = s.changedWeights
		s.work += int64(4 * s.words)
	}
}

// weightAt is the habit's weight for one of a group's spots.
func (s *sampler) weightAt(g *group, spot int) float64 {
	if s.weights == nil {
		return 1
	}
	return s.weights[g.bitOf(spot)]
}

// weightsOfWord is an array, so that an index from lowestBit needs no bounds check.
func (s *sampler) weightsOfWord(w int) *[wordBits]float64 {
	return (*[wordBits]float64)(s.weights[wordBits*w:])
}

func lowestBit(word uint64) int { return bits.TrailingZeros64(word) & (wordBits - 1) }

// sumWeights adds up the weights of some spots of word w.
func (s *sampler) sumWeights(w int, word uint64) (sum float64) {
	weights := s.weightsOfWord(w)
	for ; word != 0; word &= word - 1 {
		sum += weights[lowestBit(word)]
	}
	return sum
}

// applyCloseness changes the weights of the spots close to the piece just placed.
func (s *sampler) applyCloseness(piece int) {
	cells := s.pieces[piece].Cells
	closeTo := s.closeTo.row(piece)
	clashes := s.clashes.row(piece)
	closeness := s.habit.closeness
	s.nearby.unionInto(closeTo, cells)
	for w := range closeTo {
		closeTo[w] &^= clashes[w] | s.clashesTwice[w]
		weights := s.weightsOfWord(w)
		for word := closeTo[w]; word != 0; word &= word - 1 {
			weights[lowestBit(word)] *= closeness
		}
	}
	s.work += int64(closeTo.count() + len(cells)*s.words)
}

// applyHabitToGrown multiplies the layout's weight by that of a new grown piece.
func (s *sampler) applyHabitToGrown(spot Spot) {
	s.weight.times(s.weightAmong(s.habit.Habit, spot, s.fixed))
	if !s.habit.usesCloseness() {
		return
	}
	for i := range s.pieces {
		if s.areClose(spot, s.pieces[i].Spot) {
			s.weight.times(s.habit.closeness)
		}
	}
}

// drawByWeight draws one of a group's allowed spots, and returns the weight of all.
func (s *sampler) drawByWeight(g *group) (bit int, total float64) {
	for w := g.firstWord; w < g.endWord; w++ {
		s.wordWeights[w] = s.sumWeights(w, s.allowed[w])
		total += s.wordWeights[w]
	}
	// Subtract whole words until the lot is negative, then add back the last word's spots.
	lot := s.rng.Float64() * total
	chosen := g.firstWord
	for w := g.firstWord; w < g.endWord && lot >= 0; w++ {
		if s.wordWeights[w] > 0 {
			chosen = w
			lot -= s.wordWeights[w]
		}
	}
	for word := s.allowed[chosen]; word != 0; word &= word - 1 {
		bit = lowestMember(chosen, word)
		lot += s.weights[bit]
		if lot >= 0 {
			break
		}
	}
	return bit, total
}
