package seabattle

import (
	"fmt"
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
	inRun := false
	for rest := fold.Plain(text); len(cells) == 0 || rest != ""; {
		name, after, dash := textscan.CutCell(rest)
		c, err := v.ParseCoord(name)
		if err != nil {
			return nil, err
		}
		run := []Coord{c}
		if inRun {
			from := cells[len(cells)-1]
			run, err = Line(from, c)
			if err != nil {
				return nil, v.Scheme().errNotInLine(from, c)
			}
			run = run[1:]
		}
		cells = append(cells, run...)
		if len(cells) > MaxSide*MaxSide {
			return nil, textError(textscan.Refuse(0, "many-cells", "n", fmt.Sprint(MaxSide*MaxSide)))
		}
		rest = after
		inRun = dash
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
//
// For cells that are numbers alone, or for other marks, see [Form].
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
	return boardOfText(v, read, err)
}

// String lists the pieces, one a line, in the variant's scheme. [ParseBoard]
// reads it back to an equal board. An empty board is the empty string.
func (b *Board) String() string {
	var text strings.Builder
	for _, p := range b.Pieces() {
		cells := strings.ReplaceAll(b.Variant().formatCells(p.Cells...), " ", "+")
		fmt.Fprintf(&text, "%s: %s\n", boardtext.Name(p.Class), cells)
	}
	return text.String()
}
