package seabattle

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// EventKind says what an Event is, and so which of its fields is set.
type EventKind int

// The kinds of event.
const (
	Fired      EventKind = iota + 1 // Player fired: Shot
	FiredBack                       // a piece of Player's fired back, as a dying shot: Shot
	Disclosed                       // Player gave a cell away: Disclosure
	Flew                            // Player moved a ship, or stayed: Flight
	MissedTurn                      // Player sat out a turn
	Ended                           // Outcome; Player resigned or forfeited, or is Nobody
)

// Event is one thing said aloud.
type Event struct {
	Seq        int        `json:"seq,omitzero"` // the move that brought it about, from 1
	Kind       EventKind  `json:"kind"`
	Player     Player     `json:"player,omitzero"`
	Cause      string     `json:"cause,omitzero"` // the class whose Effect forced a FiredBack or a Disclosed
	Shot       Shot       `json:"shot,omitzero"`
	Disclosure Disclosure `json:"disclosure,omitzero"`
	Flight     Flight     `json:"flight,omitzero"`
	Outcome    Outcome    `json:"outcome,omitzero"`
}

// String gives the event in a line, for a log. Package render has wording for players.
func (e Event) String() string {
	text := fmt.Sprintf("%v %v", e.Player, e.Kind)
	switch e.Kind {
	case Fired, FiredBack:
		return fmt.Sprintf("%s %v", text, e.Shot)
	case Disclosed:
		return fmt.Sprintf("%s %v %v", text, e.Disclosure.Of, e.Disclosure.At)
	case Flew:
		return fmt.Sprintf("%s %q", text, e.Flight.Class)
	case Ended:
		return e.Outcome.String()
	}
	return text
}

// Owner is the player whose board the event tells about: the one fired at, or the
// one who disclosed or flew. For other kinds, and a Chart's events, it is Nobody.
func (e Event) Owner() Player {
	switch e.Kind {
	case Fired, FiredBack:
		return e.Player.Opponent()
	case Disclosed, Flew:
		return e.Player
	}
	return Nobody
}

// Report is what one move brought about. It holds only what was said aloud, so
// anyone may see it, and it stays good as the game goes on.
type Report struct {
	v       *Variant
	log     log
	seq     int // of the first move in log
	outcome *Outcome
}

// Events yields all that the move brought about, in order.
func (r Report) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		seq := r.seq - 1
		for rest := r.log; len(rest) > 0; {
			if rest[0].opensMove() {
				seq++
			}
			var e Event
			e, rest = rest.event(r.v)
			if e.Seq = seq; e.Kind == Ended {
				e.Outcome = *r.outcome
			}
			if !yield(e) {
				return
			}
		}
	}
}

// Shots yields the mover's own shots with their answers, in order.
func (r Report) Shots() iter.Seq[Shot] {
	return func(yield func(Shot) bool) {
		for i, e := range r.log {
			if e.kind() == Fired && !yield(r.log[i:].shot(r.v)) {
				return
			}
		}
	}
}

// Equal reports whether two reports hold the same events.
func (r Report) Equal(other Report) bool {
	return r.v.Equal(other.v) && slices.Equal(r.log, other.log) && r.seq == other.seq && sameOutcome(r.outcome, other.outcome)
}

// String gives the events in a line, for a log.
func (r Report) String() string {
	var lines []string
	for e := range r.Events() {
		lines = append(lines, e.String())
	}
	return strings.Join(lines, "; ")
}

// MarshalJSON writes the events as a list, which decodes into a []Event.
func (r Report) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Event{}, r.Events()))
}
