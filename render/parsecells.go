package render

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
)

// ParseCells finds the cells in a message from a chat or a voice assistant, in
// the order said: "fire at c4!", "/move B6", "bravo seven", "8 4", "бэ три",
// "A1, C3 and E5", "A1-A3". It knows the words of its own language and of the
// built-in ones.
//
// It never guesses. A correction or a choice ("not B3, B4", "B3 or B4") is
// refused with ErrSyntax, and a cell past the edge with ErrOffBoard. The error
// for a message with no shot, such as "you hit B3" or "give me a 5 minute break",
// also wraps [ErrSmallTalk].
func (w Wording) ParseCells(text string) ([]seabattle.Coord, error) {
	if len(text) > seabattle.MaxTextBytes {
		return nil, errTooLong()
	}
	return w.cellsIn(w.listen(text, nil))
}

const mostCells = seabattle.MaxSide * seabattle.MaxSide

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

func (w Wording) cellsIn(m *message) ([]seabattle.Coord, error) {
	mentions, err := w.meant(m)
	if err != nil {
		return nil, err
	}
	if err := m.checkWithdrawn(mentions); err != nil {
		return nil, err
	}
	var cells []seabattle.Coord
	for i, this := range mentions {
		c, err := w.locate(m, this)
		if err != nil {
			return nil, err
		}
		run := []seabattle.Coord{c}
		if i > 0 && m.joinsRun(mentions[i-1].end, this.start) {
			from := cells[len(cells)-1]
			if run, err = seabattle.Line(from, c); err != nil {
				return nil, m.unclear("crooked-run", mentions[i-1].start, this.end)
			}
			run = run[1:]
		}
		if cells = append(cells, run...); len(cells) > mostCells {
			return nil, &seabattle.Error{Err: seabattle.ErrLimit, Detail: "the list is past the limit of " + strconv.Itoa(mostCells) + " cells"}
		}
	}
	return cells, nil
}

// meant lists the mentions that are surely cells: at least one, and all in doubt
// are an error.
func (w Wording) meant(m *message) ([]mention, error) {
	var sure, unsure []mention
	// Only a language that lists its verbs can tell that a clause has none.
	listsVerbs := w.Language == English || w.Language.translates("words.fire")
	all := w.mentions(m)
	for i, this := range all {
		lastEnd := -1
		if len(sure) > 0 {
			lastEnd = sure[len(sure)-1].end
		}
		nextStart := len(m.terms)
		if i+1 < len(all) {
			nextStart = all[i+1].start
		}
		before, after := m.introduced(this, lastEnd), m.concluded(this, nextStart)
		switch {
		case this.form != plainForm && !before && !after:
		case m.onlyTalksOf(this, lastEnd, nextStart, listsVerbs):
			unsure = append(unsure, this)
		case this.form == plainForm || before && after:
			sure = append(sure, this)
		default:
			unsure = append(unsure, this)
		}
	}
	for _, this := range unsure[:min(len(unsure), mostCells)] {
		if _, err := w.locate(m, this); err != nil {
			continue
		}
		if len(sure) == 0 {
			return nil, m.smallTalk("maybe-cell", m.quote(this.start, this.end))
		}
		return nil, m.unclear("maybe-cell", this.start, this.end)
	}
	if len(sure) == 0 {
		return nil, m.smallTalk("small-talk", m.input)
	}
	return sure, nil
}

const (
	// connecting are the words that may stand in a list of cells.
	connecting = roleLead | roleFire | roleAt | roleAnd | roleThen | roleThrough
	// wavering are the words that may take a cell back.
	wavering = roleDoubt | roleCorrection | roleNot | roleNo
)

// introduced reports whether only connecting words lead up to a mention: from a
// verb, from the last cell, or from the start.
func (m *message) introduced(this mention, lastEnd int) bool {
	for i := this.start; ; i-- {
		switch {
		case i == lastEnd || m.is(i-1, roleFire|roleAbility):
			return true
		case i == 0:
			// "давай в 5" names a time as well as a cell.
			return this.start == 0 || !m.is(this.start, roleAt) || m.is(this.start-1, roleAt)
		case m.pause(i) && this.form != barestForm:
			return true
		case !m.is(i-1, connecting|wavering):
			return false
		}
	}
}

// concluded reports whether only connecting words follow a mention in its clause.
func (m *message) concluded(this mention, nextStart int) bool {
	i := this.end
	for ; i < nextStart && !m.pause(i) && !m.is(i, roleAnd); i++ {
		if !m.is(i, connecting|wavering|roleAbility|roleDirection) {
			return false
		}
	}
	return true
}

// onlyTalksOf reports whether the clause around a mention speaks of a cell without
// firing at it ("you hit B3"), or of something else that looks like one ("A4 paper").
func (m *message) onlyTalksOf(this mention, lastEnd, nextStart int, needsVerb bool) bool {
	const farthest = 30 // words, which bounds the work for each mention
	start, end := this.start, this.end
	for start > max(0, lastEnd, this.start-farthest) && !m.pause(start) && !m.is(start-1, roleThen) {
		start--
	}
	for end < nextStart && !m.pause(end) && !m.is(end, roleThen|roleAnd) {
		end++
	}
	isForeign := func(t term) bool { return !t.is(connecting | wavering | roleFiller | roleYes | roleDirection) }
	switch {
	case start < this.start && m.is(this.start-1, roleFire) && m.is(this.start-1, roleResult): // "hit B3"
		return m.has(start, this.start-1, roleRemark|roleResult)
	case m.has(start, this.start, roleRemark|roleResult):
		return true
	case m.has(start, this.start, roleFire|roleAbility), start == lastEnd && !m.pause(start):
		return false
	case m.has(this.end, end, roleRemark|roleResult):
		return true
	}
	return needsVerb && (slices.ContainsFunc(m.terms[start:this.start], isForeign) || this.end < end && m.terms[this.end].roles == 0)
}

