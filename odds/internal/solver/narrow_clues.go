package solver

// narrowByClues drops the spots that would break a clue whatever the other pieces
// did, and the clues that every layout meets. So a clue about one piece alone, as
// most of a blind salvo's are, leaves no work for later.
func (p *Problem) narrowByClues() error {
	table, err := p.newClueTable(p.table.clues)
	if err != nil {
		return err
	}
	p.table = table
	if !p.hasClues() {
		return nil
	}
	filter := p.newClueFilter()
	var undecided []clue
	for i, c := range table.clues {
		possible := filter.measure(&c, table.byClue[i])
		switch {
		case possible.least > c.most || possible.most < c.least:
			p.impossible = true
			return nil
		case possible.least < c.least || possible.most > c.most:
			undecided = append(undecided, c)
			filter.apply(&c, table.byClue[i], possible)
		}
	}
	kept := p.spots[:0]
	for i, s := range p.spots {
		if filter.met[i] == filter.demands[s.Class] {
			kept = append(kept, s)
		}
	}
	if len(kept) < len(p.spots) || len(undecided) < len(table.clues) {
		p.spots = kept
		p.table = p.indexByCell(undecided)
	}
	return nil
}

// clueFilter finds the spots that agree with every clue.
type clueFilter struct {
	*Problem
	spotCounts []int  // by class
	spans      []span // by class, for one piece and the current clue
	demands    []int  // by class, the clues that each of its pieces must add to
	met        []int  // by spot, how many of those it adds to; negative if it breaks a clue
}

func (p *Problem) newClueFilter() clueFilter {
	return clueFilter{
		Problem:    p,
		spotCounts: p.spotsByClass(),
		spans:      make([]span, len(p.Classes)),
		demands:    make([]int, len(p.Classes)),
		met:        make([]int, len(p.spots)),
	}
}

// measure sets spans to what one piece of each class can add to a clue, and
// returns what all the pieces can add together.
func (f *clueFilter) measure(c *clue, terms []term) (all span) {
	for k, left := range f.left {
		own := span{least: unbounded}
		adding := 0
		for adding < len(terms) && f.spots[terms[adding].index].Class == k {
			amount := int(terms[adding].amount)
			own = span{min(own.least, amount), max(own.most, amount)}
			adding++
		}
		terms = terms[adding:]
		if adding == 0 || adding < f.spotCounts[k] {
			own.least = 0
		}
		if f.mustGrow(k) && f.canAdd(k, c) {
			own.most = min(f.decks(k), len(c.cells))
		}
		f.spans[k] = own
		all.least += left * own.least
		all.most += left * own.most
	}
	return all
}

// apply changes spans to what one piece may add, and marks the spots by that.
func (f *clueFilter) apply(c *clue, terms []term, all span) {
	for k, own := range f.spans {
		others := span{all.least - own.least, all.most - own.most}
		f.spans[k] = span{c.least - others.most, c.most - others.least}
		if f.spans[k].least > 0 {
			f.demands[k]++
		}
	}
	for _, term := range terms {
		allowed := &f.spans[f.spots[term.index].Class]
		switch {
		case allowed.gap(int(term.amount)) > 0:
			f.met[term.index] = -unbounded
		case allowed.least > 0:
			f.met[term.index]++
		}
	}
}
