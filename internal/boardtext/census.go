package boardtext

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// census tells a list from a picture by counting the lines of each kind.
type census struct {
	*Rules
	lines []textscan.Line
}

func newCensus(rules *Rules, lines []textscan.Line) census { return census{rules, sample(lines)} }

// sample is the start of a text and of its lines, which is enough to tell its form.
func sample(lines []textscan.Line) []textscan.Line {
	const mostLines, mostBytes = 500, 1024
	start := make([]textscan.Line, 0, min(len(lines), mostLines))
	for _, l := range lines {
		if len(start) == mostLines {
			break
		}
		l.Text = clip(l.Text, mostBytes)
		l.Raw = clip(l.Raw, mostBytes)
		if !l.IsComment() && !textscan.Only(l.Text, textscan.Separators+` "=*`) {
			start = append(start, l)
		}
	}
	return start
}

// lineKind is what a line looks like by itself.
type lineKind int

const (
	listed      lineKind = iota // it has a cell such as "B3"
	maybeListed                 // it has a cell such as "b, 3"
	prose
	drawn
	lineKinds
)

func (c census) kindOf(l textscan.Line) lineKind {
	switch {
	case hasCell(l) && !startsAsRow(l.Text): // a row's remark may name a cell
		return listed
	case c.isTitleWithBoardSize(l.Text):
		return prose
	case hasLetter(l.Text) && !hasZero(l.Text) && c.isEntry(l):
		return maybeListed
	case looseRow(l).IsProse():
		return prose
	}
	return drawn
}

// isTitleWithBoardSize knows the likes of "Sea Battle 10x10", whose "x10" is no cell.
func (r *Rules) isTitleWithBoardSize(text string) bool {
	if !strings.ContainsAny(text, times) || hasPlainCell(text) {
		return false
	}
	for s := textscan.NewScanner(text); !s.Done(); {
		first := shortNumber(s.Next().Text)
		ahead := s
		ahead.Any(" ")
		isTimes := ahead.One(times) != ""
		ahead.Any(" ")
		if first == 0 || !isTimes {
			continue
		}
		size := geom.Grid{Width: first, Height: shortNumber(ahead.Digits())}
		if size == r.Grid || size == turnedOver(r.Grid) {
			return true
		}
	}
	return false
}

// looseRow cuts a line into cells without knowing the picture's separator.
func looseRow(l textscan.Line) row { return row{Line: l, Cells: textscan.Atoms(l.Text)} }

// startsAsRow reports whether a line starts with several fields of one value each.
func startsAsRow(text string) bool {
	const fields = 6
	for range fields {
		end := strings.IndexAny(text, textscan.Separators)
		if end < 0 || hasLetter(text[:end]) && !textscan.IsLetters(strings.Trim(text[:end], `" `)) {
			return false
		}
		text = text[end+1:]
	}
	return true
}

// hasZero looks for the number 0, which is water and never a row.
func hasZero(text string) bool {
	for number := range strings.FieldsFuncSeq(text, isNoDigit) {
		if textscan.Only(number, "0") {
			return true
		}
	}
	return false
}

func (c census) isEntry(l textscan.Line) bool {
	scanner := lineScanner{Rules: c.Rules, lexicon: builtInWords(), trust: likelyDirection}
	entries, err := scanner.entries(l)
	return err == nil && len(entries) > 0 && len(entries[0].items) > 0
}

// isPicture reports whether the lines look more like a picture than like a list of pieces.
func (c census) isPicture() bool {
	var n [lineKinds]int
	for _, l := range c.lines {
		if max(n[drawn], n[listed])*2 > len(c.lines) {
			break // the rest cannot outnumber them
		}
		n[c.kindOf(l)]++
	}
	entries := n[listed] + n[maybeListed]
	mayHoldGrid := n[drawn]+n[maybeListed] >= min(c.Width, c.Height)
	switch {
	case n[drawn] > entries, entries == 0 && n[prose] > 0:
		return true
	case n[listed]*2 >= len(c.lines) && !mayHoldGrid:
		return false
	}
	return c.holdsGrid()
}

