package speech

import "github.com/seabattle/seabattle"

// checkNotEarlier refuses a remark on an earlier shot, which has the words of an
// answer: "that one was already sunk", "sunk, last turn". A remark that comes
// first sets the time for what follows: "you already tried that, it was a miss".
func (m *message) checkNotEarlier(subject role) error {
	firstAnswer := m.find(0, len(m.terms), subject)
	if firstAnswer < 0 {
		return nil
	}
	for start, end := range m.clauses {
		if !m.has(start, end, roleEarlier) {
			continue
		}
		if end <= firstAnswer && m.has(start, end, roleFire|roleRemark) {
			return m.unclear("earlier-shot", start, end)
		}
		standsAlone := m.findOther(start, end, roleEarlier) < 0
		if !standsAlone && !m.has(start, end, subject) {
			continue
		}
		if m.findOther(start, end, ^role(0)) >= 0 { // an unknown word: "I already missed the bus"
			return m.smallTalk("earlier-shot", m.quote(start, end))
		}
		return m.unclear("earlier-shot", start, end)
	}
	return nil
}

// checkStatement refuses doubt anywhere. In a clause with a word of the subject,
// it refuses any word that is not allowed.
func (m *message) checkStatement(subject, allowed role) error {
	for i, t := range m.terms {
		// Without its accent, the Greek "or" is also an article.
		isArticle := t.is(roleFiller) && !m.is(i+1, roleResult|roleNumber|roleNo)
		if t.is(roleDoubt) && !isArticle {
			return m.allUnclear("two-answers")
		}
	}
	for start, end := range m.clauses {
		if !m.has(start, end, subject) {
			continue
		}
		fitting := subject | allowed
		if m.has(start, end, roleSide) {
			fitting |= roleFire // "the computer fires and misses"
		}
		if i := m.findOther(start, end, fitting); i >= 0 {
			return m.smallTalk("unknown-word", m.quote(i, i+1))
		}
	}
	return nil
}

// results is what a message has said and denied so far.
type results struct {
	said, denied role
	corrected    bool // a correction has followed "sunk"
}

// result finds the one result that fits all that is said and denied, or 0 if
// none is spoken of.
func (m *message) result() (seabattle.Result, error) {
	var heard results
	for start, end := range m.clauses {
		if !heard.addClause(m, start, end) {
			return 0, m.allUnclear("two-answers")
		}
	}
	result, ok := heard.only()
	if !ok {
		return 0, m.allUnclear("two-answers")
	}
	return result, nil
}

// addClause takes in a clause, and reports whether it has one sense.
func (r *results) addClause(m *message, start, end int) bool {
	var denial role // waits for the result that it is about
	for _, t := range m.terms[start:end] {
		result := t.roles & roleResult
		if result == 0 {
			denial |= t.roles & roleDenial
			r.corrected = r.corrected || t.is(roleCorrection) && r.said&roleSunk != 0
			continue
		}
		switch {
		case denial&roleNot != 0:
			r.denied |= result
		case denial != 0 && result != roleMiss: // "no you hit" may have lost a comma
			return false
		case r.corrected && result == roleHit: // "sunk, I mean hit"
			return false
		default:
			r.said |= result
		}
		denial = 0
	}
	if denial == 0 {
		return true
	}
	// "Hit... no", "not the cruiser". A denial of something else is small talk.
	takesBack := r.said&^roleMiss != 0 && !m.hasUnknown(start, end)
	return !takesBack && !m.has(start, end, answering)
}

// only is the result that is left, if there is just one.
func (r *results) only() (seabattle.Result, bool) {
	onlyDenials := r.said == 0
	switch {
	case r.said|r.denied == 0:
		return 0, true
	case r.said&r.denied != 0:
		return 0, false
	case r.said == roleMiss, onlyDenials && r.denied&^roleSunk == roleHit:
		return seabattle.Miss, true
	case r.said == roleHit, onlyDenials && r.denied == roleMiss|roleSunk:
		return seabattle.Hit, true
	case r.said&^roleHit == roleSunk:
		return seabattle.Sunk, true
	}
	return 0, false
}
