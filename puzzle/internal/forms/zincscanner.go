package forms

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/textscan"
)

// A zincScanner reads MiniZinc's assignments of numbers and arrays, which may take many lines.
type zincScanner struct {
	token     string // the next one; "" at the end
	at        int    // the index of its line
	lastTaken int    // the index of the line of the token before it

	lines     []line
	rest      textscan.Scanner // of the line
	inComment bool
}

// A zincValue is one number, or the numbers of an array.
type zincValue struct {
	line      int
	items     []string
	itemLines []int
	rowEnds   []int // the number of items before each "|" that ends a row
}

func newZincScanner(lines []line) *zincScanner {
	s := &zincScanner{lines: lines, rest: textscan.NewScanner(lines[0].Text)}
	s.take()
	return s
}

// take returns the next token, and finds the one after it.
func (s *zincScanner) take() string {
	taken := s.token
	s.lastTaken = s.at
	s.token = s.tokenInLine()
	for s.token == "" && s.at+1 < len(s.lines) {
		s.at++
		s.rest = textscan.NewScanner(s.lines[s.at].Text)
		s.token = s.tokenInLine()
	}
	return taken
}

// tokenInLine passes over comments, and gives "" at the end of the line.
func (s *zincScanner) tokenInLine() string {
	inToken := func(r rune) bool { return textscan.IsNameChar(r) || r == '-' || r == '.' }
	for !s.rest.Done() {
		switch {
		case s.inComment && s.rest.Prefix("*/") != "":
			s.inComment = false
		case s.inComment:
			s.rest.Next()
		case s.rest.Prefix("/*") != "":
			s.inComment = true
		case s.rest.One("%") != "":
			s.rest.Take(len(s.rest.Rest()))
		case s.rest.Spaces() != "":
		default:
			if token := s.rest.While(inToken); token != "" {
				return withoutZeroDecimals(token)
			}
			return s.rest.Next().Text
		}
	}
	return ""
}

// skip takes a token, if it is next.
func (s *zincScanner) skip(token string) bool {
	if s.token != token {
		return false
	}
	s.take()
	return true
}

func (s *zincScanner) skipSemicolons() {
	for s.token == ";" {
		s.take()
	}
}

func (s *zincScanner) unexpected(wanted string) error {
	found := "the end of the text"
	if s.token != "" {
		found = textscan.Excerpt(s.token)
	}
	return textscan.Errorf(s.lines[s.at].Number, "the MiniZinc data have %s in place of %s", found, wanted)
}

func (s *zincScanner) assignment() (name string, value zincValue, err error) {
	value.line = s.lines[s.at].Number
	name = s.take()
	switch {
	case !s.skip("="):
		err = s.unexpected(`"="`)
	case slices.Contains(miniZincArrays, name):
		err = s.array(&value)
	case textscan.IsDigits(s.token):
		value.items = []string{s.take()}
	default:
		err = s.unexpected("a number")
	}
	s.skipSemicolons()
	return name, value, err
}

// array reads "[1, 2]", "[| 1, 2 | 3, 4 |]" or "array2d(1..2, 1..2, [1, 2, 3, 4])".
func (s *zincScanner) array(value *zincValue) error {
	isCall := s.skip("array1d") || s.skip("array2d")
	for isCall && s.token != "[" && s.token != "" {
		s.take() // the ranges of the indexes
	}
	if !s.skip("[") {
		return s.unexpected(`"["`)
	}
	s.skip("|")
	s.skipSemicolons() // a spreadsheet pads its lines
	for !s.skip("]") {
		if !textscan.IsDigits(strings.TrimPrefix(s.token, "-")) {
			return s.unexpected(`a number or "]"`)
		}
		value.itemLines = append(value.itemLines, s.lines[s.at].Number)
		value.items = append(value.items, s.take())
		s.skip(",")
		if s.skip("|") {
			value.rowEnds = append(value.rowEnds, len(value.items))
		}
		s.skipSemicolons()
	}
	if isCall && !s.skip(")") {
		return s.unexpected(`")"`)
	}
	return nil
}
