package render

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// ParseAnswer reads what was said to a shot at a cell, ready for Chart.Note:
// "Missed me! 😀", "not a hit", "you sank my cruiser", "ранил, но не убил", "убил
// трёхпалубный", "мина". It knows the words of its own language and of the
// built-in ones. Where a miss comes with a count, as in "miss, 2", the count is for
// [Wording.ParseReadings].
//
// It never guesses. It refuses with ErrSyntax a text that could be two answers
// ("hit or miss", "not sunk"), that names another cell, or that has an unknown
// word in the same clause as the answer. The error for a text with no answer in
// it also wraps [ErrSmallTalk].
func (w Wording) ParseAnswer(at seabattle.Coord, text string) (seabattle.Shot, error) {
	if len(text) > seabattle.MaxTextBytes {
		return seabattle.Shot{}, (&message{input: text}).smallTalk("no-answer", text)
	}
	m := w.listenForAnswer(text)
	if len(m.terms) == 1 && m.is(0, roleWithheld) {
		return seabattle.Shot{At: at, Result: seabattle.Withheld}, nil
	}
	if !w.missMeansNone() && m.has(0, len(m.terms), roleMiss) {
		m.dropReading()
	}
	m.markSizes(false)
	if err := w.dropCell(m, at); err != nil {
		return seabattle.Shot{}, err
	}
	shot, err := w.answerIn(m)
	if err != nil {
		return seabattle.Shot{}, err
	}
	shot.At = at
	return shot, nil
}

