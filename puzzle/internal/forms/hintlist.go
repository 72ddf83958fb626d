package forms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// Two forms list their hints, each with its row and column from 0:
//
//	CSPLib                     row-column-hint
//
//	START-NEW-BOARD 4 4        ROW 3 0 2 1
//	Hint: 2 3 Circle           COLUMN 3 1 1 1
//	Row tallies: 3 0 2 1       1
//	Column tallies: 3 1 1 1    HINT 2 3 C

const csplibStart = "start-new-board"

func startsCSPLib(lines []line) bool {
	l := lines[0]
	if tallies, ok := l.after("row", "tallies"); ok {
		return areTallies(tallies)
	}
	if l.isHint() {
		return len(l.tokens) > 3 && textscan.IsDigits(l.tokens[2])
	}
	return l.startsWith(csplibStart)
}

// readCSPLib passes over the lines that it does not know, solutions too.
func readCSPLib(lines []line) (*Draft, int, error) {
	d := new(Draft)
	used := 0
	for used == 0 || !endsCSPLib(lines[used:], d) {
		if err := d.readCSPLibLine(lines[used]); err != nil {
			return nil, 0, err
		}
		used++
	}
	hasRows, hasCols := d.Rows.line != 0, d.Cols.line != 0
	if !hasRows && !hasCols && lines[0].isHint() {
		return nil, 0, unknownForm() // many programs have lines of hints
	}
	if !hasRows || !hasCols {
		return nil, 0, textscan.Errorf(0, `the board needs a line "Row tallies:" and a line "Column tallies:"`)
	}
	return d, used, d.checkCSPLibSize(lines[0])
}

// endsCSPLib reports whether the text ends here, or a word or an ID announces the next puzzle.
func endsCSPLib(rest []line, d *Draft) bool {
	if len(rest) == 0 || rest[0].startsWith(csplibStart) {
		return true
	}
	if startsBoatsID(rest) || startsRowColumnHint(rest) || startsMiniZinc(rest) {
		return true
	}
	return d.Rows.line != 0 && (rest[0].startsWith("board", "id") || rest[0].fleet != "")
}

func (d *Draft) readCSPLibLine(l line) error {
	if tallies, ok := l.after("row", "tallies"); ok {
		return d.Rows.read(l.Number, tallies)
	}
	if tallies, ok := l.after("column", "tallies"); ok {
		return d.Cols.read(l.Number, tallies)
	}
	if l.isHint() {
		return d.readHint(l)
	}
	return nil
}

// checkCSPLibSize takes the two sides in either order: the published boards are square, so they do not show it.
func (d *Draft) checkCSPLibSize(first line) error {
	size, _ := first.after(csplibStart)
	height, width := strconv.Itoa(len(d.Rows.Values)), strconv.Itoa(len(d.Cols.Values))
	if len(size) != 2 || slices.Equal(size, []string{height, width}) || slices.Equal(size, []string{width, height}) {
		return nil
	}
	return refuse(ErrTally, 0, "the board's size is %s, and there are tallies for %s rows and %s columns",
		textscan.Excerpt(strings.Join(size, " ")), height, width)
}

func startsRowColumnHint(lines []line) bool {
	if len(lines) < 2 {
		return false
	}
	row, column := rowAndColumn(lines)
	if !row.startsWith("row") || !column.startsWith("column") {
		return false
	}
	if row.startsWith("row", "tallies") || column.startsWith("column", "tallies") {
		return false // this is CSPLib
	}
	return areTallies(row.tokens[1:]) || areTallies(column.tokens[1:])
}

// rowAndColumn takes the first two lines in either order.
func rowAndColumn(lines []line) (row, column line) {
	if lines[0].startsWith("row") {
		return lines[0], lines[1]
	}
	return lines[1], lines[0]
}

func readRowColumnHint(lines []line) (*Draft, int, error) {
	d := new(Draft)
	row, column := rowAndColumn(lines)
	err := cmp.Or(d.Rows.read(row.Number, row.tokens[1:]), d.Cols.read(column.Number, column.tokens[1:]))
	if err != nil {
		return nil, 0, err
	}
	used := 2
	hasCount := len(lines) > used && lines[used].isNumber()
	if hasCount {
		used++
	}
	for ; used < len(lines) && lines[used].isHint(); used++ {
		if err := d.readHint(lines[used]); err != nil {
			return nil, 0, err
		}
	}
	if hasCount && numberOf(lines[2].tokens[0]) != len(d.Hints) {
		return nil, 0, textscan.Errorf(lines[2].Number, "the number of hints is %s, and the list has %d",
			textscan.Excerpt(lines[2].tokens[0]), len(d.Hints))
	}
	return d, used, nil
}

// isHint tells a hint, even one with a fault, from a remark such as "Hint count: 3".
func (l line) isHint() bool {
	rest, _ := l.after("hint")
	hasRow := len(rest) > 0 && isListedTally(rest[0])
	hasColumn := len(rest) > 2 && textscan.IsDigits(rest[1])
	return hasRow || hasColumn
}

func (d *Draft) readHint(l line) error {
	if len(l.tokens) < 4 || !textscan.IsDigits(l.tokens[1]) || !textscan.IsDigits(l.tokens[2]) {
		return textscan.Errorf(l.Number, "a hint is a row and a column, both from 0, and then its kind")
	}
	part := partNamed(l.tokens[3])
	if part == open {
		return textscan.Errorf(l.Number,
			"%s is no kind of hint: use water, circle, middle, left, right, top, bottom, or their initials",
			textscan.Excerpt(l.tokens[3]))
	}
	d.addCell(seabattle.Coord{Row: numberOf(l.tokens[1]), Col: numberOf(l.tokens[2])}, part, l.Number)
	return nil
}

func partNamed(word string) solitaire.Part {
	switch fold.Mark(word) {
	case "w", "water":
		return solitaire.Water
	case "c", "circle", "single":
		return solitaire.Single
	case "m", "middle":
		return solitaire.Middle
	case "l", "left":
		return solitaire.Left
	case "r", "right":
		return solitaire.Right
	case "t", "top":
		return solitaire.Top
	case "b", "bottom":
		return solitaire.Bottom
	}
	return open
}
