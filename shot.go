package seabattle

import (
	"fmt"
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/hookcodec"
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

// Flight says that a wounded ship had its chance to move, but not whether it did.
type Flight struct {
	Class string `json:"class"`
	// Voided are the disclosed cells of that ship, which no longer hold.
	Voided []Coord `json:"voided,omitempty"`
	// To is where the ship went. It is set in its owner's view alone, and not
	// for a stay.
	To []Coord `json:"to,omitempty"`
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
	if r.YesNo {
		text = map[bool]string{false: "no", true: "yes"}[r.Count > 0]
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

// readShot checks that a shot at v's board makes sense on its own, and puts it in e.
func (v *Variant) readShot(s Shot, e *engine.Event) (err error) {
	if !v.Contains(s.At) {
		return v.errOffBoard(s.At)
	}
	if e.Class, err = v.classIndex(s.Class); err != nil {
		return err
	}
	if e.Cells, err = v.cellsOf(s.Wreck); err != nil {
		return err
	}
	nameless := s.Result == Miss || s.Result == Withheld
	switch {
	case !resultNames.Has(s.Result) || nameless && e.Class != noClass || s.Result != Sunk && e.Cells != nil:
		return refuse(ErrArgument, "%s: %q with that class and wreck is no answer", v.formatCells(s.At), s.Result).at(s.At)
	case s.Result == Withheld && v.rules.Answering == nil:
		return refuse(ErrArgument, "%s: these rules withhold no answer", v.formatCells(s.At)).at(s.At)
	}
	e.At, e.Result = v.cellOf(s.At), engine.Result(s.Result)
	return nil
}

// checkTelling is an error unless an answer tells exactly what the variant has it tell.
func (v *Variant) checkTelling(e *engine.Event) error {
	if e.Result == engine.Miss || e.Result == engine.Withheld {
		return nil
	}
	class, wreck := v.board.Tells(e.Result, v.isSpecial(e))
	if class != (e.Class != noClass) || wreck != (e.Cells != nil) {
		at := v.coordOf(e.At)
		return refuse(ErrArgument, "%s: the answer tells more or less than the rule %q has it tell", v.formatCells(at), v.rules.Answers).at(at)
	}
	return nil
}

// isSpecial reports whether an answer is that of a special piece.
func (v *Variant) isSpecial(e *engine.Event) bool {
	return e.Result == engine.Triggered || e.Class != noClass && v.board.Classes[e.Class].Special
}

// readQuestion puts a question about v's board in e, without the cells that are left out.
func (v *Variant) readQuestion(q Question, e *engine.Event) (err error) {
	if e.Class, err = v.classIndex(q.Class); err != nil {
		return err
	}
	if e.Class != noClass && !v.board.Classes[e.Class].Ship {
		return refuse(ErrArgument, "a reading counts ships, and the %q is none", q.Class).of(q.Class)
	}
	e.Cells, e.YesNo = make([]cell, 0, min(len(q.Cells), v.board.Size())), q.YesNo
	for _, c := range q.Cells {
		if v.Contains(c) && !v.IsLand(c) {
			e.Cells = append(e.Cells, v.cellOf(c))
		}
	}
	slices.Sort(e.Cells)
	e.Cells = slices.Compact(e.Cells)
	return nil
}

func (v *Variant) readReading(r Reading, e *engine.Event) error {
	if r.Miss != nil && len(r.Cells) == 0 {
		r.Cells = ringAround(*r.Miss)
	}
	if err := v.readQuestion(r.Question, e); err != nil {
		return err
	}
	switch {
	case len(e.Cells) == 0:
		return refuse(ErrArgument, "a reading needs at least one cell of water")
	case r.Count < 0 || r.YesNo && r.Count > 1:
		return refuse(ErrArgument, "%d is no answer to that question", r.Count)
	case r.Miss != nil && !v.Contains(*r.Miss):
		return v.errOffBoard(*r.Miss)
	case r.Miss != nil:
		e.At, e.OfMiss = v.cellOf(*r.Miss), true
	}
	e.Count = r.Count
	return nil
}

// Target is one hidden board that answers shots, with no turns and no effects:
// for practice, for measuring a shooter, and for checking what a board would
// have answered.
type Target struct {
	state *gameState // a game in which only the owner has a fleet, and never fires
	owner Player
	board *Variant
}

// NewTarget hides a complete board.
func NewTarget(b *Board) (*Target, error) {
	t := new(Target)
	if err := t.Reset(b); err != nil {
		return nil, err
	}
	return t, nil
}

// Reset starts again on a complete board. Charts taken earlier stay as they are.
// Unless there are such, it allocates nothing.
func (t *Target) Reset(b *Board) error {
	if t == nil {
		return errUnset("target", "NewTarget")
	}
	if err := b.complete(); err != nil {
		return err
	}
	if hookcodec.IsAbsent(b.v.rules.Answering) {
		return b.v.playable()
	}
	if t.board, t.owner = b.v, Second; b.v.For(Second) != b.v {
		t.owner = First
	}
	var fleets [2]engine.Fleet
	fleets[t.owner.index()] = engine.NewFleet(b.placed)
	if t.state == nil {
		t.state = new(gameState)
	}
	t.state.reset(b.v.For(First), fleets)
	t.state.turn = Turn{Player: t.owner.Opponent(), Action: Shoot, Shots: 1}
	return nil
}

var noTarget = Target{&noState, Second, noVariant}

func (t *Target) orEmpty() *Target {
	if t == nil || t.board == nil {
		return &noTarget
	}
	return t
}

func (t *Target) usable() error {
	if t.orEmpty() == &noTarget {
		return errUnset("target", "NewTarget")
	}
	return nil
}

func (t *Target) knowledge() *engine.Knowledge {
	t = t.orEmpty()
	return t.state.knowledge(t.owner)
}

func (t *Target) fleet() *engine.Fleet {
	t = t.orEmpty()
	return &t.state.fleets[t.owner.index()]
}

// Fire answers a shot as the variant has it answered, except that no answer is
// withheld. A reading that the variant tells with a miss goes on the chart.
func (t *Target) Fire(at Coord) (Shot, error) {
	if err := t.usable(); err != nil {
		return Shot{}, err
	}
	known, e := t.state.knowledge(t.owner), newEvent(Fired, t.owner.Opponent())
	if err := t.board.checkTarget(known, at); err != nil {
		return Shot{}, err
	}
	ifMiss, err := t.questionIfMiss(at)
	if err != nil {
		return Shot{}, err
	}
	e.At, e.Opens = t.board.cellOf(at), true
	t.fleet().Answer(known, &e, false)
	if t.state.apply(&e); ifMiss != nil && e.Result == engine.Miss {
		t.count(ifMiss)
	}
	return t.board.exportShot(&e), nil
}

func (t *Target) questionIfMiss(at Coord) (*engine.Event, error) {
	if t.board.rules.Answering == nil {
		return nil, nil
	}
	var plan movePlan
	switch t.state.planShots(&plan, t.owner.Opponent(), []Coord{at}, true, nil); {
	case plan.hookErr != "":
		return nil, plan.err()
	case len(plan.requests) > 1:
		return &plan.requests[1].Event, nil
	}
	return nil, nil
}

// Ask answers a question, as an ability or an AnswerRule would ask it.
func (t *Target) Ask(q Question) (Reading, error) {
	if err := t.usable(); err != nil {
		return Reading{}, err
	}
	e := newEvent(Counted, t.owner.Opponent())
	if err := t.board.readReading(Reading{Question: q}, &e); err != nil {
		return Reading{}, err
	}
	t.count(&e)
	return t.board.exportReading(&e), nil
}

func (t *Target) count(e *engine.Event) {
	e.Count = t.fleet().Count(t.knowledge(), e)
	t.state.apply(e)
}

// Disclose gives a cell away. It fails with [ErrDisclosure] unless that is true
// and new.
func (t *Target) Disclose(d Disclosure) error {
	if err := t.usable(); err != nil {
		return err
	}
	return t.state.accept(Event{Kind: Disclosed, Player: t.owner, Disclosure: d}, true)
}

// Relocate moves what is left of a wounded ship that moves or, with no cells,
// lets it stay. It returns what is said aloud of that.
func (t *Target) Relocate(class string, cells ...Coord) (Flight, error) {
	if err := t.usable(); err != nil {
		return Flight{}, err
	}
	flight := Flight{Class: class, To: cells}
	if k, ok := t.board.byName[class]; ok {
		flight.Voided = t.board.coordsOf(t.fleet().Voided(t.knowledge(), k))
	}
	if len(cells) > 0 && hookcodec.IsAbsent(t.board.rules.Placement) {
		return Flight{}, t.board.playable()
	}
	if err := t.state.accept(Event{Kind: Flew, Player: t.owner, Flight: flight}, true); err != nil {
		return Flight{}, err
	}
	return Flight{Class: class, Voided: flight.Voided}, nil
}

// ShipsLeft is the number of ships afloat.
func (t *Target) ShipsLeft() int { return t.knowledge().Ships() }

// AppendMarks appends the chart's mark for every cell, in reading order. Like
// AppendAllowed, it allocates nothing if there is room.
func (t *Target) AppendMarks(marks []Mark) []Mark { return engine.AppendMarks(marks, t.knowledge()) }

// AppendAllowed appends the cells that may be fired at, in reading order.
func (t *Target) AppendAllowed(cells []Coord) []Coord {
	return engine.AppendUnfired(cells, t.knowledge())
}

// Chart returns a copy of what the answers have told.
func (t *Target) Chart() *Chart {
	t = t.orEmpty()
	return t.state.chart(t.owner).Clone()
}

// Equal reports whether two targets have the same fleet and the same chart.
func (t *Target) Equal(other *Target) bool {
	if t == nil || other == nil {
		return t == other
	}
	return t.Chart().Equal(other.Chart()) && t.fleet().Equal(other.fleet())
}

// Format prints how many ships are left, and under no verb where.
func (t Target) Format(f fmt.State, _ rune) {
	fmt.Fprintf(f, "target of %q with %d ships left", t.board, t.ShipsLeft())
}

// MarshalJSON writes the target's chart, so that its fleet does not get out.
func (t Target) MarshalJSON() ([]byte, error) { return t.Chart().MarshalJSON() }

// UnmarshalJSON always fails: decode into a [Chart].
func (*Target) UnmarshalJSON([]byte) error {
	return refuse(ErrArgument, "a Target's JSON has no fleet: decode it into a Chart")
}
