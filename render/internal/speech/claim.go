package speech

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
)

// claim is one part of a reply: "two hits on the cruiser", "no", "sunk".
type claim struct {
	classes []seabattle.Class
	numbers []int
	says    role // of roleResult, roleYes, roleNo and roleFound; roleNot for "not sunk"

	namesFirst bool // a class stands before its number
	unclear    bool
}

func (c claim) onlyNames() bool { return len(c.classes) > 0 && len(c.numbers) == 0 && c.says == 0 }

func (c claim) isEmpty() bool { return len(c.classes)+len(c.numbers) == 0 && c.says == 0 }

// claims splits a message at pauses and at "and". Names that "and" joins to a
// claim belong to it.
func (m *message) claims() ([]claim, error) {
	var claims []claim
	start := 0
	for end := 1; end <= len(m.terms); end++ {
		if !m.endsClaim(end) {
			continue
		}
		c, err := m.claimIn(start, end)
		if err != nil {
			return nil, err
		}
		var joined *claim // the claim before "and"
		if len(claims) > 0 && m.is(start, roleAnd) {
			joined = &claims[len(claims)-1]
		}
		switch {
		case c.unclear, joined != nil && joined.mayShareNumberOf(c):
			return []claim{{unclear: true}}, nil
		case joined != nil && joined.continuesWith(c):
			joined.classes = append(joined.classes, c.classes...)
			joined.says |= c.says
		case !c.isEmpty():
			claims = append(claims, c)
		}
		start = end
	}
	return claims, nil
}

// mayShareNumberOf is true in "cruiser and destroyer 2", where the number may be of both.
func (c claim) mayShareNumberOf(next claim) bool {
	return next.namesFirst && len(c.numbers) < len(c.classes)
}

// continuesWith is true in "sunk cruiser and destroyer" and in "cruiser and destroyer sunk".
func (c claim) continuesWith(next claim) bool {
	return next.onlyNames() || c.onlyNames() && len(next.numbers) == 0
}

// endsClaim reports whether a claim ends before the term at i.
func (m *message) endsClaim(i int) bool {
	// "3 hits: 2 on the cruiser"
	if m.is(i-2, roleNumber) && m.is(i-1, roleHit|roleFound) && strings.Contains(m.gap(i), ":") {
		return true
	}
	// "cruiser - 2"
	dash := m.is(i-1, rolePiece) && m.is(i, roleNumber|roleNo) && m.gap(i) == " - "
	return m.is(i, roleAnd) || m.pause(i) && !dash
}

func (m *message) claimIn(start, end int) (claim, error) {
	c := claim{unclear: isRoundabout(m.terms[start:end])}
	denying := false
	misses := m.countOfMisses(start, end)
	for i := start; i < end; i++ {
		t := m.terms[i]
		switch {
		case t.is(misses[0]) && i+1 < end && m.is(i+1, misses[1]):
			i++
		case t.is(roleNumber):
			c.namesFirst = len(c.classes) > len(c.numbers)
			c.unclear = c.unclear || denying || m.is(i-1, roleAt) // "not two", "по два" (two each)
			c.numbers = append(c.numbers, t.number)
		case t.is(rolePiece):
			class, err := m.classIn(i, i+1)
			if err != nil {
				return c, err
			}
			c.classes = append(c.classes, class)
		case t.is(roleDenial):
			denying = true
		case denying && t.is(roleSunk):
			c.says |= roleNot
			denying = false
		case denying && t.is(roleMiss):
			c.unclear = true
		case !denying || t.is(roleYes) && !t.is(roleFound):
			c.says |= t.roles & (roleResult | roleYes | roleFound)
		}
	}
	if denying {
		c.unclear = c.unclear || c.says&roleMiss != 0 && m.missMeansNone() // "misses: none"
		c.says = c.says&^roleFound | roleNo
	}
	return c, nil
}

// countOfMisses gives the two roles of a count of misses, in their order. Misses
// are counted as the first number is: "2 hits 3 misses", or "hit 2 missed 3".
func (m *message) countOfMisses(start, end int) [2]role {
	first := m.find(start, end, roleNumber)
	if first > start && m.is(first-1, answering|roleFound) && m.missMeansNone() {
		return [2]role{roleMiss, roleNumber}
	}
	return [2]role{roleNumber, roleMiss}
}

// roundabouts are runs of words that may mean the opposite of their parts.
var roundabouts = [][]role{
	// "not empty"
	{roleNot, roleNo},
	// "except the carrier"
	{roleNot, rolePiece},
	// "nothing but hits"
	{roleNo | roleMiss, roleThen, roleHit | roleFound | rolePiece},
	// "no you hit", "no hit cruiser" and "cruiser no destroyer" may have lost a comma
	{roleNo, roleRemark, roleHit},
	{roleNo, roleHit, rolePiece},
	{rolePiece, roleNo, rolePiece},
	// "all but one", "all on the carrier"
	{roleAll, roleNot | roleThen | roleHit | rolePiece},
}

func isRoundabout(terms []term) bool {
	const important = answering | roleNumber | roleDenial | roleFound | roleThen | roleRemark | roleAll
	terms = slices.DeleteFunc(slices.Clone(terms), func(t term) bool { return !t.is(important) })
	plays := func(t term, r role) bool { return t.is(r) }
	for ; len(terms) > 0; terms = terms[1:] {
		for _, run := range roundabouts {
			if len(run) <= len(terms) && slices.EqualFunc(terms[:len(run)], run, plays) {
				return true
			}
		}
	}
	return false
}
