package forms

import (
	"cmp"
	"slices"

	"github.com/seabattle/seabattle/internal/textscan"
)

// The form "size first":
//
//	4 4 1 1 1    the height, the width, and the number of ships of each size
//	3 1 1 1      the columns' tallies
//	3 0 2 1      the rows' tallies
//	w - - -      and then the grid

// sizeFirstMarks are for an open cell, and then for each part.
const sizeFirstMarks = "-xomwens"

func startsSizeFirst(lines []line) bool {
	if len(lines) <= headLines || len(lines[0].tokens) < 3 {
		return false
	}
	head := lines[0].tokens
	if !textscan.IsDigits(head[0]) || !textscan.IsDigits(head[1]) || !areTallies(head) {
		return false
	}
	cols, rows := lines[1], lines[2]
	if cols.isLoneTally() || rows.isLoneTally() || slices.ContainsFunc(lines[headLines].tokens, isTally) {
		return false // these are rows of a picture
	}
	// One sign may fail, so that a puzzle with one fault gets this form's error.
	failed := 0
	for _, holds := range [...]bool{
		numberOf(head[0]) == len(rows.tokens), areTallies(rows.tokens),
		numberOf(head[1]) == len(cols.tokens), areTallies(cols.tokens),
	} {
		if !holds {
			failed++
		}
	}
	return failed <= 1
}

func readSizeFirst(lines []line) (*Draft, int, error) {
	d := new(Draft)
	head := lines[0].tokens
	err := cmp.Or(
		d.readShipCounts(lines[0].Number, head[2:]),
		d.Cols.read(lines[1].Number, lines[1].tokens),
		d.Rows.read(lines[2].Number, lines[2].tokens),
		d.checkSize(numberOf(head[0]), numberOf(head[1])))
	if err != nil {
		return nil, 0, err
	}
	return d, headLines + len(d.Rows.Values), d.readGrid(lines[headLines:], sizeFirstMarks)
}
