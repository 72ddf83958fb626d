package speech

// meant lists the mentions that are surely fired at. It is an error if there is
// none, or if any is in doubt.
func (m *message) meant() ([]mention, error) {
	sure, unsure := m.sortMentions()
	for _, this := range unsure[:min(len(unsure), mostCells)] {
		if _, err := m.locate(this); err != nil {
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

// sortMentions leaves out the mentions that are ordinary talk, and sorts the others.
func (m *message) sortMentions() (sure, unsure []mention) {
	all := m.mentions()
	lastEnd := -1 // of the last sure one
	for i, this := range all {
		nextStart := m.startOfNext(all, i)
		before := m.introduced(this, lastEnd)
		after := m.concluded(this, nextStart)
		if this.form != plainForm && !before && !after {
			continue
		}
		isCell := this.form == plainForm || before && after
		if isCell && !m.onlyTalksOf(this, lastEnd, nextStart) {
			sure = append(sure, this)
			lastEnd = this.end
		} else {
			unsure = append(unsure, this)
		}
	}
	return sure, unsure
}

// startOfNext is where the mention after the one at i starts, or else the end of the message.
func (m *message) startOfNext(mentions []mention, i int) int {
	if i+1 < len(mentions) {
		return mentions[i+1].start
	}
	return len(m.terms)
}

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
	for i := this.end; i < nextStart && !m.pause(i) && !m.is(i, roleAnd); i++ {
		if !m.is(i, connecting|wavering|roleAbility|roleDirection) {
			return false
		}
	}
	return true
}

// onlyTalksOf reports whether the clause around a mention speaks of a cell without
// firing at it ("you hit B3"), or of something else that looks like one ("A4 paper").
func (m *message) onlyTalksOf(this mention, lastEnd, nextStart int) bool {
	const talking = roleRemark | roleResult
	start, end := m.clauseAround(this, lastEnd, nextStart)
	verb := this.start - 1
	continuesList := start == lastEnd && !m.pause(start)
	switch {
	case start <= verb && m.is(verb, roleFire) && m.is(verb, roleResult): // "hit B3"
		return m.has(start, verb, talking)
	case m.has(start, this.start, talking):
		return true
	case m.has(start, this.start, roleFire|roleAbility), continuesList:
		return false
	case m.has(this.end, end, talking):
		return true
	}
	otherBefore := m.findOther(start, this.start, connecting|wavering|roleFiller|roleYes|roleDirection) >= 0
	unknownAfter := this.end < end && m.terms[this.end].isUnknown()
	return m.Dictionary.listsVerbs && (otherBefore || unknownAfter)
}

// clauseAround is the clause of a mention, cut short at the mentions beside it.
func (m *message) clauseAround(this mention, lastEnd, nextStart int) (start, end int) {
	const farthest = 30 // words, which bounds the work for each mention
	earliest := max(0, lastEnd, this.start-farthest)
	start = this.start
	for start > earliest && !m.pause(start) && !m.is(start-1, roleThen) {
		start--
	}
	end = this.end
	for end < nextStart && !m.pause(end) && !m.is(end, roleThen|roleAnd) {
		end++
	}
	return start, end
}
