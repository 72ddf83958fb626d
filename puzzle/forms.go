package puzzle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
)

// form reads the puzzle with which the rows start, and says how many rows it
// used. The rows' cells are tokens, and each row has some.
type form func(rows []textscan.Row) (_ *listing, used int, _ error)

// formAt tells which form the rows start as, by looking at four at most. It is nil for none.
func formAt(rows []textscan.Row) form {
	switch {
	case startsBoatsID(rows[0]):
		return readBoatsID
	case startsCSPLib(rows[0]):
		return readCSPLib
	case startsRowColumnHint(rows):
		return readRowColumnHint
	case startsDigitsFirst(rows):
		return readDigitsFirst
	case startsSizeFirst(rows):
		return readSizeFirst
	}
	return nil
}

// after returns the tokens that follow the words, if the row starts with them.
func after(r textscan.Row, words ...string) (rest []string, ok bool) {
	if len(r.Cells) < len(words) || !slices.EqualFunc(r.Cells[:len(words)], words, strings.EqualFold) {
		return nil, false
	}
	return r.Cells[len(words):], true
}

func startsWith(r textscan.Row, words ...string) bool {
	_, ok := after(r, words...)
	return ok
}

// isHintLine tells a hint, even a spoilt one, from a remark such as "Hint count: 3".
func isHintLine(r textscan.Row) bool {
	rest, ok := after(r, "hint")
	return ok && (len(rest) > 0 && isListedTally(rest[0]) || len(rest) > 2 && isNumber(rest[1]))
}

// The kinds of hint in a list, by their words and their letters.
var listedHints = map[string]Hint{
	"water": Water, "circle": Single, "single": Single, "middle": Middle, "left": Left, "right": Right, "top": Top, "bottom": Bottom,
	"w": Water, "c": Single, "m": Middle, "l": Left, "r": Right, "t": Top, "b": Bottom,
}

func (l *listing) readHint(r textscan.Row) error {
	if len(r.Cells) < 4 || !isNumber(r.Cells[1]) || !isNumber(r.Cells[2]) {
		return textscan.Errorf(r.Number, "a hint is a row and a column, both from 0, and then its kind")
	}
	hint, ok := listedHints[fold.Mark(r.Cells[3])]
	if !ok {
		return textscan.Errorf(r.Number, "%s is no kind of hint: use water, circle, middle, left, right, top, bottom, or their initials", textscan.Excerpt(r.Cells[3]))
	}
	l.hints = append(l.hints, listedHint{seabattle.Coord{Row: tallyOf(r.Cells[1]), Col: tallyOf(r.Cells[2])}, hint, r.Number})
	return nil
}

const csplibStart = "start-new-board"

func startsCSPLib(r textscan.Row) bool {
	tallies, isRows := after(r, "row", "tallies")
	return startsWith(r, csplibStart) || isRows && areTallies(tallies) || isHintLine(r) && len(r.Cells) > 3 && isNumber(r.Cells[2])
}

// readCSPLib passes over the lines that it does not know, solutions too, as far
// as the next puzzle that a word or an ID announces.
func readCSPLib(rows []textscan.Row) (l *listing, used int, err error) {
	l = new(listing)
	for ; used < len(rows) && err == nil; used++ {
		r := rows[used]
		if used > 0 && (startsWith(r, csplibStart) || startsBoatsID(r) || startsRowColumnHint(rows[used:]) || l.rows.line > 0 && (startsWith(r, "board", "id") || fleetPattern.MatchString(r.Text))) {
			break
		}
		if tallies, ok := after(r, "row", "tallies"); ok {
			err = l.rows.read(r.Number, tallies)
		} else if tallies, ok := after(r, "column", "tallies"); ok {
			err = l.cols.read(r.Number, tallies)
		} else if isHintLine(r) {
			err = l.readHint(r)
		}
	}
	if err != nil {
		return nil, 0, err
	}
	if l.rows.line == 0 || l.cols.line == 0 {
		return nil, 0, textscan.Errorf(0, `the board needs a line "Row tallies:" and a line "Column tallies:"`)
	}
	// The published boards are square, so the order of the two sides is unknown.
	height, width := strconv.Itoa(len(l.rows.tallies)), strconv.Itoa(len(l.cols.tallies))
	if size, _ := after(rows[0], csplibStart); len(size) == 2 && !slices.Equal(size, []string{height, width}) && !slices.Equal(size, []string{width, height}) {
		return nil, 0, refuse(ErrTally, "", "the board's size is %s, and there are tallies for %s rows and %s columns", textscan.Excerpt(strings.Join(size, " ")), height, width)
	}
	return l, used, nil
}

func isCSPLibTallies(r textscan.Row) bool {
	return startsWith(r, "row", "tallies") || startsWith(r, "column", "tallies")
}

