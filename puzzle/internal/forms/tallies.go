package forms

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
)

// mayBeTally is for a cell that stands where a picture's tallies are.
func mayBeTally(cell string) bool { return cell == "" || cell == "-" || isTally(cell) }

// withoutCaption blanks a word such as "Total" at the start of a spreadsheet's row.
func withoutCaption(r textscan.Row) textscan.Row {
	if at := r.Indent(); r.Ruled && at < len(r.Cells) && textscan.HasWord(r.Cells[at]) {
		r.Cells = slices.Clone(r.Cells)
		r.Cells[at] = ""
	}
	return r
}

// talliesIn counts the tallies of a row that holds nothing else.
func talliesIn(r textscan.Row) (n int) {
	for _, cell := range withoutCaption(r).Cells {
		switch {
		case !mayBeTally(cell):
			return 0
		case isTally(cell) && r.Ruled:
			n++
		case isTally(cell):
			n += len(cell) // they may be typed with no spaces
		}
	}
	return n
}

// cutColumnTallies takes the columns' tallies from below the picture, or else from above.
func (p *picture) cutColumnTallies() error {
	if len(p.rows) < 2 {
		return textscan.Errorf(0, "the text holds no picture with tallies")
	}
	last := len(p.rows) - 1
	top, bottom := p.rows[0], p.rows[last]
	above, below := talliesIn(top), talliesIn(bottom)
	switch {
	case above == 0 && below == 0:
		return textscan.Errorf(bottom.Number,
			"the columns' tallies are missing: they go on a line of their own, below or above the picture")
	case below > 2 && last > 1 && textscan.IsCount(top.Filled()): // the columns are numbered
		p.noteColumnNumbers(top)
		p.colTallies = withoutCaption(bottom)
		p.rows = p.rows[1:last]
	case below >= above:
		p.colTallies = withoutCaption(bottom)
		p.rows = p.rows[:last]
	default:
		p.colTallies = withoutCaption(top)
		p.rows = p.rows[1:]
	}
	if len(p.rows) > seabattle.MaxSide {
		return refuse(seabattle.ErrLimit, 0, "the picture's %d rows are past the limit of %d",
			len(p.rows), seabattle.MaxSide)
	}
	return nil
}

// cutRowTallies takes the labels and the tallies off the rows.
func (p *picture) cutRowTallies() error {
	labelCells := p.cutRowNumbers()
	onLeft := talliesAreOnLeft(p.rows)
	isTyped := func(r textscan.Row) bool { return !r.Ruled }
	if !slices.ContainsFunc(p.rows, isTyped) {
		return p.cutSpreadsheet(onLeft, labelCells)
	}
	for i, r := range p.rows {
		cells := r.Filled()
		at := len(cells) - 1
		if onLeft {
			at = 0
		}
		if len(cells) == 0 || !mayBeTally(cells[at]) {
			return textscan.Errorf(r.Number, "row %d has no tally: write ? to hide it", i+1)
		}
		p.rowTallies = append(p.rowTallies, cells[at])
		p.rows[i].Cells = slices.Delete(cells, at, at+1)
	}
	p.colTallies.Cells = typedTallies(p.colTallies, len(p.rows[0].Cells))
	return nil
}

// talliesAreOnLeft goes by most of the rows.
func talliesAreOnLeft(rows []textscan.Row) bool {
	var left, right int
	for _, r := range rows {
		cells := r.Filled()
		if len(cells) == 0 {
			continue
		}
		inLeftHalf := r.Indent()*2 < len(r.Cells)-1 // tells the side of a tally that is alone in its row
		if isTally(cells[0]) && (len(cells) > 1 || inLeftHalf) {
			left++
		} else if isTally(cells[len(cells)-1]) {
			right++
		}
	}
	return left > right
}

// typedTallies lists the columns' tallies, which may be typed with no spaces, as in "0502".
func typedTallies(r textscan.Row, width int) []string {
	tallies := r.Filled()
	characters := strings.Split(strings.Join(tallies, ""), "")
	hasGaps := strings.ContainsAny(strings.Trim(r.Text, " \t|"), " \t,;|")
	if len(characters) == width && !hasGaps {
		return characters
	}
	return tallies
}
