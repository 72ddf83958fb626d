package boardtext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Finding the cells of a picture among titles, labels, margins and remarks.

type row = textscan.Row

// frame is what a picture must fit.
type frame struct {
	geom.Grid // as drawn
	rules     *Rules
	turned    bool     // the picture's rows are the board's columns
	letters   []string // that labelled the rows, if any
}

func turnedOver(g geom.Grid) geom.Grid { return geom.Grid{Width: g.Height, Height: g.Width} }

// frames gives the frame of a picture whose letters label the rows, and of one
// whose letters label the columns. A cell keeps its name, so a picture is turned
// if its letters run along the other side than the scheme's.
func (r *Rules) frames() (letteredRows, letteredColumns frame) {
	upright := frame{Grid: r.Grid, rules: r}
	turned := frame{Grid: turnedOver(r.Grid), rules: r, turned: true}
	if r.Notation.LetteredRows {
		return upright, turned
	}
	return turned, upright
}

// onBoard gives the cell that is drawn in a row and a column.
func (f frame) onBoard(row, col int) geom.Point {
	if f.turned {
		return geom.Point{Col: row, Row: col}
	}
	return geom.Point{Col: col, Row: row}
}

// grid is the rows of a picture, as they are cut down to its cells.
type grid struct {
	frame
	rows       []row
	header     *row
	firstLabel int  // of the rows: 0, 1 or noLabels
	numbered   bool // a cell may be a number of several digits
}

// cells finds a grid among the rows, and returns just its rows, each of just
// its cells. A cell is one character, a number, or empty.
func (f frame) cells(rows []row) ([]row, error) {
	g := grid{frame: f, rows: rows}
	g.takeHeader()
	g.dropRemarks()
	g.dropNotes()
	g.dropTitles()
	if err := g.takeRowLabels(); err != nil {
		return nil, err
	}
	var misplacedLabels error // the cause, if the rows turn out not to fit
	if !g.isLabelled() && g.hasStrayLabels() {
		misplacedLabels = textscan.Refuse(g.rows[0].Number, "row-labels")
	}
	g.partMarks()
	if err := g.fit(); err != nil {
		return nil, cmp.Or(misplacedLabels, err)
	}
	return g.rows, nil
}

// partMarks makes each character a cell, except where a number of several digits is one.
func (g *grid) partMarks() {
	g.numbered = hasShipNumbers(g.rows) || g.header != nil && slices.ContainsFunc(g.rows, hasRenderedShip)
	for i := range g.rows {
		g.dropRepeatedLabel(i)
		r := &g.rows[i]
		hasWholeNumbers := g.numbered && len(r.Cells) == g.Width && g.isSpaced(*r)
		if !r.Ruled && !hasWholeNumbers {
			r.Cells = marksOf(*r)
		}
	}
}

// isSpaced reports whether something stands between the cells of a row.
func (f frame) isSpaced(r row) bool {
	isGap := func(c rune) bool { return strings.ContainsRune(textscan.Separators+" ", c) }
	return len(strings.FieldsFunc(r.Text, isGap)) >= f.Width
}

func marksOf(r row) []string { return strings.Split(strings.Join(r.Cells, ""), "") }

// hasShipNumbers reports whether the rows hold so many different numbers that
// one of several digits is a ship's, and not two cells run together.
func hasShipNumbers(rows []row) bool {
	numbers := map[string]bool{}
	for _, r := range rows {
		for _, cell := range r.Cells {
			if len(cell) <= len("1024") && textscan.IsDigits(cell) {
				numbers[cell] = true
			}
		}
	}
	return len(numbers) > 3
}

// hasRenderedShip looks for render's marks of ships. Beside them, a number is one that a miss told.
func hasRenderedShip(r row) bool { return !r.Ruled && strings.ContainsAny(r.Text, "■#🚢X❌") }

// fit makes the grid exactly the frame's size, or says why it is not.
func (g *grid) fit() error {
	// With water left blank, a short row is normal and the edges cannot be seen.
	blank := g.hasBlankWater()
	if !g.isLabelled() {
		if err := g.crop(blank); err != nil {
			return err
		}
	}
	if len(g.rows) != g.Height {
		return textscan.Miscount(0, "row-count", len(g.rows), g.Height)
	}
	byPosition := blank && g.isLabelled() && g.header != nil
	for i := range g.rows {
		r := &g.rows[i]
		if byPosition && !r.Ruled && len(r.Cells) < g.Width {
			alignUnder(r, *g.header)
		}
		g.dropRepeatedLabel(i)
		if err := g.fitRow(r, blank); err != nil {
			return err
		}
	}
	return nil
}

// hasBlankWater reports whether water has no mark. A few zeros are one ship's number.
func (g *grid) hasBlankWater() bool {
	zeros := 0
	for _, r := range g.rows {
		for _, cell := range r.Cells {
			if cell == "0" {
				zeros++
			} else if isWater(cell) {
				return false
			}
		}
	}
	return zeros <= min(g.rules.longest(), g.Size()/4)
}

// alignUnder reads a row whose water is spaces, by where its marks stand under
// the header's labels. It does nothing if one stands under none.
func alignUnder(r *row, header row) {
	text, labels := []rune(r.Text), []rune(header.Text)
	var cells []string
	for at, label := range labels {
		if isPunctuation(label) {
			continue
		}
		continuesNumber := at > 0 && textscan.IsDigit(label) && textscan.IsDigit(labels[at-1])
		if !continuesNumber {
			cells = append(cells, "")
		}
		if at < len(text) && text[at] != ' ' {
			cells[len(cells)-1] += string(text[at])
		}
	}
	if strings.Join(cells, "") == strings.Join(r.Cells, "") {
		r.Cells = cells
		r.Ruled = true
	}
}

func (g *grid) fitRow(r *row, blank bool) error {
	cells := r.Cells[:max(r.Extent(), min(len(r.Cells), g.Width))]
	mayBeShort := blank && r.Ruled
	if len(cells) > g.Width || len(cells) < g.Width && !mayBeShort {
		return textscan.Miscount(r.Number, "row-length", len(cells), g.Width)
	}
	for _, cell := range cells {
		if !g.isOneMark(cell) {
			return textscan.Refuse(r.Number, "long-mark", "input", cell)
		}
	}
	r.Cells = append(slices.Clone(cells), make([]string, g.Width-len(cells))...)
	return nil
}

func (g *grid) isOneMark(cell string) bool {
	if length(cell) <= 1 || isWater(cell) {
		return true
	}
	_, err := strconv.ParseUint(cell, 10, 16)
	return g.numbered && err == nil
}
