package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Parse reads a puzzle as people type it, as a spreadsheet saves it, or as
// [Puzzle.String] writes it: a picture with a tally at one end of each row, and
// a line of tallies above or below. A question mark is a hidden tally.
//
//	.  open           o  a ship of one deck    < > ^ v  a ship's ends
//	~  water          #  a ship's middle       *        any part of a ship
//
// It also reads, and tells apart, the text and the game ID of Boats, CSPLib's
// boards, and three more forms of other programs. See docs/puzzle.md.
//
// If v is nil, the size and the scheme are the text's, and the fleet is the
// classic one unless the form has a fleet, or a line such as "Fleet: 3 2 1"
// gives each ship's size. A text with several puzzles needs [ParseAll].
func Parse(v *seabattle.Variant, text string) (Puzzle, error) {
	all, err := ParseAll(v, text)
	switch {
	case err != nil:
		return Puzzle{}, err
	case len(all) > 1:
		return Puzzle{}, refuse(seabattle.ErrSyntax, "", "the text holds %d puzzles: read them with ParseAll", len(all))
	}
	return all[0], nil
}

// ParseAll reads every puzzle of a text, in order. Each may have any form that
// [Parse] reads, and titles may stand between them. A text with no puzzle, or
// with one that cannot be read, is an error.
func ParseAll(v *seabattle.Variant, text string) ([]Puzzle, error) {
	if v != nil {
		if _, err := fleetOf(v); err != nil {
			return nil, err
		}
	}
	read, err := textscan.Read(text)
	if err != nil {
		return nil, refusal(err)
	}
	r := reader{given: v, variants: map[string]*seabattle.Variant{}}
	if err := r.readAll(read.Lines); err != nil {
		e := refusal(err)
		if read.Caveat != "" {
			e.Detail += " (" + read.Caveat + ")"
		}
		return nil, e
	}
	return r.puzzles, nil
}

// refusal turns any error of reading into a *seabattle.Error.
func refusal(err error) *seabattle.Error {
	var e *seabattle.Error
	var form *textscan.Error
	switch {
	case errors.As(err, &e):
		return e
	case !errors.As(err, &form):
		return refuse(seabattle.ErrSyntax, "", "%v", err)
	}
	e = &seabattle.Error{Err: seabattle.ErrSyntax, Line: form.Line, Detail: form.Detail, Reason: form.Reason, Args: form.Args}
	if errors.Is(err, textscan.ErrTooLong) {
		e.Err = seabattle.ErrLimit
	}
	return e
}

// reader gathers the puzzles of one text.
type reader struct {
	given    *seabattle.Variant // may be nil
	variants map[string]*seabattle.Variant
	puzzles  []Puzzle
}

// readAll reads each run of lines that starts as one of the forms, and takes
// what lies between them for pictures or titles.
func (r *reader) readAll(lines []textscan.Line) error {
	rows := make([]textscan.Row, len(lines))
	for i, line := range lines {
		rows[i] = textscan.Row{Line: line, Cells: tokens(line)}
	}
	// An empty row of a spreadsheet matters in a picture alone.
	filled, isEmpty := rows, func(row textscan.Row) bool { return len(row.Cells) == 0 }
	if slices.ContainsFunc(rows, isEmpty) {
		filled = slices.DeleteFunc(slices.Clone(rows), isEmpty)
	}
	for len(filled) > 0 {
		read := formAt(filled)
		if read == nil {
			filled = filled[1:]
			continue
		}
		before := firstAfter(rows, filled[0].Number-1)
		if err := r.readBetween(rows[:before]); err != nil {
			return err
		}
		l, used, err := read(filled)
		if err == nil {
			err = r.add(l)
		}
		if err != nil {
			return atLine(err, filled[0].Number)
		}
		rows, filled = rows[firstAfter(rows, filled[used-1].Number):], filled[used:]
	}
	if len(r.puzzles) == 0 {
		return r.readPictures(rows)
	}
	return r.readBetween(rows)
}

func firstAfter(rows []textscan.Row, line int) int {
	at, _ := slices.BinarySearchFunc(rows, line+1, func(row textscan.Row, line int) int { return row.Number - line })
	return at
}

// readBetween skips titles and solutions, and reads all else as pictures.
func (r *reader) readBetween(rows []textscan.Row) error {
	if !slices.ContainsFunc(rows, isPartOfPuzzle) {
		return nil
	}
	return r.readPictures(rows)
}

func (r *reader) readPictures(rows []textscan.Row) error {
	pictures, err := splitPictures(rows)
	if err != nil {
		return err
	}
	// One untidy picture may look like several, but not like more than it has rows.
	if len(pictures) <= seabattle.MaxSide {
		p, err := r.readPicture(linesOf(rows))
		if err == nil {
			r.puzzles = append(r.puzzles, p)
			return nil
		}
		if len(pictures) == 1 && len(r.puzzles) == 0 && len(pictures[0]) == len(rows) {
			return err
		}
	}
	for _, picture := range pictures {
		p, err := r.readPicture(linesOf(picture))
		if err != nil {
			return atLine(err, picture[0].Number)
		}
		r.puzzles = append(r.puzzles, p)
	}
	return nil
}

func linesOf(rows []textscan.Row) []textscan.Line {
	lines := make([]textscan.Line, len(rows))
	for i, row := range rows {
		lines[i] = row.Line
	}
	return lines
}

// atLine places an error that has no line of its own.
func atLine(err error, line int) error {
	e := refusal(err)
	if e.Line == 0 {
		e.Line = line
	}
	return e
}

// variant returns the variant given, if the fleet is its own, or else makes one.
// The sizes come longest first, and are nil if the text has no fleet.
func (r *reader) variant(width, height int, scheme seabattle.Scheme, sizes []int, fleetLine int) (*seabattle.Variant, error) {
	if r.given != nil {
		if fleet, _ := fleetOf(r.given); sizes != nil && !slices.Equal(sizes, sizesOf(fleet)) {
			return nil, textscan.Errorf(fleetLine, "this is not the variant's fleet, whose ships have the sizes %v", sizesOf(fleet))
		}
		return r.given, nil
	}
	key := fmt.Sprint(width, height, scheme, sizes)
	if v := r.variants[key]; v != nil {
		return v, nil
	}
	classic := seabattle.Classic()
	rules := classic.Rules()
	rules.Width, rules.Height, rules.Scheme = width, height, scheme
	if sizes != nil {
		rules.Fleet = seabattle.Ships(sizes...)
	}
	v, err := seabattle.NewVariant(rules)
	if err == nil && !v.Equal(classic) {
		rules.Name = ""
		v, err = seabattle.NewVariant(rules)
	}
	r.variants[key] = v
	return v, r.adviseFleet(err, sizes)
}

// adviseFleet adds to an error about the fleet that the text named none.
func (r *reader) adviseFleet(err error, sizes []int) error {
	var e *seabattle.Error
	if r.given == nil && sizes == nil && errors.As(err, &e) && strings.Contains(e.Error(), "fleet") {
		e.Detail += ` (the text names no fleet, so it is the classic one: a picture may have a line such as "Fleet: 3 2 1")`
	}
	return err
}
