package seabattle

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
	Intact   // a piece not yet hit: your own, or disclosed
	OffBoard // what At says past the edge, so that no search for Unknown cells leaves the board
)

// Fired reports whether a cell with this mark has been fired at.
func (m Mark) Fired() bool { return m >= Missed && m <= Spent }

// Cell is a cell as far as it is known.
type Cell struct {
	Mark      Mark   `json:"mark"`
	Class     string `json:"class,omitzero"`     // of the piece there, if known
	Role      Role   `json:"role,omitzero"`      // of the piece there; Ship if there is none
	Disclosed bool   `json:"disclosed,omitzero"` // Intact, and given away by its owner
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

var marks = [...]Mark{
	openCell: Unknown, seenShipCell: Intact, seenMineCell: Intact, missedCell: Missed,
	woundedCell: Wounded, wreckedCell: Wrecked, vacatedCell: Vacated, spentCell: Spent,
}

func (s *sheet) mark(c cell) Mark {
	if s.isClear(c) {
		return Clear
	}
	return marks[s.at(c).state()]
}

func (s *sheet) describe(c cell) Cell {
	mark, q := s.mark(c), s.at(c)
	if k := q.class(); k != noClass {
		return Cell{Mark: mark, Class: s.v.classes[k].Name, Role: s.v.classes[k].Role}
	}
	if q.state() == seenMineCell {
		return Cell{Mark: mark, Role: Mine, Disclosed: true}
	}
	return Cell{Mark: mark, Disclosed: mark == Intact}
}

// newGrid lays pieces, if they may be seen, over a chart, if there is one.
func newGrid(v *Variant, chart *Chart, pieces *layout) Grid {
	cells := make([]Cell, v.cells())
	if chart != nil {
		for c := range cells {
			cells[c] = chart.sheet.describe(cell(c))
		}
	}
	if pieces != nil {
		for i, p := range pieces.sorted() {
			drawPiece(cells, &v.classes[p.class], p.cells, i+1)
		}
	} else if chart != nil {
		for i, wreck := range chart.wrecks() {
			for _, c := range wreck {
				cells[c].Piece = i + 1
			}
		}
	}
	grid := make(Grid, v.height)
	for row := range grid {
		grid[row] = cells[row*v.width:][:v.width:v.width]
	}
	return grid
}

func drawPiece(cells []Cell, class *class, decks []cell, number int) {
	hit := Wrecked
	for _, c := range decks {
		if !cells[c].Mark.Fired() {
			hit = Wounded
		}
	}
	for _, c := range decks {
		at := &cells[c]
		at.Class, at.Role, at.Piece = class.Name, class.Role, number
		if !at.Mark.Fired() {
			at.Mark = Intact
		} else if class.Role.IsShip() {
			at.Mark = hit
		}
	}
}
