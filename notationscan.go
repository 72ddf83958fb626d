package seabattle

import (
	"encoding/hex"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/textscan"
)

// The small steps of reading a notation: words, cells and names, and the line of an error.

// notationReader goes through a notation from left to right.
type notationReader struct {
	original string
	text     string // without the characters that are ignored
	next     int    // in text
	item     int    // where the part, piece or move that is being read begins in text
}

func newNotationReader(text string) *notationReader {
	keep := func(r rune) rune {
		if isIgnored(r) {
			return -1
		}
		return r
	}
	return &notationReader{original: text, text: strings.Map(keep, text)}
}

// readWord reads the name of one of the values, or else returns zero.
func readWord[T fmt.Stringer](r *notationReader, values ...T) (found T) {
	for _, value := range values {
		if r.skip(value.String()) {
			return value
		}
	}
	return found
}

func (r *notationReader) beginPart(name string) error {
	r.item = r.next
	return r.expect(name + ":")
}

// readPart reads "name: value;" and returns the value.
func (r *notationReader) readPart(name string) (string, error) {
	if err := r.beginPart(name); err != nil {
		return "", err
	}
	value := r.takeWhile(func(b byte) bool { return b != ';' })
	return value, r.expect(";")
}

// readCells reads one cell or more.
func (r *notationReader) readCells() (cells []Coord, err error) {
	for len(cells) == 0 || r.next < len(r.text) && isLatinLetter(r.text[r.next]) {
		c, err := r.readCell()
		if err != nil {
			return nil, err
		}
		cells = append(cells, c)
	}
	return cells, nil
}

func (r *notationReader) readCell() (Coord, error) {
	begin := r.next
	if r.takeWhile(isLatinLetter) == "" || r.takeWhile(isDigit) == "" {
		r.next = begin
		return Coord{}, r.errExpected("a cell")
	}
	return Latin.Parse(r.text[begin:r.next])
}

func (r *notationReader) readName() (string, error) {
	return unescapeName(r.takeWhile(func(b byte) bool { return strings.IndexByte(":;])", b) < 0 }))
}

// unescapeName is the reverse of escapeName.
func unescapeName(escaped string) (string, error) {
	parts := strings.Split(strings.ReplaceAll(escaped, "_", " "), "%")
	name := []byte(parts[0])
	for _, part := range parts[1:] {
		b, err := hex.DecodeString(part[:min(2, len(part))])
		if err != nil || len(b) == 0 {
			return "", refuse(ErrSyntax, "in %s, a %% needs two hexadecimal digits", textscan.Excerpt(escaped))
		}
		name = append(append(name, b...), part[2:]...)
	}
	return string(name), nil
}

func (r *notationReader) isNext(text string) bool { return strings.HasPrefix(r.text[r.next:], text) }

// skip passes over a text if it is next, and reports whether it was.
func (r *notationReader) skip(text string) bool {
	found := r.isNext(text)
	if found {
		r.next += len(text)
	}
	return found
}

func (r *notationReader) skipSeparator() {
	if !r.skip("/") {
		r.skip(",")
	}
}

func (r *notationReader) expect(text string) error {
	if !r.skip(text) {
		return r.errExpected(strconv.Quote(text))
	}
	return nil
}

func (r *notationReader) takeWhile(test func(byte) bool) string {
	begin := r.next
	for r.next < len(r.text) && test(r.text[r.next]) {
		r.next++
	}
	return r.text[begin:r.next]
}

func isDigit(b byte) bool       { return '0' <= b && b <= '9' }
func isLatinLetter(b byte) bool { return b < utf8.RuneSelf && unicode.IsLetter(rune(b)) }
func isHitMark(b byte) bool     { return strings.IndexByte(allHitMarks, b) >= 0 }

func withoutSpaces(text string) string { return strings.ReplaceAll(text, " ", "") }

func (r *notationReader) errExpected(what string) error {
	r.item = r.next
	if r.next == len(r.text) {
		return refuse(ErrSyntax, "the text is cut short: %s should come next", what)
	}
	return refuse(ErrSyntax, "%s should come next, not %s", what, textscan.Excerpt(r.text[r.next:]))
}

// onLine gives an error the line of the item that was being read.
func (r *notationReader) onLine(err error) error {
	var refusal *Error
	if !errors.As(err, &refusal) {
		return err
	}
	placed := *refusal
	placed.Line = 1
	line, kept := 1, 0
	for _, c := range r.original {
		switch {
		case c == '\n':
			line++
		case !isIgnored(c) && kept <= r.item:
			kept += utf8.RuneLen(c)
			placed.Line = line
		}
	}
	return &placed
}
