package boardtext

import "strings"

// What the marks of a picture mean. All are as fold.Mark leaves them.

const (
	waterMarks = ".~-_·•∙⋅≈∼░▢☐◻◽▫🌊🟦🔵🔷⚪💧💦🔹➖"
	// twoWayMarks are water, or a ship in a picture that has other water.
	twoWayMarks = "0□⬜"
	// oceanMarks are a piece, or water in a picture that has no other, or a miss.
	oceanMarks = "ow*○⬛"
	// deckMarks stand for any ship at all, so that one ship may have several.
	deckMarks = "#×✕✖✗@+■█▓▪▣◼◾⬛🚢⛵🟥✓✔✅☑🔲🔳" + damageMarks
	// damageMarks are what render draws over a ship's fill in play.
	damageMarks = "x!❗🔥❌"
	// colourMarks, like letters, tell one ship from another.
	colourMarks = "▤▥▦▧▨▩%&=$🚤🛶🛳⛴🛥⚓🚣🟩🟨🟧🟪🟫🔴🟠🟡🟢🟣🟤⚫"
	landMarks   = "▒^🌴🏝⛰"
	vitalMarks  = "◉💜vh"

	// These can name a special piece, beside its initial.
	mineMarks        = "mo*○◯●ø⊙💣💥🚨"
	minesweeperMarks = "wt^△▲🔺🔻"
	submarineMarks   = "suп◇◈◆♦🔶🔸💠"
	otherRoleMarks   = "p☆★⭐💫"
	roleMarks        = mineMarks + minesweeperMarks + submarineMarks + otherRoleMarks

	// anyDeck is the one form of all the deckMarks.
	anyDeck = "#"
	// landMark stands on each cell that was drawn as land.
	landMark = "land"
)

func isOneOf(mark, marks string) bool { return length(mark) == 1 && strings.Contains(marks, mark) }

// isWater reports whether a mark can be water in any picture.
func isWater(mark string) bool { return isOneOf(mark, waterMarks+twoWayMarks) || mark == "-1" }

// isPieceMark reports whether a mark can be part of a piece.
func isPieceMark(mark string) bool {
	const symbols = deckMarks + colourMarks + twoWayMarks + vitalMarks + roleMarks
	return !strings.ContainsFunc(mark, isPunctuation) || isOneOf(mark, symbols)
}

// hasRoleMark reports whether a mark is one of those of the class's role.
func (c *Class) hasRoleMark(mark string) bool {
	switch c.Role {
	case mine:
		return isOneOf(mark, mineMarks)
	case minesweeper:
		return isOneOf(mark, minesweeperMarks)
	case submarine:
		return isOneOf(mark, submarineMarks)
	case otherRole:
		return isOneOf(mark, otherRoleMarks)
	}
	return false
}

// charset is a way in which package render draws a board. Ships that touch get
// different fills. Of k classes of one size, the r-th gets fills r, r+k and so on.
type charset struct{ water, fills string }

var charsets = []charset{
	{"·", "■□▣▤▥▦▧▨▩"},
	{".", "#@%&=bdhk"},
	{"🟦", "🚢⛵🚤🛶🛳⛴🛥⚓🚣"},
}

// firstFills has the first fill of each charset.
const firstFills = "■#🚢"

// fillNumber gives a fill's place in its charset, or -1 for any other mark.
func fillNumber(mark string) int {
	for _, set := range charsets {
		if isOneOf(mark, set.fills) {
			before, _, _ := strings.Cut(set.fills, mark)
			return length(before)
		}
	}
	return -1
}

func isFill(mark string) bool { return fillNumber(mark) >= 0 }

// isFillOf reports whether render gives the fill to ships of the class.
func (r *Rules) isFillOf(mark string, c *Class) bool {
	var rank, rivals int
	for k := range r.Classes {
		other := &r.Classes[k]
		if other.Role != ship || other.Size != c.Size {
			continue
		}
		if other == c {
			rank = rivals
		}
		rivals++
	}
	return isFill(mark) && rivals > 0 && fillNumber(mark)%rivals == rank
}
