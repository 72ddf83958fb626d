package seabattle

import (
	"errors"
	"maps"

	"github.com/seabattle/seabattle/internal/boardtext"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Between the root's types and those of the text readers, which cannot import it.

// textRules tells the board reader what it needs of a variant.
func textRules(v *Variant) *boardtext.Rules {
	empty := NewBoard(v)
	rules := &boardtext.Rules{
		Grid:     geom.Grid{Width: v.Width(), Height: v.Height()},
		Spacing:  geom.Spacing(v.Spacing()),
		Land:     geom.Convert[geom.Point](v.Land()),
		Notation: v.Scheme().notation(),
		Hooked:   v.Rules().Placement != nil,
		NoClass:  func(name string) error { return errNoClass(name) },
		Format:   func(cells ...geom.Point) string { return v.formatCells(geom.Convert[Coord](cells)...) },
		Parse: func(text string) (geom.Point, error) {
			c, err := v.ParseCoord(text)
			return geom.Point(c), err
		},
		Check: func(p boardtext.Piece) error { return empty.Check(p.Class, geom.Convert[Coord](p.Cells)...) },
		Place: func(pieces []boardtext.Piece) ([]boardtext.Piece, error) {
			_, placed, err := placeAll(v, pieces)
			return placed, err
		},
	}
	for _, scheme := range append(Schemes(), v.Scheme()) {
		rules.Alphabets = append(rules.Alphabets, scheme.notation().Labels())
	}
	for _, c := range v.Fleet() {
		rules.Classes = append(rules.Classes, textClass(v, c))
	}
	return rules
}

func textClass(v *Variant, c Class) boardtext.Class {
	class := boardtext.Class{
		Name:     c.Name,
		Role:     c.Role.String(),
		Size:     c.Size,
		Count:    c.Count,
		Special:  c.Special(),
		MayTouch: c.MayTouch,
		Joined:   c.Shape == Joined,
		Diagonal: c.Shape == Joined || c.Shape == Listed,
	}
	for _, form := range v.Orientations(c.Name) {
		class.Forms = append(class.Forms, geom.Convert[geom.Point](form))
	}
	if len(c.Vital) > 0 {
		class.Vital = func(cells []geom.Point) geom.Point {
			at, _ := v.VitalCell(Piece{c.Name, geom.Convert[Coord](cells)})
			return geom.Point(at)
		}
	}
	return class
}

// placeAll puts pieces on a new board until one is refused, and lists those
// that it placed, each with its class.
func placeAll(v *Variant, pieces []boardtext.Piece) (b *Board, placed []boardtext.Piece, err error) {
	b = NewBoard(v)
	for _, p := range pieces {
		if err := b.Place(p.Class, geom.Convert[Coord](p.Cells)...); err != nil {
			return b, placed, boardtext.OnLine(p.Line, err)
		}
		piece, _ := b.PieceAt(Coord(p.Cells[0]))
		cells := geom.Convert[geom.Point](piece.Cells)
		placed = append(placed, boardtext.Piece{Class: piece.Class, Cells: cells, Line: p.Line})
	}
	return b, placed, nil
}

// boardOfText makes a board of what a reader found. An error gets the reader's notes.
func boardOfText(v *Variant, read boardtext.Result, err error) (*Board, error) {
	var b *Board
	if err == nil {
		b, _, err = placeAll(v, read.Pieces)
	}
	if err == nil {
		err = b.complete()
	}
	if err == nil {
		return b, nil
	}
	if !errors.Is(err, ErrIncomplete) {
		b = nil
	}
	refusal := textError(err)
	for _, note := range read.Notes {
		refusal.Detail += " (" + note.Detail + ")"
		maps.Copy(note.Args, refusal.Args)
		refusal.Args = note.Args
	}
	return b, refusal
}

// textError turns any error of reading into an *Error.
func textError(err error) *Error {
	var e *Error
	var fault *textscan.Error
	switch {
	case errors.As(err, &e):
	case errors.As(err, &fault):
		e = &Error{
			Err:    sentinelOfReason(fault.Reason),
			Line:   fault.Line,
			Detail: fault.Detail,
			Input:  fault.Input,
			Cells:  geom.Convert[Coord](fault.Cells),
			Reason: fault.Reason,
			Args:   maps.Clone(fault.Args),
		}
	default:
		e = &Error{Err: ErrSyntax, Detail: err.Error()}
	}
	var placed *boardtext.LineError
	if errors.As(err, &placed) && e.Line == 0 {
		e.Line = placed.Line
	}
	return e
}

func sentinelOfReason(reason string) error {
	switch reason {
	case "too-long", "many-cells":
		return ErrLimit
	case "zero", "huge-number", "past-edge", "form-range":
		return ErrOffBoard
	case "not-in-line", "size", "direction":
		return ErrShape
	case "given-twice", "form-twice":
		return ErrOverlap
	case "no-size":
		return ErrNotInFleet
	}
	return ErrSyntax
}
