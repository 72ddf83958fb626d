package textscan

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/fold"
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

var (
	// field matches what one cell of a picture can hold: a mark, a number or a label.
	field = regexp.MustCompile(`^(.?|\pL\pL|-?\d+([.):]|\.0+)?)$`)
	// frame matches a line that is only drawn around or between rows.
	frame = regexp.MustCompile("^\\s*(```\\w*|\\|?( *(:-+:?|-+:) *\\|){2,}[-: ]*|[-=+|: ]*(-\\+|\\+-|==)[-=+|: ]*|[\\x{2500}-\\x{257f}| ]+|\\|?( *:?--+:? *\\|){2,}[-: ]*)\\s*$")
	// stamp matches a line that starts with a date.
	stamp = regexp.MustCompile(`^\W*(20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]20\d\d)\b`)
)

// Table cuts lines into cells. It finds the separator, if there is one, and
// drops quotes, frames and comments.
func Table(lines []Line) []Row {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l Line) bool {
		return strings.ContainsFunc(l.Text, isRule) && frame.MatchString(l.Text) || l.IsComment()
	})
	separator := separatorOf(lines)
	rows := make([]Row, 0, len(lines))
	for _, l := range lines {
		row := Row{Line: l, Ruled: separator != "" && strings.Contains(l.Text, separator)}
		if row.Ruled {
			row.Cells = fields(l.Text, separator)
			if HasWord(l.Text) && truthValue.MatchString(l.Text) { // or the row would pass for prose
				row.Text = strings.Join(row.Cells, separator)
			}
		} else {
			row.Text = withPlainValues(l.Text)
			row.Cells = Atoms(row.Text)
		}
		if len(row.Cells) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

// isRule reports whether a character can draw a frame's line from left to right.
func isRule(r rune) bool { return r == '-' || r == '=' || r == '`' || r >= '─' && r <= '╿' }

// IsComment tells a comment from a row of a picture that starts with a ship.
func (l Line) IsComment() bool {
	text := strings.TrimSpace(l.Text)
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "# ") && HasWord(text)
}

// separatorOf picks the separator that cuts most lines into single cells.
func separatorOf(lines []Line) (best string) {
	most := 0
	for separator := range strings.SplitSeq(Separators, "") {
		fit, unfit := 0, 0
		for _, l := range lines {
			switch {
			case !strings.Contains(l.Text, separator):
			case areSingle(fields(l.Text, separator)):
				fit++
			default:
				unfit++
			}
		}
		if fit > most && fit >= unfit && fit*4 >= len(lines) {
			best, most = separator, fit
		}
	}
	return best
}

// areSingle reports whether each field holds one cell. A long row may end in remarks.
func areSingle(fields []string) bool {
	const shortestBeforeRemark = 4
	at := slices.IndexFunc(fields, func(f string) bool { return len(f) > 1 && !field.MatchString(f) })
	return at < 0 || at >= shortestBeforeRemark
}

func isFiller(r rune) bool { return strings.ContainsRune(Separators+" \"'[]", r) }

// Atoms cuts a line that is not ruled into cells.
func Atoms(text string) []string {
	cells := make([]string, 0, min(len(text), geom.MaxSide)/2+1)
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if IsDigit(r) {
			size = len(text) - len(strings.TrimLeftFunc(text, IsDigit))
		}
		if !isFiller(r) {
			cells = append(cells, text[:size])
		}
		text = text[size:]
	}
	return cells
}

// IsDigit reports whether r is an ASCII digit.
func IsDigit(r rune) bool { return r >= '0' && r <= '9' }

// IsDigits reports whether s is a number of ASCII digits alone.
func IsDigits(s string) bool { return s != "" && strings.TrimLeftFunc(s, IsDigit) == "" }

// HasWord reports whether two different letters stand side by side.
func HasWord(text string) bool {
	var last rune
	for _, r := range strings.ToLower(text) {
		if r != last && unicode.IsLetter(r) && unicode.IsLetter(last) {
			return true
		}
		last = r
	}
	return false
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

// IsDated reports whether the line starts with a date.
func (l Line) IsDated() bool { return stamp.MatchString(l.Text) }

// IsProse reports whether the row looks more like a title than like part of a picture.
func (r Row) IsProse() bool {
	dots := strings.Count(r.Text, ".") + strings.Count(r.Text, "~")
	return r.IsDated() || HasWord(r.Text) && (r.Ruled || dots*3 < len(r.Cells))
}

// Alphabet lists a scheme's letters, for the largest board.
func Alphabet(scheme interface {
	Column(int) string
	Row(int) string
	LetteredRows() bool
}) (names []string) {
	letter := scheme.Column
	if scheme.LetteredRows() {
		letter = scheme.Row
	}
	for i := 0; i < geom.MaxSide && letter(i) != ""; i++ {
		names = append(names, letter(i))
	}
	return names
}

// IsCount reports whether the cells are 1, 2, 3 and so on.
func IsCount(cells []string) bool {
	for i, cell := range cells {
		if cell != strconv.Itoa(i+1) {
			return false
		}
	}
	return len(cells) > 2
}

// TrimCorner takes off the symbols that may stand in a header above the row labels.
func TrimCorner(header string) string {
	return strings.TrimLeftFunc(header, func(r rune) bool { return strings.ContainsRune(`\/#*+◻◼◽◾`, r) || unicode.Is(unicode.So, r) })
}

// Header is a row that names the columns.
type Header struct {
	Alphabet int // which of those given
	Columns  int
	At       int // in a ruled row, the cell that names the first column
}

// Header reads the row as a run from the start of one of the alphabets, each from [Alphabet].
func (r Row) Header(alphabets [][]string) (Header, bool) {
	cells, at := r.Cells, 0
	if r.Ruled { // a word may head the labels or the tallies
		cells = slices.DeleteFunc(slices.Clone(cells), IsWord)
		at = slices.IndexFunc(r.Cells, func(cell string) bool { return !IsWord(cell) && strings.ContainsFunc(cell, unicode.IsLetter) })
	}
	letters := strings.TrimRight(TrimCorner(strings.Join(cells, "")), `\/#*+№`)
	if strings.ContainsFunc(letters, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return Header{}, false
	}
	letters = fold.Mark(letters)
	for i, alphabet := range alphabets {
		run := ""
		for n, name := range alphabet {
			if run += fold.Mark(name); run == letters && n > 0 {
				return Header{i, n + 1, at}, true
			} else if !strings.HasPrefix(letters, run) {
				break
			}
		}
	}
	return Header{}, false
}

// IsWord tells a heading from the name of a column.
func IsWord(cell string) bool { return utf8.RuneCountInString(cell) > 2 }

// Label reads the number with which a row starts.
func (r Row) Label() (n int, ok bool) {
	at := r.Indent()
	if at == len(r.Cells) {
		return 0, false
	}
	digits := strings.TrimRight(r.Cells[at], ".):")
	if len(digits) > 2 || !IsDigits(digits) {
		return 0, false
	}
	n, err := strconv.Atoi(digits)
	return n, err == nil
}

// Numbered reports whether the rows start with 1, 2, 3 and so on.
func Numbered(rows []Row) bool {
	for i, row := range rows {
		if n, ok := row.Label(); !ok || n != i+1 {
			return false
		}
	}
	return len(rows) > 0
}

// Unlabel takes the labels off numbered rows, with any colon or bracket after them.
func Unlabel(rows []Row) {
	for i, row := range rows {
		cells := row.Cells[row.Indent()+1:]
		if len(cells) > 0 && (cells[0] == ":" || cells[0] == ")") {
			cells = cells[1:]
		}
		rows[i].Cells = cells
	}
}
