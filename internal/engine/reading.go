package engine

import "slices"

// clues is the readings that may still tell something as more becomes known.
type clues struct {
	open []clue
	// byClass is the latest counts of single classes on the same cells. Once
	// every class of ships is counted, they add up to a count of all ships.
	byClass []clue
	any     bool // there has been a reading since the last flight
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
	if !c.any {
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
	c := &k.clues
	told := clueOf(e)
	c.open, c.any = append(c.open, told), true
	if told.class != NoClass {
		if len(c.byClass) > 0 && !slices.Equal(c.byClass[0].cells, told.cells) ||
			slices.ContainsFunc(c.byClass, func(earlier clue) bool { return earlier.class == told.class }) {
			c.byClass = nil
		}
		if c.byClass = append(c.byClass, told); len(c.byClass) == k.rules.shipClasses {
			total := clue{cells: told.cells, class: NoClass}
			for _, part := range c.byClass {
				total.least, total.most = total.least+part.least, total.most+part.most
			}
			c.open, c.byClass = append(c.open, total), nil
		}
	}
	cells := 0
	for i, clue := range slices.Backward(c.open) {
		if cells += len(clue.cells); cells > maxClueCells {
			c.open = c.open[i+1:]
			break
		}
	}
}

// chance is whether a cell holds a deck.
type chance int

const (
	no chance = iota
	maybe
	yes
)

func (k *Knowledge) holds(c Cell, class int) chance {
	switch q := k.at(c); q.state() {
	case open:
		if q.has(shipFreeBit) || q.has(barredBit) && k.looseRest == 0 {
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
	return counts[yes], counts[maybe], counts[yes] <= c.most && counts[yes]+counts[maybe] >= c.least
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
			case unsure == 0:
			case sure+unsure == c.least:
				k.settle(c, k.markDeck)
				changed = true
			case sure == c.most && c.class == NoClass:
				k.settle(c, k.markShipFree)
				changed = true
			default:
				return sure >= c.least && sure+unsure <= c.most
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
	if !k.clues.any {
		return
	}
	k.clues = clues{}
	for c, q := range k.cells() {
		if q.state() == open || q.state() == deck && !q.has(disclosedBit) {
			k.words[c] &= barredBit
		}
	}
}

// HiddenHits adds up how many decks the player's withheld shots hit, at least
// and at most. It goes only by each salvo's sinkings and the readings of exactly
// its cells, and never by deduction, since the rules of play depend on it.
func (l Log) HiddenHits(player uint8, target *Rules) (least, most int) {
	var salvo blindSalvo
	add := func() {
		low, high := salvo.bounds(target)
		least, most, salvo = least+low, most+high, blindSalvo{}
	}
	for e := range l.Events() {
		if e.Opens {
			add()
		}
		if e.Player == player {
			salvo.note(e)
		}
	}
	add()
	return least, most
}

// blindSalvo gathers what one move said of its own shots.
type blindSalvo struct {
	cells          []Cell
	withheld, told int          // shots, and hits with an answer of their own
	sunk           []int        // the class of each sinking without one
	counts         map[int]clue // by class
}

func (s *blindSalvo) note(e *Event) {
	switch {
	case e.Kind == Fired:
		if s.cells = append(s.cells, e.At); e.Result == Withheld {
			s.withheld++
		} else if e.onShip() {
			s.told++
		}
	case e.Kind == Sank:
		s.sunk = append(s.sunk, e.Class)
	case e.Kind == Counted && s.withheld > 0:
		if slices.Sort(s.cells); !slices.Equal(s.cells, e.Cells) {
			return
		}
		if s.counts == nil {
			s.counts = map[int]clue{}
		}
		told := clueOf(e)
		if earlier, ok := s.counts[e.Class]; ok {
			told.least, told.most = max(told.least, earlier.least), min(told.most, earlier.most)
		}
		s.counts[e.Class] = told
	}
}

// bounds is of the withheld shots alone, which can have hit only plain ships.
func (s *blindSalvo) bounds(r *Rules) (least, most int) {
	if s.withheld == 0 {
		return 0, 0
	}
	for class := range r.Classes {
		if r.Classes[class].Special {
			continue
		}
		sunk := 0
		for _, c := range s.sunk {
			if c == class {
				sunk++
			}
		}
		count, read := s.counts[class]
		if !read {
			count.most = s.withheld
		}
		least, most = least+max(sunk, count.least), most+count.most
	}
	if total, read := s.counts[NoClass]; read {
		least, most = max(least, total.least-s.told), min(most, total.most-s.told)
	}
	return least, max(min(most, s.withheld), 0)
}
