package boardtext

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// The labels of a picture's rows and columns.

// frameOf learns from the labels which way round a picture is drawn, and turns
// lettered rows into numbered ones. A cell keeps its name, so a picture is
// turned if its letters run along the other side than the scheme's.
func frameOf(rules *Rules, rows []row) frame {
	byRows := frame{Grid: rules.Grid, rules: rules}
	byColumns := frame{Grid: geom.Grid{Width: rules.Height, Height: rules.Width}, rules: rules, turned: true}
	if !rules.Notation.LetteredRows {
		byRows, byColumns = byColumns, byRows
	}
	if byRows.letters = byRows.numberLetteredRows(rows); byRows.letters != nil {
		return byRows
	}
	if !byColumns.turned {
		return byColumns
	}
	if slices.ContainsFunc(rows, func(r row) bool { return byColumns.isHeader(r, len(rows)) && countIn(r) == 0 }) {
		return byColumns
	}
	return byRows
}

// numberLetteredRows returns the alphabet that labels the rows, if one does.
func (f frame) numberLetteredRows(rows []row) []string {
	start, longest, letters := 0, 0, []string(nil)
	for i, r := range rows {
		if r.Extent() == 0 || !strings.ContainsFunc(r.Cells[r.Indent()], unicode.IsLetter) {
			continue
		}
		for _, alphabet := range f.rules.Alphabets {
			n := 0
			for n < len(alphabet) && i+n < len(rows) && labelCells(rows[i+n], alphabet[n]) > 0 {
				n++
			}
			if n > longest || n == longest && n > 0 && i > start && f.isCountAbove(rows, i) {
				start, longest, letters = i, n, alphabet
			}
		}
	}
	// The letters could also be ships.
	overlong := slices.ContainsFunc(rows[start:start+longest], func(r row) bool { return len(r.Cells) > f.Width || len(marksOf(r)) > f.Width })
	if headed := f.isCountAbove(rows, start) && longest >= min(2, f.Height); !headed && (!overlong || longest < max(3, f.Height)) {
		return nil
	}
	for i := start; i < len(rows); i++ {
		n := i - start
		if n >= longest { // a row is left out, or the picture has ended
			if n = slices.IndexFunc(letters, func(letter string) bool { return labelCells(rows[i], letter) == 1 }); n < 0 || rows[i].IsProse() {
				continue
			}
		}
		r, at := &rows[i], rows[i].Indent()
		end := at + labelCells(*r, letters[n])
		label := strings.Join(r.Cells[at:end], "")
		r.Text = strings.Replace(r.Text, label, strings.Repeat("0", len([]rune(label))), 1)
		r.Cells = slices.Concat(r.Cells[:at], []string{strconv.Itoa(n + 1)}, r.Cells[end:])
	}
	return letters
}

func (f frame) isCountAbove(rows []row, i int) bool {
	return i > 0 && countIn(rows[i-1]) >= min(3, f.Width)
}

// labelCells counts the cells that a label takes at the start of a row, or gives 0.
func labelCells(r row, label string) int {
	cells, n := r.Cells[r.Indent():], 1
	if !r.Ruled {
		n = len([]rune(label))
	}
	if len(cells) < n {
		return 0
	}
	typed := strings.TrimRight(strings.Join(cells[:n], ""), ".):")
	if strings.ContainsFunc(typed, isPunctuation) || fold.Mark(typed) != fold.Mark(label) {
		return 0
	}
	return n
}

// countIn gives the length of a row that counts from 1 or from 0, or else 0.
func countIn(r row) int {
	cells := r.Cells
	if r.Ruled { // a word may head the labels or the remarks
		cells = slices.DeleteFunc(r.Filled(), textscan.IsWord)
	}
	digits := textscan.TrimCorner(strings.Join(cells, ""))
	next, n := 1, 0
	switch {
	case digits == "1234567890":
		return 10
	case strings.HasPrefix(digits, "010203"):
		digits = strings.ReplaceAll(digits[:min(len(digits), 18)], "0", "") + digits[min(len(digits), 18):] // 01 to 09
	case strings.HasPrefix(digits, "0"):
		next = 0
	}
	for ; digits != ""; next, n = next+1, n+1 {
		rest, ok := strings.CutPrefix(digits, strconv.Itoa(next))
		if !ok {
			return 0
		}
		digits = rest
	}
	return n
}

// isHeader reports whether a row, one of so many, names the columns.
func (f frame) isHeader(r row, rows int) bool {
	filled, spare := r.Filled(), rows > f.Height
	if h, lettered := r.Header(f.rules.Alphabets); lettered && h.Columns >= f.Width-1 || textscan.IsCount(filled) {
		// On a narrow board, "ab" may as well be two ships.
		return len(filled) >= f.Width && (f.Width > 3 || spare)
	}
	if f.Width == 1 && spare && slices.ContainsFunc(f.rules.Alphabets, func(letters []string) bool {
		return fold.Mark(textscan.TrimCorner(strings.Join(filled, ""))) == fold.Mark(letters[0])
	}) {
		return true
	}
	n := countIn(r)
	return spare && (n == f.Width || n > f.Width && f.Width > 3)
}

// span finds the labels in a ruled header: the first one's place, and their number.
func (f frame) span(header row) (at, columns int) {
	if h, lettered := header.Header(f.rules.Alphabets); lettered {
		return h.At, h.Columns
	}
	return max(0, slices.IndexFunc(header.Cells, textscan.IsDigits)), max(f.Width, countIn(header))
}

