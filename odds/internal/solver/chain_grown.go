package solver

import (
	"math"
	"slices"
)

// setFirstShape gives a grown piece a compact shape at a random place, legal or not.
func (c *chain) setFirstShape(p *chainPiece, class int) {
	root := Cell(c.rng.IntN(c.Cells()))
	anyCell := func(Cell) bool { return true }
	nearest := func([]Cell) int { return 0 }
	p.Spot = Spot{Class: class, Cells: c.growShape(root, c.decks(class), anyCell, nearest)}
	p.index = none
	c.examine(p)
}

// examine works out a grown piece's own faults and its terms.
func (c *chain) examine(p *chainPiece) {
	slices.Sort(p.Cells)
	p.terms = c.appendTerms(p.terms[:0], c.table, p.Spot)
	p.ownFaults = c.wrongAnswers(p.Spot)
	flags := c.flagsAgainst(p.Class)
	for _, cell := range p.Cells {
		if c.facts[cell].closed&flags != 0 {
			p.ownFaults++
		}
	}
	if !c.ruleAllows(p.Spot) {
		p.ownFaults++
	}
	c.work += int64(10 + 8*len(p.Cells))
}

// offerShape offers a grown piece another shape or place, in c.trial.
func (c *chain) offerShape(p *chainPiece) (odds float64) {
	offer := &c.trial
	offer.Spot = Spot{Class: p.Class, Cells: append(offer.Cells[:0], p.Cells...)}
	offer.index = none
	lot := c.rng.IntN(8)
	switch {
	case lot == 0:
		odds = c.regrowElsewhere(offer)
	case lot == 1:
		odds = c.regrowInPlace(offer)
	case len(offer.Cells) == 1, lot == 2 && c.wounded(p.Class):
		odds = c.moveDeckAnywhere(offer)
	default:
		odds = c.moveDeck(offer)
	}
	if odds == 0 {
		return 0
	}
	joined, visited := c.grower.isJoined(offer.Spot)
	c.work += int64(15 + 10*visited)
	if !joined {
		return 0
	}
	c.examine(offer)
	return odds
}

func (c *chain) regrowInPlace(p *chainPiece) (odds float64) {
	root := anyOf(p.Cells, c.rng)
	return c.regrow(p, root, root, newProduct(), newProduct())
}

// regrowElsewhere starts from any cell or, half of the time, from a needed one.
func (c *chain) regrowElsewhere(p *chainPiece) (odds float64) {
	from := anyOf(p.Cells, c.rng)
	to := Cell(c.rng.IntN(c.Cells()))
	if len(c.needed) > 0 && c.rng.IntN(2) == 0 {
		to = anyOf(c.needed, c.rng)
	}
	there, back := newProduct(), newProduct()
	there.times(1 / c.rootChance(to))
	back.times(1 / c.rootChance(from))
	return c.regrow(p, from, to, there, back)
}

// rootChance is in proportion to the chance that regrowElsewhere starts from a cell.
func (c *chain) rootChance(cell Cell) float64 {
	if c.facts[cell].needed {
		return 1 + float64(c.Cells())/float64(len(c.needed))
	}
	return 1
}

// regrow replaces a piece that has one root by a new one from another. The two
// products are one over the chance of the way there, and of the way back, so far.
func (c *chain) regrow(p *chainPiece, from, to Cell, there, back product) (odds float64) {
	g := c.grower
	g.cells = g.cells[:0]
	c.work += int64(20 + 60*len(p.Cells))
	cells, ok := g.grow(p.Class, to, &there, c.rng)
	if !ok || !slices.Contains(cells, to) {
		return 0
	}
	hasWayBack := g.retrace(p.Spot, from, &back)
	copy(p.Cells, cells)
	switch {
	case c.legalRounds == 0: // any way to a first legal layout will do
		return 1
	case !hasWayBack:
		return 0
	}
	return math.Exp(there.log() - back.log())
}

// moveDeck moves one deck next to another.
func (c *chain) moveDeck(p *chainPiece) (odds float64) {
	last := len(p.Cells) - 1
	i := c.rng.IntN(len(p.Cells))
	from := p.Cells[i]
	p.Cells[i] = p.Cells[last]
	rest := p.Cells[:last]
	direction := c.rng.IntN(directions)
	to, onBoard := c.inDirection(anyOf(rest, c.rng), direction)
	if !onBoard || to == from {
		return 0
	}
	if c.isClosed(to, p.Class) || slices.Contains(rest, to) {
		return 0
	}
	p.Cells[last] = to
	if c.isClosed(from, p.Class) {
		return 1 // there is no way back, but only the first shape can be on a closed cell
	}
	return float64(c.countTouching(from, rest)) / float64(c.countTouching(to, rest))
}

// moveDeckAnywhere reaches the shapes that are joined only through a lost deck.
func (c *chain) moveDeckAnywhere(p *chainPiece) (odds float64) {
	to := Cell(c.rng.IntN(c.Cells()))
	if c.isClosed(to, p.Class) || slices.Contains(p.Cells, to) {
		return 0
	}
	p.Cells[c.rng.IntN(len(p.Cells))] = to
	return 1
}
