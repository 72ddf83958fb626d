package engine

import "slices"

// clues is the readings that may still tell something as more becomes known.
type clues struct {
	open []clue
	// total adds up the latest counts of single classes on the same cells. Once
	// every class of ships is in it, it is a clue about all ships.
	total     clue
	inTotal   []int // classes
	mostCells int   // in any one clue
}

// clue says that from least to most of the cells hold a deck of the class.
type clue struct {
	cells       []Cell
	near        nearSet // nowhere once the clue has no more to tell
	class       int
	least, most int
}

// nearSet stands for some cells by one bit for each cell's number modulo 64. Two
// sets of cells that have no such bit in common have no cell in common. So after
// an event most clues need not be weighed again, which makes a shot with readings
// several times faster.
type nearSet uint64

const (
	nowhere    nearSet = 0
	everywhere         = ^nowhere
)

func nearSetOf(cells ...Cell) (set nearSet) {
	for _, c := range cells {
		set |= 1 << (c % 64)
	}
	return set
}

// maxClueCells bounds the work for an event. Past it the oldest clues are
// dropped, which loses deductions and makes none wrong.
const maxClueCells = 2 * MaxCells

func (c *clues) clone() *clues {
	if c == nil {
		return nil
	}
	clone := *c
	clone.open = slices.Clone(c.open)
	clone.inTotal = slices.Clone(c.inTotal)
	return &clone
}

func clueOf(e *Event) (c clue) {
	c.read(e)
	return c
}

// read fills a clue in where it stands, which spares a copy.
func (c *clue) read(e *Event) {
	c.cells = e.Cells
	c.near = nearSetOf(e.Cells...)
	c.class = e.Class
	c.least, c.most = e.Count, e.Count
	if e.YesNo && e.Count > 0 {
		c.most = len(e.Cells)
	}
}

// applyReading returns how many clues it has added, at the end of the open ones.
func (k *Knowledge) applyReading(e *Event) (added int) {
	if e.OfMiss && !e.YesNo && e.Class == NoClass {
		k.setNumber(e.At, e.Count+1)
	}
	if k.clues == nil {
		k.clues = new(clues)
	}
	before := len(k.clues.open)
	k.clues.mostCells = max(k.clues.mostCells, len(e.Cells))
	k.clues.open = append(k.clues.open, clue{})
	told := &k.clues.open[before]
	told.read(e)
	if e.Class != NoClass {
		k.clues.addToTotal(told, len(k.rules.ShipClasses))
	}
	added = len(k.clues.open) - before
	k.clues.dropOldest()
	return added
}

// addToTotal notes the count of one class. When each class of ships has one,
// their sum becomes a clue about all ships.
func (c *clues) addToTotal(told *clue, shipClasses int) {
	sameCells := len(c.inTotal) > 0 && slices.Equal(c.total.cells, told.cells)
	if !sameCells || slices.Contains(c.inTotal, told.class) {
		c.total = clue{cells: told.cells, near: told.near, class: NoClass}
		c.inTotal = c.inTotal[:0]
	}
	c.total.least += told.least
	c.total.most += told.most
	c.inTotal = append(c.inTotal, told.class)
	if len(c.inTotal) == shipClasses {
		c.open = append(c.open, c.total)
		c.inTotal = c.inTotal[:0]
	}
}

// dropOldest keeps the open clues within maxClueCells.
func (c *clues) dropOldest() {
	if len(c.open)*c.mostCells <= maxClueCells {
		return
	}
	cells := 0
	for i, clue := range slices.Backward(c.open) {
		cells += len(clue.cells)
		if cells > maxClueCells {
			c.open = c.open[i+1:]
			return
		}
	}
}

// weigh counts the clue's cells that surely hold such a deck, and those that may.
func (k *Knowledge) weigh(c *clue) (sure, unsure int, possible bool) {
	sure, unsure = k.countDecks(c.cells, c.class)
	return sure, unsure, sure <= c.most && sure+unsure >= c.least
}

// followClues marks what the clues now settle, and drops those that have no more to
// tell. It begins with the clues from the first on that are near a changed cell. It
// returns the cells of one that cannot be true, if any.
func (k *Knowledge) followClues(first int, changed nearSet) (conflict []Cell) {
	open := k.clues.open
	firstDone := len(open)
	for changed != nowhere {
		var settled nearSet
		for i := first; i < len(open); i++ {
			c := &open[i]
			if c.near&(changed|settled) == nowhere {
				continue
			}
			marked, done, possible := k.follow(c)
			settled |= marked
			if !possible {
				conflict = c.cells
			}
			if done {
				c.near = nowhere
				firstDone = min(firstDone, i)
			}
		}
		first, changed = 0, settled
	}
	k.clues.dropDone(firstDone)
	return conflict
}

// dropDone drops the clues from the first on that have no more to tell.
func (c *clues) dropDone(first int) {
	open := c.open
	kept := first
	for i := first; i < len(open); i++ {
		if open[i].near != nowhere {
			open[kept] = open[i]
			kept++
		}
	}
	c.open = c.open[:kept]
}

// follow marks what one clue settles, and says where, and whether it has no more to tell.
func (k *Knowledge) follow(c *clue) (marked nearSet, done, possible bool) {
	sure, unsure, possible := k.weigh(c)
	switch {
	case !possible || unsure == 0:
		return nowhere, true, possible
	case sure+unsure == c.least:
		k.settle(c, k.markDeck)
		return k.changedByHits(c.near), true, true
	case sure == c.most && c.class == NoClass:
		k.settle(c, k.markShipFree)
		return c.near, true, true
	}
	alwaysTrue := sure >= c.least && sure+unsure <= c.most
	return nowhere, alwaysTrue, true
}

// settle marks each cell of a clue that was in doubt.
func (k *Knowledge) settle(c *clue, mark func(at Cell, class int)) {
	for _, at := range c.cells {
		if k.holds(at, c.class) == maybe {
			mark(at, c.class)
		}
	}
}

func (k *Knowledge) markDeck(at Cell, class int) {
	switch was := k.at(at).state(); was {
	case open:
		k.set(at, deck, class)
	case withheld:
		k.wound(at, class)
	default: // a deck already, of which only the class was unknown
		k.set(at, was, class)
	}
}

func (k *Knowledge) markShipFree(at Cell, _ int) {
	if k.at(at).state() == withheld {
		k.set(at, missed, NoClass)
	} else {
		k.words[at] |= shipFreeBit
	}
}

// forgetClues drops what readings showed of unfired cells, when a ship may have moved.
func (k *Knowledge) forgetClues() {
	if k.clues == nil {
		return
	}
	k.clues = nil
	for c, q := range k.cells() {
		if q.state() == open || q.state() == deck && !q.has(disclosedBit) {
			k.reopen(Cell(c))
		}
	}
}
