package seabattle

import (
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
)

// Can a well-formed event be true? These are the checks of incoming.go, and their errors.

// check is an error if an event tells more or less than its teller may, or
// contradicts what is known of the board, or the fleet if that is at hand.
func (b boardState) check(e *engine.Event, from source) error {
	if from.teller == sideTeller {
		if err := b.v.checkTelling(e); err != nil {
			return err
		}
	}
	needsRoom := from.fresh && b.fleet == nil
	err := b.checkKnown(e, needsRoom)
	if err != nil && from.teller == personTeller && b.nameSpecialPiece(e, needsRoom) {
		err = nil
	}
	if err != nil {
		return err
	}
	if b.fleet != nil && !b.fleet.Confirms(b.known, e) {
		return b.v.errUntrue(b.v.exportEvent(e))
	}
	return nil
}

// checkTelling is an error unless an answer tells exactly what the variant has it tell.
func (v *Variant) checkTelling(e *engine.Event) error {
	if !Result(e.Result).meetsPiece() {
		return nil
	}
	class, wreck := v.board.Tells(e.Result, v.isSpecial(e))
	if class == (e.Class != noClass) && wreck == (e.Cells != nil) {
		return nil
	}
	at := v.coordOf(e.At)
	const format = "%s: the answer tells more or less than the rule %q has it tell"
	return refuse(ErrArgument, format, v.formatCells(at), v.rules.Answers).at(at)
}

// checkWithheld is an error unless an answer is withheld exactly if it was to be.
func (v *Variant) checkWithheld(e *engine.Event, withhold bool) error {
	want := withhold && !v.isSpecial(e)
	if want == (e.Result == engine.Withheld) {
		return nil
	}
	at := v.coordOf(e.At)
	const format = "%s: the rules withhold the answer exactly where %q says so"
	return refuse(ErrArgument, format, v.formatCells(at), hookName(v.rules.Answering)).at(at)
}

// isSpecial reports whether an answer is that of a special piece.
func (v *Variant) isSpecial(e *engine.Event) bool {
	return e.Result == engine.Triggered || e.Class != noClass && v.board.Classes[e.Class].Special
}

// checkKnown is an error if an event plainly contradicts what is known of the
// board or, with needsRoom, leaves a ship no room.
func (b boardState) checkKnown(e *engine.Event, needsRoom bool) error {
	if err := b.checkOpenTo(e); err != nil {
		return err
	}
	objection := b.known.Check(e)
	if objection.Reason == "" && needsRoom {
		objection = b.known.CheckRoom(e)
	}
	if objection.Reason == "" {
		return nil
	}
	return b.v.errObjection(e, objection)
}

// checkOpenTo is an error if the event's cell or ship cannot take such an event at all.
func (b boardState) checkOpenTo(e *engine.Event) error {
	switch kind := EventKind(e.Kind); {
	case kind.isShot():
		return b.v.checkTarget(b.known, b.v.coordOf(e.At))
	case kind == Disclosed:
		return b.checkDisclosable(e.At)
	case kind == Flew && e.Class == noClass && len(e.Cells) > 0:
		cells := b.v.coordsOf(e.Cells)
		return refuse(ErrContradiction, "moving a ship voids no cell, since a disclosed ship cannot move").at(cells...)
	case kind == Flew && e.Class != noClass && !b.known.CanFly(e.Class):
		class := b.v.className(e.Class)
		return refuse(ErrContradiction, "the %q cannot fly: only a wounded ship that moves can", class).of(class)
	}
	return nil
}

func (b boardState) checkDisclosable(c cell) error {
	at := b.v.coordOf(c)
	switch {
	case b.v.IsLand(at):
		return b.v.errLand(at)
	case !b.known.CanFire(c):
		err := refuse(ErrDisclosure, "%s cannot be disclosed: it has been fired at", b.v.formatCells(at))
		return err.at(at).because("disclose-fired")
	case !b.known.CanDisclose(c):
		err := refuse(ErrDisclosure, "%s is disclosed already", b.v.formatCells(at))
		return err.at(at).because("disclose-again")
	}
	return nil
}

// nameSpecialPiece is for a person's answer that names no class and fits no plain
// ship. If exactly one special piece fits, it names that one and reports true.
func (b boardState) nameSpecialPiece(e *engine.Event, needsRoom bool) bool {
	if e.Class != noClass || !Result(e.Result).meetsPiece() {
		return false
	}
	var fitting []int
	for class := range b.v.board.Classes {
		named := *e
		named.Class = class
		if b.v.board.Classes[class].Special && b.checkKnown(&named, needsRoom) == nil {
			fitting = append(fitting, class)
		}
	}
	if len(fitting) != 1 {
		return false
	}
	e.Class = fitting[0]
	return true
}

// errObjection words why an event contradicts what is known.
func (v *Variant) errObjection(e *engine.Event, o engine.Objection) error {
	kind := EventKind(e.Kind)
	at := v.coordOf(e.At)
	others := v.coordsOf(o.Cells)
	if kind.isShot() {
		others = slices.DeleteFunc(others, func(c Coord) bool { return c == at })
	}
	reason := o.Reason.English()
	why := reason
	if len(others) > 0 {
		why += ": see " + v.Scheme().FormatCoords(others[:min(len(others), MaxDecks)]...)
	}

	var err *Error
	switch kind {
	case Fired, FiredBack:
		err = refuse(ErrContradiction, "%s cannot be %q: %s", v.formatCells(at), Result(e.Result), why)
		err.Cells = append([]Coord{at}, others...)
	case Disclosed:
		err = refuse(ErrDisclosure, "%s cannot be disclosed: no %v can be there", v.formatCells(at), Secret(e.Secret))
		err.Cells = []Coord{at}
		err.Cause = ErrContradiction
	case Flew:
		err = refuse(ErrContradiction, "a flight cannot void %s: %s", v.formatCells(others...), reason).at(others...)
	case Counted:
		cells := v.coordsOf(e.Cells)
		err = refuse(ErrContradiction, "the reading of %s cannot be %d: %s", v.formatCells(cells...), e.Count, why)
		err.Cells = cells
	default:
		err = refuse(ErrContradiction, "the %q cannot have sunk: %s", v.className(e.Class), why)
	}
	return err.of(v.className(e.Class)).because(string(o.Reason))
}

// errUntrue words why a fleet at hand would not have said an event.
func (v *Variant) errUntrue(event Event) error {
	switch event.Kind {
	case Disclosed:
		d := event.Disclosure
		err := refuse(ErrDisclosure, "%s cannot be disclosed: you have no %v there", v.formatCells(d.At), d.Of)
		return err.at(d.At).because("disclose-false")
	case Fired, FiredBack:
		return refuse(ErrContradiction, "the board would not answer %v", event.Shot).at(event.Shot.At)
	case Flew:
		class := event.Flight.Class
		return refuse(ErrContradiction, "the flight of the %q voids other cells than it says", class).of(class)
	default:
		err := refuse(ErrContradiction, "the board would not have said that")
		return err.at(event.Reading.Cells...).of(event.Class)
	}
}
