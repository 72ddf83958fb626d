package puzzle

import (
	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/coded"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// The package's own errors. Test for them with [errors.Is].
var (
	ErrTally         = coded.New("tally", "the tallies do not suit the board and the fleet")
	ErrNoSolution    = coded.New("no-solution", "the puzzle has no solution")
	ErrManySolutions = coded.New("many-solutions", "the puzzle has more than one solution")
	ErrMistake       = coded.New("mistake", "a mark is wrong")
	ErrFinished      = coded.New("finished", "every cell is filled in")
)

// Hidden is the value in Rows and Cols for a tally that is not shown.
const Hidden = -1

// Puzzle is a solitaire puzzle.
type Puzzle struct {
	Variant    *seabattle.Variant // gives the board's size and the fleet
	Rows, Cols []int              // the tallies, top to bottom and left to right; each may be Hidden
	Hints      map[seabattle.Coord]Hint
}

// Hint is the content of a cell, as a puzzle shows it or a player marks it.
type Hint int

// The hints.
const (
	Water  Hint = iota + 1
	Single      // a ship of one deck
	Middle      // a deck that is neither end of its ship
	Left        // the left end of a ship
	Right
	Top
	Bottom
	Ship // any part of a ship
)

// Marks holds the cells that a player has filled in. Water and Ship are enough, but a mark may also
// be a part of a ship, such as Left. The marks do not need to include the puzzle's hints.
type Marks map[seabattle.Coord]Hint

// FromBoard returns the puzzle that has a board's tallies, and no hints yet.
func FromBoard(b *seabattle.Board) Puzzle {
	v := b.Variant()
	p := Puzzle{
		Variant: v,
		Rows:    make([]int, v.Height()),
		Cols:    make([]int, v.Width()),
		Hints:   map[seabattle.Coord]Hint{},
	}
	for _, c := range shipCells(b) {
		p.Rows[c.Row]++
		p.Cols[c.Col]++
	}
	return p
}

func shipCells(b *seabattle.Board) []solitaire.Cell {
	var cells []solitaire.Cell
	for _, piece := range b.Pieces() {
		for _, c := range piece.Cells {
			cells = append(cells, solitaire.Cell(c))
		}
	}
	return cells
}

// Reveal returns the content of every cell of a board. Use it to draw a solution, or to choose
// hints.
func Reveal(b *seabattle.Board) Marks {
	ships := map[solitaire.Cell]bool{}
	for _, c := range shipCells(b) {
		ships[c] = true
	}
	isShip := func(c solitaire.Cell) bool { return ships[c] }
	marks := Marks{}
	for row := range b.Variant().Height() {
		for col := range b.Variant().Width() {
			at := solitaire.Cell{Col: col, Row: row}
			marks[seabattle.Coord(at)] = Hint(solitaire.PartAt(at, isShip))
		}
	}
	return marks
}
