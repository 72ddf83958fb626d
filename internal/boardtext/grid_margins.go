package boardtext

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/textscan"
)

// Dropping what stands above, below and beside a picture.

func isEmpty(r row) bool { return r.Extent() == 0 }

// dropRemarks cuts off a spreadsheet's columns of remarks.
func (g *grid) dropRemarks() {
	end := g.firstRemark()
	for i, r := range g.rows {
		if end > 0 && r.Ruled && len(r.Cells) > end {
			g.rows[i].Cells = r.Cells[:end]
			g.rows[i].Text = strings.Join(r.Cells[:end], "\t")
		}
	}
}

// firstRemark finds the first column of remarks, or gives 0. It stands past the
// cells, and has a word in its heading or in one of its rows.
func (g *grid) firstRemark() int {
	least := g.Width
	if countLabels(g.rows) >= g.Height {
		least++
	}
	if g.header != nil && g.header.Ruled {
		at, columns := g.span(*g.header)
		if g.header.Extent() > at+columns {
			return at + columns
		}
		least = max(least, at+columns)
	}
	isRemark := func(cell string) bool { return textscan.IsWord(cell) || textscan.HasWord(cell) }
	var starts []int
	for _, r := range g.rows {
		if at := slices.IndexFunc(r.Cells, isRemark); r.Ruled && at >= least {
			starts = append(starts, at)
		}
	}
	if starts == nil {
		return 0
	}
	// With a margin at the left, a stray word may stand in a column of the picture.
	first := slices.Min(starts)
	water := count(g.rows, func(r row) bool { return first < len(r.Cells) && isWater(r.Cells[first]) })
	if water*2 > len(g.rows) {
		return 0
	}
	return first
}

// dropNotes cuts off a legend or notes below numbered rows.
func (g *grid) dropNotes() {
	if len(g.rows) > g.Height && textscan.Numbered(g.rows[:g.Height]) && g.areNotes(g.rows[g.Height:]) {
		g.rows = g.rows[:g.Height]
	}
}

func (f frame) areNotes(rows []row) bool {
	if rows[0].Gap && textscan.HasWord(rows[0].Text) {
		return true
	}
	for i := range len(rows) - f.Height + 1 {
		if f.Height > 1 && textscan.Numbered(rows[i:i+f.Height]) {
			return false // a second grid
		}
	}
	return !rows[0].Ruled && rows[0].IsProse() && hasLongWord(rows[0].Text)
}

// dropTitles cuts off titles and closing words: first the sure ones, and then,
// while there are too many rows, those that could also be rows.
func (g *grid) dropTitles() {
	dashedRows := count(g.rows, func(r row) bool { return slices.Contains(r.Cells, "-") && !r.IsProse() })
	for _, unsureToo := range []bool{false, true} {
		isTitle := func(r row) bool { return g.isTitle(r, unsureToo && len(g.rows) > g.Height, dashedRows > 2) }
		// Empty rows of a spreadsheet may lie between titles, and beyond them.
		for at := firstFilled(g.rows); at >= 0 && isTitle(g.rows[at]); at = firstFilled(g.rows) {
			g.rows = g.rows[at+1:]
		}
		for at := lastFilled(g.rows); at >= 0 && isTitle(g.rows[at]); at = lastFilled(g.rows) {
			g.rows = g.rows[:at]
		}
	}
}

func firstFilled(rows []row) int {
	return slices.IndexFunc(rows, func(r row) bool { return !isEmpty(r) })
}

func lastFilled(rows []row) int {
	at := len(rows) - 1
	for at >= 0 && isEmpty(rows[at]) {
		at--
	}
	return at
}

// isTitle takes a row as wide as the picture for a title only if it is spare and has no water.
func (f frame) isTitle(r row, spare, dashesAreWater bool) bool {
	isUnderline := textscan.Only(r.Text, "-*|: ")
	switch {
	case r.IsDated():
		return true
	case !f.couldBeRow(r):
		return isUnderline || r.IsProse()
	case isUnderline:
		return spare && !dashesAreWater
	}
	return spare && r.IsProse() && !slices.ContainsFunc(r.Cells, isWater)
}

// couldBeRow reports whether a line could be a row of lettered ships, or a row with a stray word in a cell.
func (f frame) couldBeRow(r row) bool {
	if !r.Ruled {
		return len(marksOf(r)) == f.Width
	}
	filled := r.Filled()
	marks := count(filled, func(cell string) bool { return length(cell) == 1 })
	return marks > 2 && marks*2 > len(filled)
}

// interval is the rows or the columns from start up to, and not including, end.
type interval struct{ start, end int }

// crop cuts the empty margins off a spreadsheet that has no row labels.
func (g *grid) crop(blank bool) error {
	down := interval{firstFilled(g.rows), lastFilled(g.rows) + 1}
	if down.end == 0 {
		return nil
	}
	across := interval{start: textscan.MaxSize}
	widest := 0
	for _, r := range g.rows {
		widest = max(widest, len(r.Cells))
		if !isEmpty(r) {
			across = interval{min(across.start, r.Indent()), max(across.end, r.Extent())}
		}
	}
	if blank {
		var sure bool
		down, sure = g.blankRows(down)
		if !sure {
			return textscan.Refuse(0, "top-unsure")
		}
		across, sure = g.blankColumns(across, widest)
		if !sure {
			return textscan.Miscount(0, "column-count", widest, g.Width)
		}
	}
	g.rows = slices.DeleteFunc(g.rows[down.start:down.end], func(r row) bool { return !blank && isEmpty(r) })
	for i, r := range g.rows {
		if r.Ruled {
			g.rows[i].Cells = r.Cells[min(across.start, len(r.Cells)):]
		}
	}
	return nil
}

// blankRows widens the rows that have marks to the board's height, where water is blank.
func (g *grid) blankRows(marked interval) (_ interval, sure bool) {
	if g.header != nil {
		return interval{0, min(len(g.rows), max(marked.end, g.Height))}, true
	}
	return marked.widened(g.Height, len(g.rows))
}

// blankColumns is blankRows for the columns.
func (g *grid) blankColumns(marked interval, widest int) (_ interval, sure bool) {
	if g.header != nil && g.header.Ruled {
		at, _ := g.span(*g.header)
		return interval{min(marked.start, at), marked.end}, true
	}
	columns, sure := marked.widened(g.Width, widest)
	return columns, sure && widest >= g.Width
}

// widened finds the interval of a size, within a total, that holds this one. It
// is not sure if there are several. If there is none, it gives one whose size will explain why.
func (in interval) widened(size, total int) (_ interval, sure bool) {
	switch first, last := max(0, in.end-size), min(in.start, total-size); {
	case total < size:
		return interval{0, total}, true
	case first > last:
		return in, true
	default:
		return interval{first, first + size}, first == last
	}
}
