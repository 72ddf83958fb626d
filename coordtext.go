package seabattle

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Cells of a known board, as people type and read them.

// ParseCoord reads a coordinate in the variant's scheme, as [Scheme.Parse]
// does, and checks that it is on the board.
func (v *Variant) ParseCoord(text string) (Coord, error) {
	if err := v.usable(); err != nil {
		return Coord{}, err
	}
	c, err := v.rules.Scheme.Parse(text)
	if err == nil && !v.Contains(c) {
		off := v.errOffBoard(c)
		off.Input = text
		return Coord{}, off
	}
	return c, err
}

// coordToken is a dash, or what stands between dashes and separators.
var coordToken = regexp.MustCompile(`[-–—]|[^-–—,;+\s\pZ\x{feff}\x{200b}]+`)

// ParseCoords reads one or more cells, each as [Variant.ParseCoord] does: a
// shot, a salvo, a piece or a flight. Spaces, commas, semicolons or pluses part
// them, and a dash gives the straight run between two: "a1, c 3, E5-E7". The
// cells come in the order typed. Text with no cell is an error.
func (v *Variant) ParseCoords(text string) ([]Coord, error) {
	if err := v.usable(); err != nil {
		return nil, err
	}
	if len(text) > MaxTextBytes {
		return nil, errTooLong(MaxTextBytes)
	}
	var cells []Coord
	for rest, isRun := text, false; len(cells) == 0 || coordToken.MatchString(rest); {
		var name string
		name, rest = cutCoord(rest)
		c, err := v.ParseCoord(name)
		if err != nil {
			return nil, err
		}
		run := []Coord{c}
		if isRun {
			if run, err = v.line(cells[len(cells)-1], c); err != nil {
				return nil, err
			}
			run = run[1:]
		}
		if cells = append(cells, run...); len(cells) > MaxSide*MaxSide {
			return nil, refuse(ErrLimit, "the list is past the limit of %d cells", MaxSide*MaxSide)
		}
		rest, isRun = cutDash(rest)
	}
	return cells, nil
}

// cutCoord takes tokens off a text until they hold a letter and a digit, since
// "c 3" and "c-3" are one cell.
func cutCoord(text string) (name, rest string) {
	start, end := 0, 0
	for letter, digit := false, false; !letter || !digit; {
		span := coordToken.FindStringIndex(text[end:])
		if span == nil {
			break
		}
		if end == 0 {
			start = span[0]
		}
		token := text[end:][span[0]:span[1]]
		letter = letter || strings.ContainsFunc(token, unicode.IsLetter)
		digit = digit || strings.ContainsFunc(token, unicode.IsDigit)
		end += span[1]
	}
	return text[start:end], text[end:]
}

// cutDash takes a dash off a text, unless nothing follows it.
func cutDash(text string) (rest string, found bool) {
	span := coordToken.FindStringIndex(text)
	if span == nil || !strings.ContainsAny(text[span[0]:span[1]], "-–—") || !coordToken.MatchString(text[span[1]:]) {
		return text, false
	}
	return text[span[1]:], true
}

// line is Line for two cells of the board, with its error in the variant's scheme.
func (v *Variant) line(from, to Coord) ([]Coord, error) {
	cells, err := Line(from, to)
	if err != nil {
		return nil, refuse(ErrShape, "%s and %s share neither a row nor a column", v.spell(from), v.spell(to)).at(from, to)
	}
	return cells, nil
}

// spell writes cells in the variant's scheme for a message: a straight run by
// its ends, and any other group cell by cell.
func (v *Variant) spell(cells ...Coord) string {
	cells = sortedCoords(cells)
	if n := len(cells); n > 1 {
		if run, err := Line(cells[0], cells[n-1]); err == nil && slices.Equal(run, cells) {
			return v.rules.Scheme.Format(cells[0]) + "-" + v.rules.Scheme.Format(cells[n-1])
		}
	}
	return v.rules.Scheme.FormatCoords(cells[:min(len(cells), MaxDecks)]...)
}
