package forms

import (
	"cmp"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
)

// In a spreadsheet any cell or tally may be empty, so only its column says what it is.

// cutSpreadsheet takes the tallies off rows that have lost so many cells with their labels.
func (p *picture) cutSpreadsheet(talliesOnLeft bool, labelCells int) error {
	width, _ := p.knownSize()
	width = cmp.Or(width, p.labels.Columns) // or 0, if nothing says it

	first, end := usedColumns(p.rows)
	if end > 2*seabattle.MaxSide {
		return refuse(seabattle.ErrLimit, 0, "the picture is past the limit of %d columns", seabattle.MaxSide)
	}
	tallyColumn := end - 1
	from, to := 0, tallyColumn // the columns of the cells
	if talliesOnLeft {
		tallyColumn = first
		from = first + 1
		to = max(end, p.colTallies.Extent()-labelCells, from+width)
	}
	written := tallyColumn // how many cells each row has, or 0 if the rows do not say
	if talliesOnLeft {
		written = max(0, p.paddedLength()-from)
	}
	mayLackCorner := labelCells+from > 0 && p.mayLackCorner(written)
	for i, r := range p.rows {
		cells := padded(r.Cells, max(to, tallyColumn+1))
		if tallyColumn < 0 || !mayBeTally(cells[tallyColumn]) {
			return textscan.Errorf(r.Number, "row %d has no tally where the others have theirs", i+1)
		}
		p.rowTallies = append(p.rowTallies, cells[tallyColumn])
		p.rows[i].Cells = cells[from:to]
	}

	// The row of tallies may lack the empty cells of the corner.
	corner := min(labelCells+from, p.colTallies.Indent())
	p.colTallies.Cells = p.colTallies.Cells[corner:p.colTallies.Extent()]
	if p.colTallies.Ruled {
		p.colTallies.Cells = padded(p.colTallies.Cells, to-from)
	} else {
		width = cmp.Or(width, len(p.colTallies.Cells))
	}
	sticksOut := p.talliesStickOut(written, talliesOnLeft)
	margin := p.dropMargins(width)
	switch {
	case mayLackCorner:
		p.misfit = cornerOrHidden
	case sticksOut, p.hasExtraColumn(), p.labelsDisagree(labelCells+from+margin, margin > 0):
		p.misfit = oneColumnOff
	}
	return nil
}

const (
	oneColumnOff   = "the columns' labels or tallies sit one column off the cells: put each in the column of its cells"
	cornerOrHidden = "the row of tallies is short, so its first empty cell could be the corner or a hidden tally: " +
		"write ? for a hidden tally"
)

// paddedLength gives the length of rows that keep their last empty cells. It is 0 if
// their lengths differ or none ends in an empty cell: they may then have been trimmed.
func (p *picture) paddedLength() int {
	length := len(p.rows[0].Cells)
	differs := func(r textscan.Row) bool { return len(r.Cells) != length }
	endsEmpty := func(r textscan.Row) bool { return r.Extent() < length }
	if slices.ContainsFunc(p.rows, differs) || !slices.ContainsFunc(p.rows, endsEmpty) {
		return 0
	}
	return length
}

// mayLackCorner reports whether the row of tallies starts with an empty cell, and yet has no cell to
// spare for the corner. That is no fault in a sheet whose rows were trimmed: the last tally is hidden.
func (p *picture) mayLackCorner(width int) bool {
	tallies := p.colTallies
	startsWithCaption := textscan.HasWord(tallies.Text)
	if !tallies.Ruled || len(tallies.Cells) != width || tallies.Indent() == 0 || startsWithCaption {
		return false
	}
	labelsLackCorner := p.labels.Columns > 0 && p.labels.At == 0
	return labelsLackCorner || p.paddedLength() > 0
}

// talliesStickOut reports whether, with no labels to go by, the tallies start one
// column late and end one column after the rows' last cell.
func (p *picture) talliesStickOut(width int, talliesOnLeft bool) bool {
	if _, end := usedColumns(p.rows); talliesOnLeft && end == 0 {
		return false // with no hint, the puzzle is the same either way
	}
	return p.labels.Columns == 0 && p.colTallies.Indent() == 1 && p.colTallies.Extent() == width+1
}

// A shiftedError refuses a spreadsheet that is whole, but whose columns do not line up.
type shiftedError struct {
	line   int
	detail string
}

func (e *shiftedError) Error() string { return e.Unwrap().Error() }

func (e *shiftedError) Unwrap() error { return textscan.Errorf(e.line, "%s", e.detail) }

// usedColumns gives the range of the columns in which any row has something.
func usedColumns(rows []textscan.Row) (first, end int) {
	first = len(rows[0].Cells)
	for _, r := range rows {
		if r.Extent() > 0 {
			first = min(first, r.Indent())
			end = max(end, r.Extent())
		}
	}
	return first, end
}

// padded adds empty cells up to a length.
func padded(cells []string, length int) []string {
	return append(cells, make([]string, max(0, length-len(cells)))...)
}

// dropMargins drops the empty columns at the edges, but keeps so many. It says how many it dropped on the left.
func (p *picture) dropMargins(width int) (left int) {
	length := len(p.rows[0].Cells)
	from, to := usedColumns(p.rows)
	talliesFit := len(p.colTallies.Cells) == length
	if talliesFit {
		from = min(from, p.colTallies.Indent())
		to = max(to, p.colTallies.Extent())
	}
	to = min(max(to, width), length)
	from = min(from, max(0, to-width))
	for i, r := range p.rows {
		p.rows[i].Cells = r.Cells[from:to]
	}
	if talliesFit {
		p.colTallies.Cells = p.colTallies.Cells[from:to]
	}
	return from
}

// hasExtraColumn reports whether a column at an edge seems to have a hidden tally
// only because the tallies are not in line with the cells.
func (p *picture) hasExtraColumn() bool {
	tallies := p.colTallies
	width := len(tallies.Cells)
	if tallies.Indent() == 0 && tallies.Extent() == width {
		return false
	}
	if known, _ := p.knownSize(); p.labels.Columns > 0 {
		return width != p.labels.Columns && width != known
	}
	// With no labels it shows only where open cells have a mark: a tally then stands beside the grid.
	first, end := usedColumns(p.rows)
	isBeside := tallies.Indent() < first || tallies.Extent() > end
	return isBeside && p.hasMarksThroughout()
}

// labelsDisagree reports whether the labels start one column away from the cells,
// in a sheet where it changes the puzzle which of the two is right.
func (p *picture) labelsDisagree(firstColumn int, afterMargin bool) bool {
	_, end := usedColumns(p.rows)
	hintsCouldMove := end > 0 && !p.hasMarksThroughout()
	switch p.labels.At {
	case 0: // there are none, or their row lacks the corner
		return false
	case firstColumn + 1:
		talliesCouldMove := p.colTallies.Indent() > 0
		return hintsCouldMove || talliesCouldMove
	case firstColumn - 1: // with no margin, their row lacks a part of the corner
		return hintsCouldMove && afterMargin
	}
	return false
}

// hasMarksThroughout reports whether the rows mark their open cells, and so are a block with no empty cell.
func (p *picture) hasMarksThroughout() bool {
	first, end := usedColumns(p.rows)
	marksOpenCells := false
	for _, r := range p.rows {
		for _, cell := range r.Cells[min(first, end):end] {
			if cell == "" {
				return false
			}
			if part, ok := partOf(cell); ok && part == open {
				marksOpenCells = true
			}
		}
	}
	return marksOpenCells
}
