package boardtext

import (
	"slices"
	"strings"
	"unicode/utf8"
)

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

	// anyDeck is the one form of all the deckMarks.
	anyDeck = "#"
)

// roleMarks can name a special piece, beside its initial.
var roleMarks = map[string]string{mine: "mo*○◯●ø⊙💣💥🚨", minesweeper: "wt^△▲🔺🔻", submarine: "suп◇◈◆♦🔶🔸💠", other: "p☆★⭐💫"}

// charset is a way in which package render draws a board. Ships that touch get
// different fills. Of k classes of one size, the r-th gets fills r, r+k and so on.
type charset struct {
	water string
	fills []string
}

var charsets = []charset{
	{"·", strings.Split("■□▣▤▥▦▧▨▩", "")},
	{".", strings.Split("#@%&=bdhk", "")},
	{"🟦", strings.Split("🚢⛵🚤🛶🛳⛴🛥⚓🚣", "")},
}

// fillNumber gives a fill's place in its charset, or -1 for any other mark.
func fillNumber(mark string) int {
	for _, set := range charsets {
		if n := slices.Index(set.fills, mark); n >= 0 {
			return n
		}
	}
	return -1
}

func isOneOf(mark, marks string) bool {
	return utf8.RuneCountInString(mark) == 1 && strings.Contains(marks, mark)
}

// isWater reports whether a mark can be water in any picture.
func isWater(mark string) bool {
	return isOneOf(mark, waterMarks+twoWayMarks) || mark == "-1"
}

// isPieceMark reports whether a mark can be part of a piece.
func isPieceMark(mark string) bool {
	symbols := []string{deckMarks, colourMarks, twoWayMarks, vitalMarks, roleMarks[mine], roleMarks[minesweeper], roleMarks[submarine], roleMarks[other]}
	return !strings.ContainsFunc(mark, isPunctuation) || slices.ContainsFunc(symbols, func(marks string) bool { return isOneOf(mark, marks) })
}
