package forms

import (
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// A Draft is a puzzle as a text gives it. Nothing has checked it against the rules.
type Draft struct {
	Width      int // differs from the number of Cols if a picture has too few or too many
	Rows, Cols Tallies
	Hints      []Hint
	Sizes      []int // of each ship, longest first; nil if the text has no fleet
	FleetLine  int
	Scheme     seabattle.Scheme
	// Turned is set if a picture has its letters on the other side than the caller's variant.
	Turned bool

	rowLines []int // of each row of a picture
}

// Tallies are those of the rows, or those of the columns.
type Tallies struct {
	Values []int
	line   int // 0 until they are read, and for a picture's rows
}

// Hint is one cell that is not open.
type Hint struct {
	At   seabattle.Coord
	Part solitaire.Part
	Line int
}

// hidden is a tally that is not shown.
const hidden = -1

// Locate names the place of a bad tally by its line, in place of a field of the puzzle.
func (d *Draft) Locate(e *seabattle.Error) {
	index := textscan.Numbers(e.Field)
	switch {
	case strings.HasPrefix(e.Field, "Cols"):
		e.Line = d.Cols.line
	case d.rowLines == nil:
		e.Line = d.Rows.line
	case strings.HasPrefix(e.Field, "Rows["):
		e.Line = d.rowLines[numberOf(index[0])]
	case e.Field == "Rows" && countsFromOne(d.Rows.Values):
		e.Detail = "the rows have labels and no tallies: give each its tally at the other end, or ? to hide it"
	}
	e.Field = ""
}

func countsFromOne(numbers []int) bool {
	for i, n := range numbers {
		if n != i+1 {
			return false
		}
	}
	return len(numbers) > 2
}

// numberOf reads digits. On overflow it gives the greatest int, which a limit then refuses.
func numberOf(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func tallyOf(token string) int {
	if !textscan.IsDigits(token) {
		return hidden
	}
	return numberOf(token)
}

// isTally is for a token that could be nothing else, even in a picture.
func isTally(token string) bool { return token == "?" || textscan.IsDigits(token) }

// isListedTally is for a token in a list of tallies.
func isListedTally(token string) bool { return isTally(token) || token == "-" || token == "-1" }

func areTallies(tokens []string) bool {
	return len(tokens) > 0 && !slices.ContainsFunc(tokens, func(token string) bool { return !isListedTally(token) })
}

func (t *Tallies) read(line int, tokens []string) error {
	switch {
	case t.line != 0:
		return textscan.Errorf(line, "line %d has given these tallies already", t.line)
	case len(tokens) == 0:
		return textscan.Errorf(line, "the line has no tallies")
	case len(tokens) > seabattle.MaxSide:
		return refuse(seabattle.ErrLimit, line, "%d tallies are past the limit of %d", len(tokens), seabattle.MaxSide)
	}
	t.line = line
	for _, token := range tokens {
		if !isListedTally(token) {
			return textscan.Errorf(line, "%s is no tally: write a number, or - to hide it", textscan.Excerpt(token))
		}
		t.Values = append(t.Values, tallyOf(token))
	}
	return nil
}

// checkSize compares the tallies with the size that the text states.
func (d *Draft) checkSize(height, width int) error {
	rows, cols := len(d.Rows.Values), len(d.Cols.Values)
	if height == rows && width == cols {
		return nil
	}
	return refuse(ErrTally, 0, "the height is %d and the width %d, but there are tallies for %s and %s",
		height, width, textscan.Count(rows, "row"), textscan.Count(cols, "column"))
}

// addCell adds a hint, unless the cell is open.
func (d *Draft) addCell(at seabattle.Coord, part solitaire.Part, line int) {
	if part != open {
		d.Hints = append(d.Hints, Hint{At: at, Part: part, Line: line})
	}
}
