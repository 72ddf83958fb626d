package typed

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Joint is what stands between two items of a list, from the closest.
type Joint int

// The joints.
const (
	Plus  Joint = iota // a plus, or a further dash: surely the same piece
	Space              // only spaces, quotes or brackets
	Comma              // any other separator
)

// Item is a cell, or a run between two cells, as typed.
type Item struct {
	From, To string // To is empty for a cell
	Joint    Joint  // with the item before it
}

// Entry is a name and the items that go with it. Either may be missing.
type Entry struct {
	Name  string
	Items []Item
	Size  int // a number after the items, or 0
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
	filler  = regexp.MustCompile(`(?i)^(and|и|at|from|от|с)$`)
)

// Entries reads a line as part of a list of pieces. A name stands before
// its items or after them. A line of words alone
// gives one entry with no items, and a line of punctuation none.
func Entries(l Line) ([]Entry, error) {
	var entries []Entry
	text := l.Text
	if name, rest, ok := quotedName(l.Raw); ok {
		entries, text = []Entry{{Name: name}}, strings.Map(plainer, rest)
	}
	gaps, cells := splitAtCells(comment.ReplaceAllString(text, ""))
	name := nameIn(gaps[0])
	switch {
	case len(cells) == 0: // a number alone is no more a piece than a word is
		name = strings.TrimFunc(gaps[0], isPunctuation)
	case name == "" && halfRun.MatchString(gaps[0]):
		return nil, Errorf(l.Number, "%s is not a cell", Excerpt(strings.TrimFunc(gaps[0], isPunctuation)))
	}
	if name != "" || len(entries) == 0 && len(cells) > 0 {
		entries = append(entries, Entry{Name: name})
	}
	for i, at := range cells {
		entry := &entries[len(entries)-1]
		entry.add(at, gaps[i])
		after, last := gaps[i+1], i == len(cells)-1
		switch name := nameIn(after); {
		case !last && dash.MatchString(after):
		case name == "":
			if err := entry.noteSize(after, last, l); err != nil {
				return nil, err
			}
		case entry.Name == "" && last:
			entry.Name = name
		case entry.Name == "" && closesEntry(after, name):
			entry.Name = name
			entries = append(entries, Entry{})
		case last:
			return nil, Errorf(l.Number, "%s is not a cell", Excerpt(name))
		default:
			entries = append(entries, Entry{Name: name})
		}
	}
	return entries, nil
}

// closesEntry tells by the punctuation whether a name between items goes with those before it.
func closesEntry(gap, name string) bool {
	before, after, _ := strings.Cut(gap, name)
	return strings.ContainsAny(after, separators) || !strings.Contains(after, ":") && !strings.ContainsAny(before, separators)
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

// splitAtCells finds the cells in a text, and the gaps before, between and after them.
func splitAtCells(text string) (gaps, cells []string) {
	gap := 0
	for at := 0; at < len(text); {
		rest := text[at:]
		if n := len(cells); n > 0 && at == gap {
			column := strings.TrimRightFunc(cells[n-1], isDigit)
			if m := rowOnly.FindStringSubmatchIndex(rest); m != nil && column != cells[n-1] {
				gaps, cells = append(gaps, "-"), append(cells, column+rest[m[2]:m[3]])
				at, gap = at+m[3], at+m[3]
				continue
			}
		}
		if m := cell.FindStringSubmatch(rest); m != nil {
			found := m[1] + m[2]
			gaps, cells = append(gaps, text[gap:at]), append(cells, cellSeparators.Replace(found))
			at, gap = at+len(found), at+len(found)
			continue
		}
		at += tokenLength(rest)
	}
	return append(gaps, text[gap:]), cells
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

func isPunctuation(r rune) bool { return !unicode.IsLetter(r) && !isDigit(r) }

// nameIn gives the words of a gap, if it has any that say something.
func nameIn(gap string) string {
	name := strings.TrimFunc(gap, isPunctuation)
	if !strings.ContainsFunc(name, unicode.IsLetter) || filler.MatchString(name) {
		return ""
	}
	return name
}

func (e *Entry) add(cell, gap string) {
	n := len(e.Items)
	switch {
	case n > 0 && dash.MatchString(gap) && e.Items[n-1].To == "":
		e.Items[n-1].To = cell
	case n > 0 && dash.MatchString(gap):
		e.Items = append(e.Items, Item{From: e.Items[n-1].To, To: cell, Joint: Plus})
	case n > 0 && strings.TrimSpace(gap) == "+":
		e.Items = append(e.Items, Item{From: cell, Joint: Plus})
	case n > 0 && strings.Trim(gap, ` "'()[]{}`) == "":
		e.Items = append(e.Items, Item{From: cell, Joint: Space})
	default:
		e.Items = append(e.Items, Item{From: cell, Joint: Comma})
	}
}

// noteSize looks at a gap that has no words: it may end the line with the
// piece's size, and must not be what is left of a run.
func (e *Entry) noteSize(gap string, last bool, l Line) error {
	if strings.HasPrefix(strings.TrimSpace(gap), "-") && last {
		return Errorf(l.Number, "a run has no end after its dash")
	}
	number := strings.TrimFunc(gap, func(r rune) bool { return !isDigit(r) })
	if number == "" {
		return nil
	}
	size, err := strconv.Atoi(number)
	if err != nil || size == 0 || !last {
		return Errorf(l.Number, "%s is not a cell", Excerpt(number))
	}
	e.Size = size
	return nil
}

// Key makes names equal that differ only in case, spaces and punctuation.
func Key(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), isPunctuation), "")
}

// Name writes a name so that [Entries] reads it back exactly from before a
// colon: as it is where that works, and otherwise in quotes.
func Name(name string) string {
	quoted := strconv.Quote(name)
	text, err := Read(name + ": A1")
	if err != nil || quoted != `"`+name+`"` {
		return quoted
	}
	entries, err := Entries(text.Lines[0])
	if err != nil || len(entries) != 1 || entries[0].Name != name || len(entries[0].Items) != 1 {
		return quoted
	}
	return name
}
