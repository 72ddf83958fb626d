package fairplay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
)

// readEvents returns a copy of events in which each has its Seq, and each class is
// spelled as in its fleet. It refuses what makes no sense whatever the boards,
// so that a mistake in writing is never taken for a lie.
func readEvents(v *seabattle.Variant, events []seabattle.Event) ([]seabattle.Event, error) {
	type target struct {
		shooter seabattle.Player
		at      seabattle.Coord
	}
	fired := map[target]bool{}
	seq := 0
	events = slices.Clone(events)
	for i := range events {
		e := &events[i]
		err := checkEvent(v, e)
		switch shot := (target{e.Player, e.Shot.At}); {
		case err != nil:
		case i > 0 && events[i-1].Kind == seabattle.Ended:
			err = errOver()
		case e.Seq != 0 && e.Seq < seq:
			err = refuse(seabattle.ErrSequence, "move %d cannot follow move %d", e.Seq, seq)
		case isShipMove(*e) && !mayMoveShip(v, e.Player, events[:i]):
			err = refuse(seabattle.ErrNotInFleet, "the flight has no class, and follows no ability that moves a ship")
		case isShot(e) && fired[shot]:
			err = refuse(seabattle.ErrAlreadyShot, "%v has already fired at %s", e.Player, v.Scheme().Format(shot.at))
		case isShot(e):
			fired[shot] = true
		}
		if err != nil {
			return nil, within(eventPlace(i), err)
		}
		switch {
		case e.Seq != 0:
			seq = e.Seq
		case opensMove(e, events[:i]):
			seq++
		}
		e.Seq = seq
		respellClasses(v.For(e.Owner()), e)
	}
	return events, nil
}

// isShipMove reports whether an event is the flight of a ship that its owner chose.
func isShipMove(e seabattle.Event) bool { return e.Kind == seabattle.Flew && e.Flight.Class == "" }

// mayMoveShip reports whether p has used an ability that could move a ship, and not moved one since.
func mayMoveShip(v *seabattle.Variant, p seabattle.Player, before []seabattle.Event) bool {
	for _, e := range slices.Backward(before) {
		switch {
		case e.Player != p:
		case isShipMove(e):
			return false
		case e.Kind == seabattle.Used:
			return slices.ContainsFunc(v.Abilities(), func(a seabattle.Ability) bool {
				return strings.EqualFold(a.Name, e.Ability) && couldMoveShip(a.Rule)
			})
		}
	}
	return false
}

// couldMoveShip is true for a custom rule, whose plan the events do not show.
func couldMoveShip(rule seabattle.MoveRule) bool {
	switch rule.(type) {
	case seabattle.Pattern, seabattle.Strafe, seabattle.Torpedo, seabattle.Scan, seabattle.NamedCells, seabattle.Pass:
		return false
	}
	return true
}

// respellClasses lets the audit compare names with ==, in whatever letter case they were written.
func respellClasses(v *seabattle.Variant, e *seabattle.Event) {
	for _, name := range []*string{&e.Class, &e.Shot.Class, &e.Reading.Class, &e.Flight.Class} {
		if *name == "" {
			continue
		}
		if class, known := v.Class(*name); known {
			*name = class.Name
		}
	}
}

// opensMove numbers the moves of notes that have no Seq. Each shot is a move,
// unless it is of a salvo that is answered as a whole.
func opensMove(e *seabattle.Event, before []seabattle.Event) bool {
	switch e.Kind {
	case seabattle.FiredBack, seabattle.MissedTurn, seabattle.Counted, seabattle.Sank:
		return false
	case seabattle.Fired:
		return !continuesBlindSalvo(e, before)
	default:
		return seated(e.Player)
	}
}

// continuesBlindSalvo reports whether a shot follows the same player's shots of
// the last move, and it or one of those has its answer withheld.
func continuesBlindSalvo(shot *seabattle.Event, before []seabattle.Event) bool {
	for _, earlier := range slices.Backward(before) {
		inLastMove := earlier.Seq == before[len(before)-1].Seq
		if !inLastMove || earlier.Kind != seabattle.Fired || earlier.Player != shot.Player {
			return false
		}
		if shot.Shot.Result == seabattle.Withheld || earlier.Shot.Result == seabattle.Withheld {
			return true
		}
	}
	return false
}

