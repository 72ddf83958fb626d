package seabattle

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/engine"
)

// Player is one of the two seats.
type Player int

// The players. First moves first under the built-in turn rules.
const (
	Nobody Player = iota // a spectator; the winner of a draw
	First
	Second
)

// Opponent is the other player. Nobody's is Nobody.
func (p Player) Opponent() Player {
	if !p.seated() {
		return Nobody
	}
	return First + Second - p
}

func (p Player) seated() bool { return p == First || p == Second }
func (p Player) index() int   { return int(p-1) & 1 }

// Action is a kind of move.
type Action int

// The actions.
const (
	Shoot    Action = iota + 1
	Disclose        // one cell; Turn.Secret says of what
	Relocate        // with no cells: stay
	Resign          // allowed out of turn
	Forfeit         // allowed out of turn; the Player is the offender
	Answer          // no move, but what a Side waits for after shots
	Use             // an ability, in the place of the shots that the turn asks for
)

// Turn is the player who moves next, and what they must do. Once the game is
// over it is the zero Turn.
type Turn struct {
	Player Player `json:"player"`
	Action Action `json:"action,omitzero"`
	Shots  int    `json:"shots,omitzero"`  // for Shoot
	Seq    int    `json:"seq,omitzero"`    // the number of the move awaited, from 1
	Secret Secret `json:"secret,omitzero"` // for Disclose
	Class  string `json:"class,omitzero"`  // for Relocate: the ship that may move,
	Decks  int    `json:"decks,omitzero"`  // and how many decks it has left
}

// CellCount is the number of cells that the awaited move takes, whatever its
// action. A Relocate may also take none.
func (t Turn) CellCount() int {
	switch t.Action {
	case Shoot:
		return t.Shots
	case Disclose:
		return 1
	case Relocate:
		return t.Decks
	case Resign, Forfeit, Answer, Use:
	}
	return 0
}

// Move makes the move that the turn awaits, on the given cells.
func (t Turn) Move(cells ...Coord) Move {
	return Move{Player: t.Player, Action: t.Action, Cells: cells, Seq: t.Seq}
}

// Use makes the move that uses an ability, on the given cells, instead of shooting.
func (t Turn) Use(ability string, cells ...Coord) Move {
	return Move{Player: t.Player, Action: Use, Ability: ability, Cells: cells, Seq: t.Seq}
}

// Move is what a player does.
type Move struct {
	Player  Player  `json:"player"`
	Action  Action  `json:"action"`
	Cells   []Coord `json:"cells,omitempty"`
	Seq     int     `json:"seq,omitzero"`     // if set, must match the turn's: a retried request is refused
	Why     string  `json:"why,omitzero"`     // for Forfeit: any text up to MaxNameBytes, such as Peeking
	Ability string  `json:"ability,omitzero"` // for Use
}

// String writes the move as a save does, without its Seq: "first B3",
// "second disclose A1", "first relocate", `first use "bomb" E5`,
// `second forfeit "peeking"`.
func (m Move) String() string {
	text := m.Player.String()
	if m.Action != Shoot {
		text += " " + m.Action.String()
	}
	if m.Ability != "" {
		text += " " + strconv.Quote(m.Ability)
	}
	if len(m.Cells) > 0 {
		text += " " + Scheme{}.FormatCoords(m.Cells...)
	}
	if m.Why != "" {
		text += " " + strconv.Quote(m.Why)
	}
	return text
}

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
	Used                            // Player used an ability: Ability, Cells
	Counted                         // Player asked about the other's board, and was told: Reading
	Sank                            // Player's withheld shots sank a ship: Class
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
		return fmt.Sprintf("%s %q", text, e.Flight.Class)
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
		event.Ability, event.Cells = v.rules.Abilities[e.Class].Name, v.coordsOf(e.Cells)
	case Counted:
		event.Reading = v.exportReading(e)
	case Sank:
		event.Class = v.className(e.Class)
	case MissedTurn, Ended:
	}
	return event
}

// Report is what one move brought about. It holds only what was said aloud, so
// anyone may see it, and it stays good as the game goes on.
type Report struct {
	v       *Variant
	log     engine.Log
	seq     int // of the first move in log
	outcome *Outcome

	// A plain shot is held here instead of in log, so that Game.Reset can use
	// the game's log again.
	shot  engine.Entry
	wreck *engine.Piece // if it was told
}

// entries is the report as a log.
func (r Report) entries() engine.Log {
	if r.shot == 0 {
		return r.log
	}
	var log engine.Log
	shot, end := r.plainShot(), newEvent(Ended, Nobody)
	if log.Append(&shot); r.outcome != nil {
		log.Append(&end)
	}
	return log
}

func (r Report) plainShot() engine.Event {
	shot := r.shot.Event()
	if r.wreck != nil {
		shot.Cells = r.wreck.Cells
	}
	return shot
}

// Events yields all that the move brought about, in order.
func (r Report) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		seq := r.seq - 1
		for e := range r.entries().Events() {
			if e.Opens {
				seq++
			}
			owner := ownerOf(e)
			event := r.v.For(owner).exportEvent(e)
			event.Seq, event.Player, event.Cause = seq, Player(e.Player), r.v.For(owner.Opponent()).className(e.Cause)
			if event.Kind == Ended {
				event.Outcome = *r.outcome
			}
			if !yield(event) {
				return
			}
		}
	}
}

// Shots yields the mover's own shots with their answers, in order.
func (r Report) Shots() iter.Seq[Shot] {
	return func(yield func(Shot) bool) { r.yieldShots(yield) }
}

// yieldShots is apart so that Shots is inlined, and a loop over it allocates nothing.
func (r Report) yieldShots(yield func(Shot) bool) {
	if r.shot != 0 {
		shot := r.plainShot()
		yield(r.v.For(ownerOf(&shot)).exportShot(&shot))
	}
	for e := range r.log.Events() {
		if e.Kind == engine.Fired && !yield(r.v.For(ownerOf(e)).exportShot(e)) {
			return
		}
	}
}

// Equal reports whether two reports hold the same events.
func (r Report) Equal(other Report) bool {
	return r.v.Equal(other.v) && slices.Equal(r.entries(), other.entries()) && r.seq == other.seq && sameOutcome(r.outcome, other.outcome)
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

// Reason is how a game ended.
type Reason int

// The reasons.
const (
	FleetSunk Reason = iota + 1 // with no Winner: both fleets, in one move
	Resigned                    // with no Winner: two Sides resigned at once
	Forfeited
	ByRule // the variant's EndRule said so
	Void   // a hook failed, or two Sides forfeited at once; Why says which
)

// The traditional reasons for a forfeit, as Move.Why and Outcome.Why.
const (
	Peeking     = "peeking"
	SkippedTurn = "skipped turn"
	FalseAnswer = "false answer"
)

// Outcome is who won, and how.
type Outcome struct {
	Winner Player `json:"winner"`
	Reason Reason `json:"reason"`
	Why    string `json:"why,omitzero"` // given by a forfeit or an EndRule, or why the game is void
}

// String gives the outcome in a line: "first wins: fleet-sunk".
func (o Outcome) String() string {
	text := fmt.Sprintf("%v wins: %v", o.Winner, o.Reason)
	if o.Why != "" {
		text += " " + strconv.Quote(o.Why)
	}
	return text
}

func sameOutcome(a, b *Outcome) bool { return a == b || a != nil && b != nil && *a == *b }
