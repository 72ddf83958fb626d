package seabattle

import (
	"errors"

	"github.com/seabattle/seabattle/internal/boardtext"
)

// Form describes exactly how a board is written as text, so that nothing is guessed.
// Use it for a text that [ParseBoard] cannot read, such as cells that are only numbers.
//
// For a list, set Fields, From and Upward. This reads "Carrier 5 8 West":
//
//	Form{Fields: "class x y direction", Upward: true}
//
// For a picture, set Ships and Water. See docs/boards.md.
type Form struct {
	// Fields is one line of a list, from the words class, size, x, y, letter,
	// direction and skip. A cell is x and y, or a letter in place of one of them.
	// One cell is a piece's start, two are its ends, and more are all its cells.
	Fields string
	// From is the number of the first row and column: 0 or 1.
	From int
	// Upward says that y counts from the bottom row, and north adds to it.
	Upward bool
	// Ships and Water are the marks of a picture. Each character is one cell, and
	// letter case matters. A space may be a mark.
	Ships, Water string
}

// ParseBoard reads a text of this form, in UTF-8 or in the encoding that its byte
// order mark says. Its results are those of the function [ParseBoard]. A fault
// in the Form itself is an [ErrArgument] that names the field.
func (f Form) ParseBoard(v *Variant, text string) (*Board, error) {
	if err := v.usable(); err != nil {
		return nil, err
	}
	read, err := boardtext.Form(f).Read(textRules(v), text)
	var fault *boardtext.FormError
	if errors.As(err, &fault) {
		return nil, &Error{Err: ErrArgument, Field: fault.Field, Detail: fault.Detail}
	}
	return boardOfText(v, read, err)
}