func startsRowColumnHint(rows []textscan.Row) bool {
	return len(rows) > 1 && !slices.ContainsFunc(rows[:2], isCSPLibTallies) &&
		(startsWith(rows[0], "row") && startsWith(rows[1], "column") || startsWith(rows[0], "column") && startsWith(rows[1], "row")) &&
		(areTallies(rows[0].Cells[1:]) || areTallies(rows[1].Cells[1:]))
}

func readRowColumnHint(rows []textscan.Row) (l *listing, used int, err error) {
	l = new(listing)
	row, column := rows[0], rows[1]
	if startsWith(column, "row") {
		row, column = column, row
	}
	err = cmp.Or(l.rows.read(row.Number, row.Cells[1:]), l.cols.read(column.Number, column.Cells[1:]))
	counted := len(rows) > 2 && len(rows[2].Cells) == 1 && isNumber(rows[2].Cells[0])
	if used = 2; counted {
		used++
	}
	for ; used < len(rows) && err == nil && isHintLine(rows[used]); used++ {
		err = l.readHint(rows[used])
	}
	if err == nil && counted && tallyOf(rows[2].Cells[0]) != len(l.hints) {
		err = textscan.Errorf(rows[2].Number, "the number of hints is %s, and the list has %d", textscan.Excerpt(rows[2].Cells[0]), len(l.hints))
	}
	return l, used, err
}

// The marks of a grid: for an open cell, and then for each hint.
const (
	digitsFirstMarks = "0.sm<>^v"
	sizeFirstMarks   = "-xomwens"
)

const headLines = 3 // above the grid, in both forms

func startsDigitsFirst(rows []textscan.Row) bool {
	if len(rows) <= headLines || slices.ContainsFunc(rows[:headLines], func(r textscan.Row) bool { return len(r.Cells) != 1 || !isNumber(r.Cells[0]) }) {
		return false
	}
	first := strings.Join(rows[headLines].Cells, "")
	if isNumber(first) && strings.Trim(first, "0") != "" {
		return false // this is the fleet, and the first line numbers the puzzle
	}
	width := len(rows[1].Cells[0])
	return !isLoneTally(rows[1]) && (width > 1 || len(first) == 1)
}

// isLoneTally reports whether the row may be a spreadsheet's, with a tally and no hint.
func isLoneTally(r textscan.Row) bool {
	return len(r.Cells) == 1 && len(r.Cells[0]) <= 2 && strings.ContainsAny(r.Text, textscan.Separators)
}

func readDigitsFirst(rows []textscan.Row) (l *listing, used int, err error) {
	l = new(listing)
	digits := func(i int) (int, []string) { return rows[i].Number, strings.Split(rows[i].Cells[0], "") }
	if err := cmp.Or(l.rows.read(digits(0)), l.cols.read(digits(1)), l.readFleet(digits(2))); err != nil {
		return nil, 0, err
	}
	return l, headLines + len(l.rows.tallies), l.readGrid(rows[headLines:], digitsFirstMarks)
}

func startsSizeFirst(rows []textscan.Row) bool {
	if len(rows) <= headLines || len(rows[0].Cells) < 3 || !isNumber(rows[0].Cells[0]) || !areTallies(rows[0].Cells) || isLoneTally(rows[1]) || isLoneTally(rows[2]) {
		return false
	}
	if !isNumber(rows[0].Cells[1]) || slices.ContainsFunc(rows[headLines].Cells, isTally) { // as a picture's row has
		return false
	}
	// One sign may fail, so that a spoilt puzzle gets this form's error.
	signs := []bool{
		tallyOf(rows[0].Cells[0]) == len(rows[2].Cells), areTallies(rows[2].Cells),
		tallyOf(rows[0].Cells[1]) == len(rows[1].Cells), areTallies(rows[1].Cells),
	}
	return len(slices.DeleteFunc(signs, func(holds bool) bool { return holds })) <= 1
}

func readSizeFirst(rows []textscan.Row) (l *listing, used int, err error) {
	l = new(listing)
	head := rows[0]
	if err := cmp.Or(l.readFleet(head.Number, head.Cells[2:]), l.cols.read(rows[1].Number, rows[1].Cells), l.rows.read(rows[2].Number, rows[2].Cells)); err != nil {
		return nil, 0, err
	}
	if height, width := tallyOf(head.Cells[0]), tallyOf(head.Cells[1]); height != len(l.rows.tallies) || width != len(l.cols.tallies) {
		return nil, 0, refuse(ErrTally, "", "the height is %d and the width %d, but there are tallies for %s and %s",
			height, width, textscan.Count(len(l.rows.tallies), "row"), textscan.Count(len(l.cols.tallies), "column"))
	}
	return l, headLines + len(l.rows.tallies), l.readGrid(rows[headLines:], sizeFirstMarks)
}
