package seabattle

import (
	"fmt"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/hookcodec"
)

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
	t.board = b.v
	t.owner = Second
	if b.v.For(Second) != b.v {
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
	known := t.state.knowledge(t.owner)
	if err := t.board.checkTarget(known, at); err != nil {
		return Shot{}, err
	}
	ifMiss, err := t.questionIfMiss(at)
	if err != nil {
		return Shot{}, err
	}
	e := newEvent(Fired, t.owner.Opponent())
	e.At = t.board.cellOf(at)
	e.Opens = true
	t.fleet().Answer(known, &e, false)
	t.state.apply(&e)
	if ifMiss != nil && e.Result == engine.Miss {
		t.count(ifMiss)
	}
	return t.board.exportShot(&e), nil
}

// questionIfMiss returns what the answer rule asks if a shot misses, or nil.
func (t *Target) questionIfMiss(at Coord) (*engine.Event, error) {
	if t.board.rules.Answering == nil {
		return nil, nil
	}
	var plan movePlan
	shot := attack{targets: []Coord{at}, untilHit: true} // such a shot is never withheld
	t.state.planAttack(&plan, t.owner.Opponent(), &shot)
	switch {
	case plan.fault != nil:
		return nil, plan.fault.err()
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
// lets it stay. With no class it moves an unhit ship, and the cells are those of
// [Turn.MoveShip]. It returns what is said aloud of that.
func (t *Target) Relocate(class string, cells ...Coord) (Flight, error) {
	if err := t.usable(); err != nil {
		return Flight{}, err
	}
	flight := Flight{Class: class}
	flight.setMoveCells(cells)
	if k, ok := t.board.findClass(class); ok {
		flight.Class = t.board.className(k)
		flight.Voided = t.board.coordsOf(t.fleet().Voided(t.knowledge(), k))
	}
	if len(cells) > 0 && hookcodec.IsAbsent(t.board.rules.Placement) {
		return Flight{}, t.board.playable()
	}
	if err := t.state.accept(Event{Kind: Flew, Player: t.owner, Flight: flight}, true); err != nil {
		return Flight{}, err
	}
	return Flight{Class: flight.Class, Voided: flight.Voided}, nil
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
