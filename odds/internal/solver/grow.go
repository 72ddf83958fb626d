package solver

import (
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// There are two ways to make a piece of any joined shape without listing the shapes.
// A grower knows the chance of each shape that it makes, which the sampler and the
// chain need for their weights. To know it, it never returns to a cell that it skipped,
// so it cannot be steered. growShape can be steered, and its chances are unknown.

// growShape grows a shape from a root, over open cells. For each deck, choose
// picks one of the cells next to the shape so far. The cells are sorted, and are
// fewer than size if there is no room.
func (f *Fleet) growShape(root Cell, size int, open func(Cell) bool, choose func(border []Cell) int) []Cell {
	cells := make([]Cell, 0, size)
	border := []Cell{root}
	var seen geom.Set
	seen.Add(geom.Point(f.coords[root]))
	for len(cells) < size && len(border) > 0 {
		i := choose(border)
		c := border[i]
		cells = append(cells, c)
		border = slices.Delete(border, i, i+1)
		for _, next := range f.neighbours[c] {
			if seen.Add(geom.Point(f.coords[next])) && open(next) {
				border = append(border, next)
			}
		}
	}
	slices.Sort(cells)
	return cells
}

// grower visits the cells around a piece one at a time, and takes each or skips it
// for good. So there is one way to grow a given piece from a given root, and the
// chance of that is known.
type grower struct {
	*Problem
	roots [][]Cell // by class, the cells open to it, listed on first use

	// A cell is occupied, or in a halo, if its number is at least layoutMark. Raising
	// the mark clears the board. A chain puts its own counts here, with the mark at 1.
	layoutMark       int64
	occupied, inHalo []int64
	// In the same way, the current piece has seen the cells whose number is pieceMark.
	pieceMark int64
	seen      []int64

	border       []Cell // seen, and neither taken nor skipped
	neededBorder []Cell // the same, for needed cells
	cells        []Cell // of the layout's grown pieces
}

func newGrower(p *Problem) *grower {
	return &grower{
		Problem:  p,
		roots:    make([][]Cell, len(p.Classes)),
		occupied: make([]int64, p.Cells()),
		inHalo:   make([]int64, p.Cells()),
		seen:     make([]int64, p.Cells()),
	}
}

func (g *grower) clearLayout() {
	g.layoutMark++
	g.cells = g.cells[:0]
}

func (g *grower) occupy(s Spot) {
	spaced := g.Classes[s.Class].spaced
	for _, c := range s.Cells {
		g.occupied[c] = g.layoutMark
		if spaced {
			for _, next := range g.halo[c] {
				g.inHalo[next] = g.layoutMark
			}
		}
	}
}

// rootsFor lists the cells to grow a piece from, once the needed cells are covered.
func (g *grower) rootsFor(class int) []Cell {
	if g.roots[class] == nil {
		g.roots[class] = []Cell{}
		for c := range Cell(g.Cells()) {
			if !g.facts[c].needed && !g.isClosed(c, class) {
				g.roots[class] = append(g.roots[class], c)
			}
		}
	}
	return g.roots[class]
}

func anyOf(cells []Cell, rng *rand.Rand) Cell { return cells[rng.IntN(len(cells))] }

// grow makes a piece from a root, and divides the weight by the chance of that piece.
func (g *grower) grow(class int, root Cell, weight *product, rng *rand.Rand) (cells []Cell, ok bool) {
	atRandom := func(_ Cell, skipChance float64) bool { return rng.Float64() >= skipChance }
	cells, ok = g.walk(class, root, weight, atRandom)
	if !ok {
		return nil, false
	}
	piece := Spot{Class: class, Cells: cells}
	return cells, g.givesAnswers(piece) && g.ruleAllows(piece)
}

// retrace divides the weight by the chance that grow makes a given piece, if it can.
func (g *grower) retrace(s Spot, root Cell, weight *product) bool {
	ifInPiece := func(c Cell, _ float64) bool { return slices.Contains(s.Cells, c) }
	_, ok := g.walk(s.Class, root, weight, ifInPiece)
	return ok
}

func (g *grower) walk(class int, root Cell, weight *product, takes func(Cell, float64) bool) (_ []Cell, ok bool) {
	const skipNeeded = 0.1 // the chance of leaving a needed cell to another piece
	g.pieceMark++
	g.border = g.border[:0]
	g.neededBorder = g.neededBorder[:0]
	flags := g.flagsAgainst(class)
	first := len(g.cells)
	g.see(root, class, flags)
	for missing := g.decks(class); missing > 0; {
		waiting := float64(len(g.border) + len(g.neededBorder))
		var c Cell
		var skipChance float64
		switch {
		case len(g.neededBorder) > 0:
			c = pop(&g.neededBorder)
			skipChance = min(skipNeeded, waiting-1)
		case len(g.border) > 0:
			c = pop(&g.border)
			skipChance = shareWithoutCell(waiting, float64(missing))
		default:
			return nil, false
		}
		switch {
		case takes(c, skipChance):
			weight.times(1 / (1 - skipChance))
			g.cells = append(g.cells, c)
			missing--
			g.seeAround(c, class, flags)
		case skipChance == 0:
			return nil, false
		default:
			weight.times(1 / skipChance)
		}
	}
	slices.Sort(g.cells[first:])
	return g.cells[first:], true
}

// shareWithoutCell is the share of the ways to finish a piece that lack one of the
// waiting cells, if each deck led on to three more. Joined shapes multiply at very
// nearly that rate.
func shareWithoutCell(waiting, missing float64) float64 {
	return (waiting - 1) * (waiting + 2*missing) / (waiting * (waiting + 3*missing - 1))
}

func (g *grower) seeAround(c Cell, class int, flags closedTo) {
	for _, next := range g.neighbours[c] {
		if g.seen[next] != g.pieceMark {
			g.see(next, class, flags)
		}
	}
}

// see adds a cell to a border, if the piece could take it.
func (g *grower) see(c Cell, class int, flags closedTo) {
	g.seen[c] = g.pieceMark
	at := &g.facts[c]
	switch {
	case at.closed&flags != 0:
		if g.lostAt(c, class) {
			g.seeAround(c, class, flags) // a ship that stayed may be split where it was hit
		}
	case g.occupied[c] >= g.layoutMark:
	case g.inHalo[c] >= g.layoutMark && flags&closedToSpaced != 0:
	case !at.needed:
		g.border = append(g.border, c)
	case g.couldHold(c, class):
		g.neededBorder = append(g.neededBorder, c)
	}
}

// isJoined reports whether a piece is one group, and how many cells it visited to find
// out. Unlike geom.Joined, it also passes through the cells where a moving ship was hit.
func (g *grower) isJoined(s Spot) (joined bool, visited int) {
	unreached := g.pieceMark + 1
	reached := g.pieceMark + 2
	g.pieceMark = reached
	for _, c := range s.Cells {
		g.seen[c] = unreached
	}
	g.seen[s.Cells[0]] = reached
	queue := append(g.border[:0], s.Cells[0])
	wounded := g.wounded(s.Class)
	missing := len(s.Cells) - 1
	for i := 0; i < len(queue) && missing > 0; i++ {
		for _, next := range g.neighbours[queue[i]] {
			if g.seen[next] == unreached {
				missing--
			} else if !wounded || g.seen[next] == reached || !g.lostAt(next, s.Class) {
				continue
			}
			g.seen[next] = reached
			queue = append(queue, next)
		}
	}
	g.border = queue
	return missing == 0, len(queue)
}
