package seabattle

import (
	"fmt"

	"github.com/seabattle/seabattle/internal/engine"
)

// Result is the answer to a shot.
type Result int

// The results.
const (
	Miss Result = iota + 1
	Hit
	Sunk
	Triggered // a piece that is no ship; Shot.Class says which
	Withheld  // not told, by the variant's AnswerRule: water, or a plain ship
)

// meetsPiece reports whether the result says that a piece was hit.
func (r Result) meetsPiece() bool { return r == Hit || r == Sunk || r == Triggered }

// Shot is a shot with its answer: only what the variant says aloud.
type Shot struct {
	At     Coord   `json:"at"`
	Result Result  `json:"result"`
	Class  string  `json:"class,omitempty"`
	Wreck  []Coord `json:"wreck,omitempty"` // a sunk ship's cells, in reading order
}

// String gives the cell and the answer: "B3 miss", `C1 sunk "cruiser"`.
func (s Shot) String() string {
	if s.Class == "" {
		return fmt.Sprintf("%v %v", s.At, s.Result)
	}
	return fmt.Sprintf("%v %v %q", s.At, s.Result, s.Class)
}

// UnmarshalJSON refuses a shot with no "at", which would otherwise pass for A1.
func (s *Shot) UnmarshalJSON(data []byte) error {
	type fields Shot
	return unmarshalRequiring(data, (*fields)(s), "shot", "at")
}

// Secret is what a disclosure gives away.
type Secret int

// The secrets. Neither may be a cell that stands disclosed already.
const (
	ShipCell Secret = iota + 1 // an unhit cell of a ship
	MineCell                   // a mine that has not gone off
)

// Disclosure is a cell of an own piece that a player had to give away.
type Disclosure struct {
	At Coord  `json:"at"`
	Of Secret `json:"of"`
}

// UnmarshalJSON refuses a disclosure with no "at".
func (d *Disclosure) UnmarshalJSON(data []byte) error {
	type fields Disclosure
	return unmarshalRequiring(data, (*fields)(d), "disclosure", "at")
}

// Flight says that a ship had its chance to move, but not whether it did.
type Flight struct {
	// Class is the wounded ship that moves. It is empty after [MoveShip], when the
	// ship was its owner's secret choice.
	Class string `json:"class"`
	// Voided are the disclosed cells of that ship, which no longer hold.
	Voided []Coord `json:"voided,omitempty"`
	// To is where the ship went. It is set in its owner's view alone, and not
	// for a stay.
	To []Coord `json:"to,omitempty"`
	// From is set with To if Class is empty: a cell that the ship stood on.
	From *Coord `json:"from,omitzero"`
}

// moveCells is the Cells of the move that makes the flight.
func (f Flight) moveCells() []Coord {
	if f.From == nil {
		return cloned(f.To)
	}
	return append([]Coord{*f.From}, f.To...)
}

// setMoveCells is the reverse of moveCells.
func (f *Flight) setMoveCells(cells []Coord) {
	f.To = cells
	if f.Class == "" && len(cells) > 0 {
		f.From, f.To = &cells[0], cells[1:]
	}
}

// Question asks how many decks of ships lie in some cells, hit or not. It is the
// one way for a rule to learn about a hidden board, and the answer is said aloud.
type Question struct {
	// Cells off the board and land are left out, and with none left nothing is
	// asked. A deck that a moving ship has lost counts where it was hit.
	Cells []Coord `json:"cells"`
	Class string  `json:"class,omitzero"` // count only this class of ships
	YesNo bool    `json:"yesNo,omitzero"` // tell only whether there is any
}

// Reading is a [Question] with its answer. Its cells are in reading order.
type Reading struct {
	Question
	Count int `json:"count"` // for YesNo, 1 or 0
	// Miss is the miss that it was told with, if any: see Telling.IfMiss. To note a
	// near miss by hand, set Miss and leave Cells out: they are the eight around it.
	Miss *Coord `json:"miss,omitzero"`
}

// UnmarshalJSON refuses a reading with no "count", which would otherwise pass for 0.
func (r *Reading) UnmarshalJSON(data []byte) error {
	type fields Reading
	return unmarshalRequiring(data, (*fields)(r), "reading", "count")
}

// String gives the answer and the cells: "2 in A1 B1 C1", `no "cruiser" in D4`.
func (r Reading) String() string {
	text := fmt.Sprint(r.Count)
	switch {
	case r.YesNo && r.Count > 0:
		text = "yes"
	case r.YesNo:
		text = "no"
	}
	if r.Class != "" {
		text += fmt.Sprintf(" %q", r.Class)
	}
	return text + " in " + Latin.FormatCoords(r.Cells...)
}

func (v *Variant) exportShot(e *engine.Event) Shot {
	return Shot{v.coordOf(e.At), Result(e.Result), v.className(e.Class), v.coordsOf(e.Cells)}
}

func (v *Variant) exportReading(e *engine.Event) Reading {
	r := Reading{Question: Question{v.coordsOf(e.Cells), v.className(e.Class), e.YesNo}, Count: e.Count}
	if e.OfMiss {
		at := v.coordOf(e.At)
		r.Miss = &at
	}
	return r
}
