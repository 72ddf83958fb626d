package solver

import (
	"math/rand/v2"
	"slices"
)

// grower makes pieces of any joined shape, without listing the shapes. It meets
// the cells around the piece one at a time, and takes each or passes it over
// for good. So there is one way to grow a given piece from a given root, and
// the chance of that is known.
type grower struct {
	*Problem
	roots [][]Cell // by class, the cells open to it, listed on first use

	// Cells are marked with the number of a layout or a piece, to save clearing.
	// A chain puts its own counts in occupied and shaded, with layout at 1.
	layout, piece    int64
	occupied, shaded []int64
	met              []int64
	edge, urgent     []Cell // met and undecided; the urgent ones are needed
	cells            []Cell // of the layout's grown pieces
}

// passNeeded is the chance of leaving a needed cell to another piece.
const passNeeded = 0.1

func newGrower(p *Problem) *grower {
	n := p.Cells()
	return &grower{Problem: p, roots: make([][]Cell, len(p.Classes)), occupied: make([]int64, n), shaded: make([]int64, n), met: make([]int64, n)}
}

// decks is the size that a piece has now.
func (p *Problem) decks(class int) int { return p.Classes[class].Size - len(p.moves[class].lost) }

func (g *grower) begin() { g.layout, g.cells = g.layout+1, g.cells[:0] }

func (g *grower) occupy(s Spot) {
	for _, c := range s.Cells {
		if g.occupied[c] = g.layout; g.Classes[s.Class].Spaced {
			for _, next := range g.Halo[c] {
				g.shaded[next] = g.layout
			}
		}
	}
}

// root draws one of so many cells to grow from.
func (g *grower) root(class int, rng *rand.Rand) (root Cell, of int) {
	if g.roots[class] == nil {
		g.roots[class] = []Cell{}
		for c := range Cell(g.Cells()) {
			if !g.facts[c].needed && g.facts[c].bars&g.closedTo(class) == 0 {
				g.roots[class] = append(g.roots[class], c)
			}
		}
	}
	if of = len(g.roots[class]); of > 0 {
		root = g.roots[class][rng.IntN(of)]
	}
	return root, of
}

// grow makes a piece on a root, and divides the weight by the chance of that piece.
func (g *grower) grow(class int, root Cell, w *weight, rng *rand.Rand) (cells []Cell, ok bool) {
	if cells, ok = g.walk(class, root, w, func(_ Cell, pass float64) bool { return rng.Float64() >= pass }); !ok {
		return nil, false
	}
	piece := Spot{Class: class, Cells: cells}
	return cells, g.answersSo(piece) && g.permitted(piece)
}

// retrace divides the weight by the chance that grow makes a piece, if it can.
func (g *grower) retrace(s Spot, root Cell, w *weight) bool {
	_, ok := g.walk(s.Class, root, w, func(c Cell, _ float64) bool { return slices.Contains(s.Cells, c) })
	return ok
}

func (g *grower) walk(class int, root Cell, w *weight, takes func(c Cell, pass float64) bool) (cells []Cell, ok bool) {
	g.piece++
	g.edge, g.urgent = g.edge[:0], g.urgent[:0]
	closed, first := g.closedTo(class), len(g.cells)
	g.meet(root, class, closed)
	for need := g.decks(class); need > 0; {
		waiting := float64(len(g.edge) + len(g.urgent))
		var c Cell
		var pass float64
		switch {
		case len(g.urgent) > 0:
			c, g.urgent, pass = g.urgent[len(g.urgent)-1], g.urgent[:len(g.urgent)-1], min(passNeeded, waiting-1)
		case len(g.edge) > 0:
			// The share of pieces without the cell, if each deck led on to three
			// more: joined shapes multiply at very nearly that rate.
			n := float64(need)
			c, g.edge, pass = g.edge[len(g.edge)-1], g.edge[:len(g.edge)-1], (waiting-1)*(waiting+2*n)/(waiting*(waiting+3*n-1))
		default:
			return nil, false
		}
		if !takes(c, pass) {
			if pass == 0 {
				return nil, false
			}
			w.times(1 / pass)
			continue
		}
		w.times(1 / (1 - pass))
		g.cells, need = append(g.cells, c), need-1
		g.meetAround(c, class, closed)
	}
	slices.Sort(g.cells[first:])
	return g.cells[first:], true
}

func (g *grower) meetAround(c Cell, class int, closed bars) {
	for _, next := range g.ring[c] {
		if g.met[next] != g.piece {
			g.meet(next, class, closed)
		}
	}
}

func (g *grower) meet(c Cell, class int, closed bars) {
	g.met[c] = g.piece
	switch at := &g.facts[c]; {
	case at.bars&closed != 0:
		if g.lostAt(c, class) {
			g.meetAround(c, class, closed) // a ship that stayed may be split where it was hit
		}
	case g.occupied[c] >= g.layout || g.shaded[c] >= g.layout && closed&shaded != 0:
	case !at.needed:
		g.edge = append(g.edge, c)
	case g.couldHold(c, class):
		g.urgent = append(g.urgent, c)
	}
}
