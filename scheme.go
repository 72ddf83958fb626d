package seabattle

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Scheme is the letters that name the columns. The zero Scheme is [Latin].
// Schemes can be compared with ==.
type Scheme struct {
	name    string // empty for Latin and for a user's own
	letters string // capitals; empty for Latin
}

// The traditional schemes.
var (
	Latin       = Scheme{}                                               // A to Z, then AA, AB…
	Cyrillic    = Scheme{"cyrillic", "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ"}     // without Ё, Й, Ъ, Ы, Ь
	CyrillicYo  = Scheme{"cyrillic-yo", "АБВГДЕЁЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ"} // the same with Ё
	Respublika  = Scheme{"respublika", "РЕСПУБЛИКА"}                     // ten columns
	Snegurochka = Scheme{"snegurochka", "СНЕГУРОЧКА"}                    // ten columns
)

var traditionalSchemes = []Scheme{Latin, Cyrillic, CyrillicYo, Respublika, Snegurochka}

// Schemes lists the traditional schemes, for a menu.
func Schemes() []Scheme { return slices.Clone(traditionalSchemes) }

const (
	ownSchemePrefix = "letters:"
	latinColumns    = 26 + 26*26 // to ZZ
	maxRow          = 1_000_000  // far off any board, and far from overflow
)

// NewScheme makes a scheme of your own from a word with no repeated letter:
// one letter a column.
func NewScheme(letters string) (Scheme, error) {
	word := []rune(capitals(letters))
	if len(word) == 0 {
		return Scheme{}, refuse(ErrSyntax, "a scheme needs at least one letter")
	}
	if len(word) > MaxSide {
		return Scheme{}, refuse(ErrLimit, "a scheme of %d letters is past the limit of %d columns", len(word), MaxSide)
	}
	for i, letter := range word {
		if !unicode.IsLetter(letter) {
			return Scheme{}, refuse(ErrSyntax, "scheme %q: %q is not a letter", letters, letter)
		}
		if slices.Contains(word[:i], letter) {
			return Scheme{}, refuse(ErrSyntax, "scheme %q: %c would name two columns", letters, letter)
		}
	}
	return Scheme{letters: string(word)}, nil
}

// String names the scheme: "latin", "cyrillic", "cyrillic-yo", "respublika",
// "snegurochka", or for one of your own "letters:" and its letters.
func (s Scheme) String() string {
	switch {
	case s.letters == "":
		return "latin"
	case s.name == "":
		return ownSchemePrefix + s.letters
	}
	return s.name
}

// Equal reports whether s == other.
func (s Scheme) Equal(other Scheme) bool { return s == other }

// MarshalText writes the scheme as String does.
func (s Scheme) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what String writes, so a Scheme can be a flag.TextVar.
func (s *Scheme) UnmarshalText(text []byte) error {
	if s == nil {
		return errUnset("Scheme", "new")
	}
	name := strings.TrimSpace(string(text))
	if n := len(ownSchemePrefix); len(name) >= n && strings.EqualFold(name[:n], ownSchemePrefix) {
		own, err := NewScheme(name[n:])
		if err == nil {
			*s = own
		}
		return err
	}
	var names []string
	for _, known := range traditionalSchemes {
		if strings.EqualFold(name, known.String()) {
			*s = known
			return nil
		}
		names = append(names, known.String())
	}
	return refuse(ErrSyntax, "unknown scheme %.40q: use one of %s, or %sWORD", text, strings.Join(names, ", "), ownSchemePrefix)
}

// Columns is the number of columns that the scheme can name.
func (s Scheme) Columns() int {
	if s.letters == "" {
		return latinColumns
	}
	return utf8.RuneCountInString(s.letters)
}

// Column names a column, counted from zero. It is "" if the scheme has none such.
func (s Scheme) Column(col int) string {
	switch {
	case col < 0 || col >= s.Columns():
		return ""
	case s.letters != "":
		return string([]rune(s.letters)[col])
	case col < 26:
		return string(rune('A' + col))
	}
	return string([]rune{rune('A' + col/26 - 1), rune('A' + col%26)})
}

// Format writes c as a letter and a number. A cell that the scheme cannot name
// is written as its two fields: "(-1,2)".
func (s Scheme) Format(c Coord) string {
	column := s.Column(c.Col)
	if column == "" || c.Row < 0 || c.Row >= maxRow {
		return fmt.Sprintf("(%d,%d)", c.Col, c.Row)
	}
	return column + strconv.Itoa(c.Row+1)
}

// FormatCoords writes cells as Format does, with spaces between.
func (s Scheme) FormatCoords(cells ...Coord) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = s.Format(c)
	}
	return strings.Join(names, " ")
}

