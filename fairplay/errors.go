package fairplay

import (
	"errors"
	"fmt"

	"github.com/seabattle/seabattle"
)

// refuse makes an error of the root package's kind, with one of its sentinels.
func refuse(sentinel error, format string, args ...any) error {
	return &seabattle.Error{Err: sentinel, Detail: fmt.Sprintf(format, args...)}
}

func errUnknownEvent(kind seabattle.EventKind) error {
	return refuse(seabattle.ErrArgument, "the audit cannot check an event of the kind %q", kind)
}

func errNoSeat(p seabattle.Player) error {
	return refuse(seabattle.ErrArgument, "the player is %v or %v, not %v", seabattle.First, seabattle.Second, p)
}

func errTooLong() error {
	return refuse(seabattle.ErrLimit, "the document is past the limit of %d MiB", seabattle.MaxSaveBytes>>20)
}

// within says in which part of a save or a transcript err arose.
func within(place string, err error) error {
	placed := seabattle.Error{Err: err}
	var known *seabattle.Error
	if errors.As(err, &known) {
		placed = *known
	}
	if placed.Field != "" {
		place += ": " + placed.Field
	}
	placed.Field = place
	return &placed
}

// cellsAtFault lists the cells that err points at, if any.
func cellsAtFault(err error) []seabattle.Coord {
	var known *seabattle.Error
	if errors.As(err, &known) {
		return known.Cells
	}
	return nil
}

// withoutLine drops a line number that counts from the start of only a part.
func withoutLine(err error) error {
	var known *seabattle.Error
	if errors.As(err, &known) {
		unplaced := *known
		unplaced.Line = 0
		return &unplaced
	}
	return err
}

func errOver() error { return refuse(seabattle.ErrGameOver, "the game is over") }

func eventPlace(i int) string { return fmt.Sprintf("event %d", i+1) }

func movePlace(seq int) string { return fmt.Sprintf("move %d", seq) }
