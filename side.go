package seabattle

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
)

// Side is one player's half of a game with no referee. It holds only that
// player's board, answers the other's shots from it, and takes the other's
// answers on trust unless they plainly contradict its chart. Package fairplay
// adds the means to catch a lie.
//
// Carry every [Message] that one side returns to the other's Receive, in
// order. Against a person, use the Note methods for their answers, or package
// paper. A Side is for one goroutine at a time.
type Side struct {
	me      Player
	settled *gameState // after the last whole move
	open    *gameState // with the move whose answers are awaited, or nil
	// beforeEnd is the state before the move that ended the game, for as long as
	// the other side may have quit without hearing of that move.
	beforeEnd *gameState
	messages  []keptMessage
	count     [2]int // messages, by sender

	loading bool // stored answers are not held to the strict check
	inPlace bool // while loading, where a refusal drops the whole Side: no draft is needed
}

// Prompt is the answer that a [Side] waits for. Fields that do not go with its
// Kind are zero.
type Prompt struct {
	// Kind is Fired or FiredBack for a shot, Counted for a question, and Sank for
	// the ships, if any, that the withheld shots have sunk.
	Kind     EventKind `json:"kind"`
	At       Coord     `json:"at"`                // of a shot
	Withhold bool      `json:"withhold,omitzero"` // its answer is Withheld, unless it hits a special piece
	Question Question  `json:"question,omitzero"` // for Counted

	// Later is the questions that come straight after this one, and Sinkings
	// whether the sinkings follow those: a person may answer them in one sentence.
	Later    []Question `json:"later,omitempty"`
	Sinkings bool       `json:"sinkings,omitzero"`
}

// NewSide starts me's half of a game on a complete board, which follows
// [Variant.For] that player.
func NewSide(b *Board, me Player) (*Side, error) {
	if err := b.complete(); err != nil {
		return nil, err
	}
	switch {
	case !me.seated():
		return nil, refuse(ErrArgument, "a side is %v or %v, not %v", First, Second, me)
	case b.v != b.v.For(me):
		return nil, refuse(ErrRules, "the board has the other player's fleet: place it by Variant.For(%v)", me)
	}
	if err := b.v.playable(); err != nil {
		return nil, err
	}
	var fleets [2]engine.Fleet
	fleets[me.index()] = engine.NewFleet(b.placed)
	s := &Side{me: me, settled: new(gameState)}
	s.settled.reset(b.v.For(First), fleets)
	s.settled.nextTurn()
	return s, nil
}

// noSide stands in for a nil or zero Side, where no error can be returned.
var noSide = Side{settled: &noState}

func (s *Side) orEmpty() *Side {
	if s == nil || s.settled == nil {
		return &noSide
	}
	return s
}

func (s *Side) usable() error {
	if s == nil || s.settled == nil {
		return errUnset("side", "NewSide or LoadSide")
	}
	return nil
}

// Player is whose side it is.
func (s *Side) Player() Player { return s.orEmpty().me }

// Variant is the rules being played.
func (s *Side) Variant() *Variant { return s.orEmpty().settled.v }

// Turn returns who moves next. While shots await their answers, it is the other
// player's turn to Answer. So whenever it is not this side's turn, wait for a message.
func (s *Side) Turn() Turn {
	s = s.orEmpty()
	if s.open != nil {
		return Turn{Player: s.me.Opponent(), Action: Answer, Seq: s.settled.turn.Seq}
	}
	return s.settled.turn
}

// Outcome says whether the game is over, and if so how it ended.
func (s *Side) Outcome() (o Outcome, over bool) { return s.orEmpty().settled.result() }

// View is the view that a refereed game would give after the last whole move,
// with the turn of [Side.Turn].
func (s *Side) View() View {
	w := s.orEmpty().settled.view(s.Player())
	w.state.turn = s.Turn()
	return w
}

// Pending is what has been said so far in a move that still awaits answers.
func (s *Side) Pending() Report {
	s = s.orEmpty()
	if s.open == nil {
		return Report{}
	}
	r := s.open.since(len(s.settled.log), s.settled.moves+1)
	r.source.log = slices.Clone(r.source.log) // a resignation drops the move, and writes over it
	return r
}

// Prompt returns the next answer that the other player must give, if there is one.
func (s *Side) Prompt() (Prompt, bool) {
	s = s.orEmpty()
	if s.open == nil {
		return Prompt{}, false
	}
	v := s.Variant().For(s.me.Opponent())
	next := s.open.requests[s.open.served]
	prompt := Prompt{Kind: EventKind(next.Kind), Withhold: next.withhold}
	switch {
	case prompt.Kind == Counted:
		prompt.Question = v.exportReading(&next.Event).Question
	case prompt.Kind.isShot():
		prompt.At = v.coordOf(next.At)
	}
	for _, later := range s.open.requests[s.open.served+1:] {
		if later.Kind != engine.Counted || later.OfMiss {
			prompt.Sinkings = later.Kind == engine.Sank
			break
		}
		prompt.Later = append(prompt.Later, v.exportReading(&later.Event).Question)
	}
	return prompt, true
}

