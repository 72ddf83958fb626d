package boardtext

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/textscan"
)

// The small questions about a piece of text that several readers ask.

func length(text string) int { return utf8.RuneCountInString(text) }

// clip cuts a text to so many bytes, so that a look at its start costs little.
func clip(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "")
}

func isPunctuation(r rune) bool { return !unicode.IsLetter(r) && !textscan.IsDigit(r) }

func isNoDigit(r rune) bool { return !textscan.IsDigit(r) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func isLetter(text string) bool { return length(text) == 1 && hasLetter(text) }

// isShortWord reports whether a text is one or two letters, as a column's name is.
func isShortWord(text string) bool { return textscan.IsLetters(text) && length(text) <= 2 }

// isLabel reports whether a text could name a row or a column.
func isLabel(text string) bool { return isShortWord(text) || textscan.IsShortNumber(text) }

// hasLongWord reports whether three letters stand together, as in a caption but not in a row.
func hasLongWord(text string) bool {
	for token := range textscan.Tokens(text) {
		if token.Kind == textscan.Word && length(token.Text) >= 3 {
			return true
		}
	}
	return false
}

// isPlainCell reports whether a word is a cell in its usual form, such as "B3".
func isPlainCell(word string) bool {
	s := textscan.NewScanner(word)
	return isShortWord(s.Letters()) && textscan.IsShortNumber(s.Rest())
}

// hasPlainCell looks for a cell in its usual form, which no picture holds.
func hasPlainCell(text string) bool {
	for word := range strings.FieldsFuncSeq(text, isPunctuation) {
		if isPlainCell(word) {
			return true
		}
	}
	return false
}

func hasCell(l textscan.Line) bool { return hasPlainCell(l.Text) && !l.IsComment() }

// cellAt gives the cell with which a text starts, or "". It may be written
// "B3", "AB12", "b 3", "B-3", "b,3" or "3B".
func cellAt(text string) string {
	s := textscan.NewScanner(text)
	if s.Digits() != "" {
		if !isLetter(s.Letters()) || s.Digits() != "" || startsWithSizeName(text) {
			return ""
		}
		return text[:s.Offset()]
	}
	letters := s.Letters()
	if isLetter(letters) {
		s.Any(" ")
		s.One("-,;\t")
		s.Any(" ")
	}
	if !isShortWord(letters) || s.Digits() == "" {
		return ""
	}
	return text[:s.Offset()]
}

// withoutPunctuation gives "b3" for "b-3".
func withoutPunctuation(cell string) string {
	return strings.Map(func(r rune) rune {
		if isPunctuation(r) {
			return -1
		}
		return r
	}, cell)
}

// wordAt gives the word, the number or the run of other characters with which a text starts.
func wordAt(text string) string {
	s := textscan.NewScanner(text)
	switch s.Peek().Kind {
	case textscan.Word:
		return s.While(func(r rune) bool { return unicode.IsLetter(r) || r == '\'' })
	case textscan.Number:
		return s.Digits()
	default:
		return s.While(isPunctuation)
	}
}

// Name writes a class's name so that [Read] reads it back exactly from before a
// colon: as it is if it is plain words, and otherwise in quotes. It does not
// call the reader, so that a program which only prints boards links none.
func Name(name string) string {
	isUnusual := func(r rune) bool {
		isFullWidth := r >= '！' && r <= 'ｚ'
		return isFullWidth || isPunctuation(r) && !strings.ContainsRune(" -'._", r)
	}
	if !hasLetter(name) || strings.TrimFunc(name, isPunctuation) != name || strings.ContainsFunc(name, isUnusual) {
		return strconv.Quote(name)
	}
	for rest := name; rest != ""; rest = rest[len(wordAt(rest)):] {
		if cellAt(rest) != "" {
			return strconv.Quote(name)
		}
	}
	return name
}
