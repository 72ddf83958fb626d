package boardtext

import (
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// readPicture reads the grids in one or more texts. Of several, the board is
// the one captioned as the player's own, or else the one with the whole fleet.
func readPicture(rules *Rules, texts ...[]textscan.Line) reading {
	var grids [][]row
	for _, lines := range texts {
		lines, err := tidied(rules, lines)
		if err != nil {
			return refusal(err)
		}
		grids = append(grids, separateGrids(rules, textscan.Table(lines))...)
	}
	if len(texts) == 1 && len(grids) == 2 {
		if own, ok := ownByCaptions(texts[0]); ok {
			grids = grids[own : own+1]
		}
	}
	return readGrids(rules, grids, len(texts) == 1)
}

// readGrid also returns the grid's marks, if it has the board's size.
func readGrid(rules *Rules, rows []row) (*picture, reading) {
	f := frameOf(rules, rows)
	p := newPicture(rules)
	p.headed = f.headerIn(rows) >= 0
	rows, err := f.cells(rows)
	if err != nil {
		return nil, refusal(err)
	}
	for i, r := range rows {
		for col, cell := range r.Cells {
			p.set(f.onBoard(i, col), cell, r.Number)
		}
	}
	p.markLand()
	return p, readingOf(p.read())
}

// picture is a grid of marks, to be split into pieces.
type picture struct {
	*Rules
	marks   []string       // by cell, as fold.Mark leaves them; "" is water
	typed   []string       // by cell, before folding
	lines   []int          // by cell
	uses    map[string]int // of each mark but ""
	headed  bool           // its columns are labelled
	vital   string         // the mark of vital cells, if they have one
	printed bool           // render could have drawn it

	shown []string // by cell, in a grid in play: a fill, or a kind of playMarks
	moved bool     // a ship in play has lost a deck
}

func newPicture(rules *Rules) *picture {
	size := rules.Size()
	return &picture{Rules: rules, marks: make([]string, size), typed: make([]string, size), lines: make([]int, size)}
}

func (p *picture) set(at geom.Point, typed string, line int) {
	c := p.Cell(at)
	p.typed[c] = typed
	p.marks[c] = fold.Mark(typed)
	p.lines[c] = line
}

func (p *picture) markAt(at geom.Point) string {
	if !p.Contains(at) {
		return ""
	}
	return p.marks[p.Cell(at)]
}

// refuseCell is an error about the cell with that index.
func (p *picture) refuseCell(c int, reason string, pairs ...string) error {
	return p.refuseAt(p.lines[c], reason, []geom.Point{p.Point(geom.Cell(c))}, pairs...)
}

// mapped returns a copy with other marks.
func (p *picture) mapped(change func(mark string) string) *picture {
	q := *p
	q.marks = make([]string, len(p.marks))
	for c, mark := range p.marks {
		q.marks[c] = change(mark)
	}
	q.uses = countUses(q.marks)
	delete(q.uses, "")
	return &q
}

func countUses(marks []string) map[string]int {
	uses := map[string]int{}
	for _, mark := range marks {
		uses[mark]++
	}
	return uses
}

// hasAllDecks reports whether the marks are just as many as the fleet's cells.
func (p *picture) hasAllDecks() bool {
	spare := 0
	for _, n := range p.uses {
		spare += n
	}
	for _, c := range p.Classes {
		spare -= c.Size * c.Count
	}
	return spare == 0
}

// read tells water from pieces, and splits the pieces.
func (p *picture) read() ([]Piece, error) {
	if q := p.inPlay(); q != nil {
		if pieces, err := q.piecesInPlay(); pieces != nil || err != nil {
			return pieces, err
		}
	}
	water := p.waterMarks()
	for c, mark := range p.marks {
		if !water[mark] && !isPieceMark(mark) {
			return nil, p.refuseCell(c, "mark", "input", p.typed[c])
		}
	}
	pieces, err := p.without(water).pieces()
	if !p.isWhole(pieces) {
		if whole := p.wholeWithOtherWater(water); whole != nil {
			return whole, nil
		}
	}
	return pieces, err
}
