package boardtext

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Cutting one line of a list into names and cells.

// joint is what stands between two items of a list, from the closest.
type joint int

const (
	byPlus  joint = iota // a plus, or a further dash: surely the same piece
	bySpace              // only spaces, quotes or brackets
	byComma              // any other separator
)

// item is a cell, or a run between two cells, as typed.
type item struct {
	from, to string // to is empty for a cell
	dash     string // between them
	joint    joint  // with the item before it
	heading
}

// entry is a name and the items that go with it. Either may be missing.
type entry struct {
	name   string
	items  []item
	size   int    // a number after the items, or 0
	before string // all that stands before the first item
}

// lineScanner cuts lines into entries.
type lineScanner struct {
	*Rules
	*lexicon
	trust  doubt        // a direction with more doubt than this is taken for a cell
	met    [doubts]bool // the doubts that the lines have raised
	proved doubt        // the most doubt of a direction that could not be a cell after all
}

// entries reads a line as part of a list of pieces. A name stands before its
// items or after them. A line of words alone gives one entry with no items, and
// a line of punctuation none.
func (s *lineScanner) entries(l textscan.Line) ([]entry, error) {
	var entries []entry
	text := l.Text
	if name, rest, ok := quotedName(l.Raw); ok {
		entries = []entry{{name: name}}
		text = fold.Plain(rest)
	}
	gaps, cells := s.splitAtCells(withArrows(withoutComment(text)))
	name := s.nameIn(gaps[0])
	switch words := strings.TrimFunc(gaps[0], isPunctuation); {
	case len(cells) == 0: // a number alone is no more a piece than a word is
		name = words
	case gaps[0] == words+": " && s.classNamed(words) != nil: // even if it is also filler
		name = words
	case name == "" && endsInHalfRun(gaps[0]):
		return nil, errNotCell(l, words)
	}
	if name != "" || len(entries) == 0 && len(cells) > 0 {
		entries = append(entries, entry{name: name, before: gaps[0]})
	}
	return s.fill(entries, gaps, cells, l)
}

// fill adds each cell to the last entry, and starts a new entry where a name says so.
func (s *lineScanner) fill(entries []entry, gaps []string, cells []item, l textscan.Line) ([]entry, error) {
	for i, cell := range cells {
		e := &entries[len(entries)-1]
		e.add(cell, gaps[i])
		after := gaps[i+1]
		last := i == len(cells)-1
		switch name := s.nameIn(after); {
		case !last && isDash(after):
		case name == "":
			if err := e.noteSize(after, last, l); err != nil {
				return nil, err
			}
		case e.name == "" && last:
			e.name = name
		case e.name == "" && closesEntry(after, name):
			e.name = name
			entries = append(entries, entry{})
		case last:
			return nil, errNotCell(l, name)
		default:
			entries = append(entries, entry{name: name})
		}
	}
	return entries, nil
}

func errNotCell(l textscan.Line, text string) error {
	return textscan.Refuse(l.Number, "not-cell", "input", text)
}

func quotedName(raw string) (name, rest string, ok bool) {
	raw = strings.TrimLeft(raw, " \t")
	quoted, err := strconv.QuotedPrefix(raw)
	if err != nil || raw[0] != '"' {
		return "", "", false
	}
	name, err = strconv.Unquote(quoted)
	rest, ok = strings.CutPrefix(raw[len(quoted):], ":")
	return name, rest, ok && err == nil
}

// withoutComment cuts a line where a word starts with "//" or "#", but not at a number such as "#1".
func withoutComment(text string) string {
	for at := range len(text) {
		startsWord := at == 0 || strings.IndexByte(" \t\"", text[at-1]) >= 0
		if startsWord && startsWithComment(text[at:]) {
			return text[:max(0, at-1)]
		}
	}
	return text
}

func startsWithComment(text string) bool {
	s := textscan.NewScanner(text)
	return s.Prefix("//") != "" || s.Prefix("#") != "" && s.Digits() == ""
}

// endsInHalfRun finds the start of "31-И1", where З was typed as a digit: it is no item number.
func endsInHalfRun(gap string) bool {
	for _, dash := range []string{"-", ".."} {
		if before, ok := strings.CutSuffix(gap, dash); ok {
			return strings.TrimRight(before, digits) != before
		}
	}
	return false
}

// isDash reports whether a gap is what stands between the ends of a run.
func isDash(gap string) bool {
	gap = strings.Trim(gap, " ")
	switch fold.Lower(gap) {
	case ":", "…", "→", "to", "till", "til", "until", "through", "thru", "до", "по", "εωσ", "ωσ", "μεχρι":
		return true
	}
	shaft := strings.TrimSuffix(gap, ">")
	isArrow := shaft != "" && textscan.Only(shaft, "-")
	return isArrow || len(gap) > 1 && textscan.Only(gap, ".")
}

// closesEntry tells by the punctuation whether a name between items goes with those before it.
func closesEntry(gap, name string) bool {
	before, after, _ := strings.Cut(gap, name)
	opensNext := strings.Contains(after, ":") || strings.ContainsAny(before, textscan.Separators)
	return strings.ContainsAny(after, textscan.Separators) || !opensNext
}

// mostCells is more than a line can name without a fault: each cell of the
// largest board as both ends of a run.
const mostCells = 2*geom.MaxSide*geom.MaxSide + 1

