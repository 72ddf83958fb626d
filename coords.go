package seabattle

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/geom"
)

// Coord names a cell by its column and row, both from zero. As text and in
// JSON it is always Latin: Coord{1, 2} is "B3". Use a [Scheme] for the letters
// that the players agreed on.
//
// The zero Coord is A1, a real cell, so the JSON option omitzero leaves A1 out.
// For a cell that may be absent, use a *Coord.
type Coord struct{ Col, Row int }

// String writes c in Latin. A cell that has no name, such as one left of the
// first column, is written as its two fields: "(-1,2)".
func (c Coord) String() string { return Scheme{}.Format(c) }

// MarshalText writes c as String does.
func (c Coord) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a Latin coordinate.
func (c *Coord) UnmarshalText(text []byte) error {
	if c == nil {
		return errUnset("Coord", "new")
	}
	read, err := Scheme{}.Parse(string(text))
	if err != nil {
		nameless, ok := parseNamelessCoord(string(text))
		if !ok {
			return err
		}
		read = nameless
	}
	*c = read
	return nil
}

// parseNamelessCoord reads exactly what String writes for a cell that has no name.
func parseNamelessCoord(text string) (Coord, bool) {
	colText, rowText, _ := strings.Cut(strings.Trim(text, "()"), ",")
	col, colErr := strconv.Atoi(colText)
	row, rowErr := strconv.Atoi(rowText)
	c := Coord{col, row}
	return c, colErr == nil && rowErr == nil && c.String() == text
}

// UnmarshalJSON reads a Latin coordinate from a string. It refuses null, which
// would otherwise pass for A1: for a cell that may be absent, use a *Coord.
func (c *Coord) UnmarshalJSON(data []byte) error {
	var text *string
	switch err := json.Unmarshal(data, &text); {
	case err != nil:
		return refuse(ErrSyntax, `a cell is a string, such as "B3"`)
	case text == nil:
		return refuse(ErrSyntax, "null is not a cell")
	}
	return c.UnmarshalText([]byte(*text))
}

// Compare orders cells as they are read: row by row, left to right. It returns
// -1, 0 or +1, for [slices.SortFunc].
func (c Coord) Compare(d Coord) int { return geom.Compare(c, d) }

// Line returns the straight run of cells from one end to the other. The ends
// must share a row or a column.
func Line(from, to Coord) ([]Coord, error) {
	for _, end := range []Coord{from, to} {
		if min(end.Col, end.Row) < 0 || max(end.Col, end.Row) >= MaxSide {
			return nil, refuse(ErrOffBoard, "%v is off every board", end).at(end)
		}
	}
	if from.Col != to.Col && from.Row != to.Row {
		return nil, Latin.errNotInLine(from, to)
	}
	step := Coord{cmp.Compare(to.Col, from.Col), cmp.Compare(to.Row, from.Row)}
	cells := []Coord{from}
	for from != to {
		from = geom.Add(from, step)
		cells = append(cells, from)
	}
	return cells, nil
}

// MustParseCoord reads a Latin coordinate, such as "B3", and panics if it cannot.
// It is for literals; read what people type with [Variant.ParseCoord].
func MustParseCoord(text string) Coord { return Must(Latin.Parse(text)) }
