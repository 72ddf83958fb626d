package tactics

import (
	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Table is what is worked out once for a variant. It never changes.
type Table struct {
	geom.Grid
	Variant   *seabattle.Variant
	Classes   seabattle.Fleet
	Positions []Position // numbered as the odds number them

	numbers      map[string]int // of the classes, by their names as the variant spells them
	halos        [][]geom.Cell  // by cell, those that the spacing keeps clear
	countsMisses bool           // a miss tells the decks around it
	shotsGiven   []float64      // by class, for each ship afloat; nil if ships give no shots
}

// Position is a place that a piece may have on an empty board.
type Position struct {
	Class int
	Cells []geom.Cell
	Vital []geom.Cell // the one that sinks it, if it has one
}

// NewTable takes the positions that the odds list for a variant.
func NewTable(v *seabattle.Variant, positions []seabattle.Piece) *Table {
	t := &Table{Grid: geom.Grid{Width: v.Width(), Height: v.Height()}, Variant: v, Classes: v.Fleet()}
	t.numbers = map[string]int{}
	for k, class := range t.Classes {
		t.numbers[class.Name] = k
	}
	t.Positions = make([]Position, len(positions))
	for i, piece := range positions {
		t.Positions[i] = Position{Class: t.numbers[piece.Class], Cells: t.Cells(piece.Cells)}
		if vital, ok := v.VitalCell(piece); ok {
			t.Positions[i].Vital = t.Cells([]seabattle.Coord{vital})
		}
	}
	_, t.countsMisses = v.Rules().Answering.(seabattle.NearMiss)
	switch turns := v.Rules().Turns.(type) {
	case seabattle.SalvoPerShip:
		t.shotsGiven = t.byClass(1, nil)
	case seabattle.SalvoByClass:
		t.shotsGiven = t.byClass(1, turns.Shots)
	}
	t.halos = make([][]geom.Cell, t.Size())
	for c := range t.halos {
		for next := range t.Neighbours(geom.Cell(c), geom.Spacing(v.Spacing()).Halo()) {
			t.halos[c] = append(t.halos[c], next)
		}
	}
	return t
}

// byClass lists a rule's amount for each class: the usual one, unless it names the class.
func (t *Table) byClass(usual int, named map[string]int) []float64 {
	amounts := filled(len(t.Classes), float64(usual))
	for name, amount := range named {
		if class, ok := t.Variant.Class(name); ok { // in any letter case
			amounts[t.numbers[class.Name]] = float64(amount)
		}
	}
	return amounts
}

// Cells numbers coordinates that are on the board.
func (t *Table) Cells(coords []seabattle.Coord) []geom.Cell {
	cells := make([]geom.Cell, len(coords))
	for i, at := range coords {
		cells[i] = t.Cell(geom.Point(at))
	}
	return cells
}

// Coord is the coordinate of a cell.
func (t *Table) Coord(c geom.Cell) seabattle.Coord { return seabattle.Coord(t.Point(c)) }

// Certain reports whether a chance is 1, but for rounding.
func Certain(chance float64) bool { return chance > 1-1e-9 }
