// Package solitaire is the engine of the solitaire puzzle. It has three parts:
// a search that lists every solution, deductions of the kind that a person
// makes, and a choice of hints that rests on both.
//
// The search and the deductions keep a board twice, as rows and as columns, one
// word a line, so that each rule is written once and serves both directions.
// Input is trusted: the puzzle package checks it.
package solitaire

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// Hidden stands for a tally that is not shown.
const Hidden = -1

// Problem is a puzzle on a board of at most 64×64 cells.
type Problem struct {
	Tallies [2][]int // by axis: the rows' tallies, then the columns'
	Fleet   []int    // Fleet[n] ships have n decks; the last is not zero
	Clues   []Clue   // all must hold; a cell may have several
}

// With returns the problem with more clues.
func (p Problem) With(clues ...Clue) Problem {
	p.Clues = slices.Concat(p.Clues, clues)
	return p
}

func (p Problem) width() int  { return len(p.Tallies[Down]) }
func (p Problem) height() int { return len(p.Tallies[Across]) }

func (p Problem) contains(c Cell) bool { return p.board().contains(c) }

// index numbers the cells in reading order.
func (p Problem) index(c Cell) int { return c.Row*p.width() + c.Col }

func (p Problem) board() box { return box{last: Cell{p.width() - 1, p.height() - 1}} }

// Part is what a cell holds.
type Part int

// The parts. All but Water belong to a ship.
const (
	Water Part = iota + 1
	Single
	Middle
	Left
	Right
	Top
	Bottom
	Deck // any part of a ship
)

// Clue says what one cell holds.
type Clue struct {
	At   Cell
	Part Part
}

// sides lists the steps to a cell's neighbours: two across, then two down.
var sides = [4]Cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// goesOn tells, for the parts that settle it, on which sides the ship goes on.
var goesOn = map[Part][4]bool{
	Single: {},
	Right:  {0: true},
	Left:   {1: true},
	Bottom: {2: true},
	Top:    {3: true},
}

// PartAt names what a cell holds in a picture of which all is known.
func PartAt(c Cell, isShip func(Cell) bool) Part {
	if !isShip(c) {
		return Water
	}
	var next [4]bool
	for i, side := range sides {
		next[i] = isShip(geom.Add(c, side))
	}
	for part := Single; part <= Bottom; part++ {
		if want, settled := goesOn[part]; settled && want == next {
			return part
		}
	}
	return Middle
}

// ones yields the positions of a word's set bits, lowest first.
func ones(word uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for word != 0 && yield(bits.TrailingZeros64(word)) {
			word &= word - 1
		}
	}
}

// span is a word with size bits set, from start up.
func span(start, size int) uint64 { return (1<<size - 1) << start }

// runs marks each bit at which size set bits in a row begin.
func runs(word uint64, size int) uint64 {
	for have := 1; have < size; {
		step := min(have, size-have)
		word &= word >> step
		have += step
	}
	return word
}
