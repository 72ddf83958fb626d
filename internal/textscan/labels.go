package textscan

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
)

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
	return strings.TrimLeftFunc(header, func(r rune) bool {
		return strings.ContainsRune(`\/#*+◻◼◽◾`, r) || unicode.Is(unicode.So, r)
	})
}

// Header is a row that names the columns.
type Header struct {
	Alphabet int // which of those given
	Columns  int
	At       int // in a ruled row, the cell that names the first column
}

// Header reads the row as a run from the start of one of the alphabets, each from [Alphabet].
func (r Row) Header(alphabets [][]string) (Header, bool) {
	cells := r.Cells
	at := 0
	if r.Ruled { // a word may head the labels or the tallies
		cells = slices.DeleteFunc(slices.Clone(cells), IsWord)
		at = slices.IndexFunc(r.Cells, func(cell string) bool {
			return !IsWord(cell) && strings.ContainsFunc(cell, unicode.IsLetter)
		})
	}
	letters := strings.TrimRight(TrimCorner(strings.Join(cells, "")), `\/#*+№`)
	if !IsLetters(letters) {
		return Header{}, false
	}
	letters = fold.Mark(letters)
	for i, alphabet := range alphabets {
		if columns := namesSpelled(letters, alphabet); columns > 1 {
			return Header{i, columns, at}, true
		}
	}
	return Header{}, false
}

// namesSpelled gives n if the letters are just the first n names of the alphabet, and else 0.
func namesSpelled(letters string, alphabet []string) int {
	s := NewScanner(letters)
	for i, name := range alphabet {
		if s.Prefix(fold.Mark(name)) == "" {
			break
		}
		if s.Done() {
			return i + 1
		}
	}
	return 0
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
	if !IsShortNumber(digits) {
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
