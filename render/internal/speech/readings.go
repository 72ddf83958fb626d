package speech

import (
	"errors"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
)

// counting are the words that make a clause part of the reply to a question.
const counting = answering | roleNumber | roleYes | roleDenial | roleFound

// Readings reads the reply to the questions of a house rule: one reading for each
// question, and the class of each ship that is said to be sunk.
func (r Reader) Readings(asked []seabattle.Question, text string) ([]seabattle.Reading, []string, error) {
	if err := checkLength(text); err != nil {
		return nil, nil, err
	}
	m := r.listenForAnswer(clean(text))
	m.markSizes(true)
	if err := m.checkReply(wanted(asked)); err != nil {
		return nil, nil, err
	}
	claims, err := m.claims()
	if err != nil {
		return nil, nil, err
	}
	told, oneSense := addUp(claims, len(asked) == 0, r.missMeansNone())
	counts, settled := told.answer(r.withOwnNames(asked))
	corrected := len(claims) > 1 && m.has(1, len(m.terms), roleCorrection)
	if !oneSense || !settled || corrected {
		return nil, nil, m.allUnclear(wanted(asked))
	}
	var sunk []string
	for _, class := range told.sunk {
		sunk = append(sunk, class.Name)
	}
	return readingsOf(asked, counts), sunk, nil
}

// withOwnNames spells the class of each question as the fleet does.
func (r Reader) withOwnNames(asked []seabattle.Question) []seabattle.Question {
	asked = slices.Clone(asked)
	classes := r.classes()
	for i, q := range asked {
		isNamed := func(c seabattle.Class) bool { return strings.EqualFold(c.Name, q.Class) }
		if k := slices.IndexFunc(classes, isNamed); k >= 0 {
			asked[i].Class = classes[k].Name
		}
	}
	return asked
}

func readingsOf(asked []seabattle.Question, counts []int) []seabattle.Reading {
	var readings []seabattle.Reading
	for i, q := range asked {
		q.Cells = slices.Clone(q.Cells)
		count := counts[i]
		if q.YesNo {
			count = min(count, 1)
		}
		readings = append(readings, seabattle.Reading{Question: q, Count: count})
	}
	return readings
}

// wanted is the reason to give when a text does not answer the questions.
func wanted(asked []seabattle.Question) string {
	switch {
	case len(asked) == 0:
		return "want-sunk"
	case asked[0].Class != "":
		return "want-classes"
	case asked[0].YesNo:
		return "want-yes-no"
	}
	return "want-number"
}

// checkReply refuses small talk, doubt, a question, and a remark on an earlier shot.
func (m *message) checkReply(reason string) error {
	if err := m.checkNotEarlier(counting); err != nil {
		return err
	}
	err := m.checkStatement(counting, idle)
	if !m.hasAnywhere(counting) || errors.Is(err, m.SmallTalk) {
		return m.smallTalk(reason, m.input)
	}
	if err != nil {
		return m.allUnclear(reason)
	}
	for start, end := range m.clauses {
		ending := m.quote(end-1, end) + m.gap(end)
		if end-start > 1 && m.has(start, end, counting) && isQuestion(ending) {
			return m.smallTalk("question", m.quote(start, end))
		}
	}
	return nil
}
