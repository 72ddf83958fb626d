package puzzle

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/typed"
)

// layout is the parts of a typed puzzle, told apart but not yet read.
type layout struct {
	rows    []typed.Row // just the cells
	tallies []string    // of the rows
	columns typed.Row   // just the columns' tallies
	scheme  seabattle.Scheme
}

// width goes by the rows if they agree, and otherwise by the tallies.
func (l layout) width() int {
	width := len(l.rows[0].Cells)
	if width == 0 || slices.ContainsFunc(l.rows, func(r typed.Row) bool { return len(r.Cells) != width }) {
		return max(1, len(l.columns.Cells))
	}
	return width
}

// minusOne matches a tally hidden as it is in a program.
var minusOne = regexp.MustCompile(`(^|[\s",;|])-1\b`)

// findLayout takes the width of the board if it is known, or else 0.
func findLayout(lines []typed.Line, schemes []seabattle.Scheme, width int) (layout, error) {
	for i := range lines {
		lines[i].Text = minusOne.ReplaceAllString(lines[i].Text, "$1?")
	}
	var alphabets [][]string
	for _, scheme := range schemes {
		alphabets = append(alphabets, typed.Alphabet(scheme))
	}
	var l layout
	for _, row := range typed.Table(lines) {
		if header, ok := row.Header(alphabets); ok {
			l.scheme, width = schemes[header.Alphabet], cmp.Or(width, header.Columns)
		} else if row.Extent() > 0 {
			l.rows = append(l.rows, row)
		}
	}
	for len(l.rows) > 0 && isTitle(l.rows[0]) {
		l.rows = l.rows[1:]
	}
	for len(l.rows) > 0 && isTitle(l.rows[len(l.rows)-1]) {
		l.rows = l.rows[:len(l.rows)-1]
	}
	if err := l.cutColumnTallies(); err != nil {
		return l, err
	}
	if len(l.rows) > seabattle.MaxSide {
		return l, refuse(seabattle.ErrLimit, "", "the picture's %d rows are past the limit of %d", len(l.rows), seabattle.MaxSide)
	}
	return l, l.cutRowTallies(width)
}

func isNumber(cell string) bool { return cell != "" && strings.Trim(cell, "0123456789") == "" }

// isTally is for a cell that could be nothing else.
func isTally(cell string) bool { return cell == "?" || isNumber(cell) }

func mayBeTally(cell string) bool { return cell == "" || cell == "-" || isTally(cell) }

func isTitle(r typed.Row) bool {
	marks, foreign := 0, 0
	for _, cell := range r.Filled() {
		if _, isHint := hintOf(cell); isHint {
			marks++
		} else if !isTally(cell) {
			foreign++
		}
	}
	underline := strings.Trim(r.Text, "-*_ ") == ""
	spoiltRow := r.Ruled && marks > max(foreign, 1) // with a word such as "n/a" in one cell
	return underline || r.IsProse() && !spoiltRow && countTallies(r) < 3 &&
		(foreign > 0 || !slices.ContainsFunc(r.Cells, isTally))
}

// withoutCaption blanks a word such as "Total" at the start of a spreadsheet's row.
func withoutCaption(r typed.Row) typed.Row {
	if at := r.Indent(); r.Ruled && at < len(r.Cells) && typed.HasWord(r.Cells[at]) {
		r.Cells = slices.Clone(r.Cells)
		r.Cells[at] = ""
	}
	return r
}

// countTallies counts the tallies of a row that holds nothing else.
func countTallies(r typed.Row) (n int) {
	for _, cell := range withoutCaption(r).Cells {
		switch {
		case !mayBeTally(cell):
			return 0
		case isTally(cell) && r.Ruled:
			n++
		case isTally(cell):
			n += len(cell)
		}
	}
	return n
}

// cutColumnTallies takes the columns' tallies from below the picture, or else from above.
func (l *layout) cutColumnTallies() error {
	if len(l.rows) < 2 {
		return typed.Errorf(0, "the text holds no picture with tallies")
	}
	last := len(l.rows) - 1
	above, below := countTallies(l.rows[0]), countTallies(l.rows[last])
	switch {
	case above == 0 && below == 0:
		return typed.Errorf(l.rows[last].Number, "the columns' tallies are missing: they go on a line of their own, below or above the picture")
	case below > 2 && last > 1 && typed.IsCount(l.rows[0].Filled()): // the columns are numbered
		l.columns, l.rows = l.rows[last], l.rows[1:last]
	case below >= above:
		l.columns, l.rows = l.rows[last], l.rows[:last]
	default:
		l.columns, l.rows = l.rows[0], l.rows[1:]
	}
	l.columns = withoutCaption(l.columns)
	return nil
}

