package render

import "strings"

// mentions finds all that has the form of a cell.
func (w Wording) mentions(m *message) []mention {
	m.dropCodes()
	m.dropItemNumbers()
	var all []mention
	for i := 0; i < len(m.terms); i++ {
		for _, form := range []func(*message, int) (mention, bool){w.labelled, w.letterFirst, w.numberFirst, w.twoNumbers} {
			if found, ok := form(m, i); ok {
				all, i = append(all, found), found.end-1
				break
			}
		}
	}
	return all
}

// dropCodes takes the meaning from letters and digits that are glued into
// something other than cells or a size: "mp3", "b2b", "3rd".
func (m *message) dropCodes() {
	for start := 0; start < len(m.terms); {
		end := start + 1
		for m.glued(end) {
			end++
		}
		cells := (end-start)%2 == 0
		for i := start; i < end; i += 2 {
			cells = cells && m.is(i, roleLetter) && m.is(i+1, roleNumber)
		}
		pair := end-start == 2 && m.is(start, roleNumber) && m.is(start+1, roleLetter|roleDeck)
		for i := start; i < end && end-start > 1 && !cells && !pair; i++ {
			if m.is(i, roleLetter|roleNumber) {
				m.terms[i].meaning = unknownWord
			}
		}
		start = end
	}
}

// dropItemNumbers passes over the numbers of a list such as "1. A1 2. C3".
func (m *message) dropItemNumbers() {
	next := 1
	for i, t := range m.terms {
		if t.is(roleNumber) && t.number == next && !m.glued(i) && m.is(i+1, roleLetter) && m.glued(i+2) &&
			!m.is(i-1, roleLetter) && (m.gap(i+1) == ". " || m.gap(i+1) == ") ") && (i == 0 || next > 1 || m.pause(i)) {
			m.terms[i].meaning, next = leadWord, next+1
		}
	}
}

// spaced reports whether spaces alone stand before the term at i.
func (m *message) spaced(i int) bool {
	return i < len(m.terms) && m.gap(i) != "" && strings.Trim(m.gap(i), " \t") == ""
}

// joined reports whether the term at i may be the second half of a cell, with at
// most one of the marks before it.
func (m *message) joined(i int, marks string) bool {
	if i >= len(m.terms) {
		return false
	}
	gap := strings.Trim(m.gap(i), " \t")
	return len(gap) <= 1 && strings.Contains(marks, gap)
}

// loose reports whether the term at i is a number that belongs to no letter after it.
func (m *message) loose(i int) bool { return m.is(i, roleNumber) && !m.glued(i+1) }

// numberAt reads a number, and says where it ends. "One zero" is always 10. With
// compound, "one two" is 12 and "twenty one" is 21.
func (m *message) numberAt(i int, compound bool) (n, end int) {
	n = m.terms[i].number
	if m.glued(i) || !m.loose(i+1) || m.terms[i+1].number > 9 {
		return n, i + 1
	}
	next, isWord := m.terms[i+1].number, m.text[m.terms[i].start] > '9'
	switch {
	case n >= 1 && n <= 9 && m.spaced(i+1) && (next == 0 || compound):
		return n*10 + next, i + 2
	case compound && isWord && n >= 20 && n%10 == 0 && next > 0 && m.joined(i+1, "-"):
		return n + next, i + 2
	}
	return n, i + 1
}

// letterFirst reads "B7", "B-7" and "bravo seven".
func (w Wording) letterFirst(m *message, i int) (mention, bool) {
	if !m.is(i, roleLetter) || !m.is(i+1, roleNumber) || !m.joined(i+1, "-,:.") || m.glued(i+2) && !m.glued(i+1) {
		return mention{}, false
	}
	found := mention{start: i, letter: m.terms[i].meaning}
	found.number, found.end = m.numberAt(i+1, true)
	switch {
	case m.glued(i + 1):
	case m.is(i, roleAt):
		// In "в 8 4" the letter is a preposition, unless В84 is a cell too.
		found.form = barestForm
		if _, isPair := w.twoNumbers(m, i+1); isPair {
			if _, err := w.locate(m, found); err != nil || found.end == i+2 {
				return mention{}, false
			}
			found.number, found.end = m.numberAt(i+1, false)
		}
	case m.terms[i].ordinary && m.gap(i+1) != "-" || m.pause(i+1):
		found.form = casualForm
	}
	return found, true
}

// numberFirst reads "7B" and "seven bravo".
func (w Wording) numberFirst(m *message, i int) (mention, bool) {
	if !m.is(i, roleNumber) {
		return mention{}, false
	}
	n, at := m.numberAt(i, true)
	if !m.is(at, roleLetter) || !m.joined(at, "-") {
		return mention{}, false
	}
	startsNext := m.is(at+1, roleNumber) && m.joined(at+1, "-")
	if !m.glued(at) && (startsNext || m.terms[at].ordinary && !m.pause(at+1)) {
		return mention{}, false
	}
	return mention{start: i, end: at + 1, letter: m.terms[at].meaning, number: n, form: casualForm}, true
}

// twoNumbers reads "8 4", where the first stands for the letter. In a longer row
// of numbers, the pairs must be marked off: "8 4, 3 2".
func (w Wording) twoNumbers(m *message, i int) (mention, bool) {
	if !m.loose(i) {
		return mention{}, false
	}
	first, at := m.numberAt(i, false)
	if !m.loose(at) || !m.joined(at, "-,;") {
		return mention{}, false
	}
	second, end := m.numberAt(at, false)
	runsOn := func(gap, other int) bool {
		return m.is(other, roleNumber) && strings.Trim(m.gap(gap), " ") == strings.Trim(m.gap(at), " ")
	}
	found := mention{start: i, end: end, letter: &meaning{number: first}, number: second, form: barestForm}
	return found, !runsOn(i, i-1) && !runsOn(end, end)
}

// labelled reads "column B, row 7", "B row 7" and "row 4 column 8".
func (w Wording) labelled(m *message, i int) (mention, bool) {
	const axis = roleRow | roleColumn
	if !m.is(i, axis) && !m.is(i+1, axis) {
		return mention{}, false
	}
	var values [2]*meaning
	var axes [2]role
	at := i
	for half := range values {
		if m.is(at, axis) {
			axes[half], at = m.terms[at].roles&axis, at+1
		}
		switch {
		case m.is(at, roleLetter) && (axes[half] != 0 || !m.terms[at].ordinary):
			values[half], at = m.terms[at].meaning, at+1
		case m.is(at, roleNumber) && axes[half] != 0:
			values[half] = new(meaning)
			values[half].number, at = m.numberAt(at, true)
		default:
			return mention{}, false
		}
	}
	lettered := roleColumn
	if w.Variant.Scheme().LetteredRows() {
		lettered = roleRow
	}
	if values[1].is(roleLetter) || !values[0].is(roleLetter) && axes[0] != lettered {
		values[0], values[1] = values[1], values[0]
	}
	return mention{start: i, end: at, letter: values[0], number: values[1].number}, axes[0] != axes[1] && !values[1].is(roleLetter)
}