// label is the label of a row, where numbers start at first.
func (f frame) label(i, first int) string {
	if i < len(f.letters) {
		return f.letters[i]
	}
	return strconv.Itoa(i + first)
}

// noLabels stands for the first label where the rows have none.
const noLabels = -1

// unlabelled takes the numbers off the rows, if they have any, and tells the first.
func (f frame) unlabelled(rows []row, headed bool) (_ []row, first int, _ error) {
	filled := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.Extent() == 0 })
	if len(filled) == 0 {
		return rows, noLabels, nil
	}
	first = 1
	if n, ok := filled[0].Label(); ok && n == 0 {
		first = 0
	}
	labels, stray := map[int]bool{}, -1
	for i, r := range filled {
		n, ok := r.Label()
		if ok {
			labels[n] = true
		}
		if stray < 0 && (!ok || n != first+i) {
			stray = i
		}
	}
	overlong := slices.ContainsFunc(filled, func(r row) bool { return len(r.Cells) > f.Width || !r.Ruled && len(marksOf(r)) > f.Width })
	// Where each row is just as wide as the board, its first number is a ship's.
	exact := !slices.ContainsFunc(filled, func(r row) bool { return len(r.Cells) != f.Width })
	switch {
	case !headed && len(filled) == f.Height+1 && f.Height > 2 && textscan.Numbered(filled[1:]):
		return nil, noLabels, textscan.Refuse(filled[0].Number, "column-labels", "input", filled[0].Text)
	case exact && f.letters == nil && (stray >= 0 || first == 0 || !headed && f.Height <= len(f.rules.Classes)):
	case stray < 0 && (overlong || first == 1 && (len(filled) > 2 || headed) || headed && len(filled) > 2):
		whole := slices.Clone(filled)
		textscan.Unlabel(filled)
		for i, r := range whole { // a colon is a sonar's mark where the row is short without it
			if len(r.Cells) == f.Width+1 && r.Cells[1] == ":" && strings.Index(r.Text, ":") == strings.Index(r.Text, " :")+1 {
				filled[i].Cells = r.Cells[1:]
			}
		}
		// A dot after each label is not water.
		if !slices.ContainsFunc(filled, func(r row) bool { return len(marksOf(r)) != f.Width+1 || r.Cells[0] != "." }) {
			for i := range filled {
				filled[i].Cells = filled[i].Cells[1:]
			}
		}
		return filled, first, nil
	// So many different numbers are not the sizes of ships.
	case stray >= 0 && len(labels) > 2 && len(labels)*4 > len(filled)*3 && (headed || overlong || filled[0].Ruled):
		return nil, noLabels, textscan.Refuse(filled[stray].Number, "row-label", "n", strconv.Itoa(stray+1), "want", f.label(stray, first))
	}
	return rows, noLabels, nil
}

// hasStrayLabels reports whether so many rows or more all start, or all end,
// with a letter or a number of their own.
func hasStrayLabels(rows []row, least int) bool {
	firsts, lasts := map[string]bool{}, map[string]bool{}
	for _, r := range rows {
		if cells := r.Filled(); len(cells) > 0 {
			firsts[cells[0]], lasts[cells[len(cells)-1]] = true, true
		}
	}
	return len(rows) >= max(least, 4) && slices.ContainsFunc([]map[string]bool{firsts, lasts}, func(ends map[string]bool) bool {
		maps.DeleteFunc(ends, func(cell string, _ bool) bool { return !label.MatchString(cell) })
		return len(ends) == len(rows)
	})
}

// separateGrids parts two labelled grids that stand side by side, or one above the other.
func separateGrids(rules *Rules, rows []row) [][]row {
	for _, f := range []frame{{Grid: rules.Grid, rules: rules}, {Grid: geom.Grid{Width: rules.Height, Height: rules.Width}, rules: rules}} {
		if left, right, ok := f.sideBySide(rows); ok {
			return [][]row{left, right}
		}
		var starts []int
		for i, r := range rows {
			if i+f.Height < len(rows) && f.isHeader(r, len(rows)) &&
				!slices.ContainsFunc(rows[i+1:][:f.Height], func(r row) bool { return r.Extent() < f.Width || f.isHeader(r, len(rows)) }) {
				starts = append(starts, i)
			}
		}
		if len(starts) == 2 {
			return [][]row{rows[:starts[1]], rows[starts[1]:]}
		}
	}
	return [][]row{rows}
}

// longWord matches what a caption has, and a row has not.
var longWord = regexp.MustCompile(`\pL{3}`)

func (f frame) sideBySide(rows []row) (left, right []row, ok bool) {
	doubled := 0
	for _, r := range rows {
		a, b := r, r
		cells := r.Filled()
		switch half := len(cells) / 2; {
		case len(cells)%2 != 0:
		case (half == f.Width+1 || half == f.Width+2) && cells[0] == cells[half] && !longWord.MatchString(r.Text): // a label may be two letters
			a.Cells, b.Cells = cells[:half], cells[half:]
			a.Text, b.Text = strings.Join(a.Cells, " "), strings.Join(b.Cells, " ")
			doubled++
		case slices.Equal(cells[:half], cells[half:]): // the headers
			a.Cells, b.Cells = cells[:half], cells[half:]
		}
		left, right = append(left, a), append(right, b)
	}
	return left, right, doubled >= f.Height && slices.ContainsFunc(left, func(r row) bool { return f.isHeader(r, len(rows)) })
}
