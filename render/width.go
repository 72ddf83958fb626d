package render

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// wide holds the scripts and pictures that take two columns of a terminal.
var wide = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x1100, Hi: 0x115f, Stride: 1},
		{Lo: 0x2e80, Hi: 0x303e, Stride: 1},
		{Lo: 0x3041, Hi: 0xa4cf, Stride: 1},
		{Lo: 0xac00, Hi: 0xd7a3, Stride: 1},
		{Lo: 0xf900, Hi: 0xfaff, Stride: 1},
		{Lo: 0xfe30, Hi: 0xfe6f, Stride: 1},
		{Lo: 0xff01, Hi: 0xff60, Stride: 1},
		{Lo: 0xffe0, Hi: 0xffe6, Stride: 1},
	},
	R32: []unicode.Range32{
		{Lo: 0x1f191, Hi: 0x1f19a, Stride: 1},
		{Lo: 0x1f200, Hi: 0x1f64f, Stride: 1},
		{Lo: 0x1f680, Hi: 0x1f6ff, Stride: 1},
		{Lo: 0x1f7e0, Hi: 0x1f7f0, Stride: 1},
		{Lo: 0x1f900, Hi: 0x1faff, Stride: 1},
		{Lo: 0x20000, Hi: 0x3fffd, Stride: 1},
	},
}

// wideSymbols are the pictures of two columns that lie scattered among narrow ones.
const wideSymbols = "⌚⌛⏩⏪⏫⏬⏰⏳◽◾☔☕♈♉♊♋♌♍♎♏♐♑♒♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⬛⬜⭐⭕🀄🃏🆎"

const (
	joiner      = '\u200d' // makes one emoji of two
	emojiMarker = '\ufe0f' // makes an emoji of a narrow symbol
)

func isFlagLetter(r rune) bool { return r >= '🇦' && r <= '🇿' }

func isSkinTone(r rune) bool { return r >= 0x1f3fb && r <= 0x1f3ff }

// runeColumns is the width of a rune alone.
func runeColumns(r rune) int {
	switch {
	case r < utf8.RuneSelf, r == '·', r == '•', r == '■': // most of a grid
		return 1
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf), r >= 0x1160 && r <= 0x11ff: // the last are parts of Korean syllables
		return 0
	case unicode.Is(wide, r), strings.ContainsRune(wideSymbols, r):
		return 2
	}
	return 1
}

// firstCharacter returns what a reader takes for the first character of a text,
// with its accents or the parts of an emoji, and its width in a terminal.
func firstCharacter(text string) (character string, columns int) {
	first, end := utf8.DecodeRuneInString(text)
	columns = runeColumns(first)
	for last := first; end < len(text); {
		r, size := utf8.DecodeRuneInString(text[end:])
		switch {
		case r == emojiMarker && columns > 0, isFlagLetter(r) && isFlagLetter(first) && columns == 1:
			columns = 2
		case runeColumns(r) == 0, columns == 2 && (isSkinTone(r) || last == joiner && unicode.Is(unicode.So, r)):
		default:
			return text[:end], columns
		}
		last, end = r, end+size
	}
	return text, columns
}

// columnsOf is how much of a terminal's line a text takes.
func columnsOf(text string) int {
	total := 0
	for text != "" {
		character, columns := firstCharacter(text)
		text, total = text[len(character):], total+columns
	}
	return total
}

// clipped cuts a text to so many columns, with an ellipsis if it was longer.
func clipped(text string, columns int) string {
	if columnsOf(text) <= columns {
		return text
	}
	for end := 0; end < len(text); {
		character, width := firstCharacter(text[end:])
		if columns -= width; columns < 1 {
			return text[:end] + "…"
		}
		end += len(character)
	}
	return text
}

// noBreak is a space at which wrapped does not break a line.
const noBreak = "\u00a0"

// wrapped breaks a text at spaces into lines of so many columns.
func wrapped(text string, columns int) []string {
	var lines []string
	for _, word := range strings.Split(text, " ") {
		word = strings.ReplaceAll(word, noBreak, " ")
		if last := len(lines) - 1; last >= 0 && columnsOf(lines[last]+" "+word) <= columns {
			lines[last] += " " + word
		} else {
			lines = append(lines, clipped(word, columns))
		}
	}
	return lines
}
