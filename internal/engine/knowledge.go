package engine

import "slices"

// Knowledge is what has been said about one board, and what plainly follows.
// Apply trusts its event; Check is for one that may be false.
type Knowledge struct {
	rules *Rules
	// words holds a square for each cell, then for each class the pieces known
	// to be gone, then the decks known to be hit: one slice copies fastest.
	words []square
	tally
	clues *clues // nil unless there has been a reading since the last flight
}

func blankKnowledge(r *Rules) Knowledge {
	k := Knowledge{rules: r, words: make([]square, r.Size()+2*len(r.Classes))}
	k.unfired = int32(r.Size() - len(r.Land))
	for _, c := range r.Land {
		k.words[c] = square(land)
	}
	for i := range r.Classes {
		c := &r.Classes[i]
		if c.Ship {
			k.ships += int32(c.Count)
			k.decks += int32(c.Count * c.Size)
		}
		k.countPieces(c, int32(c.Count))
	}
	return k
}

// Blank is the knowledge of a board before the first shot, to copy from.
func (r *Rules) Blank() *Knowledge {
	if r.blank.rules == nil {
		return &noKnowledge
	}
	return &r.blank
}

// noKnowledge is the knowledge of the zero Rules.
var noKnowledge = Knowledge{rules: &Rules{}}

// CopyFrom makes k a copy of other, in k's own memory if that is enough.
func (k *Knowledge) CopyFrom(other *Knowledge) {
	k.rules = other.rules
	k.tally = other.tally
	k.clues = other.clues.clone()
	k.words = append(k.words[:0], other.words...)
}

// CopyBoth is CopyFrom for two boards, with at most one allocation.
func CopyBoth(into *[2]Knowledge, first, second *Knowledge) {
	if n, m := len(first.words), len(second.words); cap(into[0].words) < n || cap(into[1].words) < m {
		words := make([]square, n+m)
		into[0].words, into[1].words = words[:n:n], words[n:]
	}
	into[0].CopyFrom(first)
	into[1].CopyFrom(second)
}

// Clone returns a copy that shares nothing that changes.
func (k *Knowledge) Clone() (clone Knowledge) {
	clone.CopyFrom(k)
	return clone
}

// Hits is the number of decks that shots were said to hit, each by its own answer.
func (k *Knowledge) Hits() int { return int(k.rules.blank.decks - k.decks) }

// CanFire reports whether a cell is neither land nor fired at.
func (k *Knowledge) CanFire(c Cell) bool { return k.at(c).unfired() }

// CanDisclose reports whether a cell is neither fired at nor disclosed.
func (k *Knowledge) CanDisclose(c Cell) bool { return k.CanFire(c) && !k.at(c).has(disclosedBit) }

// PiecesLeft is the number of a class's pieces not known to be gone.
func (k *Knowledge) PiecesLeft(class int) int {
	return k.rules.Classes[class].Count - int(*k.gone(class))
}

// DecksLeft is the size of a ship that moves, less the decks it has lost.
func (k *Knowledge) DecksLeft(class int) int {
	return k.rules.Classes[class].Size - int(*k.struck(class))
}

func (k *Knowledge) cells() []square          { return k.words[:len(k.rules.points)] }
func (k *Knowledge) at(c Cell) square         { return k.words[c] }
func (k *Knowledge) gone(class int) *square   { return &k.words[len(k.rules.points)+2*class] }
func (k *Knowledge) struck(class int) *square { return &k.words[len(k.rules.points)+2*class+1] }
func (k *Knowledge) isWounded(c Cell) bool    { return k.at(c).state() == wounded }
func (k *Knowledge) isClear(c Cell) bool      { return k.Mark(c) == Clear }

// mayTouch reports whether a class may touch. An unnamed ship is a plain one.
func (k *Knowledge) mayTouch(class int) bool {
	return class != NoClass && k.rules.Classes[class].MayTouch
}

// set gives a cell a new state. NoClass keeps the class that is known.
func (k *Knowledge) set(c Cell, to state, class int) {
	q := k.at(c)
	if q.state() == wounded {
		k.wounded--
	}
	if to == wounded {
		k.wounded++
		k.newWoundOrSinking = true
	}
	q = q&^stateMask | square(to)
	if class != NoClass {
		q = q&^(classMask<<squareClassShift) | square(class+1)<<squareClassShift
	}
	k.words[c] = q
}

func (k *Knowledge) setNumber(c Cell, n int) {
	k.words[c] = k.at(c)&(1<<squareNumberShift-1) | square(n)<<squareNumberShift
}

// reopen forgets all about an unfired cell, except that the spacing bars it.
func (k *Knowledge) reopen(c Cell) { k.words[c] &= barredBit }

// appendWounded appends the wounded cells that are known to be of a class, and are not yet listed.
func (k *Knowledge) appendWounded(cells []Cell, class int) []Cell {
	for c, q := range k.cells() {
		if q.state() == wounded && q.class() == class && !slices.Contains(cells, Cell(c)) {
			cells = append(cells, Cell(c))
		}
	}
	return cells
}
