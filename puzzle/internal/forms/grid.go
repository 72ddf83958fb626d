package forms

import (
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// headLines is the number of lines above the grid, in "digits first" and in "size first".
const headLines = 3

// cells returns a line of such a grid, with one character for each cell.
func (l line) cells() string { return fold.Mark(strings.Join(l.tokens, "")) }

// readGrid reads a line for each row's tally. The marks are for an open cell and then for each part.
func (d *Draft) readGrid(lines []line, marks string) error {
	width, height := len(d.Cols.Values), len(d.Rows.Values)
	for row, l := range lines[:min(height, len(lines))] {
		cells := []rune(l.cells())
		if len(cells) != width {
			return wrongWidth(l.Number, strconv.Itoa(row+1), len(cells), width)
		}
		for col, mark := range cells {
			at := seabattle.Coord{Col: col, Row: row}
			part := strings.IndexRune(marks, mark)
			if part < 0 {
				return textscan.Errorf(l.Number, "%v: %q is no hint: this form has %s", at, string(mark), spaced(marks))
			}
			d.addCell(at, solitaire.Part(part), l.Number)
		}
	}
	rows := textscan.Count(height, "row")
	if len(lines) < height {
		return textscan.Errorf(d.Rows.line, "there are tallies for %s, and the grid has %d", rows, len(lines))
	}
	if rest := lines[height:]; continuesGrid(rest, width, marks) {
		return textscan.Errorf(rest[0].Number, "the grid goes on, and there are tallies for %s", rows)
	}
	return nil
}

// continuesGrid reports whether the lines after a grid start with one more of its rows.
func continuesGrid(rest []line, width int, marks string) bool {
	if len(rest) == 0 || rest[0].Gap || textscan.Only(rest[0].Text, "-") {
		return false
	}
	if _, isNextPuzzle := formAt(rest); isNextPuzzle {
		return false
	}
	cells := rest[0].cells()
	return len(cells) == width && textscan.Only(cells, marks)
}

func wrongWidth(line int, row string, cells, columns int) error {
	return textscan.Errorf(line, "row %s has %s, and there are tallies for %s",
		row, textscan.Count(cells, "cell"), textscan.Count(columns, "column"))
}
