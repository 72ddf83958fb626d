// Package coded makes sentinel errors that have a stable name beside their text.
package coded

import "errors"

type sentinel struct{ code, text string }

func (s *sentinel) Error() string { return s.text }

// These are the root package's, kept here so that internal packages can return them.
var (
	ErrSyntax   = New("syntax", "the text cannot be read")
	ErrVersion  = New("version", "unknown format version")
	ErrLimit    = New("limit", "past a limit")
	ErrArgument = New("argument", "invalid argument")
)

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
