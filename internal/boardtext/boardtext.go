// Package boardtext reads a board from a list of pieces or from a picture.
//
// [Read] first brings other forms, such as JSON, to one of those two. Where a
// text can be taken in several ways, each is tried against the [Rules]: a whole
// fleet beats a part of one, and two boards of equal rank are an error.
package boardtext

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Rules is what the reader needs of a variant. Errors of its functions are
// passed on as they are, or in a [LineError].
type Rules struct {
	geom.Grid
	Spacing   geom.Spacing
	Classes   []Class
	Land      []geom.Point
	Hooked    bool // a placement rule may tell classes apart
	Notation  textscan.Notation
	Alphabets [][]string // the letters with which a picture may be labelled

	Parse   func(cell string) (geom.Point, error)
	Format  func(cells ...geom.Point) string
	NoClass func(name string) error
	// Check is an error unless the piece could stand alone on the board.
	Check func(Piece) error
	// Place puts pieces on a new board until one is refused. It lists those that
	// it placed, each with its class and with its cells in reading order.
	Place func([]Piece) ([]Piece, error)
}

// Class is a class of the fleet.
type Class struct {
	Name, Role        string
	Size, Count       int
	Special, MayTouch bool
	Joined            bool           // it takes any joined shape, and has no Forms
	Diagonal          bool           // its cells may be joined by corners alone
	Forms             [][]geom.Point // every orientation, in reading order
	// Vital finds the vital cell of a piece. It is nil if the class has none.
	Vital func(cells []geom.Point) geom.Point
}

// The roles, as the root package names them.
const (
	ship        = "ship"
	mine        = "mine"
	minesweeper = "minesweeper"
	submarine   = "submarine"
	other       = "other"
)

// Piece is a piece and the line that gave it. The class "" is any ship of its size.
type Piece struct {
	Class string
	Cells []geom.Point
	Line  int
}

// Result is what a text holds.
type Result struct {
	Pieces []Piece
	// Notes are what was assumed. They belong in any message about the text,
	// since they may be the cause.
	Notes []*textscan.Error
}

// LineError gives a line to an error from the [Rules].
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *LineError) Unwrap() error { return e.Err }

// OnLine wraps an error in a [LineError].
func OnLine(line int, err error) error { return &LineError{line, err} }

// Read finds the pieces in a text. They are legal together, though some may be
// missing. The result has its notes even with an error.
func Read(rules *Rules, words Vocabulary, data string) (Result, error) {
	text, err := textscan.Read(data)
	if err != nil {
		return Result{}, err
	}
	result, err := read(rules, words, text.Lines)
	if text.Caveat != "" {
		result.Notes = append(result.Notes, textscan.Refuse(0, textscan.EncodingNote, "encoding", textscan.AssumedEncoding))
	}
	return result, err
}

func read(rules *Rules, words Vocabulary, lines []textscan.Line) (Result, error) {
	x := sync.OnceValue(func() *lexicon { return newLexicon(rules, words) }) // a picture needs none
	lines = unjoined(rules, withCountsApart(rules, unquoted(unfenced(rules, lines))))
	// With no quotes, the brackets may be no more than a person's punctuation.
	hasQuotes := slices.ContainsFunc(lines, func(l textscan.Line) bool { return strings.ContainsAny(l.Text, `"'`) })
	root, cut := findLiteral(lines)
	if root == nil {
		result, err := readLines(rules, x, lines)
		if cut && (err != nil || hasQuotes && !rules.isWhole(result.Pieces)) {
			return Result{}, textscan.Refuse(lines[len(lines)-1].Number, "cut-off")
		}
		return result, err
	}
	if !hasQuotes {
		result, err := readLines(rules, x, lines)
		if err == nil && len(result.Pieces) > 0 || root.isFlat() && slices.ContainsFunc(root.scalars(), hasPlainCell) {
			return result, err
		}
	}
	if listed := root.asNamedCells(rules, x()); listed != nil {
		return readList(rules, x(), listed)
	}
	if grids := root.grids(rules); len(grids) > 0 {
		return readPicture(rules, grids...)
	}
	listed, zeros := root.asList(rules, x())
	if listed != nil {
		lines = listed
	}
	result, err := readLines(rules, x, lines)
	if err != nil || len(zeros) == 0 || len(zeros) > rules.longest() {
		return result, err
	}
	// 0 is water, or a ship's number if its cells make one more piece.
	if numbered, err := readList(rules, x(), append(zeros, listed...)); err == nil && len(numbered.Pieces) == len(result.Pieces)+1 {
		return rules.either(result, numbered, textscan.Refuse(zeros[0].Number, "water-or-ship"))
	}
	return result, nil
}

