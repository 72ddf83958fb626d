package seabattle

import (
	"fmt"
	"strings"

	"github.com/seabattle/seabattle/internal/engine"
)

// EventKind says what an Event is, and so which of its fields is set.
type EventKind int

// The kinds of event.
const (
	Fired      EventKind = iota + 1 // Player fired: Shot
	FiredBack                       // a piece of Player's fired back, as a dying shot: Shot
	Disclosed                       // Player gave a cell away: Disclosure
	Flew                            // Player moved a ship, or stayed: Flight
	MissedTurn                      // Player sat out a turn: as a penalty, or for lack of Supply
	Ended                           // Outcome; Player resigned or forfeited, or is Nobody
	Used                            // Player used an ability: Ability, Cells
	Counted                         // Player asked about the other's board, and was told: Reading
	Sank                            // Player's withheld shots sank a ship: Class
)

func (k EventKind) isShot() bool { return k == Fired || k == FiredBack }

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
	Ability    string     `json:"ability,omitzero"`
	Cells      []Coord    `json:"cells,omitempty"` // those that the player named
	Reading    Reading    `json:"reading,omitzero"`
	Class      string     `json:"class,omitzero"`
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
		if e.Flight.Class != "" {
			return fmt.Sprintf("%s %q", text, e.Flight.Class)
		}
	case Ended:
		return e.Outcome.String()
	case Used:
		return strings.TrimSpace(fmt.Sprintf("%s %q %s", text, e.Ability, Latin.FormatCoords(e.Cells...)))
	case Counted:
		return fmt.Sprintf("%s %v", text, e.Reading)
	case Sank:
		return fmt.Sprintf("%s %q", text, e.Class)
	case MissedTurn:
	}
	return text
}

// Owner is the player whose board the event tells about: the one fired at or
// asked, or the one who disclosed or flew. For other kinds, and a Chart's events,
// it is Nobody.
func (e Event) Owner() Player { return e.Kind.owner(e.Player) }

func (k EventKind) owner(p Player) Player {
	switch k {
	case Fired, FiredBack, Counted, Sank:
		return p.Opponent()
	case Disclosed, Flew:
		return p
	case MissedTurn, Ended, Used:
	}
	return Nobody
}

func ownerOf(e *engine.Event) Player { return EventKind(e.Kind).owner(Player(e.Player)) }

func newEvent(kind EventKind, p Player) engine.Event {
	return engine.NewEvent(engine.Kind(kind), uint8(p))
}

// exportEvent is an event about v's board, without its Seq, Player and Cause.
func (v *Variant) exportEvent(e *engine.Event) Event {
	event := Event{Kind: EventKind(e.Kind)}
	switch event.Kind {
	case Fired, FiredBack:
		event.Shot = v.exportShot(e)
	case Disclosed:
		event.Disclosure = Disclosure{v.coordOf(e.At), Secret(e.Secret)}
	case Flew:
		event.Flight = Flight{Class: v.className(e.Class), Voided: v.coordsOf(e.Cells)}
	case Used:
		event.Ability = v.rules.Abilities[e.Class].Name
		event.Cells = v.coordsOf(e.Cells)
	case Counted:
		event.Reading = v.exportReading(e)
	case Sank:
		event.Class = v.className(e.Class)
	case MissedTurn, Ended:
	}
	return event
}
