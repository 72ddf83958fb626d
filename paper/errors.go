package paper

import (
	"errors"
	"fmt"

	"github.com/seabattle/seabattle"
)

func refuse(sentinel error, format string, args ...any) *seabattle.Error {
	return &seabattle.Error{Err: sentinel, Detail: fmt.Sprintf(format, args...)}
}

func errOver() error { return refuse(seabattle.ErrGameOver, "the game is over") }

func errWaiting(p Prompt) error {
	return refuse(seabattle.ErrWrongAction, "the game is waiting for %v", p)
}

// within says in which part of a save err arose.
func within(place string, err error) error {
	placed := &seabattle.Error{Err: err}
	errors.As(err, &placed)
	moved := *placed
	moved.Line = 0 // it was counted from the start of that part
	moved.Field = place
	if placed.Field != "" {
		moved.Field += ": " + placed.Field
	}
	return &moved
}
