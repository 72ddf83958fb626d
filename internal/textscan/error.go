package textscan

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/geom"
)

// Error is a fault in a text.
type Error struct {
	Line   int    // from 1; 0 for the text as a whole
	Detail string // the cause in English

	// The cause as data, for other languages.
	Reason string // a key of Reasons, or ""
	Args   map[string]string
	Input  string
	Cells  []geom.Point
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Detail
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Detail)
}

// Errorf makes an *Error that has English words alone.
func Errorf(line int, format string, args ...any) error {
	return &Error{Line: line, Detail: fmt.Sprintf(format, args...)}
}

// Refuse makes an *Error for one of the [Reasons], from pairs of a name and its
// value. The value of "input" becomes the Input.
func Refuse(line int, reason string, pairs ...string) *Error {
	e := &Error{Line: line, Reason: reason, Args: map[string]string{}}
	for ; len(pairs) > 1; pairs = pairs[2:] {
		e.Args[pairs[0]] = pairs[1]
	}
	e.Detail = Phrase(reason, e.Args)
	e.Input = e.Args["input"]
	delete(e.Args, "input")
	delete(e.Args, "cells")
	return e
}

// At sets the cells at fault.
func (e *Error) At(cells ...geom.Point) *Error {
	e.Cells = cells
	return e
}

// Miscount is [Refuse] for n things where another number is wanted.
func Miscount(line int, reason string, n, want int) *Error {
	e := Refuse(line, reason, "n", strconv.Itoa(n), "want", strconv.Itoa(want))
	e.Detail = strings.Replace(e.Detail, " 1 are ", " 1 is ", 1)
	return e
}

// Phrase words one of the [Reasons] in English.
func Phrase(reason string, args map[string]string) string {
	var text strings.Builder
	for rest := template(reason, args["n"] == "1"); rest != ""; {
		words, placeholder, _ := strings.Cut(rest, "{")
		name, after, _ := strings.Cut(placeholder, "}")
		text.WriteString(words)
		if name == "input" {
			text.WriteString(Excerpt(args[name]))
		} else {
			quoted := strconv.Quote(args[name]) // a class's name may hold control characters
			text.WriteString(quoted[1 : len(quoted)-1])
		}
		rest = after
	}
	return text.String()
}

func template(reason string, isOne bool) string {
	for key, phrase := range Reasons {
		if key != reason {
			continue
		}
		singular, plural, counted := strings.Cut(phrase, "|")
		if counted && !isOne {
			return plural
		}
		return singular
	}
	return ""
}

// Excerpt quotes a piece of input for a message, cut short if it is long.
func Excerpt(s string) string {
	const most = 40
	s = strings.TrimSpace(s)
	if utf8.RuneCountInString(s) > most {
		return fmt.Sprintf("%.*q…", most, s)
	}
	return fmt.Sprintf("%q", s)
}

// Count writes a number with its noun.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
