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

// Notation is a way to name a cell by a letter and a number.
type Notation struct {
	Letters      string // capitals; "" is A to Z, then AA to ZZ
	Alphabetical bool   // the letters are an alphabet with some skipped, not a word
	LetteredRows bool
}

// MaxNumber is the highest number of a cell: far off any board, and far from overflow.
const MaxNumber = 1_000_000

const latin = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Len is how many lines the letters can name.
func (n Notation) Len() int {
	if n.Letters == "" {
		return 26 + 26*26
	}
	return utf8.RuneCountInString(n.Letters)
}

// Letter names a line, counted from zero. It is "" if there is none such.
func (n Notation) Letter(i int) string {
	switch {
	case i < 0 || i >= n.Len():
		return ""
	case n.Letters != "":
		return string([]rune(n.Letters)[i])
	case i < 26:
		return latin[i : i+1]
	}
	return n.Letter(i/26-1) + n.Letter(i%26)
}

// Labels lists the letters, for the largest board.
func (n Notation) Labels() []string {
	if n.Letters != "" {
		return strings.Split(n.Letters, "")
	}
	labels := make([]string, geom.MaxSide)
	for i := range labels {
		labels[i] = n.Letter(i)
	}
	return labels
}

// Example names some cell, for a message.
func (n Notation) Example() string { return n.Letter(min(1, n.Len()-1)) + "3" }

// Parse reads one cell: a letter and a number in either order.
func (n Notation) Parse(text string) (geom.Point, *Error) {
	lettered, numbered := "column", "row"
	if n.LetteredRows {
		lettered, numbered = numbered, lettered
	}
	refuse := func(reason string, pairs ...string) (geom.Point, *Error) {
		return geom.Point{}, Refuse(0, reason, append(pairs, "input", text)...)
	}
	letters, digits := n.split(text)
	switch {
	case letters == "" && digits == "":
		return refuse("cell-form", "example", n.Example())
	case letters == "":
		return refuse("no-letter", "axis", lettered)
	case digits == "":
		return refuse("no-number", "axis", numbered)
	case utf8.RuneCountInString(letters) > n.mostLetters():
		return refuse("many-letters", "axis", lettered)
	}
	line := -1
	for _, letter := range letters {
		i := n.index(letter)
		if i < 0 {
			reason, pairs := n.whyNot(unicode.ToUpper(letter))
			return refuse(reason, append(pairs, "axis", lettered)...)
		}
		line = (line+1)*26 + i
	}
	switch number, overflow := strconv.Atoi(digits); {
	case overflow != nil || number > MaxNumber:
		return refuse("huge-number", "axis", numbered)
	case number == 0:
		return refuse("zero", "axis", numbered)
	case n.LetteredRows:
		return geom.Point{Col: number - 1, Row: line}, nil
	default:
		return geom.Point{Col: line, Row: number - 1}, nil
	}
}

// mostLetters is the length of the longest name of a line.
func (n Notation) mostLetters() int {
	if n.Letters == "" {
		return 2
	}
	return 1
}

// split gives nothing if the text does not have the form of a cell.
func (n Notation) split(text string) (letters, digits string) {
	// Saves hold thousands of cells in just this form.
	if number := strings.TrimLeft(text, n.alphabet()); number == "" || IsDigits(number) {
		return text[:len(text)-len(number)], number
	}
	s := NewScanner(strings.TrimSpace(fold.Plain(text)))
	digits = s.Digits()
	if digits == "" {
		letters = s.Letters()
	}
	s.While(unicode.IsSpace)
	hasJoint := s.One("-,:.") != ""
	s.While(unicode.IsSpace)
	if digits == "" {
		digits = s.Digits()
	} else {
		letters = s.Letters()
		if hasJoint && letters == "" {
			return "", ""
		}
	}
	if !s.Done() {
		return "", ""
	}
	return letters, digits
}

func (n Notation) alphabet() string {
	if n.Letters == "" {
		return latin
	}
	return n.Letters
}

