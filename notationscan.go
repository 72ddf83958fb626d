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
	textscan.Scanner // over the text without the characters that are ignored

	original string
	item     int // the offset of the part, piece or move that is being read
}

func newNotationReader(text string) *notationReader {
	return &notationReader{Scanner: textscan.NewScanner(withoutIgnored(text)), original: text}
}

func withoutIgnored(text string) string {
	keep := func(r rune) rune {
		if isIgnored(r) {
			return -1
		}
		return r
	}
	return strings.Map(keep, text)
}

// skipCodeLabel passes over the label of a code block, such as "text" in ```text.
// The notation itself may also start on that line, and then there is no label.
func (r *notationReader) skipCodeLabel() {
	_, block, _ := strings.Cut(r.original, "```")
	firstLine, _, _ := strings.Cut(block, "\n")
	label := withoutIgnored(firstLine)
	if !strings.Contains(label, ";") && strings.HasPrefix(r.Rest(), label+notationName) {
		r.skip(label)
	}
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
	r.item = r.Offset()
	return r.expect(name + ":")
}

// readPart reads "name: value;" and returns the value.
func (r *notationReader) readPart(name string) (string, error) {
	if err := r.beginPart(name); err != nil {
		return "", err
	}
	value := r.until(";")
	return value, r.expect(";")
}

// readCells reads one cell or more.
func (r *notationReader) readCells() (cells []Coord, err error) {
	for len(cells) == 0 || r.letterIsNext() {
		c, err := r.readCell()
		if err != nil {
			return nil, err
		}
		cells = append(cells, c)
	}
	return cells, nil
}

func (r *notationReader) readCell() (Coord, error) {
	ahead := r.Scanner
	letters, digits := ahead.While(isLatinLetter), ahead.Digits()
	if letters == "" || digits == "" {
		return Coord{}, r.errExpected("a cell")
	}
	r.Scanner = ahead
	return Latin.Parse(letters + digits)
}

func (r *notationReader) letterIsNext() bool {
	next, _ := utf8.DecodeRuneInString(r.Rest())
	return isLatinLetter(next)
}

func (r *notationReader) readName() (string, error) {
	return unescapeName(r.until(":;])"))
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

// skip passes over a text if it is next, and reports whether it was.
func (r *notationReader) skip(text string) bool { return r.Prefix(text) != "" }

func (r *notationReader) expect(text string) error {
	if !r.skip(text) {
		return r.errExpected(strconv.Quote(text))
	}
	return nil
}

// until takes all that comes before the first of some characters.
func (r *notationReader) until(ends string) string {
	return r.While(func(c rune) bool { return !strings.ContainsRune(ends, c) })
}

func isLatinLetter(c rune) bool { return c < utf8.RuneSelf && unicode.IsLetter(c) }

func withoutSpaces(text string) string { return strings.ReplaceAll(text, " ", "") }

func (r *notationReader) errExpected(what string) error {
	r.item = r.Offset()
	if r.Done() {
		return refuse(ErrSyntax, "the text is cut short: %s should come next", what)
	}
	return refuse(ErrSyntax, "%s should come next, not %s", what, textscan.Excerpt(r.Rest()))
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
