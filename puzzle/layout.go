package puzzle

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
)

// layout is the parts of a typed puzzle, told apart but not yet read.
type layout struct {
	rows     []textscan.Row // just the cells
	tallies  []string       // of the rows
	columns  textscan.Row   // just the columns' tallies
	scheme   seabattle.Scheme
	lettered bool // the picture has letters, so it shows which way round it is
}

// width goes by the rows if they agree, and otherwise by the tallies.
func (l layout) width() int {
	width := len(l.rows[0].Cells)
	if width == 0 || slices.ContainsFunc(l.rows, func(r textscan.Row) bool { return len(r.Cells) != width }) {
		return max(1, len(l.columns.Cells))
	}
	return width
}

// minusOne matches a tally hidden as it is in a program.
var minusOne = regexp.MustCompile(`(^|[\s",;|])-1\b`)

// findLayout takes the variant if it is known, or else nil.
func findLayout(lines []textscan.Line, v *seabattle.Variant) (layout, error) {
	for i := range lines {
		if strings.Contains(lines[i].Text, "-1") {
			lines[i].Text = minusOne.ReplaceAllString(lines[i].Text, "$1?")
		}
	}
	schemes, alphabets := seabattle.Schemes(), builtInAlphabets()
	if v != nil {
		schemes = append([]seabattle.Scheme{v.Scheme()}, schemes...)
		alphabets = append([][]string{textscan.Alphabet(v.Scheme())}, alphabets...)
	}
	var l layout
	width := v.Width()
	if alphabet, ok := numberRows(lines, alphabets, v.Scheme().LetteredRows()); ok {
		l.scheme, l.lettered = schemes[alphabet].WithLetteredRows(), true
		if !v.Scheme().LetteredRows() {
			width = v.Height()
		}
	}
	table := textscan.Table(lines)
	l.rows = table[:0]
	for _, row := range table {
		if header, ok := row.Header(alphabets); ok && !l.scheme.LetteredRows() {
			l.scheme, l.lettered = schemes[header.Alphabet], true
			if l.scheme.LetteredRows() {
				l.scheme = seabattle.Latin
			}
			if v.Scheme().LetteredRows() {
				width = v.Height()
			}
			width = cmp.Or(width, header.Columns)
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

var builtInAlphabets = sync.OnceValue(func() (alphabets [][]string) {
	for _, scheme := range seabattle.Schemes() {
		alphabets = append(alphabets, textscan.Alphabet(scheme))
	}
	return alphabets
})

var rowLetter = regexp.MustCompile(`^([\s",;|]*)(\pL\pL?)([\s",;|:)].*)$`)

// numberRows puts numbers in place of the rows' letters, if they are in the order of an alphabet.
func numberRows(lines []textscan.Line, alphabets [][]string, expected bool) (alphabet int, ok bool) {
	var rows []*textscan.Line
	var labels []string
	for i, line := range lines {
		parts := rowLetter.FindStringSubmatch(line.Text)
		if parts == nil || textscan.HasWord(parts[3]) {
			expected = expected || textscan.IsCount(tokens(line))
		} else if _, isHeader := (textscan.Row{Cells: tokens(line)}).Header(alphabets); !isHeader || strings.ContainsAny(parts[3], "0123456789?") {
			rows, labels = append(rows, &lines[i]), append(labels, fold.Mark(parts[2]))
		}
	}
	if len(rows) == 0 {
		return 0, false
	}
	alphabet = slices.IndexFunc(alphabets, func(letters []string) bool {
		return len(letters) >= len(labels) && slices.EqualFunc(letters[:len(labels)], labels, func(a, b string) bool { return fold.Mark(a) == b })
	})
	// A title such as "A 1" labels no row, and nor do hints in the first column.
	if _, isHint := hintOf(labels[0]); alphabet < 0 || !expected && (isHint || len(rows) == 1 && len(lines) > 2) {
		return 0, false
	}
	for i, row := range rows {
		row.Text = rowLetter.ReplaceAllString(row.Text, "${1}"+strconv.Itoa(i+1)+"${3}")
	}
	return alphabet, true
}

func isNumber(cell string) bool { return cell != "" && strings.Trim(cell, "0123456789") == "" }

// isTally is for a cell that could be nothing else.
func isTally(cell string) bool { return cell == "?" || isNumber(cell) }

func mayBeTally(cell string) bool { return cell == "" || cell == "-" || isTally(cell) }

func isTitle(r textscan.Row) bool {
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
func withoutCaption(r textscan.Row) textscan.Row {
	if at := r.Indent(); r.Ruled && at < len(r.Cells) && textscan.HasWord(r.Cells[at]) {
		r.Cells = slices.Clone(r.Cells)
		r.Cells[at] = ""
	}
	return r
}

// countTallies counts the tallies of a row that holds nothing else.
func countTallies(r textscan.Row) (n int) {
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
		return textscan.Errorf(0, "the text holds no picture with tallies")
	}
	last := len(l.rows) - 1
	above, below := countTallies(l.rows[0]), countTallies(l.rows[last])
	switch {
	case above == 0 && below == 0:
		return textscan.Errorf(l.rows[last].Number, "the columns' tallies are missing: they go on a line of their own, below or above the picture")
	case below > 2 && last > 1 && textscan.IsCount(l.rows[0].Filled()): // the columns are numbered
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
	twoNumbers := func(r textscan.Row) bool { return slices.ContainsFunc(r.Cells[r.Indent()+1:], isTally) }
	if textscan.Numbered(l.rows) && slices.ContainsFunc(l.rows, twoNumbers) {
		margin = l.rows[0].Indent() + 1
		textscan.Unlabel(l.rows)
	}
	leading, trailing := 0, 0
	for _, r := range l.rows {
		if cells := r.Filled(); len(cells) > 0 && isTally(cells[0]) && (len(cells) > 1 || r.Indent()*2 < len(r.Cells)-1) {
			leading++
		} else if len(cells) > 0 && isTally(cells[len(cells)-1]) {
			trailing++
		}
	}
	if !slices.ContainsFunc(l.rows, func(r textscan.Row) bool { return !r.Ruled }) {
		return l.cutRuled(leading > trailing, margin, width)
	}
	for i := range l.rows {
		r := &l.rows[i]
		cells, at := r.Filled(), 0
		if leading <= trailing {
			at = len(cells) - 1
		}
		if len(cells) == 0 || !mayBeTally(cells[at]) {
			return textscan.Errorf(r.Number, "row %d has no tally: write ? to hide it", i+1)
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
			return textscan.Errorf(r.Number, "row %d has no tally where the others have theirs", i+1)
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
	rows := make([]*textscan.Row, len(l.rows), len(l.rows)+1)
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