// twins are letters of different alphabets that look and sound the same.
const twins = "AАΑ EЕΕ KКΚ MМΜ OОΟ TТΤ BΒ ZΖ IΙ NΝ ГΓ ПΠ РΡ ФΦ ХΧ"

// index finds the letter that was meant, or gives -1.
func (n Notation) index(typed rune) int {
	alphabet := n.alphabet()
	capital := unicode.ToUpper(typed)
	if typed == 'i' && strings.ContainsRune(alphabet, 'İ') { // in Turkish, the small I is ı
		capital = 'İ'
	}
	if at := strings.IndexRune(alphabet, capital); at >= 0 {
		return utf8.RuneCountInString(alphabet[:at])
	}
	letters := []rune(alphabet)
	folded := fold.Lower(string(typed))
	if i := slices.IndexFunc(letters, func(r rune) bool { return fold.Lower(string(r)) == folded }); i >= 0 {
		return i
	}
	for group := range strings.FieldsSeq(twins) {
		if strings.Contains(group, strings.ToUpper(folded)) {
			return slices.IndexFunc(letters, func(r rune) bool { return strings.ContainsRune(group, r) })
		}
	}
	return -1
}

// falseFriends are Latin letters that sound like one letter of a script and look like another.
var falseFriends = []struct {
	script, latin, sounds, looks string
}{
	{"Cyrillic", "B", "Б", "В"}, {"Cyrillic", "P", "П", "Р"}, {"Cyrillic", "H", "Х", "Н"},
	{"Cyrillic", "C", "Ц", "С"}, {"Cyrillic", "Y", "Ы", "У"},
	{"Greek", "P", "Π", "Ρ"}, {"Greek", "H", "Χ", "Η"}, {"Greek", "X", "Ξ", "Χ"},
}

// whyNot explains a letter that is not the notation's.
func (n Notation) whyNot(letter rune) (reason string, pairs []string) {
	letters := "A, B, C…"
	if n.Letters != "" {
		letters = strings.Join(n.Labels(), " ")
	}
	pairs = []string{"letter", string(letter), "letters", letters}
	first, _ := utf8.DecodeRuneInString(n.alphabet())
	typed, wanted := scriptOf(letter), scriptOf(first)
	for _, friend := range falseFriends {
		if friend.script == wanted && friend.latin == string(letter) {
			pairs = append(pairs, "one", friend.sounds, "another", friend.looks)
			return "letter-unsure", append(pairs, "typed", typed, "wanted", wanted)
		}
	}
	switch {
	case typed != wanted && typed != "" && wanted != "":
		return "alphabet", append(pairs, "typed", typed, "wanted", wanted)
	case typed == wanted && n.Alphabetical:
		return "letter-skipped", pairs
	}
	return "letter", pairs
}

func scriptOf(letter rune) string {
	switch {
	case unicode.Is(unicode.Latin, letter):
		return "Latin"
	case unicode.Is(unicode.Cyrillic, letter):
		return "Cyrillic"
	case unicode.Is(unicode.Greek, letter):
		return "Greek"
	}
	return ""
}

// betweenCells is what parts the cells of a list.
const betweenCells = ",;+ \t\n"

// CutCell takes the first cell's name off a plain text: as much as holds a
// letter and a digit, since "c 3" and "c-3" are one cell. It reports whether a
// dash leads on to the next cell. The rest is "" if it has only separators.
func CutCell(text string) (name, rest string, dash bool) {
	text = strings.TrimLeft(text, betweenCells)
	s := NewScanner(text)
	var hasLetter, hasDigit bool
	for !s.Done() && (!hasLetter || !hasDigit) {
		part := s.One("-")
		if part == "" {
			part = s.While(func(r rune) bool { return !strings.ContainsRune(betweenCells+"-", r) })
		}
		hasLetter = hasLetter || strings.ContainsFunc(part, unicode.IsLetter)
		hasDigit = hasDigit || strings.ContainsFunc(part, unicode.IsDigit)
		name = text[:s.Offset()]
		s.Any(betweenCells)
	}
	if after, cut := strings.CutPrefix(s.Rest(), "-"); cut && !Only(after, betweenCells) {
		return name, after, true
	}
	return name, s.Rest(), false
}
