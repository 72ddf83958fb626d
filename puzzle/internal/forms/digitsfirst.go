package forms

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/textscan"
)

// The form "digits first" has one digit for each number:
//
//	3021    the rows' tallies
//	3111    the columns' tallies
//	111     the number of ships of each size
//	<000    and then the grid

// The grid has one of two sets of marks: for an open cell, and then for each part.
const (
	digitsFirstSymbols = "0.sm<>^v"
	digitsFirstLetters = "0wsmlrtb"
)

func startsDigitsFirst(lines []line) bool {
	if len(lines) <= headLines {
		return false
	}
	for _, l := range lines[:headLines] {
		if !l.isNumber() {
			return false
		}
	}
	firstRow := strings.Join(lines[headLines].tokens, "")
	if textscan.IsDigits(firstRow) && !textscan.Only(firstRow, "0") {
		return false // this is the fleet, and the first line numbers the puzzle
	}
	width := len(lines[1].tokens[0])
	return !lines[1].isLoneTally() && (width > 1 || len(firstRow) == 1)
}

func readDigitsFirst(lines []line) (*Draft, int, error) {
	d := new(Draft)
	digitsOf := func(l line) []string { return strings.Split(l.tokens[0], "") }
	err := cmp.Or(
		d.Rows.read(lines[0].Number, digitsOf(lines[0])),
		d.Cols.read(lines[1].Number, digitsOf(lines[1])),
		d.readShipCounts(lines[2].Number, digitsOf(lines[2])))
	if err != nil {
		return nil, 0, err
	}
	end := min(headLines+len(d.Rows.Values), len(lines))
	marks := digitsFirstSymbols
	hasLetters := func(l line) bool { return strings.ContainsAny(l.cells(), "wlrtb") }
	if slices.ContainsFunc(lines[headLines:end], hasLetters) {
		marks = digitsFirstLetters
	}
	return d, end, d.readGrid(lines[headLines:], marks)
}
