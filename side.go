package seabattle

import (
	"fmt"
	"reflect"
	"slices"
)

// Side is one player's half of a game with no referee. It holds only that
// player's board, answers the other's shots from it, and takes the other's
// answers on trust unless they plainly contradict its chart. Package fairplay
// adds the means to catch a lie.
//
// Carry every [Message] that one side returns to the other's Receive, in
// order. A Side is for one goroutine at a time.
type Side struct {
	me       Player
	settled  *table // after the last whole move
	open     *table // with the move whose answers are awaited, or nil
	messages []Message
	count    [2]int // messages, by sender
	inPlace  bool   // while loading, where a refusal drops the whole Side: no draft is needed
}

// Message is what one [Side] says to the other: a move, or answers to shots.
// It is a plain JSON value, and holds nothing secret.
type Message struct {
	From    Player  `json:"from"`
	N       int     `json:"n"` // numbers the sender's messages, from 1
	Action  Action  `json:"action"`
	Cells   []Coord `json:"cells,omitempty"`   // for Shoot and Disclose
	Voided  []Coord `json:"voided,omitempty"`  // for Relocate: see Flight
	Answers []Shot  `json:"answers,omitempty"` // for Answer
	Why     string  `json:"why,omitzero"`      // for Forfeit
}

// NewSide starts me's half of a game on a copy of a complete board.
func NewSide(b *Board, me Player) (*Side, error) {
	fleet, err := hide(b)
	if err != nil {
		return nil, err
	}
	return newSide(b.v, fleet, me)
}

func newSide(v *Variant, fleet *hidden, me Player) (*Side, error) {
	if !me.seated() {
		return nil, refuse(ErrArgument, "a side is %v or %v, not %v", First, Second, me)
	}
	if err := v.playable(); err != nil {
		return nil, err
	}
	var fleets [2]*hidden
	fleets[me.index()] = fleet
	s := &Side{me: me, settled: new(table)}
	s.settled.start(v, fleets)
	return s, nil
}

// noSide stands in for a nil or zero Side, where no error can be returned.
var noSide = Side{settled: &noTable}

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

