package refmodel

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Moving a ship by an ability.

func movesAnyShip(turn seabattle.Turn) bool {
	return turn.Action == seabattle.Relocate && turn.Class == ""
}

// Movable lists the cells of the ships that have been neither hit nor disclosed, in reading order.
func (f *Fleet) Movable() (cells []seabattle.Coord) {
	givenAway := func(c seabattle.Coord) bool { return f.Fired[c] || f.Disclosed[c] }
	for _, p := range f.Pieces {
		class, _ := Class(f.Rules, p.Class)
		whole := len(p.Cells) == class.Size
		if counts(class) && whole && !slices.ContainsFunc(p.Cells, givenAway) {
			cells = append(cells, p.Cells...)
		}
	}
	return Sorted(cells)
}

// MayMove reports whether the ship on one cell may go to the others.
func (f *Fleet) MayMove(from seabattle.Coord, to []seabattle.Coord) bool {
	closed := func(c seabattle.Coord) bool { return !f.Open(c) }
	if slices.ContainsFunc(to, closed) || !slices.Contains(f.Movable(), from) {
		return false
	}
	isTheShip := func(p seabattle.Piece) bool { return slices.Contains(p.Cells, from) }
	others := slices.DeleteFunc(slices.Clone(f.Pieces), isTheShip)
	ship, _ := f.At(from)
	return f.MayPlace(others, seabattle.Piece{Class: ship.Class, Cells: to}) == nil
}

// moveShip makes a legal move, whose cells are one of the ship's and then its new place.
func (f *Fleet) moveShip(cells []seabattle.Coord) {
	if len(cells) > 0 {
		ship, _ := f.At(cells[0])
		ship.Cells = Sorted(cells[1:])
	}
}
