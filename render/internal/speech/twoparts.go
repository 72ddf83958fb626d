package speech

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
)

// A player often answers a shot and fires the next in one message: "C4: miss.
// Firing at G8". A reader that refuses the whole message then reads its own part.

// readShot reads a message as a shot, or else the shot that follows its answer.
// Names are as for listen.
func readShot[T []seabattle.Coord | seabattle.Move](
	r Reader, text string, names *vocabulary, read func(*message) (T, error),
) (T, error) {
	var nothing T
	if err := checkLength(text); err != nil {
		return nothing, err
	}
	m := r.listen(clean(text), names)
	mayHaveTwoParts := m.hasNumberAfterAnswer()
	whole, err := read(m)
	if err == nil || !mayHaveTwoParts {
		return whole, err
	}
	answer, shot, ok := r.split(m.utterance)
	if !ok || !r.listenForAnswer(answer).isAnswer() {
		return nothing, err
	}
	return read(r.listen(shot, names))
}

// hasNumberAfterAnswer is a quick test that every message of two parts passes. It
// saves most refused messages a second reading.
func (m *message) hasNumberAfterAnswer() bool {
	answer := m.find(0, len(m.terms), answering)
	return answer >= 0 && m.has(answer, len(m.terms), roleNumber)
}

// isAnswer reports whether the message is a clear answer for the cell that it names, if any.
func (m *message) isAnswer() bool {
	var at seabattle.Coord
	if this, ok := firstPlain(m.mentions()); ok {
		at, _ = m.locate(this) // answer refuses a cell that has an error
	}
	_, err := m.answer(at)
	return err == nil
}

func firstPlain(mentions []mention) (mention, bool) {
	i := slices.IndexFunc(mentions, func(this mention) bool { return this.form == plainForm })
	if i < 0 {
		return mention{}, false
	}
	return mentions[i], true
}

// split cuts a message into an answer and the shot after it, if it has that form.
func (r Reader) split(said utterance) (answer, shot utterance, ok bool) {
	m := r.listenForAnswer(said)
	m.markSizes(false)
	start, ok := m.startOfShot()
	if !ok {
		return answer, shot, false
	}
	cut := m.terms[start].start
	answer = utterance{input: said.input, text: said.text[:cut]}
	shot = utterance{input: said.input, text: said.text[cut:]}
	return answer, shot, !isQuestion(answer.text) // "B3. A miss? Then B4"
}

// startOfShot finds where the shot starts, after the last word of the answer.
func (m *message) startOfShot() (start int, ok bool) {
	answerEnd := len(m.terms)
	for answerEnd > 0 && !m.is(answerEnd-1, answering) {
		answerEnd--
	}
	if answerEnd == 0 || m.hasVerb(answerEnd) { // "fire at B3, a miss, fire at B4" is no answer
		return 0, false
	}
	mentions := m.mentions()
	if len(mentions) == 0 {
		return 0, false
	}
	firstCell := len(m.terms)
	if this, ok := firstPlain(mentions); ok {
		firstCell = this.start
	}
	lastCell := mentions[len(mentions)-1].start
	for i := answerEnd; i <= lastCell; i++ {
		start, ok = m.shotFrom(i, answerEnd, firstCell < i)
		if ok {
			// "Hit. Firing at G8. Just kidding" may take back either part.
			return start, !m.has(start, len(m.terms), roleDoubt|roleCorrection)
		}
		if m.isVerb(i) {
			break
		}
	}
	return 0, false
}

// isVerb reports whether the term at i says that a shot follows, and is no ordinary word of an answer.
func (m *message) isVerb(i int) bool {
	return m.is(i, roleAnnounce|roleAbility) || m.is(i, roleFire) && !m.is(i, roleFiller|roleResult)
}

func (m *message) hasVerb(end int) bool {
	for i := range end {
		if m.isVerb(i) {
			return true
		}
	}
	return false
}

// shotFrom reports whether the term at i marks a shot, and where that shot starts.
func (m *message) shotFrom(i, answerEnd int, answerHasCell bool) (start int, ok bool) {
	switch {
	case m.isVerb(i):
		return m.shotWithVerb(i, answerEnd)
	case !m.pause(i):
		return 0, false
	case answerHasCell: // "C4: miss. G8", but not "you hit C4, C5"
		return i, strings.ContainsAny(m.gap(i), ".!\n") && m.onlyCellsFrom(i)
	}
	// "Miss, now G8", but not "miss, G8", which may be the answer for G8.
	return i, m.is(i, roleThen) && m.is(i, roleLead) && m.onlyCellsFrom(i)
}

// onlyCellsFrom reports whether the clause at i has only the words of a list of cells.
func (m *message) onlyCellsFrom(i int) bool {
	for ; m.is(i, connecting|roleLetter|roleNumber); i++ {
		if m.pause(i + 1) {
			return true
		}
	}
	return false
}

// shotWithVerb goes back from a verb over the words that lead to it: "now I will fire".
func (m *message) shotWithVerb(verb, answerEnd int) (start int, ok bool) {
	start = verb
	for start > answerEnd && !m.pause(start) && m.is(start-1, roleLead|roleThen|roleAnd) {
		start--
	}
	if m.pause(start) {
		return start, true
	}
	// With no pause, "hit the target at B3" and "you missed firing at B3" are all answer.
	isNewClause := start < verb || m.is(verb, roleThen) || !m.clauseHasRemark(verb)
	return start, m.is(verb, roleAnnounce) && isNewClause && !m.is(start-1, roleRemark|roleDenial|roleSide)
}

// clauseHasRemark looks at the words before the term at i, in its clause.
func (m *message) clauseHasRemark(i int) bool {
	for ; !m.pause(i); i-- {
		if m.is(i-1, roleRemark|roleSide) {
			return true
		}
	}
	return false
}
