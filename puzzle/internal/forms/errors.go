package forms

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
)

// ErrTally stands for puzzle.ErrTally, which this package cannot import.
var ErrTally = errors.New("the tallies do not suit the board")

func refuse(sentinel error, line int, format string, args ...any) error {
	return &seabattle.Error{Err: sentinel, Line: line, Detail: fmt.Sprintf(format, args...)}
}

// Refusal turns any error of reading into a *seabattle.Error.
func Refusal(err error) *seabattle.Error {
	var refusal *seabattle.Error
	if errors.As(err, &refusal) {
		return refusal
	}
	var syntax *textscan.Error
	if !errors.As(err, &syntax) {
		return &seabattle.Error{Err: seabattle.ErrSyntax, Detail: err.Error()}
	}
	sentinel := seabattle.ErrSyntax
	if errors.Is(err, textscan.ErrTooLong) {
		sentinel = seabattle.ErrLimit
	}
	return &seabattle.Error{
		Err:    sentinel,
		Line:   syntax.Line,
		Detail: syntax.Detail,
		Reason: syntax.Reason,
		Args:   syntax.Args,
	}
}

// AtLine places an error that has no line of its own.
func AtLine(err error, line int) error {
	refusal := Refusal(err)
	refusal.Line = cmp.Or(refusal.Line, line)
	return refusal
}
