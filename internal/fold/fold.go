// Package fold makes texts equal that people mean as the same. Every reader of
// the module folds its input here. From the gentlest: [Compose], [Plain],
// [Lower], and then [Key] for names or [Mark] for the cells of a picture.
package fold

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Compose joins each letter with the accents that follow it, where Unicode has
// one character for both.
func Compose(s string) string {
	if !strings.ContainsFunc(s, isAccent) {
		return s
	}
	out := make([]rune, 0, utf8.RuneCountInString(s))
	for _, r := range s {
		if last := len(out) - 1; last >= 0 && composed[[2]rune{out[last], r}] != 0 {
			out[last] = composed[[2]rune{out[last], r}]
		} else {
			out = append(out, r)
		}
	}
	return string(out)
}

func isAccent(r rune) bool { return r >= '\u0300' && compositions[r] != "" }

var composed = func() map[[2]rune]rune {
	table := map[[2]rune]rune{}
	for accent, text := range compositions {
		for pairs := []rune(text); len(pairs) > 0; pairs = pairs[2:] {
			table[[2]rune{pairs[0], accent}] = pairs[1]
		}
	}
	return table
}()

// Plain undoes what keyboards, word processors and chat programs do to text,
// and keeps the letter case. It gives ASCII for spaces, dashes, quotes,
// full-width forms, and letters and numbers in keycaps, circles or squares. It
// drops what is invisible, and composes letters. Tabs and "\n" stay.
func Plain(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return !isPlain(r) }) {
		return s
	}
	var out strings.Builder
	out.Grow(len(s))
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case isFlagLetter(r):
			size = len(s) - len(strings.TrimLeftFunc(s, isFlagLetter))
			if size == 2*utf8.RuneLen(r) { // two make a country's flag
				out.WriteString(s[:size])
			} else {
				out.WriteString(strings.Map(func(r rune) rune { return r - '🇦' + 'A' }, s[:size]))
			}
		case r == '🔟':
			out.WriteString("10")
		case r >= '①' && r <= '⑳':
			out.WriteString(strconv.Itoa(int(r-'①') + 1))
		default:
			if r = plain(r); r >= 0 {
				out.WriteRune(r)
			}
		}
		s = s[size:]
	}
	return Compose(out.String())
}

func isPlain(r rune) bool { return r >= ' ' && r <= '~' || r == '\t' || r == '\n' }

func isFlagLetter(r rune) bool { return r >= '🇦' && r <= '🇿' }

// plain gives -1 for a character to drop.
func plain(r rune) rune {
	const endOfFile, keycap = 0x1a, '\u20e3'
	switch {
	case isPlain(r):
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case unicode.IsSpace(r):
		return ' '
	case r == endOfFile, r == keycap, unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	case unicode.Is(unicode.Dash, r):
		return '-'
	case unicode.Is(unicode.Quotation_Mark, r):
		return '"'
	case strings.ContainsRune("│┃║¦", r):
		return '|'
	}
	for _, a := range [...]rune{'Ⓐ', 'ⓐ', '🄰', '🅐', '🅰'} {
		if r >= a && r < a+26 {
			return r - a + 'A'
		}
	}
	return r
}

// Lower is [Plain] in small letters, with Greek accents dropped and one form of sigma.
func Lower(s string) string { return strings.Map(lower, Plain(s)) }

var greek = map[rune]rune{
	'ς': 'σ', 'ά': 'α', 'έ': 'ε', 'ή': 'η', 'ί': 'ι', 'ϊ': 'ι', 'ΐ': 'ι', 'ό': 'ο', 'ύ': 'υ', 'ϋ': 'υ', 'ΰ': 'υ', 'ώ': 'ω',
}

func lower(r rune) rune {
	if r = unicode.ToLower(r); r >= 'ΐ' && greek[r] != 0 {
		return greek[r]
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

var lookAlikes = map[rune]rune{
	'а': 'a', 'в': 'b', 'е': 'e', 'к': 'k', 'м': 'm', 'н': 'h', 'о': 'o', 'р': 'p', 'с': 'c', 'т': 't', 'х': 'x',
	'α': 'a', 'β': 'b', 'ε': 'e', 'ζ': 'z', 'η': 'h', 'ι': 'i', 'κ': 'k', 'μ': 'm', 'ν': 'n', 'ο': 'o', 'ρ': 'p', 'τ': 't', 'χ': 'x',
}

// Mark is [Lower] for marks and labels: it takes a Cyrillic or Greek letter for
// the Latin one whose capital looks the same.
func Mark(s string) string {
	return strings.Map(func(r rune) rune {
		if r = lower(r); r >= 'α' && lookAlikes[r] != 0 {
			return lookAlikes[r]
		}
		return r
	}, Plain(s))
}
