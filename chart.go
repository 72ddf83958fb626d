package seabattle

import (
	"encoding/json"
	"fmt"
	"iter"
	"reflect"
	"slices"
)

// Chart is the foreign grid: what is known of one hidden board. Get one from a
// [View], or fill one by hand. Its marks are never wrong, but it deduces only
// what lies in plain sight: where ships may touch, a Wounded cell can belong
// to a ship already sunk. Package odds works out the rest.
type Chart struct {
	sheet  sheet
	log    log    // may hold a whole game, of which owner's board counts
	owner  Player // whose board it is in log
	shared bool   // sheet and log are a view's, and must be copied before a change
}

// NewChart returns a blank chart.
func NewChart(v *Variant) *Chart { return &Chart{sheet: newSheet(v.orEmpty()), owner: Second} }

// noChart stands in for a nil or zero Chart, where no error can be returned.
var noChart = Chart{sheet: sheet{v: &noVariant}}

func (c *Chart) orEmpty() *Chart {
	if c == nil || c.sheet.v == nil {
		return &noChart
	}
	return c
}

func (c *Chart) usable() error {
	if c.orEmpty().sheet.v.usable() != nil {
		return errUnset("chart", "NewChart or a player's View")
	}
	return nil
}

// own makes the chart safe to change.
func (c *Chart) own() {
	if c.shared {
		*c = *c.Clone()
	}
}

// Variant is the rules of the charted board.
func (c *Chart) Variant() *Variant { return c.orEmpty().sheet.v }

// Note adds a shot and its answer. The answer may tell less than the variant
// does, down to a bare Sunk; the class of a special piece may be left out
// where no other piece could have answered so. One that plainly contradicts
// the chart is refused with [ErrContradiction].
func (c *Chart) Note(s Shot) error {
	if err := c.usable(); err != nil {
		return err
	}
	a, err := c.sheet.v.readShot(s)
	if err != nil {
		return err
	}
	if err := c.sheet.checkShot(&a); err != nil && !c.guessClass(&a) {
		return err
	}
	c.noteShot(&a)
	return nil
}

// guessClass names the piece in an answer that no plain ship fits, if exactly
// one special piece does.
func (c *Chart) guessClass(a *answer) bool {
	if a.class != noClass || a.result == Miss {
		return false
	}
	fits := 0
	for k := range c.sheet.v.classes {
		named := *a
		if named.class = k; c.sheet.v.classes[k].Special() && c.sheet.checkShot(&named) == nil {
			a.class = k
			fits++
		}
	}
	return fits == 1
}

func (c *Chart) noteShot(a *answer) {
	c.own()
	c.sheet.noteShot(a)
	c.log.addShot(c.owner.Opponent(), a, noClass)
}

// NoteDisclosure adds a cell that the board's owner gave away.
func (c *Chart) NoteDisclosure(d Disclosure) error {
	if err := c.usable(); err != nil {
		return err
	}
	if err := c.sheet.checkDisclosure(d); err != nil {
		return err
	}
	c.own()
	at := c.sheet.v.cellOf(d.At)
	c.sheet.noteDisclosure(at, d.Of)
	c.log.addDisclosure(c.owner, at, d.Of, noClass)
	return nil
}

// NoteFlight adds that a wounded ship had its chance to move. It ignores f.To.
func (c *Chart) NoteFlight(f Flight) error {
	if err := c.usable(); err != nil {
		return err
	}
	class, voided, err := c.sheet.readFlight(f)
	if err == nil {
		c.noteFlight(class, voided)
	}
	return err
}

func (c *Chart) noteFlight(class int, voided []cell) {
	c.own()
	c.sheet.noteFlight(voided)
	c.log.addFlight(c.owner, class, voided)
}

