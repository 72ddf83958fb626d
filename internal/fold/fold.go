// Package fold makes texts equal that people mean as the same. Every reader of
// the module folds its input here. From the smallest change to the largest:
// [Compose], [Plain], [Lower], and then [Key] for names or [Mark] for the cells
// of a picture.
package fold

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Compose joins each letter with the accents that follow it, where Unicode has
// one character for both. Text with no separate accent stays as it is.
func Compose(s string) string {
	if !strings.ContainsFunc(s, unicode.IsMark) {
		return s
	}
	return norm.NFC.String(s)
}

// Plain undoes what keyboards, word processors and chat programs do to text,
// and keeps the letter case. It gives ASCII for spaces, dashes, quotes,
// full-width forms, and letters and numbers in keycaps, circles or squares. It
// drops what is invisible, and composes letters. Tabs and "\n" stay.
func Plain(s string) string {
	if !strings.ContainsFunc(s, isUnusual) {
		return s
	}
	var out strings.Builder
	out.Grow(len(s))
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case isFlagLetter(r):
			size = len(s) - len(strings.TrimLeftFunc(s, isFlagLetter))
			out.WriteString(plainFlagLetters(s[:size]))
		case r == '🔟':
			out.WriteString("10")
		case r >= '①' && r <= '⑳':
			out.WriteString(strconv.Itoa(int(r-'①') + 1))
		case !isInvisible(r):
			out.WriteRune(plainRune(r))
		}
		s = s[size:]
	}
	return Compose(out.String())
}

func isUnusual(r rune) bool {
	isPrintedASCII := r >= ' ' && r <= '~'
	return !isPrintedASCII && r != '\t' && r != '\n'
}

func isFlagLetter(r rune) bool { return r >= '🇦' && r <= '🇿' }

// plainFlagLetters leaves a pair as it is, because that is a country's flag.
func plainFlagLetters(letters string) string {
	if utf8.RuneCountInString(letters) == 2 {
		return letters
	}
	return strings.Map(func(r rune) rune { return r - '🇦' + 'A' }, letters)
}

func isInvisible(r rune) bool {
	const endOfFile, keycap = 0x1a, '\u20e3'
	if r == endOfFile || r == keycap {
		return true
	}
	return isUnusual(r) && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

func plainRune(r rune) rune {
	if !isUnusual(r) {
		return r
	}
	switch form := width.LookupRune(r); {
	case unicode.IsSpace(r):
		return ' '
	case form.Kind() == width.EastAsianFullwidth:
		return form.Narrow()
	case unicode.Is(unicode.Dash, r):
		return '-'
	case unicode.Is(unicode.Quotation_Mark, r):
		return '"'
	case strings.ContainsRune("│┃║¦", r):
		return '|'
	}
	for _, a := range "Ⓐⓐ🄰🅐🅰" {
		if r >= a && r < a+26 {
			return r - a + 'A'
		}
	}
	return r
}

// Lower is [Plain] in small letters, with Greek accents dropped and one form of sigma.
func Lower(s string) string { return strings.Map(lowerRune, Plain(s)) }

func lowerRune(r rune) rune {
	r = unicode.ToLower(r)
	switch {
	case r == 'ς':
		return 'σ'
	case r >= 'ΐ' && r <= 'ώ':
		letter, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r)))
		return letter
	}
	return r
}

// Key is [Lower] for names: it keeps only letters and digits, and takes ё for е
// and ı for i.
func Key(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == 'ё':
			return 'е'
		case r == 'ı':
			return 'i'
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return r
		}
		return -1
	}, Lower(s))
}

// Mark is [Lower] for marks and labels: it takes a Cyrillic or Greek letter for
// the Latin one whose capital looks the same.
func Mark(s string) string { return strings.Map(latinLookAlike, Lower(s)) }

func latinLookAlike(r rune) rune {
	const (
		others = "авекмнорстх" + "αβεζηικμνορτχ" // two bytes each
		latin  = "abekmhopctx" + "abezhikmnoptx"
	)
	if r < 'α' {
		return r
	}
	if at := strings.IndexRune(others, r); at >= 0 {
		return rune(latin[at/2])
	}
	return r
}
