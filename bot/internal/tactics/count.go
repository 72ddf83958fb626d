package tactics

import (
	"math"
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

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
	c := &counter{
		on:     make([][]int32, len(s.cells)),
		pieces: make([]float64, len(s.Classes)),
		decks:  make([]int, len(s.ships)),
	}
	for i, at := range s.ships {
		c.pieces[at.class] += at.chance
		for _, cell := range at.cells {
			c.on[cell] = append(c.on[cell], int32(i))
		}
	}
	return c
}

// addDecks adds to the decks of each spot, for each of the cells that it covers.
func (c *counter) addDecks(cells []geom.Cell, decks int) {
	for _, cell := range cells {
		for _, i := range c.on[cell] {
			if c.decks[i] == 0 {
				c.touched = append(c.touched, i)
			}
			c.decks[i] += decks
		}
	}
}

// counts gives the chance of each answer to a question, from zero decks up. It
// takes the pieces to stand independently.
func (s *Survey) counts(q question) []float64 {
	const excluded = -1 << 20 // below zero whatever is added to it
	if s.counter == nil {
		s.counter = s.newCounter()
	}
	c := s.counter
	c.addDecks(q.cells, 1)
	c.addDecks(q.ifEmpty, excluded)
	ofClass := make([][]float64, len(s.Classes))
	possible := slices.Clone(c.pieces)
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
