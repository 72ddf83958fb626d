package seabattle

import (
	"cmp"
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

// Message is what one [Side] says to the other: a move, or answers to shots.
// It is a plain JSON value, and holds nothing secret.
type Message struct {
	From    Player  `json:"from"`
	N       int     `json:"n"` // numbers the sender's messages, from 1
	Action  Action  `json:"action"`
	Cells   []Coord `json:"cells,omitempty"`   // for Shoot, Use and Disclose
	Voided  []Coord `json:"voided,omitempty"`  // for Relocate: see Flight
	Answers []Shot  `json:"answers,omitempty"` // for Answer
	Why     string  `json:"why,omitzero"`      // for Forfeit

	Ability  string    `json:"ability,omitzero"`   // for Use
	Readings []Reading `json:"readings,omitempty"` // for Answer
	Sunk     []string  `json:"sunk,omitempty"`     // for Answer: the classes that withheld shots sank
}

// keptMessage is a message that was sent or accepted.
type keptMessage struct {
	Message
	Noted bool `json:"noted,omitzero"` // one answer, as a person gave it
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
	w.state.turn = s.Turn()
	return w
}

// Pending is what has been said so far in a move that still awaits answers.
func (s *Side) Pending() Report {
	if s = s.orEmpty(); s.open == nil {
		return Report{}
	}
	r := s.open.since(len(s.settled.log), s.settled.moves+1)
	r.log = slices.Clone(r.log) // a resignation drops the move, and writes over it
	return r
}

// Prompt returns the next answer that the other player must give, if there is one.
func (s *Side) Prompt() (Prompt, bool) {
	if s = s.orEmpty(); s.open == nil {
		return Prompt{}, false
	}
	v, next := s.Variant().For(s.me.Opponent()), s.open.requests[s.open.served]
	r := Prompt{Kind: EventKind(next.Kind), Withhold: next.withhold}
	if r.Kind == Counted {
		r.Question = v.exportReading(&next.Event).Question
	} else if r.Kind != Sank {
		r.At = v.coordOf(next.At)
	}
	for _, later := range s.open.requests[s.open.served+1:] {
		if later.Kind != engine.Counted || later.OfMiss {
			r.Sinkings = later.Kind == engine.Sank
			break
		}
		r.Later = append(r.Later, v.exportReading(&later.Event).Question)
	}
	return r, true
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
	t := s.draft(s.settled)
	t.turn = s.Turn()
	needsAnswers, err := t.begin(&m, nil)
	if err != nil {
		return nil, Report{}, err
	}
	said := Message{Action: m.Action, Cells: m.Cells, Why: m.Why, Ability: m.Ability}
	if m.Action == Relocate {
		for e := range t.log[logged:].Events() {
			said.Cells, said.Voided = nil, t.v.coordsOf(e.Cells)
			break
		}
	}
	send = []Message{s.say(said)}
	replies, r := s.finish(t, needsAnswers)
	return append(send, replies...), r, nil
}

// Receive takes the other side's next message, and returns the messages to
// send in reply. The report is empty until a move is whole. A message that is
// repeated, out of order, malformed or plainly false ([ErrContradiction]) is
// refused, and changes nothing.
//
// One message is taken even after the end: a resignation or a forfeit that the
// other side sent before it heard of that end. It stands, so that both sides name
// one outcome, and the last move is taken back. If both sides quit, a forfeit
// outranks a resignation, and two of a kind leave no winner.
func (s *Side) Receive(m Message) (send []Message, r Report, err error) {
	return s.receive(keptMessage{Message: m})
}

// Note takes a person's answer to the awaited shot, and returns what Receive would.
// As for [Chart.Note], it may tell less than the variant does.
func (s *Side) Note(shot Shot) (send []Message, r Report, err error) {
	return s.note(Message{Answers: []Shot{shot}})
}

// NoteReading takes a person's answer to the awaited question: for YesNo, 1 or 0.
func (s *Side) NoteReading(count int) (send []Message, r Report, err error) {
	awaited, _ := s.Prompt()
	return s.note(Message{Readings: []Reading{{Question: awaited.Question, Count: count}}})
}

// NoteSinkings takes a person's word on which ships the withheld shots sank, if any.
func (s *Side) NoteSinkings(classes ...string) (send []Message, r Report, err error) {
	return s.note(Message{Sunk: classes})
}

func (s *Side) note(m Message) (send []Message, r Report, err error) {
	other := s.Player().Opponent()
	m.From, m.N, m.Action = other, s.orEmpty().count[other.index()]+1, Answer
	return s.receive(keptMessage{m, true})
}

func (s *Side) receive(m keptMessage) (send []Message, r Report, err error) {
	if err := s.usable(); err != nil {
		return nil, Report{}, err
	}
	other := s.me.Opponent()
	next, needsAnswers := s.count[other.index()]+1, false
	crossed := s.beforeEnd != nil && isQuit(m.Action)
	var t *gameState
	switch {
	case m.From != other:
		err = refuse(ErrArgument, "the message is from %v, and the other side is %v", m.From, other)
	case m.N != next && (m.N < next || !crossed || s.ownQuit() == nil): // a side that quit has refused what came between
		err = refuse(ErrSequence, "this is message %d, and message %d is awaited", m.N, next)
	case !m.wellFormed():
		err = refuse(ErrArgument, "the message has fields that do not go with the action %q", m.Action)
	case crossed:
		return s.receiveCrossedQuit(m.Message)
	case m.Action == Answer:
		t, err = s.applyAnswers(m)
		needsAnswers = true
	default:
		t = s.draft(s.settled)
		t.turn = s.Turn()
		needsAnswers, err = t.begin(&Move{Player: other, Action: m.Action, Cells: m.Cells, Why: m.Why, Ability: m.Ability}, m.Voided)
	}
	if err != nil {
		return nil, Report{}, err
	}
	s.keep(m)
	if send, r = s.finish(t, needsAnswers); isQuit(m.Action) {
		s.beforeEnd = nil
	}
	return send, r, nil
}

func isQuit(a Action) bool { return a == Resign || a == Forfeit }

// ownQuit is this side's resignation or forfeit, if that was the last message.
func (s *Side) ownQuit() *Message {
	if n := len(s.messages); n > 0 && s.messages[n-1].From == s.me && isQuit(s.messages[n-1].Action) {
		return &s.messages[n-1].Message
	}
	return nil
}

func (s *Side) receiveCrossedQuit(m Message) ([]Message, Report, error) {
	if err := checkName(m.Why); err != nil {
		return nil, Report{}, err.in("Why")
	}
	quitter, outcome := m.From, Outcome{s.me, Resigned, ""}
	switch own := s.ownQuit(); {
	case own != nil && own.Action == m.Action && m.Action == Resign:
		quitter, outcome = First, Outcome{Reason: Resigned}
	case own != nil && own.Action == m.Action:
		quitter, outcome = First, Outcome{Reason: Void, Why: "both players forfeited"}
	case own != nil && own.Action == Forfeit:
		quitter, outcome = s.me, Outcome{m.From, Forfeited, own.Why}
	case m.Action == Forfeit:
		outcome = Outcome{s.me, Forfeited, m.Why}
	}
	t := &gameState{fleets: s.beforeEnd.fleets}
	t.copyFrom(&s.beforeEnd.publicState)
	logged := len(t.log)
	t.end(quitter, &outcome)
	s.keep(keptMessage{Message: m})
	s.settled, s.beforeEnd = t, nil
	return nil, t.since(logged, t.moves), nil
}

func (m *keptMessage) wellFormed() bool {
	answers := len(m.Answers) + len(m.Readings)
	return (len(m.Cells) == 0 || m.Action == Shoot || m.Action == Disclose || m.Action == Use) &&
		(len(m.Voided) == 0 || m.Action == Relocate) &&
		(answers > 0 || m.Noted) == (m.Action == Answer) && (len(m.Sunk) == 0 || m.Action == Answer) &&
		(m.Why == "" || m.Action == Forfeit) && (m.Ability == "" || m.Action == Use)
}

// draft copies t to try a message on. The copy writes to t's log past its end,
// where no view or report looks, so a draft that is dropped leaves no trace.
func (s *Side) draft(t *gameState) *gameState {
	if s.inPlace {
		return t
	}
	trial := &gameState{fleets: t.fleets}
	trial.copyFrom(&t.publicState)
	trial.log = t.log
	return trial
}

// applyAnswers tries a message's answers on a draft: all that are awaited of the
// other player or, if it is noted, the next one.
func (s *Side) applyAnswers(m keptMessage) (*gameState, error) {
	if _, over := s.Outcome(); over {
		return nil, refuse(ErrGameOver, "the game is over")
	}
	if s.open == nil {
		return nil, refuse(ErrSequence, "no shot awaits an answer")
	}
	t, v := s.draft(s.open), s.Variant().For(m.From)
	for r := t.awaited(); r != nil && ownerOf(&r.Event) == m.From; r = t.awaited() {
		var err error
		switch {
		case r.Kind == engine.Sank:
			err, m.Sunk = s.applySinkings(t, m.Sunk), nil
		case r.Kind == engine.Counted && len(m.Readings) > 0:
			err, m.Readings = s.applyReading(t, r.Event, m.Readings[0]), m.Readings[1:]
		case r.Kind == engine.Counted:
			cells := v.coordsOf(r.Cells)
			err = refuse(ErrCellCount, "the reading of %s is missing", v.formatCells(cells...)).at(cells...)
		case len(m.Answers) > 0:
			err, m.Answers = s.applyShot(t, *r, m.Answers[0], m.Noted), m.Answers[1:]
		default:
			err = refuse(ErrCellCount, "the answer for %s is missing", v.formatCells(v.coordOf(r.At))).at(v.coordOf(r.At))
		}
		if err != nil {
			return nil, err
		}
		if m.Noted {
			break
		}
	}
	switch {
	case len(m.Answers) > 0:
		return nil, v.errNotAsked(m.Answers[0].At)
	case len(m.Readings)+len(m.Sunk) > 0:
		return nil, refuse(ErrSequence, "no such reading or sinking is awaited")
	}
	return t, nil
}

func (v *Variant) errNotAsked(at Coord) error {
	return refuse(ErrSequence, "%s is not the shot that awaits an answer", v.formatCells(at)).at(at)
}

func (s *Side) applyShot(t *gameState, r request, shot Shot, noted bool) error {
	v, e := t.v.For(s.me.Opponent()), r.Event
	if shot.At != v.coordOf(e.At) {
		return v.errNotAsked(shot.At)
	}
	err := v.readShot(shot, &e)
	switch {
	case err != nil:
	case noted:
		err = v.checkBareEvent(t.knowledge(s.me.Opponent()), &e, !s.loading)
	default:
		err = cmp.Or(v.checkTelling(&e), t.check(&e, !s.loading))
	}
	if err == nil && (e.Result == engine.Withheld) != (r.withhold && !v.isSpecial(&e)) {
		err = refuse(ErrArgument, "%s: the rules withhold the answer exactly where %q says so", v.formatCells(shot.At), hookName(v.rules.Answering)).at(shot.At)
	}
	if err == nil {
		t.applyAnswer(&e)
	}
	return err
}

func (s *Side) applyReading(t *gameState, asked engine.Event, r Reading) error {
	e := asked
	if err := t.v.For(s.me.Opponent()).readReading(r, &e); err != nil {
		return err
	}
	if !slices.Equal(e.Cells, asked.Cells) || e.Class != asked.Class || e.YesNo != asked.YesNo || e.OfMiss != asked.OfMiss || e.At != asked.At {
		return refuse(ErrSequence, "the reading is not of the question that awaits an answer").at(r.Cells...)
	}
	err := t.check(&e, !s.loading)
	if err == nil {
		t.applyAnswer(&e)
	}
	return err
}

func (s *Side) applySinkings(t *gameState, classes []string) error {
	v, shots := t.v.For(s.me.Opponent()), t.requests[t.served].Cells
	if len(classes) > len(shots) {
		return refuse(ErrContradiction, "%d shots cannot sink %d ships", len(shots), len(classes))
	}
	for _, class := range slices.SortedFunc(slices.Values(classes), func(a, b string) int { return v.byName[a] - v.byName[b] }) {
		if err := t.accept(Event{Kind: Sank, Player: s.me, Class: class}, false); err != nil {
			return err
		}
	}
	t.served++
	return nil
}

// finish adopts a draft, after giving the answers that it needs of this side.
func (s *Side) finish(t *gameState, needsAnswers bool) (send []Message, r Report) {
	awaited := Nobody
	if needsAnswers {
		unanswered := len(t.log)
		awaited = t.answerRequests()
		if reply := s.ownAnswers(t.since(unanswered, 0)); len(reply.Answers)+len(reply.Readings) > 0 {
			send = []Message{s.say(reply)}
		}
	}
	if awaited != Nobody {
		s.open = t
		return send, Report{}
	}
	if r = t.since(len(s.settled.log), t.moves); t.outcome != nil {
		s.beforeEnd = s.settled
	}
	s.settled, s.open = t, nil
	return send, r
}

func (s *Side) ownAnswers(r Report) Message {
	reply := Message{Action: Answer}
	for e := range r.Events() {
		switch {
		case e.Owner() != s.me:
		case e.Kind == Fired || e.Kind == FiredBack:
			reply.Answers = append(reply.Answers, e.Shot)
		case e.Kind == Counted:
			reply.Readings = append(reply.Readings, e.Reading)
		case e.Kind == Sank:
			reply.Sunk = append(reply.Sunk, e.Class)
		}
	}
	return reply
}

// say numbers and keeps a message of this side's.
func (s *Side) say(m Message) Message {
	m.From, m.N = s.me, s.count[s.me.index()]+1
	s.keep(keptMessage{Message: m})
	return m.clone()
}

func (s *Side) keep(m keptMessage) {
	s.messages = append(s.messages, keptMessage{m.clone(), m.Noted})
	s.count[m.From.index()] = m.N
}

// clone returns a deep copy in which empty lists are nil.
func (m Message) clone() Message {
	m.Cells, m.Voided, m.Answers, m.Readings, m.Sunk = cloned(m.Cells), cloned(m.Voided), cloned(m.Answers), cloned(m.Readings), cloned(m.Sunk)
	for i := range m.Answers {
		m.Answers[i].Wreck = cloned(m.Answers[i].Wreck)
	}
	for i, r := range m.Readings {
		if m.Readings[i].Cells = cloned(r.Cells); r.Miss != nil {
			at := *r.Miss
			m.Readings[i].Miss = &at
		}
	}
	return m
}

func cloned[T any](list []T) []T { return append([]T(nil), list...) }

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

// Format prints where the game stands, and under no verb the fleet.
func (s Side) Format(f fmt.State, _ rune) {
	fmt.Fprintf(f, "side of %v in %s", s.me, s.View().get().summary())
}

// MarshalJSON always fails, so that a side is neither shown nor lost by accident:
// use [Side.Save].
func (Side) MarshalJSON() ([]byte, error) {
	return nil, refuse(ErrArgument, "a side holds a fleet: store it with Save")
}
