package seabattle

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/seabattle/seabattle/internal/typed"
)

// ParseBoard reads a board as people type it or as a spreadsheet saves it. The
// text is a list of pieces, with or without their classes:
//
//	battleship: A1-D1
//	F1-H1, J1-J3
//	A3 A4 B4
//
// or a picture, with or without labels, in which a dot is water:
//
//	####.###.#
//	.........#
//
// Where ships may touch, a picture can give each its own letter. Text that
// could mean two boards is refused with [ErrSyntax]. An error is an [*Error]
// that names the line. With [ErrIncomplete], the board so far is returned too.
func ParseBoard(v *Variant, text string) (*Board, error) {
	if err := v.usable(); err != nil {
		return nil, err
	}
	read, err := typed.Read(text)
	var b *Board
	switch {
	case err != nil:
	case typed.IsPicture(read.Lines):
		b, err = parsePicture(v, read.Lines)
	default:
		b, err = parseList(v, read.Lines)
	}
	if err == nil {
		return b, nil
	}
	refusal := onLine(0, err)
	if read.Caveat != "" {
		refusal.Detail += " (" + read.Caveat + ")"
	}
	return b, refusal
}

// String lists the pieces, one a line, in the variant's scheme. [ParseBoard]
// reads it back to an equal board. An empty board is the empty string.
func (b *Board) String() string {
	var text strings.Builder
	for _, p := range b.Pieces() {
		fmt.Fprintf(&text, "%s: %s\n", typed.Name(p.Class), strings.ReplaceAll(b.v.spell(p.Cells...), " ", "+"))
	}
	return text.String()
}

// onLine turns any error of reading into an *Error, with the line if it has none.
func onLine(line int, err error) *Error {
	var form *typed.Error
	var e *Error
	switch {
	case errors.As(err, &e):
	case errors.As(err, &form):
		e = &Error{Err: ErrSyntax, Line: form.Line, Detail: form.Detail}
	default:
		e = refuse(ErrLimit, "%v", err)
	}
	e.Line = cmp.Or(e.Line, line)
	return e
}
