package solver

import (
	"math/bits"
	"slices"
)

// leaning is a habit as the sampler applies it to one problem.
type leaning struct {
	*Habit
	logFixed float64   // the weight of the fixed pieces
	weights  []float64 // by a spot's bit, among the fixed pieces; nil if all are 1
}

// leanings prepares the problem's habits.
func (s *Sampler) leanings() []leaning {
	var closeToFixed []int // by bit
	if slices.ContainsFunc(s.Habits, func(h *Habit) bool { return h.closeness != 1 }) {
		closeToFixed = s.prepareCloseness()
	}
	all := make([]leaning, len(s.Habits))
	for i, h := range s.Habits {
		if all[i] = (leaning{Habit: h, logFixed: s.logWeightOf(h, s.Fixed)}); h.isUniform() {
			continue
		}
		weights := make([]float64, 64*s.words)
		for _, g := range s.groups {
			for j, spot := range s.Spots[g.firstSpot:][:g.spots] {
				bit := 64*g.from + j
				if weights[bit] = s.weightOf(h, spot); h.closeness != 1 {
					for range closeToFixed[bit] {
						weights[bit] *= h.closeness
					}
				}
			}
		}
		all[i].weights = weights
	}
	return all
}

// prepareCloseness makes the sets of close spots, and counts for each spot the
// fixed pieces that it is close to.
func (s *Sampler) prepareCloseness() []int {
	s.around = s.spread(s.on, s.ring, s.all)
	for range s.closeRange - 1 {
		s.around = s.spread(s.around, s.ring, s.all)
	}
	s.closeTo, s.current = make([]uint64, len(s.clashes)), make([]float64, 64*s.words)
	counts := make([]int, 64*s.words)
	for _, spot := range s.Fixed {
		s.unite(s.scratch, s.around, spot.Cells)
		for bit := range eachBit(s.scratch) {
			counts[bit]++
		}
	}
	return counts
}

// lean starts a layout under a habit.
func (s *Sampler) lean(habit int) {
	s.habit = &s.habits[habit]
	if s.weights = s.habit.weights; s.habit.closeness != 1 {
		s.weights = s.current[:copy(s.current, s.weights)]
		s.Work += int64(4 * s.words)
	}
}

// attract changes the weights of the spots close to the piece just placed.
func (s *Sampler) attract(i int) {
	closeTo, clashes, closeness := s.row(s.closeTo, i), s.row(s.clashes, i), s.habit.closeness
	s.unite(closeTo, s.around, s.pieces[i].Cells)
	for w := range closeTo {
		closeTo[w] &^= clashes[w] | s.twice[w]
		weights := (*[64]float64)(s.weights[64*w:])
		for word := closeTo[w]; word != 0; word &= word - 1 {
			weights[bits.TrailingZeros64(word)&63] *= closeness
		}
	}
	s.Work += int64(countBits(closeTo) + len(s.pieces[i].Cells)*s.words)
}

// sumWeights adds up the weights of one word's spots.
func (s *Sampler) sumWeights(w int, word uint64) (sum float64) {
	weights := (*[64]float64)(s.weights[64*w:])
	for ; word != 0; word &= word - 1 {
		sum += weights[bits.TrailingZeros64(word)&63]
	}
	return sum
}

// drawByWeight draws one of a group's free spots, and returns the weight of all.
func (s *Sampler) drawByWeight(g *group) (bit int, total float64) {
	for w := g.from; w < g.to; w++ {
		s.wordWeights[w] = s.sumWeights(w, s.open[w])
		total += s.wordWeights[w]
	}
	lot, chosen := s.rng.Float64()*total, g.from
	for w := g.from; w < g.to && lot >= 0; w++ {
		if s.wordWeights[w] > 0 {
			chosen, lot = w, lot-s.wordWeights[w]
		}
	}
	for word := s.open[chosen]; word != 0; word &= word - 1 {
		bit = 64*chosen + bits.TrailingZeros64(word)
		if lot += s.weights[bit]; lot >= 0 {
			break
		}
	}
	return bit, total
}

// creditByWeight shares a weight among the spots that piece i could take, as the
// habit would.
func (s *Sampler) creditByWeight(chances *Chances, i int, spots []uint64, weight float64) {
	g, total := s.pieces[i].group, 0.0
	// A spot close to the piece's own place has a factor too many.
	var closeTo []uint64
	if s.habit.closeness != 1 {
		closeTo = s.row(s.closeTo, i)[g.from:g.to]
	}
	for w, word := range spots {
		if closeTo != nil {
			total += s.sumWeights(g.from+w, word&closeTo[w]) / s.habit.closeness
			word &^= closeTo[w]
		}
		total += s.sumWeights(g.from+w, word)
	}
	add := func(w int, word uint64, share float64) {
		credits, weights := chances.OfSpot[g.firstSpot+64*w:], (*[64]float64)(s.weights[64*(g.from+w):])
		for ; word != 0; word &= word - 1 {
			j := bits.TrailingZeros64(word) & 63
			credits[j] += share * weights[j]
		}
	}
	for w, word := range spots {
		if closeTo != nil {
			add(w, word&closeTo[w], weight/total/s.habit.closeness)
			word &^= closeTo[w]
		}
		add(w, word, weight/total)
	}
	s.Work += int64(25 + 2*countBits(spots) + 12*len(spots))
}