func checkEvent(v *seabattle.Variant, e *seabattle.Event) error {
	endedByNobody := e.Kind == seabattle.Ended && e.Player == seabattle.Nobody
	if !seated(e.Player) && !endedByNobody {
		return errNoSeat(e.Player)
	}
	v = v.For(e.Owner())
	switch e.Kind {
	case seabattle.Fired, seabattle.FiredBack:
		return checkShot(v, e.Shot)
	case seabattle.Counted:
		return cmp.Or(checkClass(v, e.Reading.Class), checkOnBoard(v, e.Reading.Cells...))
	case seabattle.Sank:
		if e.Class == "" {
			return refuse(seabattle.ErrArgument, "the sinking has no class")
		}
		return checkClass(v, e.Class)
	case seabattle.Used:
		return checkOnBoard(v, e.Cells...)
	case seabattle.Disclosed:
		if of := e.Disclosure.Of; of != seabattle.ShipCell && of != seabattle.MineCell {
			return refuse(seabattle.ErrArgument,
				"a disclosure is of a %v or of a %v", seabattle.ShipCell, seabattle.MineCell)
		}
		return checkOnBoard(v, e.Disclosure.At)
	case seabattle.Flew:
		if class, _ := v.Class(e.Flight.Class); !class.Moves && !isShipMove(*e) {
			return refuse(seabattle.ErrNotInFleet, "the fleet has no %.40q that moves", e.Flight.Class)
		}
		return checkOnBoard(v, e.Flight.Voided...)
	case seabattle.Ended:
		return checkOutcome(e)
	case seabattle.MissedTurn:
		return nil
	default:
		return errUnknownEvent(e.Kind)
	}
}

func checkShot(v *seabattle.Variant, s seabattle.Shot) error {
	switch {
	case !resultIsNamed(s.Result):
		return refuse(seabattle.ErrArgument, "the shot has no answer")
	case v.IsLand(s.At):
		return refuse(seabattle.ErrLand, "%s is land", v.Scheme().Format(s.At))
	}
	return cmp.Or(checkClass(v, s.Class), checkOnBoard(v, append(cloneCells(s.Wreck), s.At)...))
}

// checkClass passes the name of a class of the fleet, and no name.
func checkClass(v *seabattle.Variant, name string) error {
	if _, known := v.Class(name); !known && name != "" {
		return refuse(seabattle.ErrNotInFleet, "the fleet has no %.40q", name)
	}
	return nil
}

func resultIsNamed(r seabattle.Result) bool {
	name, _ := r.MarshalText()
	return len(name) > 0
}

func checkOutcome(e *seabattle.Event) error {
	o := e.Outcome
	reason, _ := o.Reason.MarshalText()
	// A resignation that names its player needs no winner: both may resign at once.
	resignedUnnamed := o.Reason == seabattle.Resigned && e.Player == seabattle.Nobody
	needsWinner := o.Reason == seabattle.Forfeited || resignedUnnamed
	winnerFits := seated(o.Winner) || o.Winner == seabattle.Nobody && !needsWinner
	if len(reason) == 0 || !winnerFits {
		return refuse(seabattle.ErrArgument, "the outcome lacks its reason or its winner")
	}
	return nil
}

func checkOnBoard(v *seabattle.Variant, cells ...seabattle.Coord) error {
	for _, c := range cells {
		if !v.Contains(c) {
			return refuse(seabattle.ErrOffBoard, "%s is off the board", v.Scheme().Format(c))
		}
	}
	return nil
}

func isShot(e *seabattle.Event) bool {
	return e.Kind == seabattle.Fired || e.Kind == seabattle.FiredBack
}

// saidBy lists the events that a player vouches for: those about their own board.
func saidBy(p seabattle.Player, events []seabattle.Event) []seabattle.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e seabattle.Event) bool { return e.Owner() != p })
}

func countFlights(events []seabattle.Event) (n int) {
	for _, e := range events {
		if e.Kind == seabattle.Flew {
			n++
		}
	}
	return n
}

func cloneEvent(e seabattle.Event) seabattle.Event {
	e.Cells = cloneCells(e.Cells)
	e.Reading.Cells = cloneCells(e.Reading.Cells)
	e.Shot.Wreck = cloneCells(e.Shot.Wreck)
	e.Flight.Voided = cloneCells(e.Flight.Voided)
	e.Reading.Miss = cloneCell(e.Reading.Miss)
	return e
}

// saidAloud is a flight without what only its owner knows.
func saidAloud(f seabattle.Flight) seabattle.Flight {
	return seabattle.Flight{Class: f.Class, Voided: f.Voided}
}
