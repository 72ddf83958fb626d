package boardtext

import (
	"maps"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Telling the water and the land of a picture from its pieces.

// markLand finds the land. Any mark will do that is on all of it, and nowhere else.
func (p *picture) markLand() {
	if len(p.Land) == 0 {
		return
	}
	first := p.markAt(p.Land[0])
	onLand := count(p.Land, func(at geom.Point) bool { return p.markAt(at) == first })
	isOwnMark := onLand == len(p.Land) && countUses(p.marks)[first] == onLand
	for _, at := range p.Land {
		if isOwnMark || isOneOf(p.markAt(at), landMarks) {
			p.marks[p.Cell(at)] = landMark
		}
	}
}

// waterMarks tells which of the picture's marks are likely no pieces.
func (p *picture) waterMarks() map[string]bool {
	uses := countUses(p.marks)
	delete(uses, landMark)
	water := map[string]bool{landMark: true}
	waterCells := 0
	shipsAreNumbers := true
	for mark, n := range uses {
		water[mark] = mark == "" || isWater(mark)
		if water[mark] {
			waterCells += n
		} else if !textscan.IsDigits(mark) {
			shipsAreNumbers = false
		}
	}
	if waterCells == 0 { // elsewhere these marks are pieces
		marks := append([]string{""}, strings.Split(oceanMarks, "")...)
		water[slices.MaxFunc(marks, func(a, b string) int { return uses[a] - uses[b] })] = true
	}
	water["0"] = !shipsAreNumbers || uses["0"] > p.longest() || uses["0"] == waterCells
	// Beside "·", render draws ships with "□".
	isMostWater := uses["·"] == 0 && uses["□"]*2 > waterCells
	water["□"] = isMostWater || uses["■"] == 0 && uses["□"] > uses["·"]
	return water
}

// wholeWithOtherWater gives a mark that could be water or a ship its less likely
// meaning. It returns the whole fleet that this gives, or nil.
func (p *picture) wholeWithOtherWater(water map[string]bool) []Piece {
	const darkTheme = "⬜⬛" // it swaps these two
	for _, marks := range append(strings.Split(twoWayMarks+oceanMarks, ""), darkTheme) {
		if !slices.ContainsFunc(p.marks, func(mark string) bool { return isOneOf(mark, marks) }) {
			continue
		}
		swapped := maps.Clone(water)
		for mark := range strings.SplitSeq(marks, "") {
			swapped[mark] = !water[mark]
		}
		if q := p.without(swapped); q.hasAllDecks() {
			if pieces, err := q.pieces(); err == nil {
				return pieces
			}
		}
	}
	return nil
}

// without returns the picture with its water left blank.
func (p *picture) without(water map[string]bool) *picture {
	q := p.mapped(func(mark string) string {
		if water[mark] {
			return ""
		}
		return mark
	})
	q.vital = q.vitalMark()
	q.printed = slices.ContainsFunc(charsets, func(set charset) bool {
		isOtherWater := func(mark string) bool { return water[mark] && mark != set.water && mark != landMark }
		return !slices.ContainsFunc(p.marks, isOtherWater) && q.hasOnlyMarksOf(set)
	})
	return q
}

// vitalMark finds a mark for vital cells that is used no more often than the fleet has them, or gives "".
func (p *picture) vitalMark() string {
	vitalCells := 0
	for _, c := range p.Classes {
		if c.Vital != nil {
			vitalCells += c.Count
		}
	}
	for mark := range strings.SplitSeq(vitalMarks, "") {
		if n := p.uses[mark]; n > 0 && n <= vitalCells {
			return mark
		}
	}
	return ""
}

// hasOnlyMarksOf reports whether render could have drawn the pieces in a charset.
func (p *picture) hasOnlyMarksOf(set charset) bool {
	// People draw with the other marks of ASCII too, but then not with # beside them.
	if isOneOf(anyDeck, set.fills) && p.uses[anyDeck] == 0 {
		return false
	}
	for mark := range p.uses {
		isRoleMark := slices.ContainsFunc(p.Classes, func(c Class) bool { return c.hasRoleMark(mark) })
		if mark != p.vital && !isOneOf(mark, set.fills) && !isRoleMark {
			return false
		}
	}
	return true
}