// splitAtCells finds the cells in a text, each with the direction that follows
// it, and the gaps before, between and after them.
func (s *lineScanner) splitAtCells(text string) (gaps []string, cells []item) {
	scan := textscan.NewScanner(text)
	gapStart := 0
	for !scan.Done() && len(cells) <= mostCells {
		gap := text[gapStart:scan.Offset()]
		found := cellAt(scan.Rest())
		scan.Take(len(cmp.Or(found, wordAt(scan.Rest()))))
		if found == "" || s.isCount(gap, found, scan.Rest()) {
			continue
		}
		cell := item{from: withoutPunctuation(found)}
		endsRun := len(cells) > 0 && isDash(gap)
		cell.heading = s.takeHeading(&scan, cell.from == found && !endsRun)
		gaps = append(gaps, gap)
		cells = append(cells, cell)
		for end := takeShortEnd(&scan, cell); end != "" && len(cells) <= mostCells; end = takeShortEnd(&scan, cell) {
			gaps = append(gaps, "-")
			cells = append(cells, item{from: end})
		}
		gapStart = scan.Offset()
	}
	if len(cells) > mostCells {
		return append(gaps[:mostCells], ""), cells[:mostCells] // two pieces overlap, so the rest cannot matter
	}
	return append(gaps, text[gapStart:]), cells
}

// takeShortEnd takes the end of "A1-4", and returns it as "A4".
func takeShortEnd(scan *textscan.Scanner, start item) string {
	letter := strings.TrimRight(start.from, digits)
	if start.headed() || letter == start.from {
		return ""
	}
	ahead := *scan
	ahead.Any(" ")
	dash := ahead.One("-")
	ahead.Any(" ")
	number := ahead.Digits()
	if dash == "" || number == "" || ahead.Letters() != "" {
		return ""
	}
	*scan = ahead
	return letter + number
}

// isCount reports whether what looks like a cell is the number of ships in "Cruiser x2:" or "2x cruiser".
func (s *lineScanner) isCount(before, cell, after string) bool {
	number := strings.Trim(cell, times+" ")
	if !textscan.IsShortNumber(number) {
		return false
	}
	onBoard := s.isCell(withoutPunctuation(cell))
	if strings.HasPrefix(cell, number) {
		return !onBoard && s.startsWithKnownWords(after)
	}
	m, named := s.lookUp(before)
	if !named || !hasLetter(before) || strings.Contains(before, ":") {
		return false
	}
	after, hasColon := strings.CutPrefix(strings.TrimLeft(after, " )]"), ":")
	next := cellAt(strings.TrimLeft(after, " "))
	if onBoard {
		return hasColon && !s.isRun(cell, next)
	}
	isAllOfClass := len(m.classes) > 0 && m.classes[0].Count == shortNumber(number)
	standsAlone := after == "" || next != ""
	return hasColon || isAllOfClass && standsAlone
}

// startsWithKnownWords reports whether the first few words of a text are a name.
func (x *lexicon) startsWithKnownWords(text string) bool {
	const mostTokens = 8
	scan := textscan.NewScanner(clip(text, longestName))
	for range mostTokens {
		if scan.Next().Kind == textscan.Word && x.knows(text[:scan.Offset()]) {
			return true
		}
	}
	return false
}

func (s *lineScanner) isRun(from, to string) bool {
	a, errA := s.Parse(withoutPunctuation(from))
	b, errB := s.Parse(withoutPunctuation(to))
	return errA == nil && errB == nil && s.between(a, b) != nil
}

// nameIn gives the words of a gap, if it has any that say something.
func (s *lineScanner) nameIn(gap string) string {
	for token := range textscan.Tokens(gap) {
		if token.Kind == textscan.Word && !s.isFiller(token.Text) {
			return strings.TrimFunc(gap, isPunctuation)
		}
	}
	return ""
}

// add takes the next cell, and the gap before it.
func (e *entry) add(next item, gap string) {
	next.joint = byComma
	if len(e.items) == 0 || e.items[len(e.items)-1].headed() {
		e.items = append(e.items, next)
		return
	}
	last := &e.items[len(e.items)-1]
	switch mark := strings.TrimSpace(gap); {
	case isDash(gap) && last.to == "":
		last.to = next.from
		last.dash = mark
		last.heading = next.heading
		return
	case isDash(gap) && next.from == last.from && mark != last.dash: // the piece again, as in "A1-C1: A1, B1, C1"
	case isDash(gap):
		next = item{from: last.to, to: next.from, dash: mark, joint: byPlus, heading: next.heading}
	case next.headed():
	case mark == "+":
		next.joint = byPlus
	case textscan.Only(gap, ` "'()[]{}`):
		next.joint = bySpace
	}
	e.items = append(e.items, next)
}

// noteSize looks at a gap that has no words: it may end the line with the
// piece's size, and must not be what is left of a run.
func (e *entry) noteSize(gap string, last bool, l textscan.Line) error {
	if strings.HasPrefix(strings.TrimSpace(gap), "-") && last {
		return textscan.Refuse(l.Number, "open-run")
	}
	number := strings.TrimFunc(gap, isNoDigit)
	if number == "" {
		return nil
	}
	size, err := strconv.Atoi(number)
	if err != nil || size == 0 || !last {
		return errNotCell(l, number)
	}
	e.size = size
	return nil
}
