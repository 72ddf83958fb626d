package engine

import "slices"

// clues is the readings that may still tell something as more becomes known.
type clues struct {
	open []clue
	// byClass is the latest counts of single classes on the same cells. Once
	// every class of ships is counted, they add up to a count of all ships.
	byClass []clue
	anyRead bool // there has been a reading since the last flight
}

// clue says that from least to most of the cells hold a deck of the class.
type clue struct {
	cells       []Cell
	class       int
	least, most int
}

// maxClueCells bounds the work for an event. Past it the oldest clues are
// dropped, which loses deductions and makes none wrong.
const maxClueCells = 2 * MaxCells

func (c *clues) clone() clues {
	if !c.anyRead {
		return clues{}
	}
	return clues{slices.Clone(c.open), slices.Clip(c.byClass), true}
}

func clueOf(e *Event) clue {
	if e.YesNo && e.Count > 0 {
		return clue{e.Cells, e.Class, 1, len(e.Cells)}
	}
	return clue{e.Cells, e.Class, e.Count, e.Count}
}

func (k *Knowledge) applyReading(e *Event) {
	if e.OfMiss && !e.YesNo && e.Class == NoClass {
		k.setNumber(e.At, e.Count+1)
	}
	told := clueOf(e)
	k.clues.anyRead = true
	k.clues.open = append(k.clues.open, told)
	if told.class != NoClass {
		k.clues.addToTotal(told, k.rules.shipClasses)
	}
	k.clues.dropOldest()
}

// addToTotal notes the count of one class. When each class of ships has one,
// their sum becomes a clue about all ships.
func (c *clues) addToTotal(told clue, shipClasses int) {
	otherCells := len(c.byClass) > 0 && !slices.Equal(c.byClass[0].cells, told.cells)
	repeated := slices.ContainsFunc(c.byClass, func(earlier clue) bool { return earlier.class == told.class })
	if otherCells || repeated {
		c.byClass = nil
	}
	c.byClass = append(c.byClass, told)
	if len(c.byClass) != shipClasses {
		return
	}
	total := clue{cells: told.cells, class: NoClass}
	for _, part := range c.byClass {
		total.least += part.least
		total.most += part.most
	}
	c.open = append(c.open, total)
	c.byClass = nil
}

// dropOldest keeps the open clues within maxClueCells.
func (c *clues) dropOldest() {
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

// followClues marks what the clues now settle, and drops those that have no
// more to tell. It returns the cells of one that cannot be true, if any.
func (k *Knowledge) followClues() (conflict []Cell) {
	for changed := true; changed; {
		changed = false
		k.clues.open = slices.DeleteFunc(k.clues.open, func(c clue) bool {
			sure, unsure, possible := k.weigh(c)
			switch {
			case !possible:
				conflict = c.cells
			case unsure == 0: // every cell is known
			case sure+unsure == c.least:
				k.settle(c, k.markDeck)
				changed = true
			case sure == c.most && c.class == NoClass:
				k.settle(c, k.markShipFree)
				changed = true
			default:
				alwaysTrue := sure >= c.least && sure+unsure <= c.most
				return alwaysTrue
			}
			return true
		})
	}
	return conflict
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
