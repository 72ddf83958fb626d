package seabattle

import (
	"errors"

	"github.com/seabattle/seabattle/internal/hookcodec"
)

// Hooks as data: how a variant copies them, and how a rules file holds them.

func hookName[H any](hook H) string { return hookcodec.Name(builtinHooks, hook) }

// absentHook stands for a custom hook that was read from JSON. It carries the
// name and parameters, so that views and charts work, but no game starts on it.
type absentHook struct{ hookcodec.Absent }

func (h absentHook) CheckPlacement(*Variant, Piece) error { return errAbsent(h.Name) }
func (h absentHook) Plan(Record, Move) (Plan, error)      { return Plan{}, errAbsent(h.Name) }
func (absentHook) NextTurn(Record) (Player, int)          { return Nobody, 0 }
func (absentHook) React(Record, Player, Shot) Reaction    { return Reaction{} }
func (absentHook) Score(Record, Player) int               { return 0 }
func (absentHook) Judge(Record) Verdict                   { return Verdict{} }
func (absentHook) Tell(Record, []Coord) Telling           { return Telling{} }

func errAbsent(name string) error {
	return refuse(ErrCustomRule, "this needs the code of the custom rule %q, which JSON does not hold: "+
		"pass the variant that your program made when you load", name)
}

// adoptHook replaces a hook by a copy that shares nothing with it.
func adoptHook[H any](field string, hook *H) error {
	if _, err := hookcodec.Store(builtinHooks, *hook); err != nil {
		return hookError(field, err)
	}
	copied, err := hookcodec.Copy(builtinHooks, *hook)
	if err != nil {
		return hookError(field, err)
	}
	*hook = copied
	return nil
}

// cloneHook copies a hook that adoptHook has passed.
func cloneHook[H any](hook H) H {
	if copied, err := hookcodec.Copy(builtinHooks, hook); err == nil {
		return copied
	}
	return hook
}

// firstFailure keeps the first error among the many hooks of one document.
type firstFailure struct{ err error }

func (f *firstFailure) note(field string, err error) {
	if f.err == nil {
		f.err = hookError(field, err)
	}
}

// storeHook turns a hook into data.
func storeHook[H any](field string, hook H, failure *firstFailure) *hookcodec.Stored {
	stored, err := hookcodec.Store(builtinHooks, hook)
	failure.note(field, err)
	return stored
}

// loadHook is the reverse of storeHook. A custom hook comes back absent.
func loadHook[H any](field string, stored *hookcodec.Stored, failure *firstFailure) (hook H) {
	if stored == nil {
		return hook
	}
	if stored.Custom {
		absent, err := stored.AsAbsent()
		failure.note(field, err)
		hook, _ = any(absentHook{absent}).(H) // absentHook is every kind of hook
		return hook
	}
	hook, err := hookcodec.LoadBuiltin[H](builtinHooks, stored)
	failure.note(field, err)
	return hook
}

// hookError places a fault in storing or loading a hook.
func hookError(field string, err error) error {
	var panicked *hookcodec.Panic
	switch {
	case err == nil:
		return nil
	case errors.As(err, &panicked):
		return &Error{Err: ErrRules, Cause: ErrHookPanic, Field: field, Detail: "the hook " + err.Error()}
	case errors.As(err, new(hookcodec.SyntaxError)):
		return refuse(ErrSyntax, "%v", err).in(field)
	}
	return refuse(ErrRules, "%v", err).in(field)
}