// Play makes a move of this side's, and returns the messages to send. The
// report of a shot is empty: it comes from the Receive of its last answer.
//
// A resignation or a forfeit ends the game for this side at once. It drops a
// move that awaits answers, and what was on its way gets [ErrGameOver].
func (s *Side) Play(m Move) (send []Message, r Report, err error) {
	if err := s.usable(); err != nil {
		return nil, Report{}, err
	}
	if m.Player != s.me {
		return nil, Report{}, refuse(ErrNotYourTurn, "this is the side of %v, and the move of %v", s.me, m.Player)
	}
	logged := len(s.settled.log)
	draft, needsAnswers, err := s.tryMove(&m, nil)
	if err != nil {
		return nil, Report{}, err
	}
	said := Message{Action: m.Action, Cells: m.Cells, Why: m.Why, Ability: m.Ability}
	if m.Action == Relocate {
		said.Cells = nil // where the ship went is a secret
		said.Voided = draft.voidedAt(logged)
	}
	send = []Message{s.say(said)}
	replies, r := s.finish(draft, needsAnswers)
	return append(send, replies...), r, nil
}

// voidedAt lists the cells voided by the flight at an entry of the log.
func (s *publicState) voidedAt(entry int) []Coord {
	for flew := range s.log[entry:].Events() {
		return s.v.coordsOf(flew.Cells)
	}
	return nil
}

// tryMove begins a move of either player on a draft.
func (s *Side) tryMove(m *Move, voided []Coord) (draft *gameState, needsAnswers bool, err error) {
	draft = s.draft(s.settled)
	draft.turn = s.Turn()
	needsAnswers, err = draft.begin(m, voided)
	return draft, needsAnswers, err
}

// draft copies a state to try a message on. The copy writes to the same log past
// its end, where no view or report looks, so a draft that is dropped leaves no trace.
func (s *Side) draft(state *gameState) *gameState {
	if s.inPlace {
		return state
	}
	draft := state.clone()
	draft.log = state.log
	return draft
}

// finish adopts a draft, after giving the answers that it needs of this side.
func (s *Side) finish(draft *gameState, needsAnswers bool) (send []Message, r Report) {
	awaited := Nobody
	if needsAnswers {
		unanswered := len(draft.log)
		awaited = draft.answerRequests()
		reply := answersOf(s.me, draft.since(unanswered, 0))
		if len(reply.Answers)+len(reply.Readings) > 0 {
			send = []Message{s.say(reply)}
		}
	}
	if awaited != Nobody {
		s.open = draft
		return send, Report{}
	}
	r = draft.since(len(s.settled.log), draft.moves)
	if draft.outcome != nil {
		s.beforeEnd = s.settled
	}
	s.settled = draft
	s.open = nil
	return send, r
}

// say numbers and keeps a message of this side's.
func (s *Side) say(m Message) Message {
	m.From = s.me
	m.N = s.nextNumber(s.me)
	s.keep(keptMessage{Message: m})
	return m.clone()
}

func (s *Side) nextNumber(sender Player) int { return s.orEmpty().count[sender.index()] + 1 }

func (s *Side) keep(m keptMessage) {
	s.messages = append(s.messages, keptMessage{m.clone(), m.Noted})
	s.count[m.From.index()] = m.N
}

// Messages lists those sent and accepted, in order. After a resume,
// send again those of this side's that may not have arrived: the other refuses
// any that it has with [ErrSequence].
func (s *Side) Messages() []Message {
	var messages []Message
	for _, m := range s.orEmpty().messages {
		messages = append(messages, m.clone())
	}
	return messages
}

// Equal reports whether two sides have the same view and the same messages.
func (s *Side) Equal(other *Side) bool {
	return s.View().Equal(other.View()) && reflect.DeepEqual(s.orEmpty().messages, other.orEmpty().messages)
}

// Format prints where the game stands. No formatting verb prints the fleet.
func (s Side) Format(f fmt.State, _ rune) {
	fmt.Fprintf(f, "side of %v in %s", s.me, s.View().get().summary())
}

// MarshalJSON always fails, so that a side is neither shown nor lost by accident:
// use [Side.Save].
func (Side) MarshalJSON() ([]byte, error) {
	return nil, refuse(ErrArgument, "a side holds a fleet: store it with Save")
}
