package seabattletest

import (
	"github.com/seabattle/seabattle"
)

// Random cells, pieces and moves that are nearly legal, to test what is refused.

// anyCell is a random cell, now and then just off the board.
func (c checker) anyCell() seabattle.Coord {
	if c.rng.IntN(8) == 0 {
		return seabattle.Coord{Col: c.rng.IntN(c.Rules.Width+2) - 1, Row: c.rng.IntN(c.Rules.Height+2) - 1}
	}
	return seabattle.Coord{Col: c.rng.IntN(c.Rules.Width), Row: c.rng.IntN(c.Rules.Height)}
}

// anyGroup is cells that are often, but not always, different and joined.
func (c checker) anyGroup(size int) []seabattle.Coord {
	steps := [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {2, 0}}
	kindsOfStep := []int{2, 4, len(steps)}[c.rng.IntN(3)] // the fewer, the likelier a legal shape
	steps = steps[:kindsOfStep]
	var cells []seabattle.Coord
	for at := c.anyCell(); len(cells) < size; {
		cells = append(cells, at)
		if c.rng.IntN(4) == 0 {
			at = cells[c.rng.IntN(len(cells))]
		}
		step := steps[c.rng.IntN(len(steps))]
		at.Col += step[0]
		at.Row += step[1]
	}
	return cells
}

// anyMove is a move that is near enough to legal to be a real test. It never
// ends the game by a legal resignation.
func (c checker) anyMove(turn seabattle.Turn) seabattle.Move {
	m := turn.Move(c.anyGroup(max(turn.CellCount(), 1))...)
	if abilities := c.Rules.Abilities; len(abilities) > 0 && c.rng.IntN(3) == 0 {
		a := abilities[c.rng.IntN(len(abilities))]
		cells := a.FewestCells() + c.rng.IntN(a.Cells-a.FewestCells()+1)
		m = turn.Use(a.Name, c.anyGroup(cells)...)
	}
	switch c.rng.IntN(10) {
	case 0:
		m.Player = seabattle.Player(c.rng.IntN(4))
	case 1:
		m.Action = seabattle.Action(c.rng.IntN(8))
	case 2:
		m.Seq += c.rng.IntN(3) - 1
	case 3:
		m.Cells = m.Cells[min(1, len(m.Cells)):]
	case 4:
		m.Cells = append(m.Cells, c.anyCell())
	}
	return m
}

// anyShipMove takes one of the pieces, whether it may move or not, to a place that may be legal.
func (c checker) anyShipMove(turn seabattle.Turn, pieces []seabattle.Piece) seabattle.Move {
	own := c.of(turn.Player)
	piece := pieces[c.rng.IntN(len(pieces))]
	class, _ := own.Variant.Class(piece.Class)
	from := piece.Cells[c.rng.IntN(len(piece.Cells))]
	return turn.MoveShip(from, own.anyPieceOf(class).Cells...)
}

func (c checker) anyPiece() seabattle.Piece {
	return c.anyPieceOf(c.Rules.Fleet[c.rng.IntN(len(c.Rules.Fleet))])
}

func (c checker) anyPieceOf(class seabattle.Class) seabattle.Piece {
	p := seabattle.Piece{Class: class.Name, Cells: c.anyGroup(class.Size)}
	switch forms := c.Variant.Orientations(class.Name); {
	case c.rng.IntN(10) == 0:
		p.Cells = c.anyGroup(c.rng.IntN(class.Size + 2))
	case len(forms) > 0 && c.rng.IntN(2) == 0:
		corner := c.anyCell()
		for i, deck := range forms[c.rng.IntN(len(forms))] {
			p.Cells[i] = seabattle.Coord{Col: corner.Col + deck.Col, Row: corner.Row + deck.Row}
		}
	}
	return p
}
