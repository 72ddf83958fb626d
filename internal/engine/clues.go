package engine

import "slices"

// clues is the readings that may still tell something as more becomes known.
type clues struct {
	open []clue
	// byClass is the latest counts of single classes on the same cells. Once
	// every class of ships is counted, they add up to a count of all ships.
	byClass   []clue
	mostCells int  // in any one clue
	anyRead   bool // there has been a reading since the last flight
}

// clue says that from least to most of the cells hold a deck of the class.
type clue struct {
	cells       []Cell
	class       int
	least, most int
	near        nearSet
}

// nearSet stands for some cells by one bit for each cell's number modulo 64. Two
// sets of cells that have no such bit in common have no cell in common. So after
// an event most clues need not be weighed again, which makes a shot with readings
// several times faster.
type nearSet uint64

const everywhere = ^nearSet(0)

func nearSetOf(cells ...Cell) (set nearSet) {
	for _, c := range cells {
		set |= 1 << (c % 64)
	}
	return set
}

// maxClueCells bounds the work for an event. Past it the oldest clues are
// dropped, which loses deductions and makes none wrong.
const maxClueCells = 2 * MaxCells

func (c *clues) clone() clues {
	if !c.anyRead {
		return clues{}
	}
	return clues{slices.Clone(c.open), slices.Clone(c.byClass), c.mostCells, true}
}

func clueOf(e *Event) clue {
	c := clue{cells: e.Cells, class: e.Class, least: e.Count, most: e.Count, near: nearSetOf(e.Cells...)}
	if e.YesNo && e.Count > 0 {
		c.most = len(e.Cells)
	}
	return c
}

// applyReading returns how many clues it has added, at the end of the open ones.
func (k *Knowledge) applyReading(e *Event) (added int) {
	if e.OfMiss && !e.YesNo && e.Class == NoClass {
		k.setNumber(e.At, e.Count+1)
	}
	before := len(k.clues.open)
	told := clueOf(e)
	k.clues.anyRead = true
	k.clues.mostCells = max(k.clues.mostCells, len(told.cells))
	k.clues.open = append(k.clues.open, told)
	if told.class != NoClass {
		k.clues.addToTotal(told, k.rules.shipClasses)
	}
	added = len(k.clues.open) - before
	k.clues.dropOldest()
	return added
}

// addToTotal notes the count of one class. When each class of ships has one,
// their sum becomes a clue about all ships.
func (c *clues) addToTotal(told clue, shipClasses int) {
	otherCells := len(c.byClass) > 0 && !slices.Equal(c.byClass[0].cells, told.cells)
	repeated := slices.ContainsFunc(c.byClass, func(earlier clue) bool { return earlier.class == told.class })
	if otherCells || repeated {
		c.byClass = c.byClass[:0]
	}
	c.byClass = append(c.byClass, told)
	if len(c.byClass) != shipClasses {
		return
	}
	total := clue{cells: told.cells, class: NoClass, near: told.near}
	for _, part := range c.byClass {
		total.least += part.least
		total.most += part.most
	}
	c.open = append(c.open, total)
	c.byClass = c.byClass[:0]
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

// certainty is whether a cell holds a deck.
type certainty int

const (
	no certainty = iota
	maybe
	yes
)

// holds says whether a cell has a deck of the class or, for NoClass, of any ship.
func (k *Knowledge) holds(c Cell, class int) certainty {
	switch q := k.at(c); q.state() {
	case open:
		if q.has(shipFreeBit) || q.has(barredBit) && k.touchingOthers == 0 {
			return no
		}
		return maybe
	case withheld:
		return maybe
	case deck, wreckedUnhit, wounded, wrecked, vacated:
		switch {
		case class == NoClass || q.class() == class:
			return yes
		case q.class() == NoClass:
			return maybe
		}
	case mine, missed, spent, land, states:
	}
	return no
}

// weigh counts the clue's cells that surely hold such a deck, and those that may.
func (k *Knowledge) weigh(c clue) (sure, unsure int, possible bool) {
	var counts [3]int
	for _, at := range c.cells {
		counts[k.holds(at, c.class)]++
	}
	sure, unsure = counts[yes], counts[maybe]
	return sure, unsure, sure <= c.most && sure+unsure >= c.least
}

// followClues marks what the clues now settle, and drops those that have no more to
// tell. It begins with the clues from the first on that are near a changed cell. It
// returns the cells of one that cannot be true, if any.
func (k *Knowledge) followClues(first int, changed nearSet) (conflict []Cell) {
	for changed != 0 {
		open := k.clues.open
		kept := first
		var settled nearSet
		for i := first; i < len(open); i++ {
			if open[i].near&(changed|settled) != 0 {
				marked, done, possible := k.follow(&open[i])
				settled |= marked
				if !possible {
					conflict = open[i].cells
				}
				if done {
					continue
				}
			}
			if kept != i {
				open[kept] = open[i]
			}
			kept++
		}
		k.clues.open = open[:kept]
		first, changed = 0, settled
	}
	return conflict
}

// follow marks what one clue settles, and says where, and whether it has no more to tell.
func (k *Knowledge) follow(c *clue) (marked nearSet, done, possible bool) {
	sure, unsure, possible := k.weigh(*c)
	switch {
	case !possible || unsure == 0:
		return 0, true, possible
	case sure+unsure == c.least:
		k.settle(*c, k.markDeck)
		return everywhere, true, true // a new hit may bar the cells beside it
	case sure == c.most && c.class == NoClass:
		k.settle(*c, k.markShipFree)
		return c.near, true, true
	}
	alwaysTrue := sure >= c.least && sure+unsure <= c.most
	return 0, alwaysTrue, true
}

// settle marks each cell of a clue that was in doubt.
func (k *Knowledge) settle(c clue, mark func(at Cell, class int)) {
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
	if !k.clues.anyRead {
		return
	}
	k.clues = clues{}
	for c, q := range k.cells() {
		if q.state() == open || q.state() == deck && !q.has(disclosedBit) {
			k.reopen(Cell(c))
		}
	}
}