// checkWithdrawn refuses a message that denies a cell, corrects it, offers a
// choice, or has cells in places that may not belong together.
func (m *message) checkWithdrawn(mentions []mention) error {
	const key, denying = "correction", roleNot | roleNo
	first, last := mentions[0], mentions[len(mentions)-1]
	for i := first.start; !m.pause(i); i-- {
		if m.is(i-1, denying) {
			return m.unclear(key, i-1, last.end)
		}
	}
	for n, this := range mentions {
		next := len(m.terms)
		if this != last {
			next = mentions[n+1].start
		}
		if end := m.endOfStray(this.end, next); end > 0 {
			return m.unclear("stray", this.start, end)
		}
		// "а 2 и 3" may be А2 and А3 as well as А2 and И3.
		if n > 0 && this.start == mentions[n-1].end && m.is(this.start, roleAnd|roleDoubt) && !m.glued(this.start+1) {
			return m.unclear("stray", mentions[n-1].start, this.end)
		}
		for i := this.end; this != last && i <= next; i++ {
			fits := m.is(i, connecting) && !m.is(i, wavering)
			if strings.ContainsAny(m.gap(i), "?>→") || i < next && !fits {
				return m.unclear(key, this.start, mentions[n+1].end)
			}
		}
	}
	// A lone asterisk is how a chat marks a correction.
	if first != last && strings.Count(m.text, "*") == 1 {
		return m.unclear(key, first.start, last.end)
	}
	sameClause := true
	for i := last.end; i < len(m.terms); i++ {
		sameClause = sameClause && !m.pause(i)
		aboutOtherThing := !sameClause && !m.pause(i+1) && (m.terms[i+1].roles == 0 || m.is(i+1, roleResult))
		if m.is(i, denying) && !aboutOtherThing || m.is(i, roleCorrection) && first != last {
			return m.unclear(key, first.start, i+1)
		}
	}
	return nil
}

// endOfStray finds half a cell right after a whole one, as in "A1, 2" or "B3 or
// C", and returns where it ends, or 0.
func (m *message) endOfStray(i, limit int) int {
	for ; i < limit && strings.Trim(m.gap(i), " ,.-/&+") == ""; i++ {
		isHalf := m.is(i, roleNumber) || m.is(i, roleLetter) && !m.terms[i].ordinary
		switch {
		case isHalf && (m.pause(i+1) || m.is(i+1, connecting|roleNumber|roleLetter|roleDoubt)):
			return i + 1
		case !m.is(i, roleAnd|roleThrough|roleDoubt|roleCorrection):
			return 0
		}
	}
	return 0
}

// joinsRun reports whether a dash or a word such as "to" stands between two cells.
func (m *message) joinsRun(end, start int) bool {
	if start == end {
		return slices.Contains([]string{"-", "--", ".."}, strings.Trim(m.gap(start), " "))
	}
	return start == end+1 && m.is(end, roleThrough) && !m.pause(end)
}

// locate finds the cell of a mention, in the scheme and on the board.
func (w Wording) locate(m *message, this mention) (seabattle.Coord, error) {
	scheme, said := w.Variant.Scheme(), m.quote(this.start, this.end)
	letters := this.letter.letters
	if !this.letter.is(roleLetter) {
		letters = []string{scheme.Column(this.letter.number - 1)}
		if scheme.LetteredRows() {
			letters[0] = scheme.Row(this.letter.number - 1)
		}
	}
	offBoard := &seabattle.Error{Err: seabattle.ErrOffBoard, Input: said, Detail: strconv.Quote(excerpt(said)) + " is off the board"}
	// With no variant, a label is one letter.
	tooFar := letters[0] == "" || w.Variant.Width() == 0 && utf8.RuneCountInString(letters[0]) > 1
	if tooFar || this.number == 0 || this.number > seabattle.MaxSide {
		return seabattle.Coord{}, offBoard
	}
	// A name may fit several letters: "delta" is D, or Δ where the scheme has that.
	var found []seabattle.Coord
	var firstErr error
	for _, letter := range letters {
		c, err := scheme.Parse(letter + strconv.Itoa(this.number))
		if err == nil && !slices.Contains(found, c) {
			found = append(found, c)
		} else if firstErr == nil {
			firstErr = err
		}
	}
	switch {
	case len(found) == 0:
		return seabattle.Coord{}, firstErr
	case len(found) > 1:
		return seabattle.Coord{}, m.unclear("two-ways", this.start, this.end)
	case w.Variant.Width() > 0 && !w.Variant.Contains(found[0]):
		offBoard.Cells = found
		return seabattle.Coord{}, offBoard
	}
	return found[0], nil
}