// listenForAnswer is listen with the names and the sizes of the fleet.
func (w Wording) listenForAnswer(text string) *message {
	var classes []string
	for _, class := range w.classes() {
		classes = append(classes, class.Name)
	}
	m := w.listen(text, w.Language.names(roleClass, classes, Language.classSpellings))
	m.dropCodes()
	// A word that is both a result and a class is the result, unless another is.
	hasResult := slices.ContainsFunc(m.terms, func(t term) bool { return t.is(roleResult) && t.name == "" })
	for i, t := range m.terms {
		switch {
		case t.name != "" && t.is(roleResult) && !hasResult:
			m.terms[i].meaning, hasResult = &meaning{roles: t.roles & roleResult}, true
		case t.name != "":
			m.terms[i].meaning = &meaning{roles: t.roles & (roleClass | roleShared), name: t.name}
		}
	}
	return m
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

// markSizes finds the likes of "3-deck" and "size 3". Where decks are being
// counted, "3 decks" is no size.
func (m *message) markSizes(counting bool) {
	for i := 1; i < len(m.terms); i++ {
		number, unit := i-1, i
		if m.is(i, roleNumber) {
			number, unit = i, i-1
		}
		if m.is(number, roleNumber) && m.is(unit, roleDeck) && !m.pause(i) && (!counting || !m.spaced(i)) {
			m.terms[number].meaning, m.terms[unit].meaning = &meaning{roles: roleSize, number: m.terms[number].number}, fillerWord
		}
	}
}

// dropCell takes the shot's own cell out of its answer, and refuses any other.
func (w Wording) dropCell(m *message, at seabattle.Coord) error {
	for _, this := range w.mentions(m) {
		if this.form != plainForm {
			continue
		}
		if c, err := w.locate(m, this); err != nil || c != at {
			return m.unclear("other-cell", this.start, this.end)
		}
		for i := this.start; i < this.end; i++ {
			m.terms[i].meaning = fillerWord
		}
	}
	return nil
}

// clauses yields the start and the end of each clause.
func (m *message) clauses(yield func(start, end int) bool) {
	for start, i := 0, 1; i <= len(m.terms); i++ {
		if m.pause(i) {
			if !yield(start, i) {
				return
			}
			start = i
		}
	}
}

// has reports whether any term from i up to j can play one of the roles.
func (m *message) has(i, j int, r role) bool {
	return slices.ContainsFunc(m.terms[i:j], func(t term) bool { return t.is(r) })
}

const (
	// answering are the words that make a clause part of an answer.
	answering = roleResult | roleClass | roleSize
	// idle are the words that change nothing in an answer.
	idle = roleFiller | roleAt | roleAnd | roleYes | roleCorrection | roleDeck
)

// answerIn reads one result, and the class if one is named.
func (w Wording) answerIn(m *message) (seabattle.Shot, error) {
	if !m.has(0, len(m.terms), answering) {
		return seabattle.Shot{}, m.smallTalk("no-answer", m.input)
	}
	if err := m.checkStatement(answering, idle|roleNot|roleNo); err != nil {
		return seabattle.Shot{}, err
	}
	result, err := m.result()
	if err != nil {
		return seabattle.Shot{}, err
	}
	class, err := w.classIn(m, 0, len(m.terms))
	switch {
	case err != nil:
		return seabattle.Shot{}, err
	case class.Name == "":
	case result == seabattle.Miss:
		return seabattle.Shot{}, m.unclear("two-answers", 0, len(m.terms))
	case !class.Role.IsShip():
		result = seabattle.Triggered
	case class.Size == 1:
		result = seabattle.Sunk
	case result == 0:
		return seabattle.Shot{}, m.unclear("no-result", 0, len(m.terms))
	}
	return seabattle.Shot{Result: result, Class: class.Name}, nil
}

// checkStatement refuses doubt anywhere. In a clause with a word of the subject,
// it refuses any word that is not allowed.
func (m *message) checkStatement(subject, allowed role) error {
	for i, t := range m.terms {
		// Without its accent, the Greek "or" is also an article.
		if t.is(roleDoubt) && (!t.is(roleFiller) || m.is(i+1, roleResult|roleNumber|roleNo)) {
			return m.unclear("two-answers", 0, len(m.terms))
		}
	}
	for start, end := range m.clauses {
		if !m.has(start, end, subject) {
			continue
		}
		for i := start; i < end; i++ {
			if !m.is(i, subject|allowed) {
				return m.smallTalk("unknown-word", m.quote(i, i+1))
			}
		}
	}
	return nil
}

// result finds the one result that fits all that is said and denied, or 0 if
// none is spoken of.
func (m *message) result() (seabattle.Result, error) {
	var said, denied role
	unclear := func() (seabattle.Result, error) { return 0, m.unclear("two-answers", 0, len(m.terms)) }
	corrected := false
	for start, end := range m.clauses {
		var denial role // waits for the result that it is about
		for _, t := range m.terms[start:end] {
			switch result := t.roles & roleResult; {
			case result == 0:
				denial |= t.roles & (roleNot | roleNo)
				corrected = corrected || t.is(roleCorrection) && said&roleSunk != 0
			case denial&roleNot != 0:
				denied, denial = denied|result, 0
			case denial != 0 && result != roleMiss: // "no you hit" may have lost a comma
				return unclear()
			case corrected && result == roleHit: // "sunk, I mean hit"
				return unclear()
			default:
				said, denial = said|result, 0
			}
		}
		// "Hit... no", "not the cruiser". A denial of something else is small talk.
		if denial != 0 && (m.has(start, end, answering) || said&^roleMiss != 0 && m.allKnown(start, end)) {
			return unclear()
		}
	}
	switch {
	case said|denied == 0:
		return 0, nil
	case said&denied != 0:
	case said == roleMiss, said == 0 && denied&^roleSunk == roleHit:
		return seabattle.Miss, nil
	case said == roleHit, said == 0 && denied == roleMiss|roleSunk:
		return seabattle.Hit, nil
	case said&^roleHit == roleSunk:
		return seabattle.Sunk, nil
	}
	return unclear()
}

func (m *message) allKnown(i, j int) bool {
	return !slices.ContainsFunc(m.terms[i:j], func(t term) bool { return t.roles == 0 })
}

// classIn finds the one class that the terms from i up to j name, by its name, its
// size or both. It is the zero Class if they name none.
func (w Wording) classIn(m *message, i, j int) (seabattle.Class, error) {
	var name, size *term
	for k := i; k < j; k++ {
		t, slot := &m.terms[k], &name
		switch {
		case t.is(roleShared):
			return seabattle.Class{}, m.unclear("two-classes", k, k+1)
		case t.name != "":
		case t.is(roleSize):
			slot = &size
		case t.is(roleClass):
			return seabattle.Class{}, m.unclear("no-class", k, k+1)
		default:
			continue
		}
		if *slot != nil {
			return seabattle.Class{}, m.unclear("two-answers", i, j)
		}
		*slot = t
	}
	if name == nil && size == nil {
		return seabattle.Class{}, nil
	}
	fitting := slices.DeleteFunc(w.classes(), func(c seabattle.Class) bool {
		return name != nil && c.Name != name.name || size != nil && c.Size != size.number || name == nil && c.Role != seabattle.Ship
	})
	switch len(fitting) {
	case 0:
		return seabattle.Class{}, m.unclear("no-class", i, j)
	case 1:
		return fitting[0], nil
	}
	return seabattle.Class{}, m.unclear("two-classes", i, j)
}