// cutRowTallies takes the labels and the tallies off the rows.
func (l *layout) cutRowTallies(width int) error {
	margin := 0 // the cells of a spreadsheet's row that lie left of the picture
	twoNumbers := func(r typed.Row) bool { return slices.ContainsFunc(r.Cells[r.Indent()+1:], isTally) }
	if typed.Numbered(l.rows) && slices.ContainsFunc(l.rows, twoNumbers) {
		margin = l.rows[0].Indent() + 1
		typed.Unlabel(l.rows)
	}
	leading, trailing := 0, 0
	for _, r := range l.rows {
		if cells := r.Filled(); len(cells) > 0 && isTally(cells[0]) && (len(cells) > 1 || r.Indent()*2 < len(r.Cells)-1) {
			leading++
		} else if len(cells) > 0 && isTally(cells[len(cells)-1]) {
			trailing++
		}
	}
	if !slices.ContainsFunc(l.rows, func(r typed.Row) bool { return !r.Ruled }) {
		return l.cutRuled(leading > trailing, margin, width)
	}
	for i := range l.rows {
		r := &l.rows[i]
		cells, at := r.Filled(), 0
		if leading <= trailing {
			at = len(cells) - 1
		}
		if len(cells) == 0 || !mayBeTally(cells[at]) {
			return typed.Errorf(r.Number, "row %d has no tally: write ? to hide it", i+1)
		}
		l.tallies = append(l.tallies, cells[at])
		r.Cells = slices.Delete(cells, at, at+1)
	}
	l.splitDigits()
	return nil
}

// splitDigits reads column tallies that are typed with no spaces, as in "0502".
func (l *layout) splitDigits() {
	l.columns.Cells = l.columns.Filled()
	if digits := strings.Split(strings.Join(l.columns.Cells, ""), ""); len(digits) == len(l.rows[0].Cells) &&
		!strings.ContainsAny(strings.Trim(l.columns.Text, " \t|"), " \t,;|") {
		l.columns.Cells = digits
	}
}

// cutRuled goes by a spreadsheet's columns, since any cell or tally may be empty.
func (l *layout) cutRuled(leading bool, margin, width int) error {
	first, end := len(l.rows[0].Cells), 0
	for _, r := range l.rows {
		if r.Extent() > 0 {
			first, end = min(first, r.Indent()), max(end, r.Extent())
		}
	}
	if end > 2*seabattle.MaxSide {
		return refuse(seabattle.ErrLimit, "", "the picture is past the limit of %d columns", seabattle.MaxSide)
	}
	at, from, to := end-1, 0, end-1
	if leading {
		at, from, to = first, first+1, max(end, l.columns.Extent()-margin, first+1+width)
	}
	for i := range l.rows {
		r := &l.rows[i]
		cells := append(r.Cells, make([]string, max(0, max(to, at+1)-len(r.Cells)))...)
		if at < 0 || !mayBeTally(cells[at]) {
			return typed.Errorf(r.Number, "row %d has no tally where the others have theirs", i+1)
		}
		l.tallies, r.Cells = append(l.tallies, cells[at]), cells[from:to]
	}
	// The tallies' row may lack the empty cells of the corner.
	columns := l.columns.Cells[min(margin+from, l.columns.Indent()):l.columns.Extent()]
	if !l.columns.Ruled {
		width = cmp.Or(width, len(columns))
	} else {
		columns = append(columns, make([]string, max(0, to-from-len(columns)))...)
	}
	l.columns.Cells = columns
	l.dropMargins(width)
	return nil
}

// dropMargins drops columns at the edges in which there is nothing at all.
func (l *layout) dropMargins(width int) {
	rows := make([]*typed.Row, len(l.rows), len(l.rows)+1)
	for i := range l.rows {
		rows[i] = &l.rows[i]
	}
	if len(l.columns.Cells) == len(l.rows[0].Cells) {
		rows = append(rows, &l.columns)
	}
	from, to := len(rows[0].Cells), 0
	for _, r := range rows {
		from, to = min(from, r.Indent()), max(to, r.Extent())
	}
	to = min(max(to, width), len(rows[0].Cells))
	from = min(from, max(0, to-width))
	for _, r := range rows {
		r.Cells = r.Cells[from:to]
	}
}