func readLines(rules *Rules, x func() *lexicon, lines []textscan.Line) (Result, error) {
	switch err := numbersAlone(rules, lines); {
	case err != nil:
		return Result{}, err
	case isPicture(rules, lines):
		return readPicture(rules, lines)
	}
	return readList(rules, x(), lines)
}

// fleetSize is the number of pieces in the fleet.
func (r *Rules) fleetSize() (n int) {
	for _, c := range r.Classes {
		n += c.Count
	}
	return n
}

func (r *Rules) isWhole(pieces []Piece) bool { return len(pieces) == r.fleetSize() }

// either chooses between two legal readings of a text, or else gives the error.
func (r *Rules) either(a, b Result, unsure error) (Result, error) {
	switch _, differ := firstDifference(a.Pieces, b.Pieces); {
	case differ && r.isWhole(a.Pieces) == r.isWhole(b.Pieces):
		return Result{}, unsure
	case r.isWhole(b.Pieces):
		return b, nil
	}
	return a, nil
}

// counts gives each class its number of pieces.
func (r *Rules) counts() map[*Class]int {
	counts := make(map[*Class]int, len(r.Classes))
	for k := range r.Classes {
		counts[&r.Classes[k]] = r.Classes[k].Count
	}
	return counts
}

// longest is the size of the largest piece.
func (r *Rules) longest() int {
	return slices.MaxFunc(r.Classes, func(a, b Class) int { return a.Size - b.Size }).Size
}

// classNamed returns nil if the fleet has no class of just that name.
func (r *Rules) classNamed(name string) *Class {
	for k := range r.Classes {
		if r.Classes[k].Name == name {
			return &r.Classes[k]
		}
	}
	return nil
}

// refuseAt is [textscan.Refuse] for a reason that names cells.
func (r *Rules) refuseAt(line int, reason string, cells []geom.Point, pairs ...string) error {
	return textscan.Refuse(line, reason, append(pairs, "cells", r.Format(cells...))...).At(cells...)
}

// firstDifference finds the first piece, in reading order, that only one of two boards has.
func firstDifference(a, b []Piece) (first Piece, differ bool) {
	for _, pair := range [2][2][]Piece{{a, b}, {b, a}} {
		others := map[geom.Point]Piece{}
		for _, q := range pair[1] {
			others[q.Cells[0]] = q
		}
		for _, p := range pair[0] {
			q := others[p.Cells[0]]
			if (p.Class != q.Class || !slices.Equal(p.Cells, q.Cells)) && (!differ || geom.Compare(p.Cells[0], first.Cells[0]) < 0) {
				first, differ = p, true
			}
		}
	}
	return first, differ
}

// straight lists the cells from one end to the other, or none if they are not in line.
func straight(from, to geom.Point) []geom.Point {
	if !geom.InLine([]geom.Point{from, to}) {
		return nil
	}
	span := geom.Sub(to, from)
	size := 1 + max(span.Col, -span.Col, span.Row, -span.Row)
	return ray(from, geom.Point{Col: min(1, max(-1, span.Col)), Row: min(1, max(-1, span.Row))}, size)
}

// ray lists so many cells from a start, a step apart.
func ray(start, step geom.Point, size int) []geom.Point {
	cells := make([]geom.Point, size)
	for i := range cells {
		cells[i], start = start, geom.Add(start, step)
	}
	return cells
}