// Turn says who owes what. While shots await their answers, it is the other
// player's turn to Answer. So whenever it is not this side's turn, wait for a message.
func (s *Side) Turn() Turn {
	if s = s.orEmpty(); s.open != nil {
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
	w.t.turn = s.Turn()
	return w
}

// Play makes a move of this side's, and returns the messages to send. The
// report of a shot is empty: it comes from the Receive of its last answer.
//
// A resignation or a forfeit ends the game for this side at once. It drops a
// move that awaits answers, and whatever was on its way gets [ErrGameOver].
func (s *Side) Play(m Move) (send []Message, r Report, err error) {
	if err := s.usable(); err != nil {
		return nil, Report{}, err
	}
	if m.Player != s.me {
		return nil, Report{}, refuse(ErrNotYourTurn, "this is the side of %v, and the move of %v", s.me, m.Player)
	}
	logged := len(s.settled.log)
	t, err := s.begin(&m, nil)
	if err != nil {
		return nil, Report{}, err
	}
	said := Message{Action: m.Action, Why: m.Why}
	if m.Action == Relocate {
		said.Voided = t.v.coordsOf(t.log[logged:].cells())
	} else {
		said.Cells = m.Cells
	}
	send = []Message{s.say(said)}
	replies, r := s.finish(t, m.Action)
	return append(send, replies...), r, nil
}

// Receive takes the other side's next message, and returns the messages to
// send in reply. The report is empty until a move is whole. A message that is
// repeated, out of order, malformed or plainly false ([ErrContradiction]) is
// refused, and changes nothing.
func (s *Side) Receive(m Message) (send []Message, r Report, err error) {
	if err := s.usable(); err != nil {
		return nil, Report{}, err
	}
	var t *table
	switch other := s.me.Opponent(); {
	case m.From != other:
		err = refuse(ErrArgument, "the message is from %v, and the other side is %v", m.From, other)
	case m.N != s.count[other.index()]+1:
		err = refuse(ErrSequence, "this is message %d, and message %d is awaited", m.N, s.count[other.index()]+1)
	case !m.wellFormed():
		err = refuse(ErrArgument, "the message has fields that do not go with the action %q", m.Action)
	case m.Action == Answer:
		t, err = s.hearAnswers(m.Answers)
	default:
		t, err = s.hearMove(m)
	}
	if err != nil {
		return nil, Report{}, err
	}
	s.keep(m)
	send, r = s.finish(t, m.Action)
	return send, r, nil
}

func (m *Message) wellFormed() bool {
	return (len(m.Cells) == 0 || m.Action == Shoot || m.Action == Disclose) &&
		(len(m.Voided) == 0 || m.Action == Relocate) &&
		(len(m.Answers) > 0) == (m.Action == Answer) &&
		(m.Why == "" || m.Action == Forfeit)
}

// draft copies t to try a message on. The copy writes to t's log past its end,
// where no view or report looks, so a draft that is dropped leaves no trace.
func (s *Side) draft(t *table) *table {
	if s.inPlace {
		return t
	}
	trial := &table{fleets: t.fleets}
	trial.copyFrom(&t.record)
	return trial
}

// begin tries a move on a draft. Quitting drops a move that awaits answers.
func (s *Side) begin(m *Move, voided []cell) (*table, error) {
	t := s.draft(s.settled)
	t.turn = s.Turn()
	return t, t.play(m, voided)
}

func (s *Side) hearMove(m Message) (*table, error) {
	var voided []cell
	if turn := s.Turn(); m.Action == Relocate && turn.Action == Relocate && turn.Player == m.From {
		var err error
		if _, voided, err = s.settled.sheet(m.From).readFlight(Flight{Class: turn.Class, Voided: m.Voided}); err != nil {
			return nil, err
		}
	}
	return s.begin(&Move{Player: m.From, Action: m.Action, Cells: m.Cells, Why: m.Why}, voided)
}

func (s *Side) hearAnswers(shots []Shot) (*table, error) {
	if _, over := s.Outcome(); over {
		return nil, refuse(ErrGameOver, "the game is over")
	}
	if s.open == nil {
		return nil, refuse(ErrSequence, "no shot awaits an answer")
	}
	t, other := s.draft(s.open), s.me.Opponent()
	for _, shot := range shots {
		if owner, at, _ := t.asked(); owner != other || t.v.coordOf(at) != shot.At {
			return nil, refuse(ErrSequence, "%s is not the shot that awaits an answer", t.v.spell(shot.At)).at(shot.At)
		}
		a, err := t.checkAnswer(other, shot)
		if err != nil {
			return nil, err
		}
		t.hear(&a)
	}
	if owner, at, _ := t.asked(); owner == other {
		return nil, refuse(ErrCellCount, "the answer for %s is missing", t.v.spell(t.v.coordOf(at))).at(t.v.coordOf(at))
	}
	return t, nil
}

// finish adopts a draft, after answering the shots that fall on this side.
func (s *Side) finish(t *table, last Action) (send []Message, r Report) {
	awaited := Nobody
	if last == Shoot || last == Answer {
		unanswered := len(t.log)
		awaited = t.answerShots()
		var answers []Shot
		for e := range t.since(unanswered, 0).Events() {
			if e.Owner() == s.me {
				answers = append(answers, e.Shot)
			}
		}
		if answers != nil {
			send = []Message{s.say(Message{Action: Answer, Answers: answers})}
		}
	}
	if awaited != Nobody {
		s.open = t
		return send, Report{}
	}
	t.closeMove(len(s.settled.log), &r)
	s.settled, s.open = t, nil
	return send, r
}

// say numbers and keeps a message of this side's.
func (s *Side) say(m Message) Message {
	m.From, m.N = s.me, s.count[s.me.index()]+1
	s.keep(m)
	return m.clone()
}

func (s *Side) keep(m Message) {
	s.messages = append(s.messages, m.clone())
	s.count[m.From.index()]++
}

// clone returns a deep copy in which empty lists are nil.
func (m Message) clone() Message {
	m.Cells, m.Voided, m.Answers = append([]Coord(nil), m.Cells...), append([]Coord(nil), m.Voided...), append([]Shot(nil), m.Answers...)
	for i := range m.Answers {
		m.Answers[i].Wreck = append([]Coord(nil), m.Answers[i].Wreck...)
	}
	return m
}

// Messages lists those sent and accepted, in order. After a resume,
// send again those of this side's that may not have arrived: the other refuses
// any that it has with [ErrSequence].
func (s *Side) Messages() []Message {
	messages := slices.Clone(s.orEmpty().messages)
	for i := range messages {
		messages[i] = messages[i].clone()
	}
	return messages
}

// Equal reports whether two sides have the same view and the same messages.
func (s *Side) Equal(other *Side) bool {
	return s.View().Equal(other.View()) && reflect.DeepEqual(s.orEmpty().messages, other.orEmpty().messages)
}

// Format prints where the game stands, and under no verb the fleet.
func (s Side) Format(f fmt.State, _ rune) {
	fmt.Fprintf(f, "side of %v in %s", s.me, s.View().get().summary())
}