// Parse reads a coordinate as people type it: in any letter case, with the
// number first or last, and with a space, dash, comma, colon or dot between. A
// letter of the wrong alphabet is accepted where it both looks and sounds the
// same (A E K M O T). [Variant.ParseCoord] also checks that it is on the board.
func (s Scheme) Parse(text string) (Coord, error) {
	c, err := s.parse(text)
	if err != nil {
		err.Input, err.Detail = text, fmt.Sprintf("%.40q: %s", text, err.Detail)
		return Coord{}, err
	}
	return c, nil
}

const coordGap = `[\s\pZ]*[-,:.–—]?[\s\pZ]*`

var coordPattern = regexp.MustCompile(`^(?:(\pL*)` + coordGap + `(\d*)|(\d+)` + coordGap + `(\pL+))$`)

func (s Scheme) parse(text string) (Coord, *Error) {
	letters, digits, ok := splitCoord(text)
	switch {
	case !ok || letters == "" && digits == "":
		return Coord{}, refuse(ErrSyntax, "a cell is one letter and one number, such as %s3", s.Column(min(1, s.Columns()-1)))
	case letters == "":
		return Coord{}, refuse(ErrSyntax, "the column's letter is missing")
	case digits == "":
		return Coord{}, refuse(ErrSyntax, "the row's number is missing")
	}
	col, err := s.parseColumn(letters)
	if err != nil {
		return Coord{}, err
	}
	row, overflow := strconv.Atoi(digits)
	if overflow != nil || row > maxRow {
		return Coord{}, refuse(ErrOffBoard, "that row is off the board")
	}
	if row == 0 {
		return Coord{}, refuse(ErrOffBoard, "rows start at 1")
	}
	return Coord{col, row - 1}, nil
}

func splitCoord(text string) (letters, digits string, ok bool) {
	// Saves hold thousands of coordinates in just this form.
	if number := strings.TrimLeft(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"); strings.Trim(number, "0123456789") == "" {
		return text[:len(text)-len(number)], number, true
	}
	text = strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' })
	parts := coordPattern.FindStringSubmatch(capitals(text))
	if parts == nil {
		return "", "", false
	}
	return parts[1] + parts[4], parts[2] + parts[3], true
}

// composer joins the two Russian letters that some systems write in two parts.
var composer = strings.NewReplacer("Е\u0308", "Ё", "И\u0306", "Й")

func capitals(text string) string { return composer.Replace(strings.ToUpper(text)) }

// twins are the letters that look and sound the same in both alphabets.
var twins = map[rune]rune{
	'A': 'А', 'E': 'Е', 'K': 'К', 'M': 'М', 'O': 'О', 'T': 'Т',
	'А': 'A', 'Е': 'E', 'К': 'K', 'М': 'M', 'О': 'O', 'Т': 'T',
}

// falseFriends are Latin letters that look like one Russian letter and sound like another.
var falseFriends = map[rune]string{'B': "Б or В", 'P': "П or Р", 'H': "Х or Н", 'C': "Ц or С", 'Y': "Ы or У"}

func (s Scheme) parseColumn(letters string) (int, *Error) {
	alphabet, longest := s.letters, 1
	if alphabet == "" {
		alphabet, longest = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 2
	}
	if utf8.RuneCountInString(letters) > longest {
		return 0, refuse(ErrSyntax, "too many letters for a column")
	}
	col := -1
	for _, letter := range letters {
		i := strings.IndexRune(alphabet, letter)
		if i < 0 {
			i = strings.IndexRune(alphabet, twins[letter])
		}
		if i < 0 {
			return 0, s.errLetter(letter)
		}
		col = (col+1)*26 + utf8.RuneCountInString(alphabet[:i])
	}
	return col, nil
}

func (s Scheme) errLetter(letter rune) *Error {
	first, _ := utf8.DecodeRuneInString(s.Column(0))
	typed, wanted := alphabetOf(letter), alphabetOf(first)
	columns := "A, B, C and so on"
	if s.letters != "" {
		columns = strings.Join(strings.Split(s.letters, ""), " ")
	}
	switch {
	case typed == "Latin" && wanted == "Cyrillic" && falseFriends[letter] != "":
		return refuse(ErrSyntax, "%c is Latin and could mean %s; the columns are Cyrillic: %s", letter, falseFriends[letter], columns)
	case typed != wanted && typed != "" && wanted != "":
		return refuse(ErrSyntax, "%c is %s, and the columns are %s: %s", letter, typed, wanted, columns)
	case typed == wanted && strings.HasPrefix(s.name, "cyrillic"):
		return refuse(ErrSyntax, "this scheme skips %c; the columns are %s", letter, columns)
	}
	return refuse(ErrSyntax, "there is no column %c; the columns are %s", letter, columns)
}

func alphabetOf(letter rune) string {
	switch {
	case unicode.Is(unicode.Latin, letter):
		return "Latin"
	case unicode.Is(unicode.Cyrillic, letter):
		return "Cyrillic"
	}
	return ""
}
