package seabattle

import (
	"fmt"
	"slices"
)

// Result is the answer to a shot.
type Result int

// The results.
const (
	Miss Result = iota + 1
	Hit
	Sunk
	Triggered // a piece that is no ship; Shot.Class says which
)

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

// Flight says that a wounded ship had its chance to move, but not whether it did.
type Flight struct {
	Class string `json:"class"`
	// Voided are the disclosed cells of that ship, which no longer hold.
	Voided []Coord `json:"voided,omitempty"`
	// To is where the ship went. It is set in its owner's view alone, and not
	// for a stay.
	To []Coord `json:"to,omitempty"`
}

// answer is a Shot on a known board.
type answer struct {
	at     cell
	result Result
	class  int
	wreck  []cell
}

func (a *answer) export(v *Variant) Shot {
	return Shot{v.coordOf(a.at), a.result, v.className(a.class), v.coordsOf(a.wreck)}
}

func (a *answer) equal(other *answer) bool {
	return a.at == other.at && a.result == other.result && a.class == other.class && slices.Equal(a.wreck, other.wreck)
}

// tells says what the variant's answer gives away about a piece that was hit.
func (v *Variant) tells(result Result, special bool) (class, wreck bool) {
	answers := v.rules.Answers
	class = special || answers == NameHits || result == Sunk && answers != SunkOnly
	return class, result == Sunk && answers == ShowSunk
}

// readShot checks that a shot makes sense on its own.
func (v *Variant) readShot(s Shot) (answer, error) {
	if !v.Contains(s.At) {
		return answer{}, v.errOffBoard(s.At)
	}
	class, err := v.classIndex(s.Class)
	if err != nil {
		return answer{}, err
	}
	wreck, err := v.cellsOf(s.Wreck)
	if err != nil {
		return answer{}, err
	}
	if !resultNames.Has(s.Result) || s.Result == Miss && class != noClass || s.Result != Sunk && wreck != nil {
		return answer{}, refuse(ErrArgument, "%s: %q with that class and wreck is no answer", v.spell(s.At), s.Result).at(s.At)
	}
	return answer{v.cellOf(s.At), s.Result, class, wreck}, nil
}

// readSpokenShot is readShot for an answer that must tell exactly what the
// variant has it tell.
func (v *Variant) readSpokenShot(s Shot) (answer, error) {
	a, err := v.readShot(s)
	if err != nil || a.result == Miss {
		return a, err
	}
	class, wreck := v.tells(a.result, a.result == Triggered || a.class != noClass && v.classes[a.class].Special())
	if class != (a.class != noClass) || wreck != (a.wreck != nil) {
		return a, refuse(ErrArgument, "%s: the answer tells more or less than the rule %q has it tell", v.spell(s.At), v.rules.Answers).at(s.At)
	}
	return a, nil
}
