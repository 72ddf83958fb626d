package seabattle

import (
	"cmp"
	"encoding/json"
	"fmt"
)

// Coord names a cell by its column and row, both from zero. As text and in
// JSON it is always Latin: Coord{1, 2} is "B3". Use a [Scheme] for the letters
// that the players agreed on.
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
		if _, scanErr := fmt.Sscanf(string(text), "(%d,%d)", &read.Col, &read.Row); scanErr != nil || read.String() != string(text) {
			return err
		}
	}
	*c = read
	return nil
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
func (c Coord) Compare(d Coord) int {
	return cmp.Or(cmp.Compare(c.Row, d.Row), cmp.Compare(c.Col, d.Col))
}

// Line returns the straight run of cells from one end to the other. The ends
// must share a row or a column.
func Line(from, to Coord) ([]Coord, error) {
	for _, end := range []Coord{from, to} {
		if min(end.Col, end.Row) < 0 || max(end.Col, end.Row) >= MaxSide {
			return nil, refuse(ErrOffBoard, "%v is off every board", end).at(end)
		}
	}
	if from.Col != to.Col && from.Row != to.Row {
		return nil, refuse(ErrShape, "%v and %v share neither a row nor a column", from, to).at(from, to)
	}
	step := Coord{cmp.Compare(to.Col, from.Col), cmp.Compare(to.Row, from.Row)}
	cells := []Coord{from}
	for from != to {
		from = from.plus(step)
		cells = append(cells, from)
	}
	return cells, nil
}

// MustParseCoord reads a Latin coordinate, such as "B3", and panics if it cannot.
// It is for literals; read what people type with [Variant.ParseCoord].
func MustParseCoord(text string) Coord { return Must(Latin.Parse(text)) }
