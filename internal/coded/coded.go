// Package coded makes sentinel errors that have a stable name beside their text.
package coded

import "errors"

type sentinel struct{ code, text string }

func (s *sentinel) Error() string { return s.text }

// ErrSyntax is the root package's, kept here so that every package's enums can wrap it.
var ErrSyntax = New("syntax", "the text cannot be read")

// New is [errors.New] with a code.
func New(code, text string) error { return &sentinel{code, text} }

// Of returns the code of the sentinel that err is or wraps, or "".
func Of(err error) string {
	var s *sentinel
	switch {
	case errors.As(err, &s):
		return s.code
	case errors.Is(err, errors.ErrUnsupported):
		return "unsupported"
	}
	return ""
}
