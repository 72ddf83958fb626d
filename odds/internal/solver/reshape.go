package solver

import (
	"math"
	"slices"
)

// marks is a set of cells that is cleared by counting.
type marks struct {
	at    []int
	now   int
	queue []Cell
}

// heap gives a chain's grown piece a first, compact shape, wherever it falls.
func (c *Chain) heap(m *mover) {
	m.spot, m.Cells = none, []Cell{Cell(c.rng.IntN(c.Cells()))}
	for i := 0; i < len(m.Cells); i++ {
		for _, next := range c.ring[m.Cells[i]] {
			if len(m.Cells) < c.decks(m.Class) && !slices.Contains(m.Cells, next) {
				m.Cells = append(m.Cells, next)
			}
		}
	}
	c.examine(m)
}

// examine works out a grown piece's flaws and terms.
func (c *Chain) examine(m *mover) {
	slices.Sort(m.Cells)
	closed := c.closedTo(m.Class)
	m.flaws, m.terms = c.wrongAnswers(m.Spot), c.appendTerms(m.terms[:0], c.table, m.Spot)
	for _, cell := range m.Cells {
		if c.facts[cell].bars&closed != 0 {
			m.flaws++
		}
	}
	if !c.permitted(m.Spot) {
		m.flaws++
	}
	c.Work += int64(10 + 8*len(m.Cells))
}

// reshape offers a grown piece, in c.trial, another shape or place.
func (c *Chain) reshape(m *mover) (odds float64) {
	t := &c.trial
	t.Class, t.spot, t.Cells = m.Class, none, append(t.Cells[:0], m.Cells...)
	switch lot := c.rng.IntN(8); {
	case lot < 2:
		odds = c.regrow(t, lot == 0)
	case lot == 2 && c.Flown(m.Class) || len(t.Cells) == 1:
		odds = c.moveDeckAnywhere(t)
	default:
		odds = c.moveDeck(t)
	}
	if odds == 0 || !c.joined(t.Spot) {
		return 0
	}
	c.examine(t)
	return odds
}

// regrow grows a piece afresh, from one of its decks or from elsewhere.
func (c *Chain) regrow(t *mover, elsewhere bool) (odds float64) {
	from := c.anyOf(t.Cells)
	to, there, back := from, weight{rest: 1}, weight{rest: 1}
	if elsewhere {
		if to = Cell(c.rng.IntN(c.Cells())); len(c.needed) > 0 && c.rng.IntN(2) == 0 {
			to = c.anyOf(c.needed)
		}
		there.times(1 / c.rootChance(to))
		back.times(1 / c.rootChance(from))
	}
	g := c.grower
	g.cells = g.cells[:0]
	c.Work += int64(20 + 60*len(t.Cells))
	cells, ok := g.grow(t.Class, to, &there, c.rng)
	if !ok || !slices.Contains(cells, to) {
		return 0
	}
	retraced := g.retrace(t.Spot, from, &back)
	switch copy(t.Cells, cells); {
	case c.sound == 0: // any way to a first sound layout will do
		return 1
	case !retraced:
		return 0
	}
	return math.Exp(there.logarithm() - back.logarithm())
}

// rootChance is in proportion to the chance that regrow starts from a cell.
func (c *Chain) rootChance(cell Cell) float64 {
	if c.facts[cell].needed {
		return 1 + float64(c.Cells())/float64(len(c.needed))
	}
	return 1
}

// moveDeck moves one deck next to another.
func (c *Chain) moveDeck(t *mover) (odds float64) {
	last := len(t.Cells) - 1
	i := c.rng.IntN(len(t.Cells))
	from, rest := t.Cells[i], t.Cells[:last]
	t.Cells[i] = t.Cells[last]
	step := c.rng.IntN(9)
	to, ok := c.shifted(c.anyOf(rest), step%3-1, step/3-1)
	if !ok || to == from || c.facts[to].bars&c.closedTo(t.Class) != 0 || slices.Contains(rest, to) {
		return 0
	}
	t.Cells[last] = to
	if c.facts[from].bars&c.closedTo(t.Class) != 0 {
		return 1 // there is no way back, but only the first heap was here
	}
	return float64(c.touching(from, rest)) / float64(c.touching(to, rest))
}

// moveDeckAnywhere reaches the shapes that are joined only through a lost deck.
func (c *Chain) moveDeckAnywhere(t *mover) (odds float64) {
	to := Cell(c.rng.IntN(c.Cells()))
	if c.facts[to].bars&c.closedTo(t.Class) != 0 || slices.Contains(t.Cells, to) {
		return 0
	}
	t.Cells[c.rng.IntN(len(t.Cells))] = to
	return 1
}

// touching counts the cells that are next to one.
func (f *Fleet) touching(c Cell, cells []Cell) (n int) {
	for _, other := range cells {
		if f.distance(c, other) == 1 {
			n++
		}
	}
	return n
}

// joined reports whether a piece is one group, counting the cells where a ship
// that moves was hit.
func (c *Chain) joined(s Spot) bool {
	m := &c.marks
	m.now += 2 // now is a deck not yet reached, and now+1 a cell reached
	for _, cell := range s.Cells {
		m.at[cell] = m.now
	}
	m.queue, m.at[s.Cells[0]] = append(m.queue[:0], s.Cells[0]), m.now+1
	flown, left := c.Flown(s.Class), len(s.Cells)-1
	for i := 0; i < len(m.queue) && left > 0; i++ {
		for _, next := range c.ring[m.queue[i]] {
			if m.at[next] == m.now {
				left--
			} else if !flown || m.at[next] > m.now || !c.lostAt(next, s.Class) {
				continue
			}
			m.queue, m.at[next] = append(m.queue, next), m.now+1
		}
	}
	c.Work += int64(15 + 10*len(m.queue))
	return left == 0
}
