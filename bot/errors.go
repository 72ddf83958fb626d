package bot

import (
	"errors"
	"fmt"

	"github.com/seabattle/seabattle"
)

func refuse(sentinel error, format string, args ...any) *seabattle.Error {
	return &seabattle.Error{Err: sentinel, Detail: fmt.Sprintf(format, args...)}
}

func errArgument(format string, args ...any) error {
	return refuse(seabattle.ErrArgument, format, args...)
}

func errNilContext() error { return errArgument("the context is nil") }

// hookFailed reports whether err is that of a custom rule that panicked, or whose
// code is missing, as in a view decoded without its variant.
func hookFailed(err error) bool {
	return errors.Is(err, seabattle.ErrHookPanic) || errors.Is(err, seabattle.ErrCustomRule)
}

// onlyHookFailure returns err if a hook failed, and nil for any other error.
func onlyHookFailure(err error) error {
	if hookFailed(err) {
		return err
	}
	return nil
}
