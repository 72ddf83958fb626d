package main

import (
	"math"
	"math/bits"
	"slices"

	"github.com/seabattle/seabattle/internal/layouts"
)

// position is a classic board with no wounded ship.
type position struct {
	rows [10]uint16 // a bit for each cell not yet ruled out
	left [4]int     // ships, by size
}

func start() position {
	p := position{left: [4]int{4, 3, 2, 1}}
	for row := range p.rows {
		p.rows[row] = 1<<10 - 1
	}
	return p
}

func (p position) afterMiss(c layouts.Cell) position {
	p.rows[c/10] &^= 1 << (c % 10)
	return p
}

func (p position) afterSinking(ship []layouts.Cell) position {
	p.left[len(ship)-1]--
	for _, deck := range ship {
		p = p.afterMiss(deck)
		for _, c := range fleet.Halo[deck] {
			p = p.afterMiss(c)
		}
	}
	return p
}

const traits = 12

// traits says how much room is left, and of what shape.
func (p position) traits() []float64 {
	var rows [13]uint16
	copy(rows[:], p.rows[:])
	count := func(row uint16) float64 { return float64(bits.OnesCount16(row)) / 30 }
	var cells, twos, threes, fours, corners, squares float64
	for i, r := range p.rows {
		across, down := r&(r>>1), r&rows[i+1]
		cells += count(r)
		twos += count(across) + count(down)
		threes += count(across&(r>>2)) + count(down&rows[i+2])
		fours += count(across&(across>>2)) + count(down&rows[i+2]&rows[i+3])
		corners += count(r&(rows[i+1]>>1)) + count(r&(rows[i+1]<<1))
		squares += count(down & (down >> 1))
	}
	return []float64{
		1, cells, cells * cells / 3, twos, threes, corners, squares,
		twos / (cells + 0.05), corners / (cells + 0.05), math.Sqrt(twos), math.Sqrt(threes), math.Sqrt(fours),
	}
}

// critic guesses the misses to come. Judging a shot by its guesses over all
// answers, and not by the one given, takes nine tenths of the luck out of a game.
type critic struct {
	seen    map[[4]int]*fit // by the ships left
	weights map[[4]int][]float64
}

func newCritic() *critic { return &critic{map[[4]int]*fit{}, map[[4]int][]float64{}} }

func valueFit(fits map[[4]int]*fit, left [4]int) *fit {
	if fits[left] == nil {
		fits[left] = newFit(traits)
	}
	return fits[left]
}

func (c *critic) learn(b *batch) {
	const keep = 0.7                         // of earlier rounds
	usual := []float64{1: 15, traits - 1: 0} // half of the cells left will be missed
	for left, f := range b.values {
		if earlier := c.seen[left]; earlier != nil {
			f.merge(earlier, keep)
		}
		c.seen[left], c.weights[left] = f, f.solve(0.3, usual)
	}
}

func (c *critic) value(p position) (misses float64) {
	if weights := c.weights[p.left]; weights != nil {
		for i, x := range p.traits() {
			misses += x * weights[i]
		}
	}
	return misses
}

// expect is the misses to come if a cell is fired at, less those of finishing.
func (c *critic) expect(p position, cell layouts.Cell, chances *layouts.Chances) (misses float64) {
	miss := 1.0
	chances.Each(func(s layouts.Spot, chance float64) {
		if slices.Contains(s.Cells, cell) {
			miss -= chance
			misses += chance * c.value(p.afterSinking(s.Cells))
		}
	})
	return misses + miss*(1+c.value(p.afterMiss(cell)))
}