// holdsGrid looks at the lines together, since a row such as "B,1,,," passes
// for a cell, and a row of TRUE and FALSE for prose.
func (c census) holdsGrid() bool {
	rows := textscan.Table(withNarrowLabels(c.lines))
	f := frameOf(c.Rules, rows)
	fills := func(width, height int) bool {
		full := count(rows, func(r row) bool { return r.Ruled && len(r.Cells) >= width })
		return width > 5 && full >= height
	}
	switch {
	case len(separateGrids(c.Rules, rows)) > 1:
		return true
	case f.Width <= 3:
		return false
	case f.letters != nil && len(rows[len(rows)/2].Cells) > 3:
		return true
	}
	// With lettered rows, a picture is as wide as the board is tall.
	return fills(f.Width, f.Height) || fills(f.Height, f.Width) || f.headerIn(rows) >= 0
}

func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// mostNumbers is how many numbers a piece's line has at most. A narrower picture may look the same.
const mostNumbers = 5

// firstOfNumbersAlone gives the first line that has a piece's cells with no
// letters, if most lines do. Otherwise it gives 0.
func (c census) firstOfNumbersAlone() int {
	if min(c.Width, c.Height) <= mostNumbers || count(c.lines, isNumbersAlone)*2 <= len(c.lines) {
		return 0
	}
	if slices.ContainsFunc(c.lines, c.isOfSpreadsheet) {
		return 0
	}
	return c.lines[slices.IndexFunc(c.lines, isNumbersAlone)].Number
}

// isOfSpreadsheet reports whether a line is a picture's header, or has an empty cell.
func (c census) isOfSpreadsheet(l textscan.Line) bool {
	if _, lettered := looseRow(l).Header(c.Alphabets); lettered || countIn(looseRow(l)) > mostNumbers {
		return true
	}
	return strings.Contains(l.Text, ",,") || strings.Contains(l.Text, ";;") || strings.Contains(l.Text, "\t\t")
}

// isNumbersAlone knows the likes of "3 4 5", "carrier 1 1 h 5" and "carrier: (0,0) (0,1)".
func isNumbersAlone(l textscan.Line) bool {
	if hasCell(l) {
		return false
	}
	s := textscan.NewScanner(l.Text)
	head := s.While(isNoDigit)
	numbers := takeNumbers(&s)
	name := strings.TrimFunc(head, isPunctuation)
	hasInitial := numbers > 2 && textscan.IsLetters(name) // with two numbers, "A 1 4" is a cell and a size
	switch {
	case numbers < 2:
		return false
	case numbers == 2 && arePairs(head, s.Rest()):
		return true
	case !s.Done():
		return numbers <= 3 && isDirectionAndSize(s.Rest())
	case hasLongWord(wordAt(name)):
		return true
	}
	return numbers <= mostNumbers && (head == "" || hasInitial)
}

// takeNumbers takes short numbers and what parts them, and counts them.
func takeNumbers(s *textscan.Scanner) (n int) {
	for ahead := *s; textscan.IsShortNumber(ahead.Digits()); n++ {
		*s = ahead
		ahead.Any(" ,;\t-")
	}
	return n
}

func isDirectionAndSize(text string) bool {
	s := textscan.NewScanner(text)
	gap := s.Any(" ,;\t()]")
	_, isDirection := builtInWords().directions[fold.Lower(s.Letters())]
	s.Any(" ,;\t)")
	s.Digits()
	s.While(isPunctuation)
	return gap != "" && isDirection && s.Done()
}

// arePairs reports whether the text around two numbers puts them in brackets, and has only more such pairs.
func arePairs(before, after string) bool {
	s := textscan.NewScanner(after)
	for (strings.HasSuffix(before, "(") || strings.HasSuffix(before, "[")) && s.One(")]") != "" {
		before = s.While(isPunctuation)
		if s.Done() {
			return true
		}
		if takeNumbers(&s) != 2 {
			return false
		}
	}
	return false
}
