package textscan

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind is what a token is made of.
type Kind int

// The kinds of token.
const (
	End    Kind = iota // of the text
	Word               // a run of letters
	Number             // a run of ASCII digits
	Space              // a run of spaces
	Symbol             // one other character, which may be a tab
)

// Token is the smallest part of a line.
type Token struct {
	Kind Kind
	Text string
}

// Scanner reads a text from left to right. Each method takes what it names from
// the front and returns it, or returns "" if it is not there. To look ahead,
// copy the Scanner.
type Scanner struct {
	text string
	at   int
}

// NewScanner starts at the front of a text.
func NewScanner(text string) Scanner { return Scanner{text: text} }

// Rest is the text that is not yet taken.
func (s *Scanner) Rest() string { return s.text[s.at:] }

// Done reports whether the whole text is taken.
func (s *Scanner) Done() bool { return s.at == len(s.text) }

// Offset is the number of bytes taken.
func (s *Scanner) Offset() int { return s.at }

// Take takes so many bytes.
func (s *Scanner) Take(size int) string {
	s.at += size
	return s.text[s.at-size : s.at]
}

// While takes characters as long as they pass the test.
func (s *Scanner) While(test func(rune) bool) string {
	rest := s.Rest()
	return s.Take(len(rest) - len(strings.TrimLeftFunc(rest, test)))
}

// Letters takes a run of letters.
func (s *Scanner) Letters() string { return s.While(unicode.IsLetter) }

// Digits takes a run of ASCII digits.
func (s *Scanner) Digits() string { return s.While(IsDigit) }

// Spaces takes a run of spaces and tabs.
func (s *Scanner) Spaces() string { return s.Any(" \t") }

// Any takes a run of the characters.
func (s *Scanner) Any(chars string) string {
	rest := s.Rest()
	return s.Take(len(rest) - len(strings.TrimLeft(rest, chars)))
}

// One takes one of the characters.
func (s *Scanner) One(chars string) string {
	r, size := utf8.DecodeRuneInString(s.Rest())
	if !strings.ContainsRune(chars, r) {
		return ""
	}
	return s.Take(size)
}

// Prefix takes the first of the choices with which the rest starts.
func (s *Scanner) Prefix(choices ...string) string {
	for _, choice := range choices {
		if strings.HasPrefix(s.Rest(), choice) {
			return s.Take(len(choice))
		}
	}
	return ""
}

// Next takes one token.
func (s *Scanner) Next() Token {
	switch r, size := utf8.DecodeRuneInString(s.Rest()); {
	case size == 0:
		return Token{}
	case unicode.IsLetter(r):
		return Token{Word, s.Letters()}
	case IsDigit(r):
		return Token{Number, s.Digits()}
	case r == ' ':
		return Token{Space, s.Any(" ")}
	default:
		return Token{Symbol, s.Take(size)}
	}
}

// Peek returns the next token, and does not take it.
func (s *Scanner) Peek() Token {
	ahead := *s
	return ahead.Next()
}

// Tokens yields all the tokens of a text.
func Tokens(text string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for s := NewScanner(text); !s.Done(); {
			if !yield(s.Next()) {
				return
			}
		}
	}
}

// Numbers lists the runs of digits in a text.
func Numbers(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !IsDigit(r) })
}

// Only reports whether a text has no other characters than these.
func Only(text, chars string) bool { return strings.TrimLeft(text, chars) == "" }

// IsDigit reports whether r is an ASCII digit.
func IsDigit(r rune) bool { return r >= '0' && r <= '9' }

// IsDigits reports whether s is a number of ASCII digits alone.
func IsDigits(s string) bool { return s != "" && strings.TrimLeftFunc(s, IsDigit) == "" }

// IsLetters reports whether s is a word of letters alone.
func IsLetters(s string) bool { return s != "" && strings.TrimLeftFunc(s, unicode.IsLetter) == "" }

// HasWord reports whether two different letters stand side by side.
func HasWord(text string) bool {
	var last rune
	for _, r := range text {
		r = unicode.ToLower(r)
		if r != last && unicode.IsLetter(r) && unicode.IsLetter(last) {
			return true
		}
		last = r
	}
	return false
}

// IsShortNumber reports whether s is one or two digits, as a row's number is.
func IsShortNumber(s string) bool { return len(s) <= 2 && IsDigits(s) }

// IsNameChar reports whether r can be part of a name in a program.
func IsNameChar(r rune) bool {
	isLatin := r < utf8.RuneSelf && unicode.IsLetter(r)
	return isLatin || IsDigit(r) || r == '_'
}
