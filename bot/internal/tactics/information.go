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
		if scores[c] = at.hit + entropy(at.hit, at.body, miss); s.countsMisses {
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

// question asks for the decks on some cells, given that some others are empty.
type question struct {
	cells, ifEmpty []geom.Cell
	class          int
}

const anyClass = -1

// counter finds the ships' spots by cell.
type counter struct {
	on      [][]int32 // by cell, the spots that cover it
	pieces  []float64 // by class, how many there are
	decks   []int     // by spot, those on the question's cells
	touched []int32
}

func (s *Survey) newCounter() *counter {
	c := &counter{on: make([][]int32, len(s.cells)), pieces: make([]float64, len(s.Classes)), decks: make([]int, len(s.ships))}
	for i, at := range s.ships {
		c.pieces[at.class] += at.chance
		for _, cell := range at.cells {
			c.on[cell] = append(c.on[cell], int32(i))
		}
	}
	return c
}

// counts gives the chance of each answer to a question, from zero decks up. It
// takes the pieces to stand independently.
func (s *Survey) counts(q question) []float64 {
	const barred = -1 << 20
	if s.counter == nil {
		s.counter = s.newCounter()
	}
	c := s.counter
	mark := func(cells []geom.Cell, decks int) {
		for _, cell := range cells {
			for _, i := range c.on[cell] {
				if c.decks[i] == 0 {
					c.touched = append(c.touched, i)
				}
				c.decks[i] += decks
			}
		}
	}
	mark(q.cells, 1)
	mark(q.ifEmpty, barred)
	ofClass, possible := make([][]float64, len(s.Classes)), slices.Clone(c.pieces)
	for _, i := range c.touched {
		switch at := &s.ships[i]; {
		case c.decks[i] < 0:
			possible[at.class] -= at.chance
		case q.class == anyClass || q.class == at.class:
			if ofClass[at.class] == nil {
				ofClass[at.class] = make([]float64, 1+len(at.cells))
			}
			ofClass[at.class][c.decks[i]] += at.chance
		}
		c.decks[i] = 0
	}
	c.touched = c.touched[:0]
	all := []float64{1}
	for k, one := range ofClass {
		if one == nil || possible[k] <= 0 {
			continue
		}
		one[0] = 1
		for decks := 1; decks < len(one); decks++ {
			one[decks] /= possible[k]
			one[0] -= one[decks]
		}
		for range max(1, int(math.Round(c.pieces[k]))) {
			all = addUp(all, one, len(q.cells))
		}
	}
	return all
}

// addUp gives the chances of the sum of two numbers, of which most is the highest.
func addUp(a, b []float64, most int) []float64 {
	sum := make([]float64, min(len(a)+len(b)-1, most+1))
	for i, x := range a {
		for j, y := range b {
			sum[min(i+j, most)] += x * y
		}
	}
	return sum
}
