package strictjson

import (
	"bytes"
	"iter"
)

// Token is a piece of JSON other than a comma, a colon or a space.
type Token struct {
	Kind       TokenKind
	Start, End int // offsets
}

// TokenKind is what a token is.
type TokenKind uint8

// The kinds of token.
const (
	OpenObject TokenKind = iota + 1
	OpenList
	Close // of either
	Name  // of a field, with its quotes
	Value // a string with its quotes, a number, true, false or null
)

// Tokens yields the tokens of the first value in data, which must be well formed.
// Those of encoding/json would cost more than the rest of loading a game.
func Tokens(data []byte) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		s := scanner{data: data}
		depth := 0
		for {
			token := s.next()
			switch token.Kind {
			case OpenObject, OpenList:
				depth++
			case Close:
				depth--
			case Name, Value:
			}
			if !yield(token) || depth == 0 {
				return
			}
		}
	}
}

// LineAt is the line of an offset, from 1.
func LineAt(data []byte, offset int) int {
	offset = min(max(offset, 0), len(data))
	return 1 + bytes.Count(data[:offset], []byte("\n"))
}

// scanner cuts well-formed JSON into tokens. It is the one walk over JSON text.
type scanner struct {
	data []byte
	at   int
}

// next returns the next token, which must exist.
func (s *scanner) next() Token {
	for isSpace(s.data[s.at]) || s.data[s.at] == ',' || s.data[s.at] == ':' {
		s.at++
	}
	start := s.at
	s.at++
	kind := Value
	switch s.data[start] {
	case '{':
		kind = OpenObject
	case '[':
		kind = OpenList
	case '}', ']':
		kind = Close
	case '"':
		s.skipString()
		if s.colonFollows() {
			kind = Name
		}
	default:
		s.skipWord()
	}
	return Token{kind, start, s.at}
}

// skipString moves past the closing quote.
func (s *scanner) skipString() {
	at := s.at
	for ; s.data[at] != '"'; at++ {
		if s.data[at] == '\\' {
			at++
		}
	}
	s.at = at + 1
}

// skipWord moves past a number, true, false or null.
func (s *scanner) skipWord() {
	if n := bytes.IndexAny(s.data[s.at:], ",]} \t\r\n"); n >= 0 {
		s.at += n
	} else {
		s.at = len(s.data)
	}
}

func (s *scanner) colonFollows() bool {
	for _, b := range s.data[s.at:] {
		if !isSpace(b) {
			return b == ':'
		}
	}
	return false
}

func isSpace(b byte) bool { return b == ' ' || b == '\t' || b == '\r' || b == '\n' }
