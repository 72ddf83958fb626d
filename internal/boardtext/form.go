package boardtext

import (
	"fmt"

	"github.com/seabattle/seabattle/internal/textscan"
)

// Form is what a text cannot say of itself. The root's Form converts to it.
type Form struct {
	Fields       string
	From         int
	Upward       bool
	Ships, Water string
}

// FormError is a fault in a [Form] itself.
type FormError struct {
	Field  string // of the Form
	Detail string
}

func (e *FormError) Error() string { return e.Field + ": " + e.Detail }

func formErrorf(field, format string, args ...any) error {
	return &FormError{field, fmt.Sprintf(format, args...)}
}

// Read is the function [Read] for a text of this form, in UTF-8 or with a byte order mark.
func (f Form) Read(rules *Rules, data string) (Result, error) {
	read, err := f.reader(rules)
	if err != nil {
		return Result{}, err
	}
	text, err := textscan.Decode(data)
	if err != nil {
		return Result{}, err
	}
	got := read(text)
	return got.Result, got.err
}

// reader checks the form, and gives the function that reads it.
func (f Form) reader(rules *Rules) (func(text string) reading, error) {
	isPicture := f.Ships != "" || f.Water != ""
	switch {
	case f.From != 0 && f.From != 1:
		return nil, formErrorf("From", "the first row and column are number 0 or 1, not %d", f.From)
	case isPicture == (f.Fields != ""):
		return nil, formErrorf("Fields", "a Form has either Fields, for a list, or Ships and Water, for a picture")
	case isPicture:
		p, err := newPictureForm(f, rules)
		return p.read, err
	}
	l, err := newListForm(f, rules)
	return l.read, err
}
