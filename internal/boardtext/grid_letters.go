package boardtext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
)

// Rows that are labelled with letters.

// frameOf learns from the labels which way round a picture is drawn. It turns
// lettered rows into numbered ones.
func frameOf(rules *Rules, rows []row) frame {
	byRows, byColumns := rules.frames()
	if start, n, letters := byRows.findLetteredRows(rows); letters != nil {
		numberRows(rows[start:], n, letters)
		byRows.letters = letters
		return byRows
	}
	isLetteredHeader := func(r row) bool { return byColumns.isHeader(r, len(rows)) && countIn(r) == 0 }
	if !byColumns.turned || slices.ContainsFunc(rows, isLetteredHeader) {
		return byColumns
	}
	return byRows
}

// findLetteredRows finds the longest run of rows that start with the letters of
// an alphabet. It gives no letters if they could also be ships.
func (f frame) findLetteredRows(rows []row) (start, longest int, letters []string) {
	for i, r := range rows {
		if isEmpty(r) || !hasLetter(r.Cells[r.Indent()]) {
			continue
		}
		for _, alphabet := range f.rules.Alphabets {
			n := countLettered(rows[i:], alphabet)
			isAsLong := n == longest && n > 0 && i > start
			if n > longest || isAsLong && f.isCountAbove(rows, i) {
				start = i
				longest = n
				letters = alphabet
			}
		}
	}
	headed := f.isCountAbove(rows, start) && longest >= min(2, f.Height)
	overlong := longest >= max(3, f.Height) && slices.ContainsFunc(rows[start:start+longest], func(r row) bool {
		return len(r.Cells) > f.Width || len(marksOf(r)) > f.Width
	})
	if !headed && !overlong {
		return 0, 0, nil
	}
	return start, longest, letters
}

func countLettered(rows []row, alphabet []string) (n int) {
	for n < min(len(alphabet), len(rows)) && labelCells(rows[n], alphabet[n]) > 0 {
		n++
	}
	return n
}

func (f frame) isCountAbove(rows []row, i int) bool {
	return i > 0 && countIn(rows[i-1]) >= min(3, f.Width)
}

// numberRows gives each row the number of its letter. The first so many are in
// order. After them, a row was left out or the picture has ended.
func numberRows(rows []row, inOrder int, letters []string) {
	for i := range rows {
		r := &rows[i]
		n := i
		if i >= inOrder {
			n = slices.IndexFunc(letters, func(letter string) bool { return labelCells(*r, letter) == 1 })
			if n < 0 || r.IsProse() {
				continue
			}
		}
		start := r.Indent()
		end := start + labelCells(*r, letters[n])
		label := strings.Join(r.Cells[start:end], "")
		r.Text = strings.Replace(r.Text, label, strings.Repeat("0", length(label)), 1) // the marks keep their places
		r.Cells = slices.Concat(r.Cells[:start], []string{strconv.Itoa(n + 1)}, r.Cells[end:])
	}
}

// labelCells counts the cells that a label takes at the start of a row, or gives 0.
func labelCells(r row, label string) int {
	cells := r.Cells[r.Indent():]
	n := 1
	if !r.Ruled {
		n = length(label)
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
