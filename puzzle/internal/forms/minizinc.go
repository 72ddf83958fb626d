package forms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// The data files of CSPLib's MiniZinc benchmarks have these assignments, in any order:
//
//	width = 4; height = 4; maxship = 3;    % these three may be left out
//	ship = [1, 1, 1];
//	hint = [| 3, 0, 0, 0 | ... |];
//	rowsum = [3, 0, 2, 1];
//	colsum = [3, 1, 1, 1];

var (
	miniZincNumbers = []string{"width", "height", "maxship"}
	miniZincArrays  = []string{"ship", "hint", "rowsum", "colsum"}
)

// miniZincParts has the part for each number in hint.
var miniZincParts = [...]solitaire.Part{
	open, solitaire.Water, solitaire.Single,
	solitaire.Left, solitaire.Right, solitaire.Top, solitaire.Bottom, solitaire.Middle,
}

func isMiniZincName(name string) bool {
	return slices.Contains(miniZincNumbers, name) || slices.Contains(miniZincArrays, name)
}

// startsMiniZinc wants an array after the numbers, since a picture's title may be "width = 4".
func startsMiniZinc(lines []line) bool {
	const mostLinesAhead = 64
	first, _, _ := strings.Cut(lines[0].tokens[0], "=")
	if !isMiniZincName(first) {
		return false
	}
	s := newZincScanner(lines[:min(len(lines), mostLinesAhead)])
	for range len(miniZincNumbers) + 1 {
		name := s.take()
		if !isMiniZincName(name) || !s.skip("=") {
			return false
		}
		if slices.Contains(miniZincArrays, name) {
			isOnLaterLine := s.at > s.lastTaken // where a line of just "[|" is not among these
			return isOnLaterLine || s.token == "[" || strings.HasPrefix(s.token, "array")
		}
		s.take() // the number
		s.skipSemicolons()
	}
	return false
}

func readMiniZinc(lines []line) (*Draft, int, error) {
	s := newZincScanner(lines)
	values := map[string]zincValue{}
	// A name that comes again starts the next puzzle.
	for isMiniZincName(s.token) && values[s.token].line == 0 {
		name, value, err := s.assignment()
		if err != nil {
			return nil, 0, err
		}
		values[name] = value
	}
	for _, name := range miniZincArrays {
		if values[name].line != 0 {
			continue
		}
		if s.token == "" {
			return nil, 0, textscan.Errorf(0, "the MiniZinc data have no %q", name)
		}
		return nil, 0, s.unexpected(strconv.Quote(name))
	}
	if s.token != "" && s.at == s.lastTaken {
		return nil, 0, s.unexpected("the end of the line")
	}
	d, err := miniZincDraft(values)
	return d, s.lastTaken + 1, err
}

func miniZincDraft(values map[string]zincValue) (*Draft, error) {
	// stated gives a number of the file, or else what the arrays say.
	stated := func(name string, otherwise int) int {
		if value, given := values[name]; given {
			return numberOf(value.items[0])
		}
		return otherwise
	}
	d := new(Draft)
	ships := values["ship"]
	rows, cols := values["rowsum"], values["colsum"]
	err := cmp.Or(
		d.readShipCounts(ships.line, ships.items),
		d.Rows.read(rows.line, rows.items),
		d.Cols.read(cols.line, cols.items),
		d.checkSize(stated("height", len(rows.items)), stated("width", len(cols.items))))
	if err != nil {
		return nil, err
	}
	if longest := stated("maxship", len(ships.items)); longest != len(ships.items) {
		return nil, textscan.Errorf(ships.line, "maxship is %d, and there are numbers of ships for %s",
			longest, textscan.Count(len(ships.items), "size"))
	}
	return d, d.readMiniZincHints(values["hint"])
}

func (d *Draft) readMiniZincHints(hint zincValue) error {
	width, height := len(d.Cols.Values), len(d.Rows.Values)
	for row, end := range hint.rowEnds {
		if cells := end - row*width; cells != width {
			return wrongWidth(hint.itemLines[end-1], strconv.Itoa(row+1), cells, width)
		}
	}
	if len(hint.items) != width*height {
		return textscan.Errorf(hint.line, "a %d×%d board has %d cells, and hint has %d",
			width, height, width*height, len(hint.items))
	}
	for i, item := range hint.items {
		at := seabattle.Coord{Col: i % width, Row: i / width}
		if !textscan.IsDigits(item) || numberOf(item) >= len(miniZincParts) {
			return textscan.Errorf(hint.itemLines[i], "%v: %s is no hint: this form has 0 to 7",
				at, textscan.Excerpt(item))
		}
		d.addCell(at, miniZincParts[numberOf(item)], hint.itemLines[i])
	}
	return nil
}