// At says what is known of a cell. Past the edge its Mark is OffBoard.
func (c *Chart) At(at Coord) Cell {
	if c == nil || !c.sheet.v.Contains(at) {
		return Cell{Mark: OffBoard}
	}
	return c.sheet.describe(c.sheet.v.cellOf(at))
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
	var wanted uint16 // a bit for each state of a square, barred or not
	s := &c.orEmpty().sheet
	for q := range barredBit << 1 {
		mark := marks[q.state()]
		if q == openCell|barredBit && !s.hidesLoose() {
			mark = Clear
		}
		if all || marked>>mark&1 != 0 {
			wanted |= 1 << q
		}
	}
	for i, word := range s.words[:s.v.cells()] {
		if wanted>>(word&15)&1 != 0 && !yield(s.v.coordOf(cell(i))) {
			return
		}
	}
}

// Grid is the chart cell by cell, for drawing.
func (c *Chart) Grid() Grid { return newGrid(c.Variant(), c.orEmpty(), nil) }

// wrecks lists, for each sinking, the cells that are sure to be that ship's.
func (c *Chart) wrecks() [][]cell {
	var wrecks [][]cell
	replay := newSheet(c.sheet.v)
	for i, e := range c.log {
		if kind := e.kind(); (kind == Fired || kind == FiredBack) && e.player() != c.owner {
			a := c.log[i:].answer()
			if wreck := replay.noteShot(&a); wreck != nil {
				wrecks = append(wrecks, wreck)
			}
		}
	}
	return wrecks
}

// ShipsLeft is the number of ships afloat.
func (c *Chart) ShipsLeft() int { return int(c.orEmpty().sheet.ships) }

// PiecesLeft is the number of a class's pieces not known to be sunk or spent.
// Where sunk ships go unnamed, it can be more than are really left.
func (c *Chart) PiecesLeft(class string) int { return c.orEmpty().sheet.piecesLeftNamed(class) }

// Events yields all that was noted, in order. Each is a Fired, a Disclosed or a
// Flew, with only its Shot, Disclosure or Flight set: a chart knows no players.
func (c *Chart) Events() iter.Seq[Event] {
	c = c.orEmpty()
	v, owner, whole := c.sheet.v, c.owner, c.log
	return func(yield func(Event) bool) {
		for rest := whole; len(rest) > 0; {
			var e Event
			if e, rest = rest.event(v); e.Owner() != owner {
				continue
			}
			if e.Player, e.Cause = Nobody, ""; e.Kind == FiredBack {
				e.Kind = Fired
			}
			if !yield(e) {
				return
			}
		}
	}
}

// Clone returns a copy of the chart.
func (c *Chart) Clone() *Chart {
	c = c.orEmpty()
	return &Chart{sheet: c.sheet.clone(), log: slices.Clip(c.log), owner: c.owner}
}

// Equal reports whether two charts have equal variants and the same events.
func (c *Chart) Equal(other *Chart) bool {
	return c.Variant().Equal(other.Variant()) && reflect.DeepEqual(slices.Collect(c.Events()), slices.Collect(other.Events()))
}

type chartDoc struct {
	Rules  *rulesDoc `json:"rules"`
	Events []Event   `json:"events"`
}

// MarshalJSON writes the chart's rules and events.
func (c *Chart) MarshalJSON() ([]byte, error) {
	rules, err := c.Variant().document()
	if err != nil {
		return nil, err
	}
	return json.Marshal(chartDoc{rules, slices.AppendSeq([]Event{}, c.Events())})
}

// UnmarshalJSON reads what MarshalJSON wrote, by noting the events again. Like
// a [Board], a chart that has a variant keeps it.
func (c *Chart) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, c, func(doc *chartDoc) (Chart, error) {
		v, err := doc.Rules.variantOr(c.Variant())
		if err != nil {
			return Chart{}, err
		}
		read := NewChart(v)
		for i, e := range doc.Events {
			if err := read.noteEvent(e); err != nil {
				return Chart{}, within(fmt.Sprintf("event %d", i+1), err)
			}
		}
		return *read, nil
	})
}

func (c *Chart) noteEvent(e Event) error {
	switch e.Kind {
	case Fired:
		return c.Note(e.Shot)
	case Disclosed:
		return c.NoteDisclosure(e.Disclosure)
	case Flew:
		return c.NoteFlight(e.Flight)
	}
	return refuse(ErrSyntax, "a chart holds no event of kind %q", e.Kind)
}
