// Package plain makes users' text safe to print on a terminal.
package plain

import (
	"strings"
	"unicode"
)

// Text returns s as one line that a terminal shows and does not obey. Tabs and
// line ends become spaces. Other control characters (escape among them), marks
// that reorder text, and bytes that are not UTF-8 become U+FFFD.
func Text(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t', r == '\n', r == '\r', r == '\u0085', r == '\u2028', r == '\u2029':
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}
