package seabattle

import (
	"iter"
	"reflect"
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
)

// Chart is all that is known about one hidden board. Get a chart from a [View], or
// fill one in by hand. Its marks are never wrong, but it draws only simple conclusions.
// For example, if ships may touch, a cell marked Wounded can belong to a ship that has
// sunk. Package odds finds all that follows from the answers.
type Chart struct {
	v      *Variant
	known  engine.Knowledge
	log    engine.Log // may hold a whole game, of which owner's board counts
	owner  Player     // whose board it is in log
	shared bool       // known is a view's, and must be copied before a change
}

// NewChart returns a blank chart.
func NewChart(v *Variant) *Chart {
	v = v.orEmpty()
	return &Chart{v: v, known: *v.board.Blank(), owner: Second, shared: true}
}

// orEmpty gives a chart of no cells for a nil or zero one, where no error can be returned.
func (c *Chart) orEmpty() *Chart {
	if c == nil || c.v == nil {
		return NewChart(nil)
	}
	return c
}

// Variant is the rules of the charted board.
func (c *Chart) Variant() *Variant { return c.orEmpty().v }

// Note adds a shot and its answer. The answer may tell less than the variant
// does, down to a bare Sunk; the class of a special piece may be left out
// where no other piece could have answered so. One that plainly contradicts
// the chart, or leaves a wounded ship no room, is refused with
// [ErrContradiction], which lists the cells in conflict.
func (c *Chart) Note(s Shot) error { return c.NoteEvent(Event{Kind: Fired, Shot: s}) }

// NoteDisclosure adds a cell that the board's owner gave away.
func (c *Chart) NoteDisclosure(d Disclosure) error {
	return c.NoteEvent(Event{Kind: Disclosed, Disclosure: d})
}

// NoteFlight adds that a wounded ship had its chance to move. It ignores f.To.
func (c *Chart) NoteFlight(f Flight) error { return c.NoteEvent(Event{Kind: Flew, Flight: f}) }

// NoteReading adds the answer to a question about the board.
func (c *Chart) NoteReading(r Reading) error { return c.NoteEvent(Event{Kind: Counted, Reading: r}) }

// NoteSinking adds that shots whose answers were withheld sank a ship of the class.
func (c *Chart) NoteSinking(class string) error { return c.NoteEvent(Event{Kind: Sank, Class: class}) }

// NoteEvent adds an event about the board, as the Note method for its kind does.
// It ignores the event's Seq, Player and Cause.
func (c *Chart) NoteEvent(e Event) error { return c.note(e, true) }

// note is not strict for a stored chart: see source.
func (c *Chart) note(event Event, strict bool) error {
	if c.Variant().usable() != nil {
		return errUnset("chart", "NewChart or a player's View")
	}
	if event.Kind == FiredBack {
		event.Kind = Fired
	}
	e := newEvent(event.Kind, event.Kind.owner(c.owner)) // for either player, the owner's owner is the one who acts
	board := boardState{v: c.v, known: &c.known}
	if err := board.admit(&event, source{teller: personTeller, fresh: strict}, &e); err != nil {
		return err
	}
	if c.shared {
		c.known = c.known.Clone()
		c.shared = false
	}
	c.known.Apply(&e)
	c.log.Append(&e)
	return nil
}

// At says what is known of a cell. Past the edge its Mark is OffBoard.
func (c *Chart) At(at Coord) Cell {
	if c == nil || !c.v.Contains(at) {
		return Cell{Mark: OffBoard}
	}
	number := c.v.cellOf(at)
	described := Cell{Mark: Mark(c.known.Mark(number))}
	if c.known.HasDetail(number) {
		c.v.describe(&described, c.known.Detail(number))
		described.Piece = 0
	}
	return described
}

// Cells yields, in reading order, the cells that have one of the marks or, with
// no marks given, every cell.
func (c *Chart) Cells(with ...Mark) iter.Seq[Coord] {
	var marked uint64
	for _, mark := range with {
		marked |= 1 << uint(mark)
	}
	all := len(with) == 0
	return func(yield func(Coord) bool) { c.yieldCells(marked, all, yield) }
}

// yieldCells is apart so that Cells is inlined, and a loop over it allocates nothing.
func (c *Chart) yieldCells(marked uint64, all bool, yield func(Coord) bool) {
	c = c.orEmpty()
	for at := range cell(c.v.board.Size()) {
		if (all || marked>>c.known.Mark(at)&1 != 0) && !yield(c.v.coordOf(at)) {
			return
		}
	}
}

// Grid is the chart cell by cell, for drawing.
func (c *Chart) Grid() Grid { return c.Variant().grid(&c.orEmpty().known, nil) }

// ShipsLeft is the number of ships afloat.
func (c *Chart) ShipsLeft() int { return c.orEmpty().known.Ships() }

// PiecesLeft is the number of a class's pieces not known to be sunk or spent.
// Where sunk ships go unnamed, it can be more than are really left.
func (c *Chart) PiecesLeft(class string) int {
	return c.Variant().piecesLeft(&c.orEmpty().known, class)
}

// Events yields all that was noted, in order. Each is a Fired, a Disclosed, a Flew,
// a Counted or a Sank, with no Seq, Player or Cause: a chart knows no players.
func (c *Chart) Events() iter.Seq[Event] {
	c = c.orEmpty()
	v := c.v
	owner := c.owner
	log := c.log // as it is now, whatever is noted during the loop
	return func(yield func(Event) bool) {
		for e := range log.Events() {
			if ownerOf(e) != owner {
				continue
			}
			if e.Kind == engine.FiredBack {
				e.Kind = engine.Fired
			}
			if !yield(v.exportEvent(e)) {
				return
			}
		}
	}
}

// Clone returns a copy of the chart.
func (c *Chart) Clone() *Chart {
	c = c.orEmpty()
	return &Chart{v: c.v, known: c.known.Clone(), log: c.log.Borrowed(), owner: c.owner}
}

// Equal reports whether two charts have equal variants and the same events.
func (c *Chart) Equal(other *Chart) bool {
	if !c.Variant().Equal(other.Variant()) {
		return false
	}
	return reflect.DeepEqual(slices.Collect(c.Events()), slices.Collect(other.Events()))
}

// MarshalJSON writes the chart's rules and events, or fails with [ErrLimit] if
// they are too long to read back.
func (c Chart) MarshalJSON() ([]byte, error) { return marshalChart(&c) }

// UnmarshalJSON reads what MarshalJSON wrote, by noting the events again. Like
// a [Board], a chart that has a variant keeps it.
func (c *Chart) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, c, func(doc *chartDoc) (Chart, error) { return doc.chart(c.Variant()) })
}
