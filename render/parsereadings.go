package render

import (
	"errors"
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
// sinkings alone: "the cruiser", "none". It refuses doubt, a question, a
// roundabout answer ("not empty", "all but one"), and a text that leaves a number open.
func (w Wording) ParseReadings(asked []seabattle.Question, text string) (readings []seabattle.Reading, sunk []string, err error) {
	if len(text) > seabattle.MaxTextBytes {
		return nil, nil, errTooLong()
	}
	m := w.listenForAnswer(text)
	m.markSizes(true)
	const subject = answering | roleNumber | roleYes | roleNo | roleNot | roleFound
	err = m.checkStatement(subject, idle)
	if !m.has(0, len(m.terms), subject) || errors.Is(err, ErrSmallTalk) {
		return nil, nil, m.smallTalk(wanted(asked), text)
	}
	if err != nil {
		return nil, nil, m.unclear(wanted(asked), 0, len(m.terms))
	}
	for start, end := range m.clauses {
		if end-start > 1 && m.has(start, end, subject) && isQuestion(m.quote(end-1, end)+m.gap(end)) {
			return nil, nil, m.smallTalk("question", m.quote(start, end))
		}
	}
	claims, err := w.claimsIn(m)
	if err != nil {
		return nil, nil, err
	}
	told, oneSense := addUp(claims, len(asked) == 0, w.missMeansNone())
	counts, settled := told.answer(asked)
	if !oneSense || !settled || m.has(1, len(m.terms), roleCorrection) && len(claims) > 1 {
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

	namesFirst bool // a class stands before its number
	unclear    bool
}

func (c claim) onlyNames() bool { return len(c.classes) > 0 && len(c.numbers) == 0 && c.says == 0 }

// claimsIn splits a message at pauses and at "and". Names that "and" joins to a
// claim belong to it.
func (w Wording) claimsIn(m *message) ([]claim, error) {
	var claims []claim
	for start, end := 0, 1; end <= len(m.terms); end++ {
		heading := m.is(end-2, roleNumber) && m.is(end-1, roleHit|roleFound) && strings.Contains(m.gap(end), ":") // "3 hits: 2 on…"
		dash := m.is(end-1, roleClass|roleSize) && m.is(end, roleNumber|roleNo) && m.gap(end) == " - "            // "cruiser - 2"
		if (dash || !m.pause(end)) && !m.is(end, roleAnd) && !heading {
			continue
		}
		c, err := w.claimIn(m, start, end)
		switch last := len(claims) - 1; {
		case err != nil:
			return nil, err
		case c.unclear, last >= 0 && m.is(start, roleAnd) && c.namesFirst && len(claims[last].numbers) < len(claims[last].classes):
			return []claim{{unclear: true}}, nil // in "cruiser and destroyer 2" the number may be of both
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
	c, denying := claim{unclear: isRoundabout(m.terms[start:end])}, false
	// Misses are counted as the first number is: "2 hits 3 misses", or "hit 2 missed 3".
	first := start + slices.IndexFunc(m.terms[start:end], func(t term) bool { return t.is(roleNumber) })
	countOfMisses := [2]role{roleNumber, roleMiss}
	if first > start && m.is(first-1, answering|roleFound) && w.missMeansNone() {
		countOfMisses = [2]role{roleMiss, roleNumber}
	}
	for i := start; i < end; i++ {
		switch t := m.terms[i]; {
		case t.is(countOfMisses[0]) && i+1 < end && m.is(i+1, countOfMisses[1]):
			i++
		case t.is(roleNumber):
			c.namesFirst = len(c.classes) > len(c.numbers)
			c.unclear = c.unclear || denying || m.is(i-1, roleAt) // "not two", "по два" (two each)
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
			c.unclear = true
		case !denying || t.is(roleYes) && !t.is(roleFound):
			c.says |= t.roles & (roleResult | roleYes | roleFound)
		}
	}
	if denying {
		c.unclear = c.unclear || c.says&roleMiss != 0 && w.missMeansNone() // "misses: none"
		c.says = c.says&^roleFound | roleNo
	}
	return c, nil
}

// roundabouts are runs of words that may mean the opposite of their parts.
var roundabouts = [][]role{
	{roleNot, roleNo},               // "not empty"
	{roleNot, roleClass | roleSize}, // "except the carrier"
	{roleNo | roleMiss, roleThen, roleHit | roleFound | roleClass | roleSize}, // "nothing but hits"
	{roleNo, roleRemark, roleHit}, // "no you hit" may have lost a comma
	{roleNo, roleHit, roleClass | roleSize},
	{roleClass | roleSize, roleNo, roleClass | roleSize},
	{roleAll, roleNot | roleThen | roleHit | roleClass | roleSize}, // "all but one", "all on the carrier"
}

func isRoundabout(terms []term) bool {
	const weighty = answering | roleNumber | roleNot | roleNo | roleFound | roleThen | roleRemark | roleAll
	terms = slices.DeleteFunc(slices.Clone(terms), func(t term) bool { return !t.is(weighty) })
	for ; len(terms) > 0; terms = terms[1:] {
		for _, run := range roundabouts {
			if len(run) <= len(terms) && slices.EqualFunc(terms[:len(run)], run, func(t term, r role) bool { return t.is(r) }) {
				return true
			}
		}
	}
	return false
}
