package seabattle

import (
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
)

// Events from outside: an answer in a message, an event in a view's JSON, a note
// on a chart. All take one path, boardState.admit: read the event, hold it against
// the request that it answers, and hold it against what is known. Where it comes
// from decides only how strict that is.

// source is where an event comes from.
type source struct {
	teller teller
	// fresh events must also leave every ship room. Stored ones need not, since
	// earlier releases wrote such games.
	fresh bool
	// asked is the request that the event must answer, if any.
	asked *request
}

// teller is who gave an answer, which decides how much it must tell.
type teller int

const (
	anyTeller    teller = iota // it may tell less than the variant does
	personTeller               // the same, and a special piece's class is filled in where it is plain
	sideTeller                 // it tells exactly what the variant does
)

// fromRecord is the source of what was stored, and of the moves of a board's owner.
var fromRecord = source{}

// boardState is what the holder of a game or a chart knows of one board.
type boardState struct {
	v     *Variant
	known *engine.Knowledge
	fleet *engine.Fleet // nil if it is not at hand
}

func (s *gameState) boardOf(owner Player) boardState {
	return boardState{s.v.For(owner), s.knowledge(owner), s.fleet(owner)}
}

// acceptAnswer admits and applies the answer to the request in from, and carries
// out what follows from it. It changes nothing on an error.
func (s *gameState) acceptAnswer(answer Event, from source) error {
	e := from.asked.Event
	if err := s.boardOf(ownerOf(&e)).admit(&answer, from, &e); err != nil {
		return err
	}
	s.applyAnswer(&e)
	return nil
}

// accept admits and applies an event about a board that answers no request. Of
// the hooks it runs only that of placement. It changes nothing on an error.
func (s *gameState) accept(event Event, opens bool) (err error) {
	owner := event.Owner()
	board := s.boardOf(owner)
	e := newEvent(event.Kind, event.Player)
	e.Opens = opens
	e.Cause, err = s.v.For(owner.Opponent()).classIndex(event.Cause)
	if err != nil {
		return err
	}
	if err := board.admit(&event, fromRecord, &e); err != nil {
		return err
	}
	if board.fleet != nil && event.Kind == Flew {
		flight, err := board.validateFlight(e.Class, event.Flight.moveCells())
		if err != nil {
			return err
		}
		board.fleet.Fly(board.known, flight)
	}
	s.apply(&e)
	return nil
}

// acceptRecorded admits and applies the next event of a history, of any kind.
func (s *gameState) acceptRecorded(event Event) error {
	opens := event.Seq == s.moves+1
	if !s.hasPlaceFor(event) || !s.v.mayStand(event, opens) {
		const format = "the event %q of %v in move %d is out of place"
		return refuse(ErrSequence, format, event.Kind, event.Player, event.Seq)
	}
	switch event.Kind {
	case Used:
		used, err := s.readUse(event.Player, event.Ability, event.Cells)
		if err != nil {
			return err
		}
		used.Opens = true
		s.apply(&used)
	case MissedTurn:
		missed := newEvent(MissedTurn, event.Player)
		missed.Opens = opens
		s.apply(&missed)
	case Ended:
		s.end(event.Player, &event.Outcome)
	case Fired, FiredBack, Disclosed, Flew, Counted, Sank:
		return s.accept(event, opens)
	}
	return nil
}

// hasPlaceFor reports whether an event opens the next move or belongs to the latest.
func (s *publicState) hasPlaceFor(event Event) bool {
	switch {
	case s.outcome != nil:
		return false
	case event.Seq == s.moves+1:
		return true
	case s.moves == 0: // before the first move, a player may lack supply and a turn rule may fail
		lacksSupply := event.Kind == MissedTurn && s.v.rules.Supply.exists()
		return event.Seq == 0 && (lacksSupply || event.Kind == Ended)
	}
	return event.Seq == s.moves
}

// mayStand reports whether an event is well formed, as the first of a move or as a later one.
func (v *Variant) mayStand(e Event, opens bool) bool {
	if e.Kind == Ended {
		return e.Player.seated() == opens && reasonNames.Has(e.Outcome.Reason)
	}
	if !e.Player.seated() {
		return false
	}
	hasCause := e.Cause != ""
	switch e.Kind {
	case Fired:
		return !hasCause
	case FiredBack:
		return !opens && hasCause
	case Disclosed:
		return opens
	case Flew, Used:
		return opens && !hasCause
	case MissedTurn: // it opens a move if it is a salvo of no shots
		return (!opens || v.rules.Supply.exists()) && !hasCause
	case Counted, Sank:
		return !opens && !hasCause
	default:
		return false
	}
}

