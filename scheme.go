package seabattle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Scheme is how cells are named: by a letter for the column and a number for
// the row or, after [Scheme.WithLetteredRows], the other way round. The zero
// Scheme is [Latin]. Schemes can be compared with ==.
type Scheme struct {
	name         string // empty for Latin and for a user's own
	letters      string // capitals; empty for Latin
	letteredRows bool
}

// The traditional schemes.
var (
	// Latin is A to Z, then AA, AB…
	Latin = Scheme{}
	// Cyrillic is without Ё, Й, Ъ, Ы and Ь.
	Cyrillic = Scheme{name: "cyrillic", letters: "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ"}
	// CyrillicYo is the same with Ё.
	CyrillicYo = Scheme{name: "cyrillic-yo", letters: "АБВГДЕЁЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ"}
	// Respublika has ten columns.
	Respublika = Scheme{name: "respublika", letters: "РЕСПУБЛИКА"}
	// Snegurochka has ten columns.
	Snegurochka = Scheme{name: "snegurochka", letters: "СНЕГУРОЧКА"}
	// Greek has 24 columns.
	Greek = Scheme{name: "greek", letters: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"}
)

var traditionalSchemes = []Scheme{Latin, Cyrillic, CyrillicYo, Respublika, Snegurochka, Greek}

// Schemes lists the traditional schemes, for a menu.
func Schemes() []Scheme { return slices.Clone(traditionalSchemes) }

const (
	ownSchemePrefix    = "letters:"
	letteredRowsSuffix = "-lettered-rows"
)

// NewScheme makes a scheme of your own from a word with no repeated letter:
// one letter a column.
func NewScheme(letters string) (Scheme, error) {
	capitals := strings.ToUpper(letters)
	if strings.Contains(letters, "ı") && strings.Contains(letters, "i") {
		capitals = strings.ToUpperSpecial(unicode.TurkishCase, letters)
	}
	word := []rune(fold.Compose(capitals))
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

// WithLetteredRows returns the scheme turned as on Hasbro's boards: letters name
// the rows and numbers the columns, so that "B3" is Coord{Col: 2, Row: 1}.
func (s Scheme) WithLetteredRows() Scheme {
	s.letteredRows = true
	return s
}

// LetteredRows reports whether letters name the rows and numbers the columns.
func (s Scheme) LetteredRows() bool { return s.letteredRows }

// String names the scheme: "latin", "cyrillic", "cyrillic-yo", "respublika",
// "snegurochka", "greek", or for one of your own "letters:" and its letters.
// With lettered rows, "-lettered-rows" follows.
func (s Scheme) String() string {
	name := s.name
	switch {
	case s.letters == "":
		name = "latin"
	case s.name == "":
		name = ownSchemePrefix + s.letters
	}
	if s.letteredRows {
		name += letteredRowsSuffix
	}
	return name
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
	read, err := parseScheme(string(text))
	if err != nil {
		return err
	}
	*s = read
	return nil
}

func parseScheme(text string) (Scheme, error) {
	name := strings.TrimSpace(text)
	suffixAt := len(name) - len(letteredRowsSuffix)
	letteredRows := suffixAt >= 0 && strings.EqualFold(name[suffixAt:], letteredRowsSuffix)
	if letteredRows {
		name = name[:suffixAt]
	}
	if n := len(ownSchemePrefix); len(name) >= n && strings.EqualFold(name[:n], ownSchemePrefix) {
		own, err := NewScheme(name[n:])
		own.letteredRows = letteredRows
		return own, err
	}
	var names []string
	for _, known := range traditionalSchemes {
		if strings.EqualFold(name, known.String()) {
			known.letteredRows = letteredRows
			return known, nil
		}
		names = append(names, known.String())
	}
	return Scheme{}, refuse(ErrSyntax, "unknown scheme %.40q: use one of %s, or %sWORD; %s may follow",
		text, strings.Join(names, ", "), ownSchemePrefix, letteredRowsSuffix)
}

func (s Scheme) notation() textscan.Notation {
	return textscan.Notation{
		Letters:      s.letters,
		Alphabetical: strings.HasPrefix(s.name, "cyrillic"),
		LetteredRows: s.letteredRows,
	}
}

// Columns is the number of columns that the scheme can name.
func (s Scheme) Columns() int { return s.labels(!s.letteredRows) }

// Rows is the number of rows that the scheme can name.
func (s Scheme) Rows() int { return s.labels(s.letteredRows) }

func (s Scheme) labels(lettered bool) int {
	if lettered {
		return s.notation().Len()
	}
	return textscan.MaxNumber
}

// Column names a column, counted from zero. It is "" if the scheme has none such.
func (s Scheme) Column(col int) string { return s.label(col, !s.letteredRows) }

// Row names a row, counted from zero. It is "" if the scheme has none such.
func (s Scheme) Row(row int) string { return s.label(row, s.letteredRows) }

func (s Scheme) label(i int, lettered bool) string {
	switch {
	case lettered:
		return s.notation().Letter(i)
	case i < 0 || i >= textscan.MaxNumber:
		return ""
	}
	return strconv.Itoa(i + 1)
}

// Format writes c as a letter and a number. A cell that the scheme cannot name
// is written as its two fields: "(-1,2)".
func (s Scheme) Format(c Coord) string {
	switch column, row := s.Column(c.Col), s.Row(c.Row); {
	case column == "" || row == "":
		return fmt.Sprintf("(%d,%d)", c.Col, c.Row)
	case s.letteredRows:
		return row + column
	default:
		return column + row
	}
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
// number first or last, and with a space, dash, comma, colon or dot between.
// Full-width forms, any Unicode dash and invisible marks are accepted, and so is
// a letter of the wrong alphabet where it both looks and sounds the same (A E K
// M O T). [Variant.ParseCoord] also checks that the cell is on the board.
func (s Scheme) Parse(text string) (Coord, error) {
	p, err := s.notation().Parse(text)
	if err != nil {
		return Coord{}, textError(err)
	}
	return Coord(p), nil
}

func (s Scheme) errNotInLine(from, to Coord) error {
	return textError(textscan.Refuse(0, "not-in-line", "cells", s.Format(from)+" and "+s.Format(to))).at(from, to)
}
