package speech

import "strings"

// mention is a run of terms, from start up to end, that has the form of a cell.
type mention struct {
	start, end int
	letter     *meaning // or the number that stands for it
	number     int
	form       mentionForm
}

// mentionForm says how much a mention needs around it to count as a cell.
type mentionForm int

const (
	plainForm  mentionForm = iota // "B7", "B seven": hardly anything else
	casualForm                    // "a 5", "3d": also found in ordinary sentences
	barestForm                    // "8 4", "в 5": more often a score or a time
)

// mentions finds all that has the form of a cell.
func (m *message) mentions() []mention {
	m.dropCodes()
	m.dropItemNumbers()
	var all []mention
	for i := 0; i < len(m.terms); {
		found, ok := m.mentionAt(i)
		if !ok {
			i++
			continue
		}
		all = append(all, found)
		i = found.end
	}
	return all
}

func (m *message) mentionAt(i int) (mention, bool) {
	if found, ok := m.labelled(i); ok {
		return found, true
	}
	if found, ok := m.letterFirst(i); ok {
		return found, true
	}
	if found, ok := m.numberFirst(i); ok {
		return found, true
	}
	return m.twoNumbers(i)
}

// dropItemNumbers passes over the numbers of a list such as "1. A1 2. C3".
func (m *message) dropItemNumbers() {
	next := 1
	for i, t := range m.terms {
		mayStartHere := next > 1 || m.pause(i)
		if t.is(roleNumber) && t.number == next && mayStartHere && m.isItemNumber(i) {
			m.terms[i].meaning = leadWord
			next++
		}
	}
}

func (m *message) isItemNumber(i int) bool {
	standsAlone := !m.glued(i) && !m.is(i-1, roleLetter)
	beforeCell := m.is(i+1, roleLetter) && m.glued(i+2)
	gap := m.gap(i + 1)
	hasMark := gap == ". " || gap == ") "
	return standsAlone && beforeCell && hasMark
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
	digit := m.terms[i+1].number
	isWord := m.text[m.terms[i].start] > '9'
	twoDigits := n >= 1 && n <= 9 && m.spaced(i+1)
	tens := isWord && n >= 20 && n%10 == 0
	switch {
	case twoDigits && (digit == 0 || compound):
		return n*10 + digit, i + 2
	case compound && tens && digit > 0 && m.joined(i+1, "-"):
		return n + digit, i + 2
	}
	return n, i + 1
}

// letterFirst reads "B7", "B-7" and "bravo seven".
func (m *message) letterFirst(i int) (mention, bool) {
	if !m.is(i, roleLetter) || !m.is(i+1, roleNumber) || !m.joined(i+1, "-,:.") {
		return mention{}, false
	}
	if m.glued(i+2) && !m.glued(i+1) { // the number belongs to the next letter
		return mention{}, false
	}
	found := mention{start: i, letter: m.terms[i].meaning}
	found.number, found.end = m.numberAt(i+1, true)
	mayBeWord := m.terms[i].ordinary && m.gap(i+1) != "-"
	switch {
	case m.glued(i + 1):
	case m.is(i, roleAt):
		return m.afterPreposition(found)
	case mayBeWord || m.pause(i+1):
		found.form = casualForm
	}
	return found, true
}

// afterPreposition looks again at a mention whose letter is also a preposition.
// In "в 8 4" it is the preposition, unless В84 is a cell too.
func (m *message) afterPreposition(found mention) (mention, bool) {
	found.form = barestForm
	number := found.start + 1
	if _, isPair := m.twoNumbers(number); !isPair {
		return found, true
	}
	if _, err := m.locate(found); err != nil || found.end == number+1 {
		return mention{}, false
	}
	found.number, found.end = m.numberAt(number, false)
	return found, true
}

// numberFirst reads "7B" and "seven bravo".
func (m *message) numberFirst(i int) (mention, bool) {
	if !m.is(i, roleNumber) {
		return mention{}, false
	}
	n, letter := m.numberAt(i, true)
	if !m.is(letter, roleLetter) || !m.joined(letter, "-") {
		return mention{}, false
	}
	startsNext := m.is(letter+1, roleNumber) && m.joined(letter+1, "-")
	mayBeWord := m.terms[letter].ordinary && !m.pause(letter+1)
	if !m.glued(letter) && (startsNext || mayBeWord) {
		return mention{}, false
	}
	return mention{start: i, end: letter + 1, letter: m.terms[letter].meaning, number: n, form: casualForm}, true
}

// twoNumbers reads "8 4", where the first stands for the letter. In a longer row
// of numbers, the pairs must be marked off: "8 4, 3 2".
func (m *message) twoNumbers(i int) (mention, bool) {
	if !m.loose(i) {
		return mention{}, false
	}
	first, middle := m.numberAt(i, false)
	if !m.loose(middle) || !m.joined(middle, "-,;") {
		return mention{}, false
	}
	second, end := m.numberAt(middle, false)
	runsOn := func(gap, other int) bool {
		return m.is(other, roleNumber) && strings.Trim(m.gap(gap), " ") == strings.Trim(m.gap(middle), " ")
	}
	found := mention{start: i, end: end, letter: &meaning{number: first}, number: second, form: barestForm}
	return found, !runsOn(i, i-1) && !runsOn(end, end)
}

const roleAxis = roleRow | roleColumn

// half is one half of a labelled cell: "column B", "row 7", or a letter alone.
type half struct {
	axis  role
	value *meaning
	end   int
}

// labelled reads "column B, row 7", "B row 7" and "row 4 column 8".
func (m *message) labelled(i int) (mention, bool) {
	if !m.is(i, roleAxis) && !m.is(i+1, roleAxis) {
		return mention{}, false
	}
	first, ok := m.halfAt(i)
	if !ok {
		return mention{}, false
	}
	second, ok := m.halfAt(first.end)
	if !ok || first.axis == second.axis {
		return mention{}, false
	}
	letteredAxis := roleColumn
	if m.Variant.Scheme().LetteredRows() {
		letteredAxis = roleRow
	}
	letter := first.value
	number := second.value
	firstIsLetter := letter.is(roleLetter) || first.axis == letteredAxis
	if number.is(roleLetter) || !firstIsLetter {
		letter, number = number, letter
	}
	return mention{start: i, end: second.end, letter: letter, number: number.number}, !number.is(roleLetter)
}

func (m *message) halfAt(i int) (half, bool) {
	var h half
	if m.is(i, roleAxis) {
		h.axis = m.terms[i].roles & roleAxis
		i++
	}
	switch {
	case m.is(i, roleLetter) && (h.axis != 0 || !m.terms[i].ordinary):
		h.value = m.terms[i].meaning
		h.end = i + 1
	case m.is(i, roleNumber) && h.axis != 0:
		h.value = new(meaning)
		h.value.number, h.end = m.numberAt(i, true)
	}
	return h, h.value != nil
}