// admit puts an event about the board in e, or is an error if it cannot be true.
func (b boardState) admit(event *Event, from source, e *engine.Event) error {
	asked := from.asked
	if asked != nil && event.Kind.isShot() && event.Shot.At != b.v.coordOf(asked.At) {
		return b.v.errNotAsked(event.Shot.At)
	}
	if err := b.v.readEvent(event, e); err != nil {
		return err
	}
	if asked != nil && event.Kind == Counted && !sameQuestion(e, &asked.Event) {
		err := refuse(ErrSequence, "the reading is not of the question that awaits an answer")
		return err.at(event.Reading.Cells...)
	}
	if err := b.check(e, from); err != nil {
		return err
	}
	if asked != nil && event.Kind.isShot() {
		return b.v.checkWithheld(e, asked.withhold)
	}
	return nil
}

func (v *Variant) errNotAsked(at Coord) error {
	return refuse(ErrSequence, "%s is not the shot that awaits an answer", v.formatCells(at)).at(at)
}

func sameQuestion(a, b *engine.Event) bool {
	sameMiss := a.OfMiss == b.OfMiss && a.At == b.At
	return sameMiss && a.Class == b.Class && a.YesNo == b.YesNo && slices.Equal(a.Cells, b.Cells)
}

// readEvent checks that an event about v's board is well formed, and puts it in e.
func (v *Variant) readEvent(event *Event, e *engine.Event) error {
	switch event.Kind {
	case Fired, FiredBack:
		return v.readShot(event.Shot, e)
	case Disclosed:
		return v.readDisclosure(event.Disclosure, e)
	case Counted:
		return v.readReading(event.Reading, e)
	case Flew:
		return v.readFlight(event.Flight, e)
	case Sank:
		return v.readClass(event.Class, e)
	default:
		return refuse(ErrSyntax, "a chart holds no event of kind %q", event.Kind)
	}
}

func (v *Variant) readClass(name string, e *engine.Event) error {
	class, ok := v.findClass(name)
	if !ok {
		return errNoClass(name)
	}
	e.Class = class
	return nil
}

func (v *Variant) readFlight(f Flight, e *engine.Event) (err error) {
	if f.From != nil && f.Class != "" {
		return refuse(ErrArgument, "only a flight that names no class says where it is from")
	}
	anyShip := f.Class == "" && len(v.rules.Abilities) > 0 // any ability may have a plan with MoveShip
	if !anyShip {
		if err := v.readClass(f.Class, e); err != nil {
			return err
		}
	}
	e.Cells, err = v.cellsOf(f.Voided)
	return err
}

func (v *Variant) readDisclosure(d Disclosure, e *engine.Event) error {
	if !v.Contains(d.At) {
		return v.errOffBoard(d.At)
	}
	if !secretNames.Has(d.Of) {
		return refuse(ErrArgument, "a disclosure is of a %v or of a %v", ShipCell, MineCell)
	}
	e.At = v.cellOf(d.At)
	e.Secret = engine.Secret(d.Of)
	return nil
}

func (v *Variant) readShot(s Shot, e *engine.Event) (err error) {
	if !v.Contains(s.At) {
		return v.errOffBoard(s.At)
	}
	e.Class, err = v.classIndex(s.Class)
	if err != nil {
		return err
	}
	e.Cells, err = v.cellsOf(s.Wreck)
	if err != nil {
		return err
	}
	strayClass := e.Class != noClass && !s.Result.meetsPiece()
	strayWreck := e.Cells != nil && s.Result != Sunk
	switch {
	case !resultNames.Has(s.Result) || strayClass || strayWreck:
		err := refuse(ErrArgument, "%s: %q with that class and wreck is no answer", v.formatCells(s.At), s.Result)
		return err.at(s.At)
	case s.Result == Withheld && v.rules.Answering == nil:
		return refuse(ErrArgument, "%s: these rules withhold no answer", v.formatCells(s.At)).at(s.At)
	}
	e.At = v.cellOf(s.At)
	e.Result = engine.Result(s.Result)
	return nil
}

func (v *Variant) readReading(r Reading, e *engine.Event) (err error) {
	if r.Miss != nil && len(r.Cells) == 0 {
		r.Cells = ringAround(*r.Miss)
	}
	e.Class, err = v.countedClass(r.Class)
	if err != nil {
		return err
	}
	e.Cells = v.waterCells(r.Cells, new(blocks[cell]))
	e.YesNo = r.YesNo
	switch {
	case len(e.Cells) == 0:
		return refuse(ErrArgument, "a reading needs at least one cell of water")
	case r.Count < 0 || r.YesNo && r.Count > 1:
		return refuse(ErrArgument, "%d is no answer to that question", r.Count)
	case r.Miss != nil && !v.Contains(*r.Miss):
		return v.errOffBoard(*r.Miss)
	case r.Miss != nil:
		e.At = v.cellOf(*r.Miss)
		e.OfMiss = true
	}
	e.Count = r.Count
	return nil
}
