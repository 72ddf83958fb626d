// Package textwidth measures and cuts text by the columns that it takes in a terminal.
package textwidth

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

const (
	joiner      = '\u200d' // makes one emoji of two
	emojiMarker = '\ufe0f' // makes an emoji of a narrow symbol
)

func isFlagLetter(r rune) bool { return r >= '🇦' && r <= '🇿' }

func isSkinTone(r rune) bool { return r >= 0x1f3fb && r <= 0x1f3ff }

func isSymbol(r rune) bool { return unicode.Is(unicode.So, r) }

func continuesKoreanSyllable(r rune) bool { return r >= 0x1160 && r <= 0x11ff }

// runeColumns is the width of a rune alone.
func runeColumns(r rune) int {
	switch {
	case r < utf8.RuneSelf, r == '·', r == '•', r == '■': // most of a grid
		return 1
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf), continuesKoreanSyllable(r):
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// FirstCharacter returns what a reader takes for the first character of a text,
// with its accents or the parts of an emoji, and its width in a terminal.
func FirstCharacter(text string) (character string, columns int) {
	first, end := utf8.DecodeRuneInString(text)
	columns = runeColumns(first)
	for last := first; end < len(text); {
		r, size := utf8.DecodeRuneInString(text[end:])
		switch {
		case r == emojiMarker && columns > 0, isSkinTone(r) && isSymbol(first):
			columns = 2
		case isFlagLetter(r) && isFlagLetter(first) && columns == 1:
			columns = 2
		case last == joiner && isSymbol(r) && columns == 2:
		case runeColumns(r) == 0:
		default:
			return text[:end], columns
		}
		last = r
		end += size
	}
	return text, columns
}

// Columns is how much of a terminal's line a text takes.
func Columns(text string) int {
	total := 0
	for text != "" {
		character, columns := FirstCharacter(text)
		text = text[len(character):]
		total += columns
	}
	return total
}

// Clip cuts a text to so many columns, with an ellipsis if it was longer.
func Clip(text string, columns int) string {
	if Columns(text) <= columns {
		return text
	}
	for end := 0; end < len(text); {
		character, taken := FirstCharacter(text[end:])
		columns -= taken
		if columns < 1 {
			return text[:end] + "…"
		}
		end += len(character)
	}
	return text
}

// NoBreak is a space at which Wrap does not break a line.
const NoBreak = "\u00a0"

// Wrap breaks a text at spaces into lines of so many columns.
func Wrap(text string, columns int) []string {
	var lines []string
	for _, word := range strings.Split(text, " ") {
		word = strings.ReplaceAll(word, NoBreak, " ")
		if last := len(lines) - 1; last >= 0 && Columns(lines[last]+" "+word) <= columns {
			lines[last] += " " + word
		} else {
			lines = append(lines, Clip(word, columns))
		}
	}
	return lines
}
