package typed

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Row is a line cut into cells.
type Row struct {
	Line
	// Cells of a ruled row are its fields, empty ones too. In any other row a
	// cell is a run of digits or one other character, and spaces only part them.
	Cells []string
	Ruled bool
}

const separators = "\t;,|"

var (
	// field matches what one cell of a picture can hold: a mark, a number or a label.
	field = regexp.MustCompile(`^(.?|\pL\pL|-?\d+([.):]|\.0+)?)$`)
	// frame matches a line that is only drawn around or between rows.
	frame = regexp.MustCompile("^\\s*(```\\w*|[-=+|: ]*(-\\+|\\+-|==)[-=+|: ]*|[\\x{2500}-\\x{257f}| ]+|\\|?( *:?--+:? *\\|){2,}[-: ]*)\\s*$")
	// stamp matches a line that starts with a date.
	stamp = regexp.MustCompile(`^\W*(20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]20\d\d)\b`)
)

// Table cuts lines into cells. It finds the separator, if there is one, and
// drops quotes, frames and comments.
func Table(lines []Line) []Row {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l Line) bool {
		return strings.Trim(l.Text, "| ") != "" && frame.MatchString(l.Text) || l.isComment()
	})
	separator := separatorOf(lines)
	rows := make([]Row, 0, len(lines))
	for _, l := range lines {
		row := Row{Line: l, Ruled: separator != "" && strings.Contains(l.Text, separator)}
		if row.Ruled {
			row.Cells = fields(l.Text, separator)
		} else {
			row.Cells = atoms(l.Text)
		}
		if len(row.Cells) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

// isComment tells a comment from a row of a picture that starts with a ship.
func (l Line) isComment() bool {
	text := strings.TrimSpace(l.Text)
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "# ") && HasWord(text)
}

// separatorOf picks the separator that cuts most lines into single cells.
func separatorOf(lines []Line) (best string) {
	most := 0
	for separator := range strings.SplitSeq(separators, "") {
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

// areSingle reports whether each field holds one cell. A long row may end in a remark.
func areSingle(fields []string) bool {
	if len(fields) > 4 {
		fields = fields[:len(fields)-1]
	}
	return !slices.ContainsFunc(fields, func(f string) bool { return f != "" && !field.MatchString(f) })
}

func fields(text, separator string) []string {
	if separator == "|" { // the outer bars are a frame
		text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
	}
	cells := strings.Split(text, separator)
	for i, cell := range cells {
		cell = strings.Trim(cell, " \t\"'")
		if whole, ok := strings.CutSuffix(cell, ".0"); ok && isDigits(whole) {
			cell = whole
		}
		cells[i] = cell
	}
	return cells
}

func isFiller(r rune) bool { return strings.ContainsRune(separators+" \"'[]", r) }

func atoms(text string) (cells []string) {
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if isDigit(r) {
			size = len(text) - len(strings.TrimLeftFunc(text, isDigit))
		}
		if !isFiller(r) {
			cells = append(cells, text[:size])
		}
		text = text[size:]
	}
	return cells
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isDigits(s string) bool { return s != "" && strings.TrimLeftFunc(s, isDigit) == "" }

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

// IsProse reports whether the row looks more like a title than like part of a picture.
func (r Row) IsProse() bool {
	dots := strings.Count(r.Text, ".") + strings.Count(r.Text, "~")
	return stamp.MatchString(r.Text) || HasWord(r.Text) && (r.Ruled || dots*3 < len(r.Cells))
}

// Alphabet lists the names that a scheme gives to the columns of the widest board.
func Alphabet(scheme interface{ Column(int) string }) (names []string) {
	const widest = 64
	for col := 0; col < widest && scheme.Column(col) != ""; col++ {
		names = append(names, scheme.Column(col))
	}
	return names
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
		cells = slices.DeleteFunc(slices.Clone(cells), isWord)
		at = slices.IndexFunc(r.Cells, func(cell string) bool { return !isWord(cell) && strings.ContainsFunc(cell, unicode.IsLetter) })
	}
	letters := Fold(strings.Trim(strings.Join(cells, ""), `\/#*+№`))
	for i, alphabet := range alphabets {
		run := ""
		for n, name := range alphabet {
			if run += Fold(name); run == letters && n > 0 {
				return Header{i, n + 1, at}, true
			} else if !strings.HasPrefix(letters, run) {
				break
			}
		}
	}
	return Header{}, false
}

// isWord tells a heading from the name of a column.
func isWord(cell string) bool { return utf8.RuneCountInString(cell) > 2 }

// Label reads the number with which a row starts.
func (r Row) Label() (n int, ok bool) {
	at := r.Indent()
	if at == len(r.Cells) {
		return 0, false
	}
	digits := strings.TrimRight(r.Cells[at], ".):")
	if len(digits) > 2 || !isDigits(digits) {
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
