package seabattle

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

// move is the move that the message makes, unless it is an Answer.
func (m *Message) move() Move {
	return Move{Player: m.From, Action: m.Action, Cells: m.Cells, Why: m.Why, Ability: m.Ability}
}

// wellFormed reports whether the message has only fields that go with its action.
func (m *keptMessage) wellFormed() bool {
	rest := m.Message
	switch m.Action {
	case Shoot, Disclose:
		rest.Cells = nil
	case Use:
		rest.Cells, rest.Ability = nil, ""
	case Relocate:
		rest.Voided = nil
	case Forfeit:
		rest.Why = ""
	case Answer:
		rest.Answers, rest.Readings = nil, nil
		rest.Sunk = nil
	case Resign:
	}
	isAnswer := m.Noted || len(m.Answers)+len(m.Readings) > 0
	return isAnswer == (m.Action == Answer) && rest.saysNothing()
}

// saysNothing reports whether the message has no more than its sender, number and action.
func (m *Message) saysNothing() bool {
	listed := len(m.Cells) + len(m.Voided) + len(m.Answers) + len(m.Readings) + len(m.Sunk)
	return listed == 0 && m.Why == "" && m.Ability == ""
}

// clone returns a deep copy in which empty lists are nil.
func (m Message) clone() Message {
	m.Cells = cloned(m.Cells)
	m.Voided = cloned(m.Voided)
	m.Sunk = cloned(m.Sunk)
	m.Answers = cloned(m.Answers)
	for i, shot := range m.Answers {
		m.Answers[i].Wreck = cloned(shot.Wreck)
	}
	m.Readings = cloned(m.Readings)
	for i, r := range m.Readings {
		m.Readings[i].Cells = cloned(r.Cells)
		if r.Miss != nil {
			at := *r.Miss
			m.Readings[i].Miss = &at
		}
	}
	return m
}

// answersOf gathers what a report says of owner's board into a message.
func answersOf(owner Player, r Report) Message {
	m := Message{Action: Answer}
	for e := range r.Events() {
		switch {
		case e.Owner() != owner:
		case e.Kind.isShot():
			m.Answers = append(m.Answers, e.Shot)
		case e.Kind == Counted:
			m.Readings = append(m.Readings, e.Reading)
		case e.Kind == Sank:
			m.Sunk = append(m.Sunk, e.Class)
		}
	}
	return m
}

// takeAnswer is a step of the reverse: it removes from the message the answer to
// an awaited shot or question on v's board, and returns it as an event.
func (m *Message) takeAnswer(v *Variant, asked *request) (Event, error) {
	answer := Event{Kind: EventKind(asked.Kind)}
	switch {
	case answer.Kind == Counted && len(m.Readings) == 0:
		cells := v.coordsOf(asked.Cells)
		return answer, refuse(ErrCellCount, "the reading of %s is missing", v.formatCells(cells...)).at(cells...)
	case answer.Kind == Counted:
		answer.Reading = m.Readings[0]
		m.Readings = m.Readings[1:]
	case len(m.Answers) == 0:
		at := v.coordOf(asked.At)
		return answer, refuse(ErrCellCount, "the answer for %s is missing", v.formatCells(at)).at(at)
	default:
		answer.Shot = m.Answers[0]
		m.Answers = m.Answers[1:]
	}
	return answer, nil
}
