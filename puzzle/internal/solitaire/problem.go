// Package solitaire is the engine of the solitaire puzzle. It has three parts:
// a search that lists every solution, deductions of the kind that a person
// makes, and a choice of hints that rests on both.
//
// The search and the deductions keep a board twice, as rows and as columns, one
// word a line, so that each rule is written once and serves both directions.
// Input is trusted: the puzzle package checks it.
//
// The search is not one of the module's other searches for layouts, because it
// works by another method: after each choice it fills in all that the tallies force.
package solitaire

import (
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

// The indexes of sides.
const (
	leftSide = iota
	rightSide
	upperSide
	lowerSide
)

// goesOn tells on which sides the ship goes on, if the part settles that.
func (p Part) goesOn() (ship [4]bool, settled bool) {
	switch p {
	case Single:
	case Right:
		ship[leftSide] = true
	case Left:
		ship[rightSide] = true
	case Bottom:
		ship[upperSide] = true
	case Top:
		ship[lowerSide] = true
	default:
		return ship, false
	}
	return ship, true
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
		if want, settled := part.goesOn(); settled && want == next {
			return part
		}
	}
	return Middle
}
