package seabattle

import (
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
)

// Mark is what is known of a cell.
type Mark int

// The marks.
const (
	Unknown Mark = iota // not fired at; on a board that you can see, water
	Clear               // not fired at, but the shooter can tell that it is empty
	Missed
	Wounded  // a hit deck of a ship that is not known to be sunk
	Wrecked  // a deck of a sunk ship
	Vacated  // a deck shot off a ship that moves: nothing is there now
	Spent    // a mine or other piece that has gone off
	Intact   // a piece not yet hit: your own, disclosed, or shown by readings
	OffBoard // what At says past the edge, so that no search for Unknown cells leaves the board
	Land
	AnswerWithheld // fired at, but the answer was withheld
	WreckedUnhit   // not fired at, but a deck of a ship that was sunk by its vital cell
)

// Fired reports whether a cell with this mark has been fired at.
func (m Mark) Fired() bool { return m >= Missed && m <= Spent || m == AnswerWithheld }

// Cell is a cell as far as it is known.
type Cell struct {
	Mark      Mark   `json:"mark"`
	Class     string `json:"class,omitzero"`     // of the piece there, if known
	Role      Role   `json:"role,omitzero"`      // of the piece there; Ship if there is none
	Disclosed bool   `json:"disclosed,omitzero"` // Intact, and given away by its owner
	Vital     bool   `json:"vital,omitzero"`     // known to be a ship's vital cell
	Counted   bool   `json:"counted,omitzero"`   // a miss that told a number of decks,
	Count     int    `json:"count,omitzero"`     // and that number
	// Piece is the same number above zero on the cells known to be of one
	// piece, so that touching ships can be drawn apart. Only a Grid has it.
	Piece int `json:"piece,omitzero"`
}

// Grid is a board or a chart cell by cell, for drawing: grid[row][col]. It is
// a copy, and yours to change.
type Grid [][]Cell

// At returns a cell. Past the edge its Mark is OffBoard.
func (g Grid) At(c Coord) Cell {
	if c.Row < 0 || c.Row >= len(g) || c.Col < 0 || c.Col >= len(g[c.Row]) {
		return Cell{Mark: OffBoard}
	}
	return g[c.Row][c.Col]
}

func (v *Variant) describe(c *Cell, d engine.Detail) {
	c.Disclosed = d.Disclosed
	c.Vital = d.Vital
	c.Counted = d.Counted
	c.Count = d.Count
	c.Piece = d.Wreck
	if d.Class != noClass {
		c.Class = v.rules.Fleet[d.Class].Name
		c.Role = v.rules.Fleet[d.Class].Role
	} else if d.Mine {
		c.Role = Mine
	}
}

// grid lays pieces, if they may be seen, over what is known of v's board.
func (v *Variant) grid(known *engine.Knowledge, placed *engine.Placement) Grid {
	cells := make([]Cell, v.board.Size())
	var buffer [128]engine.Mark // spares the usual boards an allocation
	for c, mark := range engine.AppendMarks(buffer[:0], known) {
		cells[c].Mark = Mark(mark)
		if known.HasDetail(cell(c)) {
			v.describe(&cells[c], known.Detail(cell(c)))
		}
		if mark == engine.AnswerWithheld && placed != nil {
			cells[c].Mark = Missed // unless a piece is drawn there
		}
	}
	if placed != nil {
		for i := range placed.Pieces {
			v.drawPiece(cells, known, &placed.Pieces[i], i+1)
		}
	}
	grid := make(Grid, v.board.Height)
	for row := range grid {
		grid[row] = slices.Clip(cells[row*v.board.Width:][:v.board.Width])
	}
	return grid
}

func (v *Variant) drawPiece(cells []Cell, known *engine.Knowledge, p *engine.Piece, number int) {
	class := &v.rules.Fleet[p.Class]
	unhit, hit := Intact, Wounded
	if !class.Role.IsShip() {
		hit = Spent
	} else if p.IsSunk(known) {
		unhit, hit = WreckedUnhit, Wrecked
	}
	for i, c := range p.Cells {
		at := &cells[c]
		at.Class = class.Name
		at.Role = class.Role
		at.Piece = number
		at.Vital = i == p.Vital
		at.Mark = hit
		if known.CanFire(c) {
			at.Mark = unhit
		}
	}
}
