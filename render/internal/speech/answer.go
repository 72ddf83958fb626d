package speech

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Answer reads what was said to the shot at a cell.
func (r Reader) Answer(at seabattle.Coord, text string) (seabattle.Shot, error) {
	if err := checkLength(text); err != nil {
		return seabattle.Shot{}, err
	}
	m := r.listenForAnswer(clean(text))
	mayHaveTwoParts := m.hasNumberAfterAnswer()
	shot, err := m.answer(at)
	if err == nil || !mayHaveTwoParts {
		return shot, err
	}
	if answer, _, ok := r.split(m.utterance); ok {
		return r.listenForAnswer(answer).answer(at)
	}
	return seabattle.Shot{}, err
}

// listenForAnswer is listen with the names of the classes.
func (r Reader) listenForAnswer(said utterance) *message {
	var classes []string
	for _, class := range r.classes() {
		classes = append(classes, class.Name)
	}
	m := r.listen(said, r.Dictionary.classNames(classes))
	m.dropCodes()
	// A word that is both a result and a class is the result, unless another is.
	hasResult := slices.ContainsFunc(m.terms, func(t term) bool { return t.is(roleResult) && t.name == "" })
	for i, t := range m.terms {
		switch {
		case t.name == "":
		case t.is(roleResult) && !hasResult:
			m.terms[i].meaning = &meaning{roles: t.roles & roleResult}
			hasResult = true
		default:
			m.terms[i].meaning = &meaning{roles: t.roles & (roleClass | roleShared), name: t.name}
		}
	}
	return m
}

// answer reads one result, and the class if one is named.
func (m *message) answer(at seabattle.Coord) (seabattle.Shot, error) {
	if len(m.terms) == 1 && m.is(0, roleWithheld) {
		return seabattle.Shot{At: at, Result: seabattle.Withheld}, nil
	}
	if !m.missMeansNone() && m.hasAnywhere(roleMiss) {
		m.dropReading()
	}
	m.markSizes(false)
	if err := m.checkNotEarlier(answering); err != nil {
		return seabattle.Shot{}, err
	}
	if err := m.dropCell(at); err != nil {
		return seabattle.Shot{}, err
	}
	if !m.hasAnywhere(answering) {
		return seabattle.Shot{}, m.smallTalk("no-answer", m.input)
	}
	if err := m.checkStatement(answering, idle|roleDenial); err != nil {
		return seabattle.Shot{}, err
	}
	result, err := m.result()
	if err != nil {
		return seabattle.Shot{}, err
	}
	return m.withClass(seabattle.Shot{At: at, Result: result})
}

// withClass adds the class that the message names, which may settle the result.
func (m *message) withClass(shot seabattle.Shot) (seabattle.Shot, error) {
	class, err := m.classIn(0, len(m.terms))
	switch {
	case err != nil:
		return seabattle.Shot{}, err
	case class.Name == "":
	case shot.Result == seabattle.Miss:
		return seabattle.Shot{}, m.allUnclear("two-answers")
	case !class.Role.IsShip():
		shot.Result = seabattle.Triggered
	case class.Size == 1:
		shot.Result = seabattle.Sunk
	case shot.Result == 0:
		return seabattle.Shot{}, m.allUnclear("no-result")
	}
	shot.Class = class.Name
	return shot, nil
}

// missMeansNone is false where a miss may come with a count of its own.
func (r Reader) missMeansNone() bool {
	rule := r.Variant.Rules().Answering
	_, blind := rule.(seabattle.BlindSalvo)
	return rule == nil || blind
}

// dropReading passes over the count that comes with a miss.
func (m *message) dropReading() {
	for i, t := range m.terms {
		inCell := m.is(i-1, roleLetter) && (m.glued(i) || !m.terms[i-1].ordinary)
		if t.is(roleNumber|roleFound) && !t.is(roleResult) && !inCell {
			m.terms[i].meaning = fillerWord
		}
	}
}

// dropCell takes the shot's own cell out of its answer, and refuses any other.
func (m *message) dropCell(at seabattle.Coord) error {
	for _, this := range m.mentions() {
		if this.form != plainForm {
			continue
		}
		if c, err := m.locate(this); err != nil || c != at {
			return m.unclear("other-cell", this.start, this.end)
		}
		for i := this.start; i < this.end; i++ {
			m.terms[i].meaning = fillerWord
		}
	}
	return nil
}
