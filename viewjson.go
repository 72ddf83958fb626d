package seabattle

import (
	"encoding/json"
	"fmt"
	"slices"
)

// viewDoc is a View as JSON. Allowed, ShipsLeft and Known follow from the rest:
// they are written for front ends in other languages, and not read back.
type viewDoc struct {
	Player  Player    `json:"player"`
	Rules   *rulesDoc `json:"rules"`
	Turn    Turn      `json:"turn"`
	Allowed []Coord   `json:"allowed"`
	Outcome *Outcome  `json:"outcome,omitempty"`
	First   seatDoc   `json:"first"`
	Second  seatDoc   `json:"second"`
	Events  []Event   `json:"events"`
}

type seatDoc struct {
	ShipsLeft int            `json:"shipsLeft"`
	Board     []Piece        `json:"board,omitempty"` // as placed
	Known     map[Coord]Cell `json:"known"`           // the cells that are not Unknown
}

// MarshalJSON writes the view, with the allowed cells and both grids spelt out.
// The zero View is null.
func (w View) MarshalJSON() ([]byte, error) {
	t := w.get()
	if !t.seats(First) {
		return []byte("null"), nil
	}
	rules, err := t.v.document()
	if err != nil {
		return nil, err
	}
	return json.Marshal(viewDoc{
		Player: w.player, Rules: rules, Turn: t.turn, Allowed: append([]Coord{}, w.Allowed()...), Outcome: t.outcome,
		First: w.seatDoc(First), Second: w.seatDoc(Second), Events: slices.AppendSeq([]Event{}, w.Events()),
	})
}

func (w View) seatDoc(owner Player) seatDoc {
	doc := seatDoc{w.ShipsLeft(owner), w.Board(owner).Pieces(), map[Coord]Cell{}}
	for row, cells := range w.Grid(owner) {
		for col, c := range cells {
			if c.Mark != Unknown {
				doc.Known[Coord{col, row}] = c
			}
		}
	}
	return doc
}

// UnmarshalJSON reads what MarshalJSON wrote. It needs no custom hook: it
// checks the events against each other and the boards, and takes the turn as given.
func (w *View) UnmarshalJSON(data []byte) error { return unmarshalVia(data, w, (*viewDoc).view) }

func (doc *viewDoc) view() (View, error) {
	v, err := doc.Rules.variant(nil)
	if err != nil {
		return View{}, err
	}
	t := new(table)
	t.init(v)
	for i, seat := range []seatDoc{doc.First, doc.Second} {
		if owner := Player(i + 1); len(seat.Board) > 0 || owner == doc.Player {
			if t.fleets[i], err = hidePieces(v, seat.Board); err != nil {
				return View{}, within(owner.String()+" board", err)
			}
		}
	}
	for i, e := range doc.Events {
		if err := t.retell(e); err != nil {
			return View{}, within(fmt.Sprintf("event %d", i+1), err)
		}
	}
	if t.turn = doc.Turn; !t.turnIsPossible() || !sameOutcome(t.outcome, doc.Outcome) {
		return View{}, refuse(ErrContradiction, "the turn or the outcome does not follow from the events")
	}
	return View{t, doc.Player}, nil
}

func hidePieces(v *Variant, pieces []Piece) (*hidden, error) {
	b, err := boardOf(v, pieces)
	if err != nil {
		return nil, err
	}
	return hide(b)
}

