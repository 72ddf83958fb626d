package render

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
)

// ParseReadings reads what was said to the questions of a house rule. It gives one
// reading for each question, ready for Chart.NoteReading, and the class of each
// ship that is said to be sunk:
//
//   - a sonar: "yes", "nothing there"
//   - a near miss: "two", "miss, 2 nearby"
//   - a blind salvo: "no hits", "2 hits, destroyer sunk", "two on the cruiser and one on the carrier"
//
// For a near miss, set Reading.Miss to the shot's cell before you note it, or the
// chart will not show the number there.
//
// A class that the text leaves out was not hit. With no questions, it reads
// sinkings alone: "the cruiser", "none". It refuses what [Wording.ParseAnswer]
// does, a question, and a text that leaves a number open.
func (w Wording) ParseReadings(asked []seabattle.Question, text string) (readings []seabattle.Reading, sunk []string, err error) {
	if len(text) > seabattle.MaxTextBytes {
		return nil, nil, errTooLong()
	}
	m := w.listenForAnswer(text)
	m.markSizes(true)
	const subject = answering | roleNumber | roleYes | roleNo | roleNot | roleFound
	if !m.has(0, len(m.terms), subject) {
		return nil, nil, m.smallTalk(wanted(asked), text)
	}
	if err := m.checkStatement(subject, idle); err != nil {
		return nil, nil, err
	}
	for start, end := range m.clauses {
		if end-start > 1 && m.has(start, end, subject) && isQuestion(m.gap(end)) {
			return nil, nil, m.smallTalk("question", m.quote(start, end))
		}
	}
	claims, err := w.claimsIn(m)
	if err != nil {
		return nil, nil, err
	}
	told, ok := addUp(claims, len(asked) == 0, w.missMeansNone())
	if !ok || m.has(1, len(m.terms), roleCorrection) && len(claims) > 1 {
		return nil, nil, m.unclear("two-readings", 0, len(m.terms))
	}
	counts, ok := told.answer(asked)
	if !ok {
		return nil, nil, m.unclear(wanted(asked), 0, len(m.terms))
	}
	for i, q := range asked {
		if q.Cells = slices.Clone(q.Cells); q.YesNo {
			counts[i] = min(counts[i], 1)
		}
		readings = append(readings, seabattle.Reading{Question: q, Count: counts[i]})
	}
	for _, class := range told.sunk {
		sunk = append(sunk, class.Name)
	}
	return readings, sunk, nil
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

// missMeansNone is false where a miss may come with a count of its own.
func (w Wording) missMeansNone() bool {
	rule := w.Variant.Rules().Answering
	_, blind := rule.(seabattle.BlindSalvo)
	return rule == nil || blind
}

// claim is one part of an answer: "two hits on the cruiser", "no", "sunk".
type claim struct {
	classes []seabattle.Class
	numbers []int
	says    role // of roleResult, roleYes, roleNo and roleFound; roleNot for "not sunk"
}

func (c claim) onlyNames() bool { return len(c.classes) > 0 && len(c.numbers) == 0 && c.says == 0 }

// claimsIn splits a message at pauses and at "and". Names that "and" joins to a
// claim belong to it.
func (w Wording) claimsIn(m *message) ([]claim, error) {
	var claims []claim
	for start, end := 0, 1; end <= len(m.terms); end++ {
		heading := m.is(end-2, roleNumber) && m.is(end-1, roleHit|roleFound) && strings.Contains(m.gap(end), ":") // "3 hits: 2 on…"
		if !m.pause(end) && !m.is(end, roleAnd) && !heading {
			continue
		}
		c, err := w.claimIn(m, start, end)
		switch last := len(claims) - 1; {
		case err != nil:
			return nil, err
		case last >= 0 && m.is(start, roleAnd) && (c.onlyNames() || claims[last].onlyNames() && len(c.numbers) == 0):
			claims[last].classes, claims[last].says = append(claims[last].classes, c.classes...), claims[last].says|c.says
		case len(c.classes)+len(c.numbers) > 0 || c.says != 0:
			claims = append(claims, c)
		}
		start = end
	}
	return claims, nil
}

func (w Wording) claimIn(m *message, start, end int) (claim, error) {
	var c claim
	denying := false
	for i := start; i < end; i++ {
		switch t := m.terms[i]; {
		case t.is(roleNumber) && i+1 < end && m.is(i+1, roleMiss): // "3 misses"
			i++
		case t.is(roleNumber) && denying: // "not two"
			return c, m.unclear("two-readings", start, end)
		case t.is(roleNumber):
			c.numbers = append(c.numbers, t.number)
		case t.is(roleClass | roleSize):
			class, err := w.classIn(m, i, i+1)
			if err != nil {
				return c, err
			}
			c.classes = append(c.classes, class)
		case t.is(roleNot | roleNo):
			denying = true
		case denying && t.is(roleSunk):
			c.says, denying = c.says|roleNot, false
		case denying && t.is(roleMiss):
			return c, m.unclear("two-readings", start, end)
		case !denying || t.is(roleYes) && !t.is(roleFound):
			c.says |= t.roles & (roleResult | roleYes | roleFound)
		}
	}
	if denying {
		c.says = c.says&^roleFound | roleNo
	}
	return c, nil
}
