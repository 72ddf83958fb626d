package seabattle

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/boardtext"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// ParseCoord reads a coordinate in the variant's scheme, as [Scheme.Parse]
// does, and checks that it is on the board.
func (v *Variant) ParseCoord(text string) (Coord, error) {
	if err := v.usable(); err != nil {
		return Coord{}, err
	}
	c, err := v.Scheme().Parse(text)
	if err == nil && !v.Contains(c) {
		off := v.errOffBoard(c)
		off.Input = text
		return Coord{}, off
	}
	return c, err
}

// ParseCoords reads one or more cells, each as [Variant.ParseCoord] does: a
// shot, a salvo, a piece or a flight. Spaces, commas, semicolons or pluses part
// them, and a dash gives the straight run between two: "a1, c 3, E5-E7". The
// cells come in the order typed. Text with no cell is an error.
func (v *Variant) ParseCoords(text string) ([]Coord, error) {
	if err := v.usable(); err != nil {
		return nil, err
	}
	if len(text) > MaxTextBytes {
		return nil, textError(textscan.ErrTooLong)
	}
	var cells []Coord
	for rest, inRun := fold.Plain(text), false; len(cells) == 0 || rest != ""; {
		name, after, dash := textscan.CutCell(rest)
		c, err := v.ParseCoord(name)
		if err != nil {
			return nil, err
		}
		run := []Coord{c}
		if inRun {
			from := cells[len(cells)-1]
			if run, err = Line(from, c); err != nil {
				return nil, v.Scheme().errNotInLine(from, c)
			}
			run = run[1:]
		}
		if cells = append(cells, run...); len(cells) > MaxSide*MaxSide {
			return nil, textError(textscan.Refuse(0, "many-cells", "n", fmt.Sprint(MaxSide*MaxSide)))
		}
		rest, inRun = after, dash
	}
	return cells, nil
}

// formatCells writes cells in the variant's scheme for a message: a straight
// run by its ends, and any other group cell by cell.
func (v *Variant) formatCells(cells ...Coord) string {
	cells = geom.Sorted(cells)
	if n := len(cells); n > 1 && geom.InLine(cells) {
		if run, err := Line(cells[0], cells[n-1]); err == nil && slices.Equal(run, cells) {
			return v.Scheme().Format(cells[0]) + "-" + v.Scheme().Format(cells[n-1])
		}
	}
	return v.Scheme().FormatCoords(cells[:min(len(cells), MaxDecks)]...)
}

// ParseBoard reads a board as people type it, or as a spreadsheet or a program
// saves it. The text is a list of pieces, with or without their classes:
//
//	battleship: A1-D1
//	F1-H1, J1 down 3
//	A3 A4 B4
//
// or a picture, with or without labels, in which a dot is water:
//
//	####.###.#
//	.........#
//
// or either of them as JSON. Where ships may touch, a picture can give each its
// own letter. Text that could mean two boards is refused with [ErrSyntax]. An
// error is an [*Error] that names the line. With [ErrIncomplete], the board so
// far is returned too.
func ParseBoard(v *Variant, text string) (*Board, error) { return Vocabulary{}.ParseBoard(v, text) }

// Vocabulary is more words for a list of pieces, beside the English, Russian
// and Greek ones that [ParseBoard] knows. Letter case does not matter.
type Vocabulary struct {
	// Classes gives other names to classes, by each class's own name.
	Classes map[string][]string
	// The directions from a piece's first cell, each a single word.
	Right, Down, Left, Up []string
	// Filler is single words to pass over, such as "at".
	Filler []string
}

// ParseBoard is the function [ParseBoard] with these words added.
func (words Vocabulary) ParseBoard(v *Variant, text string) (*Board, error) {
	if err := v.usable(); err != nil {
		return nil, err
	}
	read, err := boardtext.Read(textRules(v), boardtext.Vocabulary(words), text)
	var b *Board
	if err == nil {
		if b, _, err = placeAll(v, read.Pieces); err == nil {
			err = b.complete()
		}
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

// String lists the pieces, one a line, in the variant's scheme. [ParseBoard]
// reads it back to an equal board. An empty board is the empty string.
func (b *Board) String() string {
	var text strings.Builder
	for _, p := range b.Pieces() {
		fmt.Fprintf(&text, "%s: %s\n", boardtext.Name(p.Class), strings.ReplaceAll(b.Variant().formatCells(p.Cells...), " ", "+"))
	}
	return text.String()
}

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
		class := boardtext.Class{
			Name: c.Name, Role: c.Role.String(), Size: c.Size, Count: c.Count,
			Special: c.Special(), MayTouch: c.MayTouch, Joined: c.Shape == Joined, Diagonal: c.Shape == Joined || c.Shape == Listed,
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
		rules.Classes = append(rules.Classes, class)
	}
	return rules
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
		placed = append(placed, boardtext.Piece{Class: piece.Class, Cells: geom.Convert[geom.Point](piece.Cells), Line: p.Line})
	}
	return b, placed, nil
}

// textSentinels gives the sentinel for each reason that is not ErrSyntax.
var textSentinels = map[string]error{
	"too-long": ErrLimit, "many-cells": ErrLimit,
	"zero": ErrOffBoard, "huge-number": ErrOffBoard, "past-edge": ErrOffBoard,
	"not-in-line": ErrShape, "size": ErrShape, "direction": ErrShape,
	"no-size": ErrNotInFleet,
}

// textError turns any error of reading into an *Error.
func textError(err error) *Error {
	e := &Error{Err: ErrSyntax, Detail: err.Error()}
	if fault := (*textscan.Error)(nil); !errors.As(err, &e) && errors.As(err, &fault) {
		e.Line, e.Detail, e.Input, e.Cells = fault.Line, fault.Detail, fault.Input, geom.Convert[Coord](fault.Cells)
		e.Reason, e.Args = fault.Reason, maps.Clone(fault.Args)
		if sentinel, ok := textSentinels[fault.Reason]; ok {
			e.Err = sentinel
		}
	}
	if placed := (*boardtext.LineError)(nil); errors.As(err, &placed) && e.Line == 0 {
		e.Line = placed.Line
	}
	return e
}
