package seabattle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Errors in text and in placing pieces. Test for them with [errors.Is].
var (
	ErrSyntax     = errors.New("the text cannot be read")
	ErrOffBoard   = errors.New("off the board")
	ErrShape      = errors.New("not a shape that the piece may take")
	ErrOverlap    = errors.New("pieces overlap")
	ErrTouching   = errors.New("pieces touch")
	ErrForbidden  = errors.New("the placement rule forbids it")
	ErrNotInFleet = errors.New("no such piece")
	ErrIncomplete = errors.New("pieces are missing")
	ErrNoRoom     = errors.New("there is no room for the fleet")
	ErrGaveUp     = errors.New("the search for room gave up")
)

// Errors in play.
var (
	ErrNotYourTurn   = errors.New("it is not your turn")
	ErrAlreadyShot   = errors.New("already fired at")
	ErrGameOver      = errors.New("the game is over")
	ErrNotOver       = errors.New("the game is not over")
	ErrWrongAction   = errors.New("another kind of move is owed")
	ErrCellCount     = errors.New("wrong number of cells")
	ErrDisclosure    = errors.New("that cell cannot be disclosed")
	ErrSequence      = errors.New("repeated or out of order")
	ErrContradiction = errors.New("it contradicts what is known")
)

// Errors in rules, files and calls.
var (
	ErrRules      = errors.New("the rules cannot be played")
	ErrCustomRule = errors.New("the code of a custom rule is missing")
	ErrVersion    = errors.New("unknown format version")
	ErrLimit      = errors.New("past a limit")
	ErrArgument   = errors.New("invalid argument")
)

// The limits. Anything past one is refused with [ErrLimit].
const (
	MaxSide      = 64      // columns, and rows
	MaxPieces    = 1024    // in a fleet
	MaxDecks     = 64      // in a piece
	MaxTextBytes = 1 << 20 // of a board, rules or a puzzle
	MaxSaveBytes = 8 << 20 // of a save

	maxOutlines    = 256 // listed shapes in a fleet
	maxNameBytes   = 200 // of a name, and of the reason for a forfeit
	maxMissedTurns = 100 // for one hit
)

// Error says why something was refused, with what a front end needs to point
// at it or to word it in another language. Get at it with [errors.As]. Fields
// that do not apply are zero.
type Error struct {
	Err    error   // the sentinel, such as ErrTouching
	Detail string  // the cause in English, with cells in the variant's scheme
	Input  string  // the text that could not be read
	Cells  []Coord // the cells at fault
	Class  string  // the class of the piece at fault
	Other  Piece   // the piece in the way
	Field  string  // the place in Rules or in a save, such as "Fleet[2].Size"
	Line   int     // the place in a text, from 1
	Cause  error   // what a placement rule gave as its reason
}

// Error gives the place, if any, and the cause.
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
	return text.String()
}

// Unwrap returns Err and Cause, for [errors.Is].
func (e *Error) Unwrap() []error {
	if e == nil {
		return nil
	}
	return slices.DeleteFunc([]error{e.Err, e.Cause}, func(err error) bool { return err == nil })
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
