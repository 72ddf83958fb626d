package speech

import "strings"

// checkWithdrawn refuses a message that denies a cell, corrects it, offers a
// choice, or has cells in places that may not belong together.
func (m *message) checkWithdrawn(mentions []mention) error {
	first := mentions[0]
	last := mentions[len(mentions)-1]
	for i := first.start; !m.pause(i); i-- {
		if m.is(i-1, roleDenial) {
			return m.unclear("correction", i-1, last.end)
		}
	}
	for n, this := range mentions {
		if err := m.checkStray(mentions, n); err != nil {
			return err
		}
		if this != last && !m.isListGap(this.end, mentions[n+1].start) {
			return m.unclear("correction", this.start, mentions[n+1].end)
		}
	}
	// A lone asterisk is how a chat marks a correction.
	if first != last && strings.Count(m.text, "*") == 1 {
		return m.unclear("correction", first.start, last.end)
	}
	return m.checkEnding(first, last)
}

// isListGap reports whether only the words and marks of a list stand between two cells.
func (m *message) isListGap(end, next int) bool {
	for i := end; i <= next; i++ {
		if strings.ContainsAny(m.gap(i), "?>→") {
			return false
		}
	}
	return m.findOther(end, next, connecting) < 0 && !m.has(end, next, wavering)
}

// checkEnding refuses a denial or a correction after the last cell.
func (m *message) checkEnding(first, last mention) error {
	sameClause := true
	for i := last.end; i < len(m.terms); i++ {
		sameClause = sameClause && !m.pause(i)
		otherFollows := !m.pause(i+1) && (m.terms[i+1].isUnknown() || m.is(i+1, roleResult)) // "no mercy"
		denies := m.is(i, roleDenial) && (sameClause || !otherFollows)
		corrects := m.is(i, roleCorrection) && first != last
		if denies || corrects {
			return m.unclear("correction", first.start, i+1)
		}
	}
	return nil
}

// checkStray refuses half a cell beside the mention at n.
func (m *message) checkStray(mentions []mention, n int) error {
	this := mentions[n]
	if end := m.endOfStray(this.end, m.startOfNext(mentions, n)); end > 0 {
		return m.unclear("stray", this.start, end)
	}
	// "а 2 и 3" may be А2 and А3 as well as А2 and И3.
	followsCell := n > 0 && this.start == mentions[n-1].end
	if followsCell && m.is(this.start, roleAnd|roleDoubt) && !m.glued(this.start+1) {
		return m.unclear("stray", mentions[n-1].start, this.end)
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
