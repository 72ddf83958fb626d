package textscan

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/geom"
)

// Row is a line cut into cells.
type Row struct {
	Line
	// Cells of a ruled row are its fields, empty ones too. In any other row a
	// cell is a run of digits or one other character, and spaces only part them.
	Cells []string
	Ruled bool
}

// Separators are what may part the fields of a ruled row.
const Separators = "\t;,|"

// Table cuts lines into cells. It finds the separator, if there is one, and
// drops quotes, frames and comments.
func Table(lines []Line) []Row {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return IsFrame(l.Text) || l.IsComment() })
	separator := separatorOf(lines)
	rows := make([]Row, 0, len(lines))
	for _, l := range lines {
		if row := rowOf(l, separator); len(row.Cells) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

func rowOf(l Line, separator string) Row {
	if separator == "" || !strings.Contains(l.Text, separator) {
		l.Text = withPlainValues(l.Text)
		return Row{Line: l, Cells: Atoms(l.Text)}
	}
	cells := Fields(l.Text, separator)
	if hasTruthValue(l.Text) { // or the row would pass for prose
		l.Text = strings.Join(cells, separator)
	}
	return Row{Line: l, Cells: cells, Ruled: true}
}

// IsFrame reports whether a line is only drawn around or between rows.
func IsFrame(text string) bool {
	text = strings.TrimSpace(text)
	if language, fenced := strings.CutPrefix(text, "```"); fenced {
		return strings.TrimLeftFunc(language, IsNameChar) == ""
	}
	if Only(text, "-=+|: ") {
		hasCorner := strings.Contains(text, "-+") || strings.Contains(text, "+-")
		return hasCorner || strings.Contains(text, "==") || isMarkdownRule(text)
	}
	return !strings.ContainsFunc(text, func(r rune) bool { return !isBoxDrawing(r) && r != '|' && r != ' ' })
}

func isBoxDrawing(r rune) bool { return r >= '─' && r <= '╿' }

// isMarkdownRule reports whether a line is the one under a table's header, such as "|---|:-:|".
func isMarkdownRule(text string) bool {
	columns := strings.Split(strings.TrimPrefix(text, "|"), "|")
	last := len(columns) - 1
	for _, column := range columns[:last] {
		column = strings.TrimSpace(column)
		dashes := strings.TrimSuffix(strings.TrimPrefix(column, ":"), ":")
		if len(column) < 2 || dashes == "" || !Only(dashes, "-") {
			return false
		}
	}
	return last >= 2 && Only(columns[last], "-: ")
}

// separatorOf picks the separator that cuts most lines into single cells.
func separatorOf(lines []Line) (best string) {
	most := 0
	for separator := range strings.SplitSeq(Separators, "") {
		var fit, unfit int
		for _, l := range lines {
			switch {
			case !strings.Contains(l.Text, separator):
			case areSingle(Fields(l.Text, separator)):
				fit++
			default:
				unfit++
			}
		}
		if fit > most && fit >= unfit && fit*4 >= len(lines) {
			best = separator
			most = fit
		}
	}
	return best
}

// areSingle reports whether each field holds one cell. A long row may end in remarks.
func areSingle(fields []string) bool {
	const shortestBeforeRemark = 4
	for _, field := range fields[:min(len(fields), shortestBeforeRemark)] {
		if !isSingle(field) {
			return false
		}
	}
	return true
}

// isSingle reports whether a field is what one cell of a picture can hold: a mark, a number or a label.
func isSingle(field string) bool {
	length := utf8.RuneCountInString(field)
	if length <= 1 || length == 2 && IsLetters(field) {
		return true
	}
	s := NewScanner(field)
	s.One("-")
	if s.Digits() == "" {
		return false
	}
	if s.One(".):") == "." {
		s.Any("0")
	}
	return s.Done()
}

// Atoms cuts a line that is not ruled into cells.
func Atoms(text string) []string {
	cells := make([]string, 0, min(len(text), geom.MaxSide)/2+1)
	for s := NewScanner(text); !s.Done(); {
		switch r, size := utf8.DecodeRuneInString(s.Rest()); {
		case IsDigit(r):
			cells = append(cells, s.Digits())
		case strings.ContainsRune(Separators+` "'[]`, r):
			s.Take(size)
		default:
			cells = append(cells, s.Take(size))
		}
	}
	return cells
}

// Filled lists the cells that are not empty.
func (r Row) Filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// Indent counts the empty cells with which the row starts.
func (r Row) Indent() int {
	if i := slices.IndexFunc(r.Cells, func(cell string) bool { return cell != "" }); i >= 0 {
		return i
	}
	return len(r.Cells)
}

// Extent counts the cells up to the last that is not empty.
func (r Row) Extent() int {
	n := len(r.Cells)
	for n > 0 && r.Cells[n-1] == "" {
		n--
	}
	return n
}

// IsProse reports whether the row looks more like a title than like part of a picture.
func (r Row) IsProse() bool {
	dots := strings.Count(r.Text, ".") + strings.Count(r.Text, "~")
	showsWater := !r.Ruled && dots*3 >= len(r.Cells)
	return r.IsDated() || HasWord(r.Text) && !showsWater
}
