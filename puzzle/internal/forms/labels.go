package forms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
)

// A schemeList holds the schemes in which a picture may be lettered, and the letters of each.
type schemeList struct {
	schemes   []seabattle.Scheme
	alphabets [][]string
}

func (s *schemeList) add(scheme seabattle.Scheme) {
	s.schemes = append(s.schemes, scheme)
	s.alphabets = append(s.alphabets, textscan.Alphabet(scheme))
}

var (
	builtInOnce    sync.Once
	builtInSchemes schemeList
)

// schemesFor puts the variant's scheme, if there is one, before the built-in ones.
func schemesFor(v *seabattle.Variant) schemeList {
	builtInOnce.Do(func() {
		for _, scheme := range seabattle.Schemes() {
			builtInSchemes.add(scheme)
		}
	})
	if v == nil {
		return builtInSchemes
	}
	var list schemeList
	list.add(v.Scheme())
	list.schemes = append(list.schemes, builtInSchemes.schemes...)
	list.alphabets = append(list.alphabets, builtInSchemes.alphabets...)
	return list
}

// cutColumnLetters keeps the rows of a table that are not empty and do not name the columns.
func (p *picture) cutColumnLetters(table []textscan.Row, known schemeList) {
	p.rows = table[:0]
	for _, row := range table {
		header, isHeader := row.Header(known.alphabets)
		if !isHeader || p.scheme.LetteredRows() {
			if row.Extent() > 0 {
				p.rows = append(p.rows, row)
			}
			continue
		}
		p.lettered = true
		p.labels = cmp.Or(p.labels, header)
		p.scheme = known.schemes[header.Alphabet]
		if p.scheme.LetteredRows() {
			p.scheme = seabattle.Latin
		}
	}
}

// noteColumnNumbers takes a spreadsheet's row for the columns' labels, if it counts from 1.
func (p *picture) noteColumnNumbers(r textscan.Row) {
	numbers := slices.DeleteFunc(r.Filled(), textscan.HasWord)
	if r.Ruled && textscan.IsCount(numbers) {
		p.labels = cmp.Or(p.labels, textscan.Header{Columns: len(numbers), At: slices.Index(r.Cells, "1")})
	}
}

// A letteredRow is a line that starts with one or two letters, which may be its label.
type letteredRow struct {
	line                  *textscan.Line
	indent, letters, rest string
}

func cutRowLetters(l *textscan.Line) (row letteredRow, ok bool) {
	s := textscan.NewScanner(l.Text)
	row = letteredRow{line: l, indent: s.Any(cellGaps), letters: s.Letters(), rest: s.Rest()}
	isShort := row.letters != "" && utf8.RuneCountInString(row.letters) <= 2
	return row, isShort && s.One(cellGaps+":)") != "" && !textscan.HasWord(row.rest)
}

// numberLetteredRows puts numbers in place of the rows' letters, if they are in the order of an alphabet.
func (p *picture) numberLetteredRows(lines []textscan.Line, known schemeList) {
	var rows []letteredRow
	expected := p.variant.Scheme().LetteredRows()
	for i, l := range lines {
		row, ok := cutRowLetters(&lines[i])
		if !ok {
			expected = expected || textscan.IsCount(tokensOf(l.Text)) // the columns have numbers
			continue
		}
		_, isHeader := textscan.Row{Cells: tokensOf(l.Text)}.Header(known.alphabets)
		if !isHeader || strings.ContainsAny(row.rest, digits+"?") {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return
	}
	// A title such as "A 1" labels no row, and nor do hints in the first column.
	mayBeTitle := len(rows) == 1 && len(lines) > 2
	if !expected && (mayBeTitle || isMark(rows[0].letters)) {
		return
	}
	alphabet := slices.IndexFunc(known.alphabets, func(letters []string) bool { return areInOrder(rows, letters) })
	if alphabet < 0 {
		return
	}
	for i, row := range rows {
		row.line.Text = row.indent + strconv.Itoa(i+1) + row.rest
	}
	p.lettered = true
	p.scheme = known.schemes[alphabet].WithLetteredRows()
}

func areInOrder(rows []letteredRow, alphabet []string) bool {
	hasLetter := func(row letteredRow, letter string) bool { return fold.Mark(row.letters) == fold.Mark(letter) }
	return len(rows) <= len(alphabet) && slices.EqualFunc(rows, alphabet[:len(rows)], hasLetter)
}

// cutRowNumbers takes the labels off numbered rows, and says how many cells of a spreadsheet went with them.
func (p *picture) cutRowNumbers() (cut int) {
	hasSecondNumber := func(r textscan.Row) bool { return slices.ContainsFunc(r.Cells[r.Indent()+1:], isTally) }
	if !textscan.Numbered(p.rows) || !slices.ContainsFunc(p.rows, hasSecondNumber) {
		return 0
	}
	cut = p.rows[0].Indent() + 1
	textscan.Unlabel(p.rows)
	return cut
}
