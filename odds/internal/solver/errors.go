package solver

import (
	"errors"
	"fmt"

	"github.com/seabattle/seabattle"
)

// errTooLong is the cause of the limit error of a search that ran out of work.
var errTooLong = errors.New("the search is too long")

func newError(sentinel error, format string, args ...any) *seabattle.Error {
	return &seabattle.Error{Err: sentinel, Detail: fmt.Sprintf(format, args...)}
}

// errAbout is an error that points at a piece.
func errAbout(piece seabattle.Piece, sentinel error, format string, args ...any) error {
	err := newError(sentinel, format, args...)
	err.Class = piece.Class
	err.Cells = piece.Cells
	return err
}

func errNoLayout() error {
	const detail = "no layout fits the chart: an answer is wrong, or the fleet has no room"
	return newError(seabattle.ErrContradiction, detail)
}

func errGaveUp() error {
	return newError(seabattle.ErrGaveUp, "sampling found no layout that fits the chart, though one may exist")
}

func errMemory(work string, memory int64) error {
	return newError(seabattle.ErrLimit, "%s would pass the memory budget of %.4g MiB", work, float64(memory)/(1<<20))
}

func errWork(work int64) error {
	err := newError(seabattle.ErrLimit, "going through the layouts would pass the budget of %d steps of work", work)
	err.Cause = errTooLong
	return err
}

func errUncountable(class Class, why string) error {
	const format = "layouts cannot be counted exactly: the %q %s"
	return errAbout(seabattle.Piece{Class: class.Name}, errors.ErrUnsupported, format, class.Name, why)
}

func errTooManyShapes(class Class) error {
	return errUncountable(class, "has too many shapes to list")
}

func errTiedByReadings() error {
	const why = "readings tie the pieces together, and the layouts are too many to go through"
	return newError(errors.ErrUnsupported, "layouts cannot be counted exactly: %s", why)
}

func errUnknown(what string, kind fmt.Stringer) error {
	return newError(errors.ErrUnsupported, "the odds do not know the %s %q", what, kind)
}
