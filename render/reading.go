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
// A class that the text leaves out was not hit. With no questions, it reads
// sinkings alone: "the cruiser", "none". It refuses what [Wording.ParseAnswer]
// does, and a text that leaves a number open.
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
	return readings, told.sunk, nil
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
	says    role // of roleResult, roleYes, roleNo and roleFound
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

// totals is all that an answer tells.
type totals struct {
	numbers    []int          // of no class, in the order said
	byClass    map[string]int // hits
	sunk       []string
	some, none bool // said with no number
	open       bool // a class is sunk, and its hits are not told
}

// addUp joins claims, and reports whether they have one sense.
func addUp(claims []claim, namesAreSunk, missMeansNone bool) (t totals, ok bool) {
	t.byClass = map[string]int{}
	var sunk []seabattle.Class
	bareNames := false
	for i, c := range claims {
		if c.says&roleMiss != 0 && missMeansNone {
			if len(c.numbers) > 0 && c.says&roleHit == 0 { // "мимо три"
				continue
			}
			c.says = c.says&^roleMiss | roleNo
		}
		if c.onlyNames() && namesAreSunk {
			c.says = roleSunk
		}
		if c.says&roleSunk != 0 && len(c.classes) == 0 { // "two on the cruiser, sunk"
			if i == 0 || len(claims[i-1].classes) != 1 || len(c.numbers) > 0 {
				return t, false
			}
			sunk = append(sunk, claims[i-1].classes[0])
			continue
		}
		if c.says&roleNo != 0 && (len(c.numbers) > 0 || c.says&(roleHit|roleSunk|roleYes) != 0) ||
			len(c.classes) > 0 && len(c.numbers) > 0 && len(c.classes) != len(c.numbers) {
			return t, false
		}
		if len(c.classes) == 0 {
			t.numbers = append(t.numbers, c.numbers...)
			t.none = t.none || c.says&roleNo != 0 || c.says == roleNot && namesAreSunk
			t.some = t.some || c.says&(roleHit|roleYes|roleFound) != 0 && len(c.numbers) == 0
		}
		bareNames = bareNames || c.onlyNames()
		for k, class := range c.classes {
			n := 1
			if len(c.numbers) > 0 {
				n = c.numbers[k]
			}
			switch {
			case c.says&roleNo != 0:
				t.byClass[class.Name] += 0
			case c.says&roleSunk == 0:
				t.byClass[class.Name] += n
			case len(c.numbers) > 0 && c.says&(roleHit|roleFound) != 0:
				t.byClass[class.Name] += n
				sunk = append(sunk, class)
			case n > class.Count:
				return t, false
			default: // "sank two destroyers"
				sunk = append(sunk, slices.Repeat([]seabattle.Class{class}, n)...)
			}
			if len(sunk) > seabattle.MaxPieces {
				return t, false
			}
		}
	}
	told := map[string]bool{}
	for name := range t.byClass {
		told[name] = true
	}
	for _, class := range sunk {
		t.sunk = append(t.sunk, class.Name)
		if !told[class.Name] && class.Size == 1 {
			t.byClass[class.Name]++
		}
		t.open = t.open || t.byClass[class.Name] == 0
	}
	// In "cruiser, destroyer sunk" the cruiser may be sunk too.
	return t, !bareNames || len(sunk) == 0
}

// answer gives a count for each question, if the totals settle them all.
func (t totals) answer(asked []seabattle.Question) (counts []int, ok bool) {
	counts = make([]int, len(asked))
	hits := 0
	for _, n := range t.byClass {
		hits += n
	}
	found := t.some || hits > 0 || len(t.sunk) > 0 || slices.ContainsFunc(t.numbers, func(n int) bool { return n > 0 })
	switch {
	case len(asked) == 0:
		return nil, len(t.numbers) == 0 && hits <= len(t.sunk) && t.none != (len(t.sunk) > 0)
	case t.none && found:
		return nil, false
	case !found:
		return counts, t.none || len(t.numbers)+len(t.byClass) > 0
	case len(t.numbers) == len(asked) && len(t.byClass) == 0 && (len(asked) > 1 || asked[0].Class == ""):
		return t.numbers, !t.open || slices.Max(t.numbers) >= len(t.sunk)
	case len(asked) == 1 && asked[0].YesNo && (asked[0].Class == "" || len(t.byClass) == 0):
		return []int{1}, len(t.numbers) <= 1
	case len(asked) == 1 && len(t.numbers) == 1 && len(t.byClass) == 0:
		return t.numbers, true
	case len(asked) == 1 && asked[0].Class == "" && len(t.numbers) == 1:
		return t.numbers, t.numbers[0] >= hits
	case t.open || hits == 0 || len(t.numbers) > 1 || len(t.numbers) == 1 && t.numbers[0] != hits:
		return nil, false
	}
	placed := 0
	for i, q := range asked {
		if counts[i] = t.byClass[q.Class]; q.Class == "" {
			counts[i] = hits
		}
		placed += counts[i]
	}
	return counts, placed == hits
}
