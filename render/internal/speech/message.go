package speech

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render/internal/wording"
)

// term is a word or a phrase of a message, with all that it can mean.
type term struct {
	*meaning
	start, end int
	afterPause bool
	ordinary   bool // a word of the language, whatever letter it may name
}

// message is a text split into terms. Its methods take indexes of terms, and a
// range from i up to j does not include j.
type message struct {
	Reader
	utterance
	terms []term
}

// is reports whether there is a term at i, and it can play one of the roles.
func (m *message) is(i int, r role) bool { return i >= 0 && i < len(m.terms) && m.terms[i].is(r) }

// has reports whether any term from i up to j can play one of the roles.
func (m *message) has(i, j int, r role) bool { return m.find(i, j, r) >= 0 }

// hasAnywhere is has for the whole message.
func (m *message) hasAnywhere(r role) bool { return m.has(0, len(m.terms), r) }

// find gives the first term from i up to j that can play one of the roles, or -1.
func (m *message) find(i, j int, r role) int {
	for ; i < j; i++ {
		if m.terms[i].is(r) {
			return i
		}
	}
	return -1
}

// findOther gives the first term from i up to j that can play none of the roles, or -1.
func (m *message) findOther(i, j int, r role) int {
	for ; i < j; i++ {
		if !m.terms[i].is(r) {
			return i
		}
	}
	return -1
}

func (m *message) hasUnknown(i, j int) bool {
	return slices.ContainsFunc(m.terms[i:j], func(t term) bool { return t.isUnknown() })
}

// gap is the text between the term at i and the one before it.
func (m *message) gap(i int) string {
	switch {
	case i <= 0:
		return m.text[:m.terms[0].start]
	case i >= len(m.terms):
		return m.text[m.terms[len(m.terms)-1].end:]
	}
	return m.text[m.terms[i-1].end:m.terms[i].start]
}

// glued reports whether the term at i touches the one before it, as in "B3".
func (m *message) glued(i int) bool { return i > 0 && i < len(m.terms) && m.gap(i) == "" }

// spaced reports whether spaces alone stand before the term at i.
func (m *message) spaced(i int) bool {
	return i < len(m.terms) && m.gap(i) != "" && strings.Trim(m.gap(i), " \t") == ""
}

// pause reports whether a clause ends before the term at i.
func (m *message) pause(i int) bool { return i <= 0 || i >= len(m.terms) || m.terms[i].afterPause }

// clauses yields the start and the end of each clause.
func (m *message) clauses(yield func(start, end int) bool) {
	start := 0
	for end := 1; end <= len(m.terms); end++ {
		if !m.pause(end) {
			continue
		}
		if !yield(start, end) {
			return
		}
		start = end
	}
}

// quote is the text of the terms from i up to j.
func (m *message) quote(i, j int) string { return m.text[m.terms[i].start:m.terms[j-1].end] }

// unclear refuses the message for what its terms from i up to j say.
func (m *message) unclear(reason string, i, j int) error {
	return m.refusal(reason, m.quote(i, j), nil)
}

// allUnclear refuses the message as a whole.
func (m *message) allUnclear(reason string) error { return m.unclear(reason, 0, len(m.terms)) }

// smallTalk refuses a message that says nothing of the game.
func (m *message) smallTalk(reason, part string) error { return m.refusal(reason, part, m.SmallTalk) }

func (m *message) refusal(reason, part string, cause error) error {
	e := &seabattle.Error{
		Err:    seabattle.ErrSyntax,
		Cause:  cause,
		Input:  m.input,
		Reason: reason,
		Args:   map[string]string{"part": wording.Excerpt(part)},
	}
	e.Detail = wording.Detail(m.Variant, e)
	return e
}
