package engine

import "slices"

// Mark is the root's Mark.
type Mark uint8

// The marks.
const (
	Unknown Mark = iota
	Clear
	Missed
	Wounded
	Wrecked
	Vacated
	Spent
	Intact
	OffBoard
	Land
	AnswerWithheld
	WreckedUnhit
)

// markTable gives the mark for a square's low bits.
type markTable [markMask + 1]Mark

// markTables has a table for each way to read barredBit and shipFreeBit, which
// can show an open cell to be empty: which of them count depends on what is
// still hidden. The index is the bits that count, divided by barredBit.
type markTables [4]markTable

func newMarkTables() (tables markTables) {
	byState := [1 << stateBits]Mark{
		open:         Unknown,
		deck:         Intact,
		mine:         Intact,
		wreckedUnhit: WreckedUnhit,
		missed:       Missed,
		withheld:     AnswerWithheld,
		wounded:      Wounded,
		wrecked:      Wrecked,
		vacated:      Vacated,
		spent:        Spent,
		land:         Land,
	}
	for i := range tables {
		counted := square(i) * barredBit
		for bits := square(0); bits <= markMask; bits += barredBit {
			copy(tables[i][bits:], byState[:])
			if bits.has(counted) {
				tables[i][bits|square(open)] = Clear
			}
		}
	}
	return tables
}

func (k *Knowledge) marks() *markTable {
	var counted square
	if !k.hidesTouching() {
		counted |= barredBit
	}
	if k.others == k.minesSeen {
		counted |= shipFreeBit
	}
	return &k.rules.marks[counted/barredBit]
}

// Mark is the mark of a cell.
func (k *Knowledge) Mark(c Cell) Mark { return k.marks()[k.at(c)&markMask] }

// AppendMarks appends the mark of every cell, in reading order.
func AppendMarks[M ~int | ~uint8](marks []M, k *Knowledge) []M {
	squares := k.cells()
	table := k.marks()
	marks = slices.Grow(marks, len(squares))
	rest := marks[len(marks):][:len(squares)]
	marks = marks[:len(marks)+len(squares)]
	// Four at a time halves the cost, which is most of a learner's step.
	for len(squares) >= 4 && len(rest) >= 4 {
		rest[0] = M(table[squares[0]&markMask])
		rest[1] = M(table[squares[1]&markMask])
		rest[2] = M(table[squares[2]&markMask])
		rest[3] = M(table[squares[3]&markMask])
		squares = squares[4:]
		rest = rest[4:]
	}
	for i, q := range squares {
		rest[i] = M(table[q&markMask])
	}
	return marks
}

// AppendUnfired appends the cells that may be fired at, in reading order.
func AppendUnfired[P ~struct{ Col, Row int }](points []P, k *Knowledge) []P {
	n := len(points)
	points = slices.Grow(points, k.Unfired())[:n+k.Unfired()]
	squares := k.cells()
	for c, p := range k.rules.points[:len(squares)] {
		if n >= len(points) {
			break
		}
		// Write first and keep it or not, since a branch here could not be predicted.
		// The subtraction sets the top bit exactly for the states before missed.
		points[n] = P(p)
		n += int((uint32(squares[c].state()) - uint32(missed)) >> 31)
	}
	return points
}

// Detail is what is known of a cell beyond its mark.
type Detail struct {
	Class                           int
	Mine, Disclosed, Vital, Counted bool
	Wreck                           int // the same number above zero on the cells of one sunk ship
	Count                           int // if Counted: told with the miss
}

// HasDetail reports whether Detail would tell anything.
func (k *Knowledge) HasDetail(c Cell) bool { return k.at(c) > markMask }

// Detail describes a cell.
func (k *Knowledge) Detail(c Cell) Detail {
	q := k.at(c)
	d := Detail{Class: q.class(), Mine: q.state() == mine, Disclosed: q.has(disclosedBit), Vital: q.has(vitalBit)}
	if q.state() != missed {
		d.Wreck = q.number()
	} else if q.number() > 0 {
		d.Counted = true
		d.Count = q.number() - 1
	}
	return d
}
