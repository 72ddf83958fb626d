package puzzle

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle/internal/forms"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// String writes the puzzle as a person would type it, in a form that [Parse] reads. For an invalid
// puzzle, it returns a description of the problem.
func (p Puzzle) String() string {
	d, err := newDrawing(p, nil)
	if err != nil {
		return fmt.Sprintf("ill-formed puzzle (%v)", err)
	}
	return d.text(forms.TypedMarks)
}

// Text draws the puzzle and any marks for a terminal, with rounded ship ends. [Parse] also reads
// this text, but treats the marks as hints.
func (p Puzzle) Text(marks Marks) (string, error) {
	d, err := newDrawing(p, marks)
	if err != nil {
		return "", err
	}
	return d.text(forms.DrawnMarks), nil
}

// drawing is a well-formed puzzle with its marks.
type drawing struct {
	Puzzle
	sizes []int // of each ship, longest first
	shown Marks
}

func newDrawing(p Puzzle, marks Marks) (drawing, error) {
	problem, err := p.problem()
	if err != nil {
		return drawing{}, err
	}
	clues, err := cluesOf(p.Variant, "Marks", marks)
	if err != nil {
		return drawing{}, err
	}
	d := drawing{Puzzle: p, sizes: sizesOf(problem.Fleet), shown: Marks{}}
	// A mark of Ship takes its shape as soon as its neighbours tell it.
	sheet := solitaire.NewSheet(problem.With(clues...))
	for at, mark := range marks {
		d.shown[at] = mark
		if mark == Ship {
			d.shown[at] = Hint(sheet.ShapeAt(solitaire.Cell(at)))
		}
	}
	for at, hint := range p.Hints {
		if hint != Ship || d.shown[at] == 0 || d.shown[at] == Water {
			d.shown[at] = hint
		}
	}
	return d, nil
}

func tallyText(tally int) string {
	if tally == Hidden {
		return "?"
	}
	return strconv.Itoa(tally)
}

func (d drawing) text(marks string) string {
	glyphs := []rune(marks)
	v := d.Variant
	labels := make([]string, v.Width())
	tallies := make([]string, v.Width())
	width := 1
	for col, tally := range d.Cols {
		labels[col] = v.Scheme().Column(col)
		tallies[col] = tallyText(tally)
		width = max(width, utf8.RuneCountInString(labels[col]), len(tallies[col]))
	}
	var text strings.Builder
	line := func(label string, cells []string, end string) {
		fmt.Fprintf(&text, "%2s ", label)
		for _, cell := range cells {
			fmt.Fprintf(&text, " %*s", width, cell)
		}
		text.WriteString(end + "\n")
	}
	fmt.Fprintln(&text, "Fleet:", strings.Trim(fmt.Sprint(d.sizes), "[]"))
	// One letter alone would read as a mark, and one or two numbers as tallies.
	if len(labels) > 2 || len(labels) > 1 && !v.Scheme().LetteredRows() {
		line("", labels, "")
	}
	cells := make([]string, v.Width())
	for row, tally := range d.Rows {
		for col := range cells {
			cells[col] = string(glyphs[d.shown[seabattle.Coord{Col: col, Row: row}]])
		}
		line(v.Scheme().Row(row), cells, "  "+tallyText(tally))
	}
	line("", tallies, "")
	return text.String()
}
