package forms

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
)

// A picture is a drawn puzzle, while its parts are told apart.
type picture struct {
	variant *seabattle.Variant // the caller's; may be nil

	rows       []textscan.Row // in the end, just the cells
	rowTallies []string
	colTallies textscan.Row
	misfit     string // why the columns of a spreadsheet do not line up, if they do not

	scheme   seabattle.Scheme
	lettered bool            // it has letters, so it shows which way round it is
	labels   textscan.Header // the columns' letters or numbers, if they have any
}

// readPicture reads one puzzle that is drawn: by a person, a spreadsheet, package puzzle or Boats.
func readPicture(lines []line, v *seabattle.Variant) (*Draft, error) {
	d := new(Draft)
	text := make([]textscan.Line, 0, len(lines))
	for _, l := range lines {
		if l.fleet == "" {
			text = append(text, l.Line)
		} else if err := d.readShipSizes(l); err != nil {
			return nil, err
		}
	}
	fillBoatsBlanks(text)
	for i := range text {
		text[i].Text = withMinusOneHidden(text[i].Text)
	}

	p := picture{variant: v}
	schemes := schemesFor(v)
	p.numberLetteredRows(text, schemes)
	p.cutColumnLetters(textscan.Table(text), schemes)
	p.cutTitles()
	if err := p.cutColumnTallies(); err != nil {
		return nil, err
	}
	if err := p.cutRowTallies(); err != nil {
		return nil, err
	}
	return d, p.fill(d)
}

// withMinusOneHidden writes "?" for "-1", which is how programs hide a tally.
func withMinusOneHidden(text string) string {
	if !strings.Contains(text, "-1") {
		return text
	}
	var out strings.Builder
	for s := textscan.NewScanner(text); !s.Done(); {
		out.WriteString(s.Any(cellGaps))
		cell := s.While(func(r rune) bool { return !strings.ContainsRune(cellGaps, r) })
		if rest, ok := strings.CutPrefix(cell, "-1"); ok && strings.IndexFunc(rest, textscan.IsNameChar) != 0 {
			cell = "?" + rest
		}
		out.WriteString(cell)
	}
	return out.String()
}

// cellGaps are what may stand between the cells of a picture.
const cellGaps = " \t\",;|"

// cutTitles drops the words above and below the picture.
func (p *picture) cutTitles() {
	for len(p.rows) > 0 && isTitle(p.rows[0]) {
		p.noteColumnNumbers(p.rows[0]) // a word such as "Sum" makes them look like a title
		p.rows = p.rows[1:]
	}
	for len(p.rows) > 0 && isTitle(p.rows[len(p.rows)-1]) {
		p.rows = p.rows[:len(p.rows)-1]
	}
}

func isTitle(r textscan.Row) bool {
	if textscan.Only(r.Text, "-*_ ") {
		return true // an underline
	}
	if !r.IsProse() || talliesIn(r) >= 3 {
		return false
	}
	cells := r.Filled()
	tallies, marks := countTalliesAndMarks(cells)
	others := len(cells) - tallies - marks
	if r.Ruled && marks > max(others, 1) {
		return false // a row with a word such as "n/a" in one cell
	}
	return others > 0 || tallies == 0
}

// isTurned reports whether the picture has its letters on the other side than the variant.
// A cell keeps its name, so the picture then shows the variant's board turned over.
func (p *picture) isTurned() bool {
	return p.variant != nil && p.lettered && p.scheme.LetteredRows() != p.variant.Scheme().LetteredRows()
}

// knownSize is the size at which the variant is drawn, or zeros if there is no variant.
func (p *picture) knownSize() (width, height int) {
	if p.isTurned() {
		return p.variant.Height(), p.variant.Width()
	}
	return p.variant.Width(), p.variant.Height()
}

// drawnWidth goes by the rows if they agree, and otherwise by the tallies.
func (p *picture) drawnWidth() int {
	width := len(p.rows[0].Cells)
	differs := func(r textscan.Row) bool { return len(r.Cells) != width }
	if width == 0 || slices.ContainsFunc(p.rows, differs) {
		return max(1, len(p.colTallies.Cells))
	}
	return width
}

// fill reads the parts into a draft.
func (p *picture) fill(d *Draft) error {
	width, height := p.knownSize()
	if height != 0 && len(p.rows) != height {
		return textscan.Errorf(0, "the picture has %s, and the board %d", textscan.Count(len(p.rows), "row"), height)
	}
	d.Width = cmp.Or(width, p.drawnWidth())
	d.Scheme = p.scheme
	d.Turned = p.isTurned()
	d.Cols.line = p.colTallies.Number
	for _, tally := range p.colTallies.Cells {
		d.Cols.Values = append(d.Cols.Values, tallyOf(tally))
	}
	for row, r := range p.rows {
		d.Rows.Values = append(d.Rows.Values, tallyOf(p.rowTallies[row]))
		d.rowLines = append(d.rowLines, r.Number)
	}
	if err := p.readCells(d); err != nil {
		return err
	}
	if p.misfit != "" {
		return &shiftedError{line: p.colTallies.Number, detail: p.misfit}
	}
	return p.checkWidths(d.Width)
}

func (p *picture) readCells(d *Draft) error {
	dash, err := dashPart(p.rows)
	if err != nil {
		return err
	}
	for row, r := range p.rows {
		for col, cell := range r.Cells {
			at := seabattle.Coord{Col: col, Row: row}
			part, ok := partOf(cell)
			if !ok {
				return p.badCell(r.Number, at, cell)
			}
			if cell == "-" {
				part = dash
			}
			d.addCell(at, part, r.Number)
		}
	}
	return nil
}

func (p *picture) badCell(line int, at seabattle.Coord, cell string) error {
	if textscan.IsDigits(cell) {
		return textscan.Errorf(line, "%s stands among the cells: a row has one tally, and row labels count from 1",
			textscan.Excerpt(cell))
	}
	scheme := p.scheme
	if p.variant != nil && !p.isTurned() {
		scheme = p.variant.Scheme()
	}
	return textscan.Errorf(line, "%s: %s is no hint: use one of %s",
		scheme.Format(at), textscan.Excerpt(cell), spaced(TypedMarks))
}

func (p *picture) checkWidths(width int) error {
	if len(p.colTallies.Cells) != width {
		return nil // the tallies are at fault, which the caller of Read finds
	}
	for row, r := range p.rows {
		if len(r.Cells) != width {
			return wrongWidth(r.Number, p.scheme.Row(row), len(r.Cells), width)
		}
	}
	return nil
}
