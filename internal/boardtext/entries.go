package boardtext

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Cutting a line of a list into names and cells.

// joint is what stands between two items of a list, from the closest.
type joint int

const (
	plus  joint = iota // a plus, or a further dash: surely the same piece
	space              // only spaces, quotes or brackets
	comma              // any other separator
)

// item is a cell, or a run between two cells, as typed.
type item struct {
	from, to string // to is empty for a cell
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

// scanner cuts lines into entries.
type scanner struct {
	*lexicon
	trust  doubt // a direction with more doubt than this is taken for a cell
	met    [doubts]bool
	proved doubt // the most doubt of a direction that could not be a cell after all
	isCell func(name string) bool
}

var (
	// cell matches "B3", "AB12", "b 3", "B-3", "b,3" or "3B".
	cell = regexp.MustCompile(`^(?:(\pL\pL?\d+|\pL *[-,;\t]? *\d+)|(\d+\pL)(?:[^\pL\d]|$))`)
	// dash matches what stands between the ends of a run.
	dash = regexp.MustCompile(`(?i)^ *(-+>?|:|\.\.+|…|→|to|до) *$`)
	// rowOnly matches the end of "A1-4".
	rowOnly = regexp.MustCompile(`^ *- *(\d+)(?:[^\pL\d]|$)`)
	// halfRun matches the start of "31-И1", where З was typed as a digit: it is no item number.
	halfRun = regexp.MustCompile(`\d(-|\.\.)$`)
	comment = regexp.MustCompile(`(^|[\s"])(//|#(\D|$)).*`)
)

// entries reads a line as part of a list of pieces. A name stands before its
// items or after them. A line of words alone gives one entry with no items, and
// a line of punctuation none.
func (s *scanner) entries(l textscan.Line) ([]entry, error) {
	var entries []entry
	text := l.Text
	if name, rest, ok := quotedName(l.Raw); ok {
		entries, text = []entry{{name: name}}, fold.Plain(rest)
	}
	if strings.ContainsAny(text, "#/") {
		text = comment.ReplaceAllString(text, "")
	}
	gaps, cells := s.splitAtCells(withArrows(text))
	name := s.nameIn(gaps[0])
	switch {
	case len(cells) == 0: // a number alone is no more a piece than a word is
		name = strings.TrimFunc(gaps[0], isPunctuation)
	case name == "" && halfRun.MatchString(gaps[0]):
		return nil, errNotCell(l, strings.TrimFunc(gaps[0], isPunctuation))
	}
	if name != "" || len(entries) == 0 && len(cells) > 0 {
		entries = append(entries, entry{name: name, before: gaps[0]})
	}
	for i, at := range cells {
		e := &entries[len(entries)-1]
		e.add(at, gaps[i])
		after, last := gaps[i+1], i == len(cells)-1
		switch name := s.nameIn(after); {
		case !last && dash.MatchString(after):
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

// closesEntry tells by the punctuation whether a name between items goes with those before it.
func closesEntry(gap, name string) bool {
	before, after, _ := strings.Cut(gap, name)
	return strings.ContainsAny(after, textscan.Separators) || !strings.Contains(after, ":") && !strings.ContainsAny(before, textscan.Separators)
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

// splitAtCells finds the cells in a text, each with the direction that follows
// it, and the gaps before, between and after them.
func (s *scanner) splitAtCells(text string) (gaps []string, cells []item) {
	gap := 0
	for at := 0; at < len(text) && len(cells) <= mostCells; {
		rest := text[at:]
		if n := len(cells); n > 0 && at == gap && !cells[n-1].headed() {
			letter := strings.TrimRightFunc(cells[n-1].from, isDigit)
			if m := rowOnly.FindStringSubmatchIndex(rest); m != nil && letter != cells[n-1].from {
				gaps, cells = append(gaps, "-"), append(cells, item{from: letter + rest[m[2]:m[3]]})
				at, gap = at+m[3], at+m[3]
				continue
			}
		}
		found := cellAt(rest)
		if found == "" {
			at += tokenLength(rest)
			continue
		}
		name, before := cellSeparators.Replace(found), text[gap:at]
		h, length := s.headingIn(rest[len(found):], name == found && (len(cells) == 0 || !dash.MatchString(before)))
		gaps, cells = append(gaps, before), append(cells, item{from: name, heading: h})
		at += len(found) + length
		gap = at
	}
	if len(cells) > mostCells {
		gap = len(text) // two pieces overlap, so the rest cannot matter
	}
	return append(gaps, text[gap:]), cells
}

// mostCells is more than a line can name without a fault: each cell of the
// largest board as both ends of a run.
const mostCells = 2*geom.MaxSide*geom.MaxSide + 1

// cellAt gives the cell with which a text starts, or "".
func cellAt(text string) string {
	const mostLetters = 2
	first, _ := utf8.DecodeRuneInString(text)
	if isPunctuation(first) || !isDigit(first) && utf8.RuneCountInString(text[:tokenLength(text)]) > mostLetters {
		return ""
	}
	m := cell.FindStringSubmatch(text)
	if m == nil || m[2] != "" && sizeAhead.MatchString(text) {
		return ""
	}
	return m[1] + m[2]
}

var cellSeparators = strings.NewReplacer(" ", "", "-", "", ",", "", ";", "", "\t", "")

// tokenLength measures the word, the number or the run of other characters with which a text starts.
func tokenLength(text string) int {
	first, _ := utf8.DecodeRuneInString(text)
	alike := isPunctuation
	switch {
	case unicode.IsLetter(first):
		alike = func(r rune) bool { return unicode.IsLetter(r) || r == '\'' }
	case isDigit(first):
		alike = isDigit
	}
	return len(text) - len(strings.TrimLeftFunc(text, alike))
}

func isDigit(r rune) bool { return textscan.IsDigit(r) }

func isPunctuation(r rune) bool { return !unicode.IsLetter(r) && !isDigit(r) }

// nameIn gives the words of a gap, if it has any that say something.
func (s *scanner) nameIn(gap string) string {
	for word := range strings.FieldsFuncSeq(gap, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if !s.filler[fold.Lower(word)] {
			return strings.TrimFunc(gap, isPunctuation)
		}
	}
	return ""
}

func (e *entry) add(next item, gap string) {
	n := len(e.items)
	switch {
	case n == 0 || e.items[n-1].headed():
		next.joint = comma
	case dash.MatchString(gap) && e.items[n-1].to == "":
		e.items[n-1].to, e.items[n-1].heading = next.from, next.heading
		return
	case dash.MatchString(gap):
		next.from, next.to = e.items[n-1].to, next.from
	case next.headed():
		next.joint = comma
	case strings.TrimSpace(gap) == "+":
		next.joint = plus
	case strings.Trim(gap, ` "'()[]{}`) == "":
		next.joint = space
	default:
		next.joint = comma
	}
	e.items = append(e.items, next)
}

// noteSize looks at a gap that has no words: it may end the line with the
// piece's size, and must not be what is left of a run.
func (e *entry) noteSize(gap string, last bool, l textscan.Line) error {
	if strings.HasPrefix(strings.TrimSpace(gap), "-") && last {
		return textscan.Refuse(l.Number, "open-run")
	}
	number := strings.TrimFunc(gap, func(r rune) bool { return !isDigit(r) })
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

// Name writes a name so that [Read] reads it back exactly from before a
// colon: as it is where that works, and otherwise in quotes.
func Name(name string) string {
	quoted := strconv.Quote(name)
	text, err := textscan.Read(name + ": A1")
	if err != nil || quoted != `"`+name+`"` {
		return quoted
	}
	entries, err := (&scanner{lexicon: basicWords}).entries(text.Lines[0])
	if err != nil || len(entries) != 1 || entries[0].name != name || len(entries[0].items) != 1 {
		return quoted
	}
	return name
}
