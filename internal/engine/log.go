package engine

import (
	"iter"
	"slices"
)

// Log is events in order, packed. An entry never changes once it is written, so
// views, reports and clones share a log with their game instead of copying it.
type Log []Entry

// Entry is an event, or a detail of the event before it. It is one word, so
// that a plain shot is logged by one store and reported in a register. Each
// field has whole bytes, which leaves room for many more kinds and results:
//
//	bits 0-15  cell    16-31  class + 1    32-39  player
//	     40-47 result, secret or a reading's flags    48-55  kind
//	     56    opens a move                           57-63  free
//
// A detail of cells has up to three in bits 0-47, each as its number + 1. Readings
// are most of their game's log, and this halves them.
type Entry uint64

const (
	classShift  = 16
	playerShift = 32
	valueShift  = 40
	kindShift   = 48

	cellBits      = 16
	cellsPerEntry = kindShift / cellBits

	opensMove Entry = 1 << 56

	yesNoFlag  = 1
	ofMissFlag = 2
)

// The kinds of detail.
const (
	firstDetail Kind = 128 + iota
	cellDetail       // some of Event.Cells
	causeDetail      // Event.Cause
	countDetail      // Event.Count, in the place of the cell
)

// These fail to compile if a value outgrows its field. Kind, Result and Secret
// are bytes by their types.
const (
	_ = uint16(MaxCells)
	_ = uint16(MaxPieces + 1)
	_ = uint8(firstDetail - Sank - 1)
)

func newEntry(kind Kind, player uint8, at Cell, class int, value uint8) Entry {
	return Entry(at) |
		Entry(class+1)<<classShift |
		Entry(kind)<<kindShift |
		Entry(player)<<playerShift |
		Entry(value)<<valueShift
}

// MissEntry is a whole move of one shot that missed.
func MissEntry(player uint8, at Cell) Entry {
	return newEntry(Fired, player, at, NoClass, uint8(Miss)) | opensMove
}

// cellsEntry holds as many of the first cells as fit.
func cellsEntry(cells []Cell) Entry {
	entry := Entry(cellDetail)<<kindShift | Entry(cells[0]+1)
	if len(cells) > 1 {
		entry |= Entry(cells[1]+1) << cellBits
	}
	if len(cells) > 2 {
		entry |= Entry(cells[2]+1) << (2 * cellBits)
	}
	return entry
}

// appendCells is the reverse of cellsEntry.
func (e Entry) appendCells(cells []Cell) []Cell {
	for rest := e & (1<<kindShift - 1); rest != 0; rest >>= cellBits {
		cells = append(cells, Cell(rest)-1)
	}
	return cells
}

func (e Entry) at() Cell     { return Cell(e) }
func (e Entry) class() int   { return int(uint16(e>>classShift)) - 1 }
func (e Entry) value() uint8 { return uint8(e >> valueShift) }

// Kind is the kind of the event, or of the detail.
func (e Entry) Kind() Kind { return Kind(e >> kindShift) }

// Opens reports whether the entry is the first of a move.
func (e Entry) Opens() bool { return e&opensMove != 0 }

// Event unpacks an entry, without its details.
func (e Entry) Event() Event {
	event := Event{
		Kind:   e.Kind(),
		Player: uint8(e >> playerShift),
		Opens:  e.Opens(),
		At:     e.at(),
		Class:  e.class(),
		Cause:  NoClass,
	}
	switch event.Kind {
	case Fired, FiredBack:
		event.Result = Result(e.value())
	case Disclosed:
		event.Secret = Secret(e.value())
	case Counted:
		event.YesNo = e.value()&yesNoFlag != 0
		event.OfMiss = e.value()&ofMissFlag != 0
	case Flew, MissedTurn, Ended, Used, Sank, firstDetail, cellDetail, causeDetail, countDetail:
	}
	return event
}

// Append adds an event.
func (l *Log) Append(e *Event) {
	value := uint8(e.Result) | uint8(e.Secret)
	if e.YesNo {
		value |= yesNoFlag
	}
	if e.OfMiss {
		value |= ofMissFlag
	}
	head := newEntry(e.Kind, e.Player, e.At, e.Class, value)
	if e.Opens {
		head |= opensMove
	}
	*l = append(*l, head)
	for i := 0; i < len(e.Cells); i += cellsPerEntry {
		*l = append(*l, cellsEntry(e.Cells[i:]))
	}
	if e.Cause != NoClass {
		*l = append(*l, newEntry(causeDetail, 0, 0, e.Cause, 0))
	}
	if e.Count > 0 {
		*l = append(*l, newEntry(countDetail, 0, Cell(e.Count), NoClass, 0))
	}
}

// Events yields the events in order. The pointer and its Cells are good only
// until the next one.
func (l Log) Events() iter.Seq[*Event] {
	return func(yield func(*Event) bool) {
		var e Event
		var cells []Cell
		for i := 0; i < len(l); {
			e = l[i].Event()
			cells = cells[:0]
			for i++; i < len(l) && l[i].Kind() >= firstDetail; i++ {
				switch detail := l[i]; detail.Kind() { //nolint:exhaustive // the other kinds are no details
				case cellDetail:
					cells = detail.appendCells(cells)
				case causeDetail:
					e.Cause = detail.class()
				case countDetail:
					e.Count = int(detail.at())
				}
			}
			if len(cells) > 0 {
				e.Cells = cells
			}
			if !yield(&e) {
				return
			}
		}
	}
}

// Borrowed is the log as others may keep it: appending to it copies it.
func (l Log) Borrowed() Log { return slices.Clip(l) }
