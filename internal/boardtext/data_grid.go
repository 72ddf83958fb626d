package boardtext

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/boardtext/literal"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Writing a program's arrays as the lines of a picture.

// gridsIn finds the pictures in a value. In a map, only what has the board's height counts.
func (r *Rules) gridsIn(v *literal.Value) (grids [][]textscan.Line) {
	const mostGrids = 4
	lines := r.rowsIn(v)
	mayBeGrid := !v.HasKey() || len(lines) == r.Height && r.classNamed(v.Key) == nil
	if lines != nil && mayBeGrid {
		if c := newCensus(r, lines); c.firstOfNumbersAlone() == 0 && c.isPicture() {
			return [][]textscan.Line{lines}
		}
	}
	for _, item := range v.Items {
		mayHoldGrid := item.Brackets && (item.HasKey() || len(v.Items) == 1)
		if mayHoldGrid && len(grids) < mostGrids {
			grids = append(grids, r.gridsIn(item)...)
		}
	}
	return grids
}

// rowsIn takes rows that are arrays or strings, perhaps in a map by their
// labels, or one array of all the cells.
func (r *Rules) rowsIn(v *literal.Value) (lines []textscan.Line) {
	rows := v.Items
	if v.IsFlat() && len(rows) == r.Size() && r.Width > 1 {
		rows = nil
		for cells := range slices.Chunk(v.Items, r.Width) {
			rows = append(rows, &literal.Value{Items: cells, Brackets: true, Line: cells[0].Line})
		}
	}
	spacesAreWater := r.areSpacedStrings(rows)
	letters := rowLetters(v)
	for i, row := range rows {
		if !isRow(row) {
			return nil
		}
		cells := scalars(row)
		if spacesAreWater {
			cells = strings.Split(row.Text, "")
		}
		if row.HasKey() {
			cells = slices.Insert(cells, 0, row.Key)
		} else if len(letters) == len(rows) {
			cells = slices.Insert(cells, 0, letters[i])
		}
		lines = append(lines, textscan.LineOf(row.Line, strings.Join(cells, "\t")))
	}
	return lines
}

func isRow(v *literal.Value) bool {
	if v.HasKey() {
		return v.IsFlat() && isLabel(v.Key)
	}
	return v.IsFlat() || !v.Brackets
}

// areSpacedStrings reports whether the rows are strings of just the board's width, with spaces for water.
func (r *Rules) areSpacedStrings(rows []*literal.Value) bool {
	hasSpaces := func(row *literal.Value) bool { return strings.Contains(row.Text, "  ") }
	fits := func(row *literal.Value) bool { return length(row.Text) == r.Width }
	return slices.ContainsFunc(rows, hasSpaces) && count(rows, fits) == len(rows)
}

// rowLetters lists the letters of the comments that label a row, such as "// A" and "# row B".
func rowLetters(v *literal.Value) (letters []string) {
	for _, comment := range v.Comments {
		s := textscan.NewScanner(comment)
		s.Any("/*# ")
		word := s.Letters()
		if strings.EqualFold(word, "row") {
			s.Any(" ")
			word = s.Letters()
		}
		if isLetter(word) && !strings.ContainsFunc(s.Rest(), textscan.IsNameChar) {
			letters = append(letters, word)
		}
	}
	return letters
}

// wordGridIn writes a grid whose cells are words, such as "water", Cell.SHIP
// or "carrier", as a list. It gives nil if the value holds no such grid.
func (r reader) wordGridIn(v *literal.Value) (lines []textscan.Line) {
	for len(v.Items) == 1 && v.Items[0].Brackets {
		v = v.Items[0]
	}
	isNoRow := func(row *literal.Value) bool { return !row.IsFlat() || row.HasKey() || len(row.Items) != r.Width }
	if len(v.Items) != r.Height || slices.ContainsFunc(v.Items, isNoRow) || rowLetters(v) != nil {
		return nil
	}
	for row, cells := range v.Items {
		for col, cell := range cells.Items {
			word := cell.Text[strings.LastIndexByte(cell.Text, '.')+1:]
			if textscan.IsWord(word) && r.words().knows(word) {
				lines = append(lines, pieceLine(cell.Line, word, r.Format(geom.Point{Col: col, Row: row})))
			} else if !meansWater(fold.Mark(word)) {
				return nil
			}
		}
	}
	return lines
}
