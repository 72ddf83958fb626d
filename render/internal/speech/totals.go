package speech

import (
	"maps"
	"slices"

	"github.com/seabattle/seabattle"
)

// totals is all that the claims of one reply tell.
type totals struct {
	numbers    []int          // of no class, in the order said
	byClass    map[string]int // hits
	sunk       seabattle.Fleet
	some, none bool // said with no number
}

// addUp joins claims, and reports whether they have one sense.
func addUp(claims []claim, namesAreSunk, missMeansNone bool) (t totals, ok bool) {
	t.byClass = map[string]int{}
	var bareNames, countedNames bool
	for i, c := range claims {
		onlySaysSunk := c.says&roleSunk != 0 && len(c.classes)+len(c.numbers) == 0
		switch {
		case c.unclear:
			return t, false
		case c.says&roleMiss != 0 && missMeansNone:
			c.says = c.says&^roleMiss | roleNo
		case namesAreSunk && c.onlyNames():
			c.says = roleSunk
		case namesAreSunk && c.says == roleNot:
			c.says = roleNo
		case onlySaysSunk && i > 0 && len(claims[i-1].classes) == 1:
			c.classes = claims[i-1].classes // "two on the cruiser, sunk"
		}
		if !t.add(c) {
			return t, false
		}
		isCounted := len(c.numbers) > 0 || c.says&roleNo != 0
		bareNames = bareNames || c.onlyNames()
		countedNames = countedNames || len(c.classes) > 0 && isCounted
	}
	t.countOneDeckSinkings()
	// In "cruiser, destroyer sunk" the cruiser may be sunk too, and in
	// "cruiser, destroyer 0" the number may be its own too.
	return t, !bareNames || len(t.sunk) == 0 && !countedNames
}

// countOneDeckSinkings adds the hit that a sinking tells, where the ship has one deck.
func (t *totals) countOneDeckSinkings() {
	told := maps.Clone(t.byClass)
	for _, class := range t.sunk {
		if _, counted := told[class.Name]; !counted && class.Size == 1 {
			t.byClass[class.Name]++
		}
	}
}

// add takes in a claim, and reports whether it has one sense.
func (t *totals) add(c claim) bool {
	denied := c.says&roleNo != 0
	counted := len(c.numbers) > 0
	if denied && (counted || c.says&(roleHit|roleSunk|roleYes) != 0) {
		return false
	}
	if len(c.classes) == 0 {
		t.numbers = append(t.numbers, c.numbers...)
		t.none = t.none || denied
		t.some = t.some || !counted && c.says&(roleHit|roleYes|roleFound) != 0
		return c.says&roleSunk == 0
	}
	if counted && len(c.numbers) != len(c.classes) {
		return false
	}
	for i, class := range c.classes {
		n := 1
		if counted {
			n = c.numbers[i]
		} else if denied {
			n = 0
		}
		if !t.addClass(c, class, n) {
			return false
		}
	}
	return true
}

// addClass takes in the number that a claim gives to a class: of hits, or of sunk ships.
func (t *totals) addClass(c claim, class seabattle.Class, n int) bool {
	switch {
	case c.says&roleSunk == 0:
		t.byClass[class.Name] += n
	case len(c.numbers) > 0 && c.says&(roleHit|roleFound) != 0: // "two hits sank the destroyer"
		t.byClass[class.Name] += n
		t.sunk = append(t.sunk, class)
	case n > class.Count || len(t.sunk) > seabattle.MaxPieces:
		return false
	default: // "убил два катера"
		t.sunk = append(t.sunk, slices.Repeat(seabattle.Fleet{class}, n)...)
	}
	return true
}

// hits is the number of hits whose class was told.
func (t *totals) hits() int {
	hits := 0
	for _, n := range t.byClass {
		hits += n
	}
	return hits
}

func (t *totals) foundAny() bool {
	isPositive := func(n int) bool { return n > 0 }
	return t.some || t.hits() > 0 || len(t.sunk) > 0 || slices.ContainsFunc(t.numbers, isPositive)
}

// answer gives a count for each question, if the totals settle them all.
func (t *totals) answer(asked []seabattle.Question) (counts []int, ok bool) {
	found := t.foundAny()
	single := len(asked) == 1
	yesOrNo := single && asked[0].YesNo
	switch {
	case len(asked) == 0:
		return nil, len(t.numbers) == 0 && t.hits() <= len(t.sunk) && t.none != (len(t.sunk) > 0)
	case t.none && found:
		return nil, false
	case !found:
		return make([]int, len(asked)), t.none || len(t.numbers)+len(t.byClass) > 0
	case len(t.numbers) == len(asked) && len(t.byClass) == 0: // a number for each, in order
		return t.numbers, len(t.sunk) == 0 || slices.Max(t.numbers) > 0
	case yesOrNo && (asked[0].Class == "" || len(t.byClass) == 0):
		return []int{1}, len(t.numbers) == 0 || slices.Min(t.numbers) > 0
	case single && asked[0].Class == "" && len(t.numbers) == 1: // a total, and some of its parts
		return t.numbers, t.numbers[0] >= t.hits()
	}
	return t.answerByClass(asked)
}

// answerByClass needs every hit to have its class, and every sinking its hits.
func (t *totals) answerByClass(asked []seabattle.Question) (counts []int, ok bool) {
	hits := t.hits()
	uncounted := slices.ContainsFunc(t.sunk, func(c seabattle.Class) bool { return t.byClass[c.Name] == 0 })
	otherTotal := len(t.numbers) > 0 && !slices.Equal(t.numbers, []int{hits})
	if uncounted || hits == 0 || otherTotal {
		return nil, false
	}
	placed := 0
	for _, q := range asked {
		n := hits
		if q.Class != "" {
			n = t.byClass[q.Class]
		}
		counts = append(counts, n)
		placed += n
	}
	return counts, placed == hits
}
