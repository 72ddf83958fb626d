package solver

import (
	"slices"
	"unsafe"
)

// clue bounds a sum to which every piece adds an amount. A reading is one, and so
// is the number of pieces that a salvo sank. Unlike an answer to a shot, it can
// tie several pieces together.
type clue struct {
	counts      counted
	cells       []Cell
	class       int // the only one that adds anything, or noClass
	time        int // a ship that has flown since then adds nothing
	least, most int // less what the fixed pieces add
}

// counted is what a piece adds to a clue.
type counted uint8

const (
	shipDecks counted = iota // its decks in the cells, if it is a ship
	anyDecks                 // the same, ship or not
	sinkings                 // 1, if the shot that sank it was at one of the cells
)

// unbounded is the most of a clue that has none.
const unbounded = 1 << 30

// gap is how far a sum is from meeting the clue.
func (c *clue) gap(sum int) int { return max(c.least-sum, sum-c.most, 0) }

// term is the amount that a piece adds to a clue. In a list by clue, of is the spot.
type term struct{ of, amount int32 }

// clueTable is some clues, and who adds what to them.
type clueTable struct {
	clues  []clue
	at     [][]int32 // by cell, the clues that hold it
	bySpot [][]term  // for the problem's Spots
	byClue [][]term  // in order of spot
}

// newClueTable indexes clues by cell alone.
func (p *Problem) newClueTable(clues []clue) *clueTable {
	t := &clueTable{clues: clues}
	if len(clues) > 0 {
		t.at = make([][]int32, p.Cells())
	}
	for i, c := range clues {
		for _, cell := range c.cells {
			t.at[cell] = append(t.at[cell], int32(i))
		}
	}
	return t
}

// tabulate indexes clues by cell and by spot.
func (p *Problem) tabulate(clues []clue) (*clueTable, error) {
	t := p.newClueTable(clues)
	if len(clues) == 0 {
		return t, nil
	}
	var all []term
	ends, sizes := make([]int, len(p.Spots)), make([]int, len(clues))
	for i, s := range p.Spots {
		all = p.appendTerms(all, t, s)
		if ends[i] = len(all); 4*int64(len(all))*int64(unsafe.Sizeof(term{})) > p.memory {
			return nil, errMemory("weighing the chart's readings", p.memory)
		}
	}
	for _, term := range all {
		sizes[term.of]++
	}
	t.bySpot, t.byClue = make([][]term, len(p.Spots)), make([][]term, len(clues))
	room := make([]term, len(all))
	for i, size := range sizes {
		t.byClue[i], room = room[:0:size], room[size:]
	}
	start := 0
	for i, end := range ends {
		t.bySpot[i], start = all[start:end:end], end
		for _, own := range t.bySpot[i] {
			t.byClue[own.of] = append(t.byClue[own.of], term{int32(i), own.amount})
		}
	}
	return t, nil
}

// appendTerms appends what a piece adds to each clue that it bears on.
func (p *Problem) appendTerms(terms []term, t *clueTable, s Spot) []term {
	if t.at == nil {
		return terms
	}
	first := len(terms)
	for _, c := range s.Cells {
		for _, i := range t.at[c] {
			if clue := &t.clues[i]; !p.bearsOn(s.Class, clue) || clue.counts == sinkings && !p.sankAt(s, c) {
				continue
			}
			j := first
			for j < len(terms) && terms[j].of != i {
				j++
			}
			if j == len(terms) {
				terms = append(terms, term{of: i})
			}
			terms[j].amount++
		}
	}
	return terms
}

// bearsOn reports whether a class can add to a clue.
func (p *Problem) bearsOn(class int, c *clue) bool {
	return c.counts == anyDecks || c.time > p.moves[class].mayHaveFlown && c.concerns(&p.Classes[class], class)
}

// concerns reports whether a reading or a sinking is about a class.
func (c *clue) concerns(class *Class, k int) bool {
	return class.Role.IsShip() && (c.class == noClass || c.class == k)
}

// withNeeded returns the clues, and one more for each needed cell.
func (p *Problem) withNeeded() []clue {
	clues := slices.Clip(p.table.clues)
	for i := range p.needed {
		clues = append(clues, clue{counts: anyDecks, cells: p.needed[i : i+1], least: 1, most: 1})
	}
	return clues
}

// span is the least and the most that one piece of a class can add to a clue.
type span struct{ least, most int }

// dropByClues drops the spots that would break a clue whatever the other pieces
// did, and the clues that every layout meets. So a clue that bears on one piece
// alone, as most of a blind salvo do, leaves no work for later.
func (p *Problem) dropByClues() error {
	t, err := p.tabulate(p.table.clues)
	if p.table = t; err != nil || len(t.clues) == 0 {
		return err
	}
	spots := make([]int, len(p.Classes))
	for _, s := range p.Spots {
		spots[s.Class]++
	}
	// A spot must meet as many clues as call for its class.
	calls, met := make([]int, len(p.Classes)), make([]int, len(p.Spots))
	spans := make([]span, len(p.Classes))
	var open []clue
	for i, c := range t.clues {
		all := p.measure(&c, t.byClue[i], spots, spans)
		if all.least > c.most || all.most < c.least {
			p.impossible = true
			return nil
		}
		if all.least >= c.least && all.most <= c.most {
			continue
		}
		open = append(open, c)
		for k, own := range spans {
			if spans[k] = (span{c.least - (all.most - own.most), c.most - (all.least - own.least)}); spans[k].least > 0 {
				calls[k]++
			}
		}
		for _, term := range t.byClue[i] {
			switch allowed := spans[p.Spots[term.of].Class]; {
			case int(term.amount) < allowed.least || int(term.amount) > allowed.most:
				met[term.of] = -len(t.clues) - 1
			case allowed.least > 0:
				met[term.of]++
			}
		}
	}
	kept := p.Spots[:0]
	for i, s := range p.Spots {
		if met[i] == calls[s.Class] {
			kept = append(kept, s)
		}
	}
	if len(kept) < len(p.Spots) || len(open) < len(t.clues) {
		p.Spots, p.table = kept, p.newClueTable(open)
	}
	return nil
}

// measure fills in each class's span for a clue, and returns that of all pieces.
func (p *Problem) measure(c *clue, terms []term, spots []int, spans []span) (all span) {
	for k, left := range p.Left {
		own, n := span{least: unbounded}, 0
		for ; n < len(terms) && p.Spots[terms[n].of].Class == k; n++ {
			own = span{min(own.least, int(terms[n].amount)), max(own.most, int(terms[n].amount))}
		}
		if terms = terms[n:]; n == 0 || n < spots[k] {
			own.least = 0
		}
		if left > 0 && p.Grown(k) && p.bearsOn(k, c) {
			own.most = min(p.decks(k), len(c.cells))
		}
		spans[k], all = own, span{all.least + left*own.least, all.most + left*own.most}
	}
	return all
}
