package seabattle

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/coded"
	"github.com/seabattle/seabattle/internal/plain"
)

// Errors in text and in placing pieces. Test for them with [errors.Is].
var (
	ErrSyntax     = coded.ErrSyntax
	ErrOffBoard   = coded.New("off-board", "off the board")
	ErrShape      = coded.New("shape", "not a shape that the piece may take")
	ErrOverlap    = coded.New("overlap", "pieces overlap")
	ErrTouching   = coded.New("touching", "pieces touch")
	ErrForbidden  = coded.New("forbidden", "the placement rule forbids it")
	ErrNotInFleet = coded.New("not-in-fleet", "no such piece")
	ErrIncomplete = coded.New("incomplete", "pieces are missing")
	ErrNoRoom     = coded.New("no-room", "there is no room for the fleet")
	ErrLand       = coded.New("land", "that cell is land")
	ErrGaveUp     = coded.New("gave-up", "the search for room gave up")
)

// Errors in play.
var (
	ErrNotYourTurn   = coded.New("not-your-turn", "it is not your turn")
	ErrAlreadyShot   = coded.New("already-shot", "already fired at")
	ErrGameOver      = coded.New("game-over", "the game is over")
	ErrNotOver       = coded.New("not-over", "the game is not over")
	ErrWrongAction   = coded.New("wrong-action", "another kind of move is owed")
	ErrCellCount     = coded.New("cell-count", "wrong number of cells")
	ErrDisclosure    = coded.New("disclosure", "that cell cannot be disclosed")
	ErrNoUndo        = coded.New("no-undo", "there is nothing to undo")
	ErrNoAbility     = coded.New("no-ability", "no such ability is left")
	ErrAim           = coded.New("aim", "the ability cannot be used there")
	ErrSupply        = coded.New("supply", "there is not enough supply")
	ErrSequence      = coded.New("sequence", "repeated or out of order")
	ErrContradiction = coded.New("contradiction", "it contradicts what is known")
)

// Errors in rules, files and calls.
var (
	ErrRules      = coded.New("rules", "the rules cannot be played")
	ErrCustomRule = coded.New("custom-rule", "the code of a custom rule is missing")
	ErrHookPanic  = coded.New("hook-panic", "a custom rule panicked")
	ErrVersion    = coded.ErrVersion
	ErrLimit      = coded.ErrLimit
	ErrArgument   = coded.ErrArgument
)

// Error says why something was refused, with what a front end needs to point
// at it or to word it in another language. Get at it with [errors.As]. Fields
// that do not apply are zero.
type Error struct {
	Err     error   // the sentinel, such as ErrTouching
	Detail  string  // the cause in English, with cells in the variant's scheme
	Input   string  // the text that could not be read
	Cells   []Coord // the cells at fault
	Class   string  // the class of the piece at fault
	Ability string  // the ability at fault
	Other   Piece   // the piece in the way
	Field   string  // the place in Rules or in a save, such as "Fleet[2].Size"
	Line    int     // the place in a text, from 1
	Cause   error   // what a placement rule or a move rule gave as its reason

	// Reason names the exact cause, such as "row-count" or "named-twice",
	// and Args holds its facts, such as "n" and "want". Like Code, they are the
	// same in every release.
	Reason string
	Args   map[string]string
}

// Error gives the place, if any, and the cause, in one line that is safe to print.
func (e *Error) Error() string {
	if e == nil {
		return "no error"
	}
	var text strings.Builder
	if e.Line > 0 {
		fmt.Fprintf(&text, "line %d: ", e.Line)
	}
	if e.Field != "" {
		text.WriteString(e.Field + ": ")
	}
	if e.Detail == "" && e.Err != nil {
		text.WriteString(e.Err.Error())
	}
	text.WriteString(e.Detail)
	return plain.Text(text.String())
}

// Unwrap returns Err and Cause, for [errors.Is].
func (e *Error) Unwrap() []error {
	if e == nil {
		return nil
	}
	return slices.DeleteFunc([]error{e.Err, e.Cause}, func(err error) bool { return err == nil })
}

// Code names the sentinel for a program in another language: "off-board" for
// ErrOffBoard, and "unsupported" for [errors.ErrUnsupported]. Unlike the text,
// it is the same in every release. It is "" if Err is no sentinel of this module.
func (e *Error) Code() string {
	if e == nil {
		return ""
	}
	return coded.Of(e.Err)
}

type errorDoc struct {
	Code    string  `json:"code"`
	Text    string  `json:"text"`
	Input   string  `json:"input,omitzero"`
	Cells   []Coord `json:"cells,omitempty"`
	Class   string  `json:"class,omitzero"`
	Ability string  `json:"ability,omitzero"`
	Other   Piece   `json:"other,omitzero"`
	Field   string  `json:"field,omitzero"`
	Line    int     `json:"line,omitzero"`

	Reason string            `json:"reason,omitzero"`
	Args   map[string]string `json:"args,omitempty"`
}

// MarshalJSON writes the error for a client: its "code", its "text", and those
// of "input", "cells", "class", "ability", "other", "field", "line",
// "reason" and "args" that apply.
func (e Error) MarshalJSON() ([]byte, error) {
	return json.Marshal(errorDoc{
		Code:    e.Code(),
		Text:    e.Error(),
		Input:   e.Input,
		Cells:   e.Cells,
		Class:   e.Class,
		Ability: e.Ability,
		Other:   e.Other,
		Field:   e.Field,
		Line:    e.Line,
		Reason:  e.Reason,
		Args:    e.Args,
	})
}

// Must returns value, or panics if err is not nil. It is for examples, tests and
// values that are fixed in the program, and not for what a player sends.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func refuse(sentinel error, format string, args ...any) *Error {
	return &Error{Err: sentinel, Detail: fmt.Sprintf(format, args...)}
}

func (e *Error) at(cells ...Coord) *Error {
	e.Cells = append([]Coord(nil), cells...)
	return e
}

func (e *Error) of(class string) *Error {
	e.Class = class
	return e
}

func (e *Error) using(ability string) *Error {
	e.Ability = ability
	return e
}

// because gives the exact cause as data: its name, and then pairs of a fact's
// name and its value.
func (e *Error) because(reason string, facts ...any) *Error {
	e.Reason = reason
	for pair := range slices.Chunk(facts, 2) {
		if e.Args == nil {
			e.Args = map[string]string{}
		}
		e.Args[fmt.Sprint(pair[0])] = fmt.Sprint(pair[1])
	}
	return e
}

func (e *Error) in(field string) *Error {
	e.Field = field
	return e
}

// within says in which part of a larger document err arose.
func within(place string, err error) error {
	var e *Error
	if !errors.As(err, &e) {
		return fmt.Errorf("%s: %w", place, err)
	}
	moved := *e
	return moved.in(strings.TrimSuffix(place+": "+e.Field, ": "))
}

func errUnset(what, maker string) error {
	return refuse(ErrArgument, "the %s is nil or zero: get one from %s", what, maker)
}

// errUnknown refuses a value of an enum that the code at hand has no case for.
func errUnknown(value fmt.Stringer) error { return refuse(ErrArgument, "%v is not known here", value) }
