package boardtext

import (
	"fmt"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
)

// The labels of a picture's columns.

// headerIn finds the first row that names the columns, or gives -1.
func (f frame) headerIn(rows []row) int {
	return slices.IndexFunc(rows, func(r row) bool { return f.isHeader(r, len(rows)) })
}

// takeHeader keeps the rows below the header, or those above it if it is at the bottom.
func (g *grid) takeHeader() {
	at := g.headerIn(g.rows)
	if at < 0 {
		return
	}
	all := g.rows
	g.header = &all[at]
	g.rows = slices.DeleteFunc(slices.Clone(all[at+1:]), func(r row) bool { return g.isHeader(r, len(all)) })
	hasMarks := slices.ContainsFunc(g.rows, func(r row) bool { return !isEmpty(r) && !r.IsProse() })
	if !hasMarks && len(g.rows) < g.Height {
		g.rows = all[:at]
	}
}

// isHeader reports whether a row, one of so many, names the columns.
func (f frame) isHeader(r row, rows int) bool {
	filled := r.Filled()
	spare := rows > f.Height
	if h, lettered := r.Header(f.rules.Alphabets); lettered && h.Columns >= f.Width-1 || textscan.IsCount(filled) {
		// On a narrow board, "ab" may as well be two ships.
		return len(filled) >= f.Width && (f.Width > 3 || spare)
	}
	if !spare {
		return false
	}
	if f.Width == 1 && f.rules.isFirstLetter(textscan.TrimCorner(strings.Join(filled, ""))) {
		return true
	}
	n := countIn(r)
	return n == f.Width || n > f.Width && f.Width > 3
}

func (r *Rules) isFirstLetter(text string) bool {
	mark := fold.Mark(text)
	return slices.ContainsFunc(r.Alphabets, func(letters []string) bool { return mark == fold.Mark(letters[0]) })
}

// countIn gives the length of a row that counts from 1 or from 0, or else 0.
func countIn(r row) (n int) {
	cells := r.Cells
	if r.Ruled { // a word may head the labels or the remarks
		cells = slices.DeleteFunc(r.Filled(), textscan.IsWord)
	}
	numbers := textscan.TrimCorner(strings.Join(cells, ""))
	if numbers == "1234567890" {
		return 10
	}
	format := "%d"
	first := 1
	if strings.HasPrefix(numbers, "010203") {
		format = "%02d"
	} else if strings.HasPrefix(numbers, "0") {
		first = 0
	}
	for s := textscan.NewScanner(numbers); !s.Done(); n++ {
		if s.Prefix(fmt.Sprintf(format, first+n)) == "" {
			return 0
		}
	}
	return n
}

// span finds the labels in a ruled header: the first one's place, and their number.
func (f frame) span(header row) (at, columns int) {
	if h, lettered := header.Header(f.rules.Alphabets); lettered {
		return h.At, h.Columns
	}
	return max(0, slices.IndexFunc(header.Cells, textscan.IsDigits)), max(f.Width, countIn(header))
}

// isUnknownHeader reports whether the first row is spare, and has a different letter for each column.
func (g *grid) isUnknownHeader() bool {
	if len(g.rows) <= g.Height {
		return false
	}
	cells := g.rows[0].Filled()
	return len(cells) == g.Width && areDifferentLetters(cells)
}

func areDifferentLetters(cells []string) bool {
	different := slices.Compact(slices.Sorted(slices.Values(cells)))
	return len(different) == len(cells) && textscan.IsLetters(strings.Join(cells, ""))
}

func errColumnLabels(r row) error { return textscan.Refuse(r.Number, "column-labels", "input", r.Text) }
