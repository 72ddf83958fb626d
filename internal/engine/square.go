package engine

import "slices"

// square is what is known of one cell. It is packed so that a view copies a
// 10×10 board in 400 bytes, and so that its low six bits, which decide its
// mark, can index a table:
//
//	bits 0-3  state     4  barred    5  shipFree    6  disclosed    7  vital
//	     8-18 class + 1
//	     19-31 on a wreck, its number; on a miss, the count told with it + 1
type square uint32

// state is what a square holds. Four more fit.
type state uint8

// The states. Those from missed on are not open to fire.
const (
	open         state = iota
	deck               // of a ship, not fired at
	mine               // live
	wreckedUnhit       // a deck, not fired at, of a ship that has sunk

	missed
	withheld // water or a plain ship's deck
	wounded
	wrecked
	vacated
	spent
	land

	states
)

const (
	stateBits, classBits, numberBits = 4, 11, 13

	barredBit    square = 1 << 4 // the spacing keeps pieces away
	shipFreeBit  square = 1 << 5 // a reading showed that no ship is here
	disclosedBit square = 1 << 6
	vitalBit     square = 1 << 7

	markMask          = 1<<6 - 1
	squareClassShift  = 8
	squareNumberShift = squareClassShift + classBits
)

// These fail to compile if a value outgrows its field.
const (
	_ = uint(1<<stateBits - states)
	_ = uint(1<<classBits - 1 - (MaxPieces + 1))
	_ = uint(1<<numberBits - 1 - (MaxCells + 1))
	_ = uint(32 - squareNumberShift - numberBits)
)

func (q square) state() state        { return state(q & (1<<stateBits - 1)) }
func (q square) has(bit square) bool { return q&bit != 0 }
func (q square) class() int          { return int(q>>squareClassShift&(1<<classBits-1)) - 1 }
func (q square) number() int         { return int(q >> squareNumberShift) }
func (q square) unfired() bool       { return q.state() < missed }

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

// markTables has a table for each way to read the two bits that can show an
// open cell to be empty: which of them count depends on what is still hidden.
var markTables = func() (tables [4]markTable) {
	byState := [1 << stateBits]Mark{
		open: Unknown, deck: Intact, mine: Intact, wreckedUnhit: WreckedUnhit, missed: Missed, withheld: AnswerWithheld,
		wounded: Wounded, wrecked: Wrecked, vacated: Vacated, spent: Spent, land: Land,
	}
	for i := range tables {
		for q := range square(markMask + 1) {
			if tables[i][q] = byState[q.state()]; q.state() == open && q.has(square(i)*barredBit) {
				tables[i][q] = Clear
			}
		}
	}
	return tables
}()

func (k *Knowledge) marks() *markTable {
	var counted square
	if !k.hidesLoose() {
		counted |= barredBit
	}
	if k.others == k.minesSeen {
		counted |= shipFreeBit
	}
	return &markTables[counted/barredBit]
}

// Mark is the mark of a cell.
func (k *Knowledge) Mark(c Cell) Mark { return k.marks()[k.at(c)&markMask] }

// AppendMarks appends the mark of every cell, in reading order.
func AppendMarks[M ~int | ~uint8](marks []M, k *Knowledge) []M {
	squares, table := k.cells(), k.marks()
	marks = slices.Grow(marks, len(squares))
	rest := marks[len(marks):][:len(squares)]
	marks = marks[:len(marks)+len(squares)]
	// Four at a time halves the cost, which is most of a learner's step.
	for ; len(squares) >= 4 && len(rest) >= 4; squares, rest = squares[4:], rest[4:] {
		rest[0], rest[1] = M(table[squares[0]&markMask]), M(table[squares[1]&markMask])
		rest[2], rest[3] = M(table[squares[2]&markMask]), M(table[squares[3]&markMask])
	}
	for i, q := range squares {
		rest[i] = M(table[q&markMask])
	}
	return marks
}

// AppendUnfired appends the cells that may be fired at, in reading order.
func AppendUnfired[P ~struct{ Col, Row int }](points []P, k *Knowledge) []P {
	n, end := len(points), len(points)+k.Unfired()
	points = slices.Grow(points, k.Unfired())[:end]
	squares := k.cells()
	for c, p := range k.rules.points[:len(squares)] {
		if n >= len(points) {
			break
		}
		// Write first and keep it or not, since a branch here could not be predicted.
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
		d.Counted, d.Count = true, q.number()-1
	}
	return d
}
