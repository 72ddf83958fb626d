package solver

import (
	"slices"
	"unsafe"
)

// clue limits a sum to which every piece adds an amount. A reading is one, and so
// is the number of pieces that a salvo sank. Unlike an answer to a shot, it can
// tie several pieces together.
type clue struct {
	counts counted
	cells  []Cell
	class  int // the only one that adds anything, or none
	time   int // a ship that has flown since then adds nothing
	span       // of the sum, without what the fixed pieces add
}

// counted is what a piece adds to a clue.
type counted uint8

const (
	shipDecks counted = iota // its decks in the cells, if it is a ship
	anyDecks                 // the same, ship or not
	sinkings                 // 1, if the shot that sank it was at one of the cells
)

// span is the numbers from least to most.
type span struct{ least, most int }

// unbounded is the most of a span that has no upper end.
const unbounded = 1 << 30

// gap is how far a number is outside the span.
func (s *span) gap(n int) int { return max(s.least-n, n-s.most, 0) }

func (s *span) subtract(n int) {
	s.least -= n
	s.most -= n
}

// term is the amount that a piece adds to a clue. In a piece's list, index is the
// clue's. In a clue's list, it is the spot's.
type term struct{ index, amount int32 }

// clueTable is some clues, and which spots add what to them.
type clueTable struct {
	clues  []clue
	byCell [][]int32 // the clues that hold each cell
	bySpot [][]term  // for the problem's spots
	byClue [][]term  // each in order of spot
}

// indexByCell makes a table without bySpot and byClue.
func (p *Problem) indexByCell(clues []clue) *clueTable {
	t := &clueTable{clues: clues}
	if len(clues) > 0 {
		t.byCell = make([][]int32, p.Cells())
	}
	for i, c := range clues {
		for _, cell := range c.cells {
			t.byCell[cell] = append(t.byCell[cell], int32(i))
		}
	}
	return t
}

// newClueTable makes a whole table.
func (p *Problem) newClueTable(clues []clue) (*clueTable, error) {
	t := p.indexByCell(clues)
	if len(clues) == 0 {
		return t, nil
	}
	const bytesPerTerm = 4 * int64(unsafe.Sizeof(term{})) // two lists, and room to grow
	var all []term
	ends := make([]int, len(p.spots))
	for i, s := range p.spots {
		all = p.appendTerms(all, t, s)
		ends[i] = len(all)
		if int64(len(all))*bytesPerTerm > p.memory {
			return nil, errMemory("weighing the chart's readings", p.memory)
		}
	}
	t.bySpot = make([][]term, len(p.spots))
	t.byClue = emptyListsByClue(all, len(clues))
	start := 0
	for i, end := range ends {
		t.bySpot[i] = all[start:end:end]
		start = end
		for _, own := range t.bySpot[i] {
			t.byClue[own.index] = append(t.byClue[own.index], term{int32(i), own.amount})
		}
	}
	return t, nil
}

// emptyListsByClue cuts one block of memory into lists with room for each clue's terms.
func emptyListsByClue(all []term, clues int) [][]term {
	sizes := make([]int, clues)
	for _, term := range all {
		sizes[term.index]++
	}
	lists := make([][]term, clues)
	block := make([]term, len(all))
	for i, size := range sizes {
		lists[i] = block[:0:size]
		block = block[size:]
	}
	return lists
}

// appendTerms appends what a piece adds to each clue, where that is not zero.
func (p *Problem) appendTerms(terms []term, t *clueTable, s Spot) []term {
	if t.byCell == nil {
		return terms
	}
	first := len(terms)
	for _, c := range s.Cells {
		for _, index := range t.byCell[c] {
			clue := &t.clues[index]
			if !p.canAdd(s.Class, clue) {
				continue
			}
			if clue.counts == sinkings && !p.sankAt(s, c) {
				continue
			}
			own := first
			for own < len(terms) && terms[own].index != index {
				own++
			}
			if own == len(terms) {
				terms = append(terms, term{index: index})
			}
			terms[own].amount++
		}
	}
	return terms
}

// canAdd reports whether a piece of a class, where it stands now, can add to a clue.
func (p *Problem) canAdd(class int, c *clue) bool {
	if c.counts == anyDecks {
		return true
	}
	return c.time > p.moving[class].mayHaveFlown && p.isAbout(c, class)
}

// isAbout reports whether a reading or a sinking is about a class.
func (p *Problem) isAbout(c *clue, class int) bool {
	return p.Classes[class].Role.IsShip() && (c.class == none || c.class == class)
}

// cluesWithNeeded returns the clues, and one more for each needed cell.
func (p *Problem) cluesWithNeeded() []clue {
	clues := slices.Clip(p.table.clues)
	for i := range p.needed {
		clues = append(clues, clue{counts: anyDecks, cells: p.needed[i : i+1], span: span{1, 1}})
	}
	return clues
}
