package textscan

import (
	"regexp"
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
	case utf8.RuneCountInString(letters) > 1 && (n.Letters != "" || utf8.RuneCountInString(letters) > 2):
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

const cellGap = `\s*[-,:.]?\s*`

var cellPattern = regexp.MustCompile(`^(?:(\pL*)` + cellGap + `(\d*)|(\d+)` + cellGap + `(\pL+))$`)

// split gives nothing if the text does not have the form of a cell.
func (n Notation) split(text string) (letters, digits string) {
	// Saves hold thousands of cells in just this form.
	if number := strings.TrimLeft(text, n.alphabet()); number == "" || IsDigits(number) {
		return text[:len(text)-len(number)], number
	}
	parts := cellPattern.FindStringSubmatch(strings.TrimSpace(fold.Plain(text)))
	if parts == nil {
		return "", ""
	}
	return parts[1] + parts[4], parts[2] + parts[3]
}

func (n Notation) alphabet() string {
	if n.Letters == "" {
		return latin
	}
	return n.Letters
}

// twins are letters of different alphabets that look and sound the same.
var twins = strings.Fields("AАΑ EЕΕ KКΚ MМΜ OОΟ TТΤ BΒ ZΖ IΙ NΝ ГΓ ПΠ РΡ ФΦ ХΧ")

// index finds the letter that was meant, or gives -1.
func (n Notation) index(typed rune) int {
	alphabet, capital := n.alphabet(), unicode.ToUpper(typed)
	if typed == 'i' && strings.ContainsRune(alphabet, 'İ') { // in Turkish, the small I is ı
		capital = 'İ'
	}
	if at := strings.IndexRune(alphabet, capital); at >= 0 {
		return utf8.RuneCountInString(alphabet[:at])
	}
	letters, folded := []rune(alphabet), fold.Lower(string(typed))
	if i := slices.IndexFunc(letters, func(r rune) bool { return fold.Lower(string(r)) == folded }); i >= 0 {
		return i
	}
	for _, group := range twins {
		if strings.Contains(group, strings.ToUpper(folded)) {
			return slices.IndexFunc(letters, func(r rune) bool { return strings.ContainsRune(group, r) })
		}
	}
	return -1
}

// falseFriends are Latin letters that sound like one letter of an alphabet and look like another.
var falseFriends = map[string]map[rune][2]string{
	"Cyrillic": {'B': {"Б", "В"}, 'P': {"П", "Р"}, 'H': {"Х", "Н"}, 'C': {"Ц", "С"}, 'Y': {"Ы", "У"}},
	"Greek":    {'P': {"Π", "Ρ"}, 'H': {"Χ", "Η"}, 'X': {"Ξ", "Χ"}},
}

// whyNot explains a letter that is not the notation's.
func (n Notation) whyNot(letter rune) (reason string, pairs []string) {
	first, _ := utf8.DecodeRuneInString(n.alphabet())
	typed, wanted := scriptOf(letter), scriptOf(first)
	pairs = []string{"letter", string(letter), "letters", "A, B, C…"}
	if n.Letters != "" {
		pairs[3] = strings.Join(strings.Split(n.Letters, ""), " ")
	}
	switch friends, isFalseFriend := falseFriends[wanted][letter]; {
	case isFalseFriend:
		return "letter-unsure", append(pairs, "typed", typed, "wanted", wanted, "one", friends[0], "another", friends[1])
	case typed != wanted && typed != "" && wanted != "":
		return "alphabet", append(pairs, "typed", typed, "wanted", wanted)
	case typed == wanted && n.Alphabetical:
		return "letter-skipped", pairs
	}
	return "letter", pairs
}

func scriptOf(letter rune) string {
	for _, script := range []string{"Latin", "Cyrillic", "Greek"} {
		if unicode.Is(unicode.Scripts[script], letter) {
			return script
		}
	}
	return ""
}

// cellToken is a dash, or what stands between dashes and separators.
var cellToken = regexp.MustCompile(`-|[^-,;+\s]+`)

// CutCell takes the first cell's name off a plain text: tokens until they hold
// a letter and a digit, since "c 3" and "c-3" are one cell. It reports whether
// a dash leads on to the next cell. The rest is "" if it has no token.
func CutCell(text string) (name, rest string, dash bool) {
	start, end := 0, 0
	for letter, digit := false, false; !letter || !digit; {
		span := cellToken.FindStringIndex(text[end:])
		if span == nil {
			break
		}
		if end == 0 {
			start = span[0]
		}
		token := text[end:][span[0]:span[1]]
		letter = letter || strings.ContainsFunc(token, unicode.IsLetter)
		digit = digit || strings.ContainsFunc(token, unicode.IsDigit)
		end += span[1]
	}
	name, rest = text[start:end], strings.TrimLeft(text[end:], ",;+ \t\n")
	if after, cut := strings.CutPrefix(rest, "-"); cut && cellToken.MatchString(after) {
		return name, after, true
	}
	return name, rest, false
}
