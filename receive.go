package seabattle

import (
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
)

// What a Side does with the other side's messages.

// Receive takes the next message from the other side, and returns the messages to
// send in reply. The report is empty until a move has all its answers. A message is
// refused, and changes nothing, if it is repeated, out of order or malformed, or if it
// contradicts what is known ([ErrContradiction]).
//
// After the game has ended, Receive still accepts a resignation or a forfeit that the
// other side sent before it learned of the end. That message decides the outcome, so
// that both sides agree, and the last move is cancelled. If one side resigned and the
// other forfeited, the forfeit decides. If both did the same, there is no winner.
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
	m.From = s.Player().Opponent()
	m.N = s.nextNumber(m.From)
	m.Action = Answer
	return s.receive(keptMessage{Message: m, Noted: true})
}

func (s *Side) receive(m keptMessage) (send []Message, r Report, err error) {
	if err := s.checkMessage(&m); err != nil {
		return nil, Report{}, err
	}
	if s.crossesEnd(&m.Message) {
		r, err = s.receiveCrossedQuit(m.Message)
		return nil, r, err
	}
	draft, needsAnswers, err := s.tryMessage(m)
	if err != nil {
		return nil, Report{}, err
	}
	s.keep(m)
	send, r = s.finish(draft, needsAnswers)
	if m.Action.quits() {
		s.beforeEnd = nil // the other side can say no more
	}
	return send, r, nil
}

// checkMessage is an error unless m is the other side's next message, and is well formed.
func (s *Side) checkMessage(m *keptMessage) error {
	if err := s.usable(); err != nil {
		return err
	}
	other := s.me.Opponent()
	next := s.nextNumber(other)
	// A side that has quit has refused the messages that came before the other's quit.
	maySkip := s.crossesEnd(&m.Message) && s.ownQuit() != nil
	switch {
	case m.From != other:
		return refuse(ErrArgument, "the message is from %v, and the other side is %v", m.From, other)
	case m.N < next || m.N > next && !maySkip:
		return refuse(ErrSequence, "this is message %d, and message %d is awaited", m.N, next)
	case !m.wellFormed():
		return refuse(ErrArgument, "the message has fields that do not go with the action %q", m.Action)
	}
	return nil
}

func (s *Side) tryMessage(m keptMessage) (draft *gameState, needsAnswers bool, err error) {
	if m.Action == Answer {
		draft, err = s.tryAnswers(m)
		return draft, true, err
	}
	move := m.move()
	return s.tryMove(&move, m.Voided)
}

// tryAnswers tries a message's answers on a draft: all that are awaited of the
// other player or, if it is noted, the next one.
func (s *Side) tryAnswers(m keptMessage) (*gameState, error) {
	if _, over := s.Outcome(); over {
		return nil, refuse(ErrGameOver, "the game is over")
	}
	if s.open == nil {
		return nil, refuse(ErrSequence, "no shot awaits an answer")
	}
	from := source{teller: sideTeller, fresh: !s.loading}
	if m.Noted {
		from.teller = personTeller
	}
	draft := s.draft(s.open)
	for {
		from.asked = draft.awaited()
		if from.asked == nil || ownerOf(&from.asked.Event) != m.From {
			break
		}
		if err := draft.acceptNextAnswer(&m.Message, from); err != nil {
			return nil, err
		}
		if m.Noted {
			break
		}
	}
	switch {
	case len(m.Answers) > 0:
		return nil, s.Variant().errNotAsked(m.Answers[0].At)
	case len(m.Readings)+len(m.Sunk) > 0:
		return nil, refuse(ErrSequence, "no such reading or sinking is awaited")
	}
	return draft, nil
}

// acceptNextAnswer removes from a message what answers the request in from, and applies it.
func (s *gameState) acceptNextAnswer(m *Message, from source) error {
	if from.asked.Kind == engine.Sank {
		sunk := m.Sunk
		m.Sunk = nil
		return s.acceptSinkings(from.asked, sunk)
	}
	answer, err := m.takeAnswer(s.v.For(m.From), from.asked)
	if err != nil {
		return err
	}
	return s.acceptAnswer(answer, from)
}

// acceptSinkings applies sinkings in the fleet's order, as a referee announces them.
func (s *gameState) acceptSinkings(asked *request, classes []string) error {
	if shots := len(asked.Cells); len(classes) > shots {
		return refuse(ErrContradiction, "%d shots cannot sink %d ships", shots, len(classes))
	}
	v := s.v.For(ownerOf(&asked.Event))
	inFleetOrder := func(a, b string) int {
		i, _ := v.findClass(a)
		j, _ := v.findClass(b)
		return i - j
	}
	for _, class := range slices.SortedFunc(slices.Values(classes), inFleetOrder) {
		if err := s.accept(Event{Kind: Sank, Player: Player(asked.Player), Class: class}, false); err != nil {
			return err
		}
	}
	s.served++
	return nil
}

// crossesEnd reports whether m is a quit that was sent before its sender heard of the game's end.
func (s *Side) crossesEnd(m *Message) bool { return s.beforeEnd != nil && m.Action.quits() }

// ownQuit is this side's resignation or forfeit, if that was the last message.
func (s *Side) ownQuit() *Message {
	if len(s.messages) == 0 {
		return nil
	}
	last := &s.messages[len(s.messages)-1].Message
	if last.From != s.me || !last.Action.quits() {
		return nil
	}
	return last
}

// receiveCrossedQuit takes back the move that ended the game, and ends it by the quit.
func (s *Side) receiveCrossedQuit(m Message) (Report, error) {
	if err := checkName(m.Why); err != nil {
		return Report{}, err.in("Why")
	}
	quitter, outcome := s.judgeCrossedQuit(m)
	ended := s.beforeEnd.clone()
	logged := len(ended.log)
	ended.end(quitter, &outcome)
	s.keep(keptMessage{Message: m})
	s.settled = ended
	s.beforeEnd = nil
	return ended.since(logged, ended.moves), nil
}

// judgeCrossedQuit gives the same ending on both sides, whichever of them asks.
func (s *Side) judgeCrossedQuit(m Message) (quitter Player, outcome Outcome) {
	var own Message
	if quit := s.ownQuit(); quit != nil {
		own = *quit
	}
	switch {
	case own.Action == Resign && m.Action == Resign:
		return First, Outcome{Reason: Resigned}
	case own.Action == Forfeit && m.Action == Forfeit:
		return First, Outcome{Reason: Void, Why: "both players forfeited"}
	case own.Action == Forfeit:
		return s.me, Outcome{m.From, Forfeited, own.Why}
	case m.Action == Forfeit:
		return m.From, Outcome{s.me, Forfeited, m.Why}
	}
	return m.From, Outcome{s.me, Resigned, ""}
}