// retell adds an event to the log and the sheets, and runs no hook.
func (t *table) retell(e Event) error {
	opens := e.Seq == t.moves+1
	if t.outcome != nil || !opens && e.Seq != t.moves || !t.mayTell(e, opens) {
		return refuse(ErrSequence, "the event %q of %v in move %d is out of place", e.Kind, e.Player, e.Seq)
	}
	cause, err := t.v.classIndex(e.Cause)
	if err != nil {
		return err
	}
	begin := len(t.log)
	switch e.Kind {
	case Fired, FiredBack:
		err = t.retellShot(e.Player, e.Shot, cause)
	case Disclosed:
		err = t.retellDisclosure(e.Player, e.Disclosure, cause)
	case Flew:
		err = t.retellFlight(e.Player, e.Flight)
	case MissedTurn:
		t.log.addBare(MissedTurn, e.Player)
	case Ended:
		t.end(e.Player, e.Outcome)
	}
	if err == nil && opens {
		t.openMove(begin)
	}
	return err
}

// mayTell reports whether an event is well formed, as the first of a move or as a later one.
func (t *table) mayTell(e Event, opens bool) bool {
	later := !opens && t.moves > 0
	switch e.Kind {
	case Fired:
		return e.Player.seated() && e.Cause == "" && (opens || later)
	case FiredBack:
		return e.Player.seated() && e.Cause != "" && later
	case Disclosed, Flew:
		return e.Player.seated() && opens
	case MissedTurn:
		return e.Player.seated() && later
	case Ended:
		return e.Player.seated() == opens && reasonNames.Has(e.Outcome.Reason)
	}
	return false
}

func (t *table) retellShot(shooter Player, shot Shot, cause int) error {
	a, err := t.checkAnswer(shooter.Opponent(), shot)
	if err != nil {
		return err
	}
	s := t.sheet(shooter.Opponent())
	if fleet := t.fleet(shooter.Opponent()); fleet != nil {
		var truth answer
		if fleet.answer(s, a.at, &truth); !a.equal(&truth) {
			return refuse(ErrContradiction, "the board would not answer %v", shot).at(shot.At)
		}
	}
	s.noteShot(&a)
	t.log.addShot(shooter, &a, cause)
	return nil
}

func (t *table) retellDisclosure(owner Player, d Disclosure, cause int) error {
	if err := t.sheet(owner).checkDisclosure(d); err != nil {
		return err
	}
	if fleet := t.fleet(owner); fleet != nil {
		if err := fleet.checkDisclosure(t.v, d); err != nil {
			return err
		}
	}
	t.sheet(owner).noteDisclosure(t.v.cellOf(d.At), d.Of)
	t.log.addDisclosure(owner, t.v.cellOf(d.At), d.Of, cause)
	return nil
}

func (t *table) retellFlight(owner Player, f Flight) error {
	s := t.sheet(owner)
	class, voided, err := s.readFlight(f)
	if err != nil {
		return err
	}
	if fleet := t.fleet(owner); fleet != nil {
		flown, truth, err := fleet.fly(s, class, f.To)
		if err != nil {
			return err
		}
		if !slices.Equal(voided, truth) {
			return refuse(ErrContradiction, "the flight of the %q voids other cells than it says", f.Class).of(f.Class)
		}
		t.fleets[owner.index()] = flown
	}
	s.noteFlight(voided)
	t.log.addFlight(owner, class, voided)
	return nil
}

// turnIsPossible reports whether some hooks could have given the turn.
func (t *table) turnIsPossible() bool {
	turn := t.turn
	if t.outcome != nil || !turn.Player.seated() {
		return t.outcome != nil && turn == Turn{}
	}
	own, want := t.sheet(turn.Player), Turn{Player: turn.Player, Action: turn.Action, Seq: t.moves + 1}
	switch turn.Action {
	case Shoot:
		want.Shots = min(max(turn.Shots, 1), int(t.sheet(turn.Player.Opponent()).unfired))
		return turn == want && want.Shots > 0
	case Disclose:
		want.Secret = turn.Secret
		return turn == want && secretNames.Has(turn.Secret) && own.undisclosed(turn.Secret) > 0
	case Relocate:
		class, err := own.mover(turn.Class)
		want.Class, want.Decks = turn.Class, own.decksLeft(class)
		return err == nil && turn == want
	}
	return turn == want && turn.Action == Answer
}
