package render

import (
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/canvas"
	"github.com/seabattle/seabattle/render/internal/textwidth"
)

// A page is panels and a legend, arranged on squared notebook paper. SVG,
// images and layouts all come from it. Its lengths are in whole squares, so that
// the grids lie on the ruling.
type page struct {
	width, height int
	panels        []placedPanel
	span          int // the width that each panel has for its captions
	legend        legend
	legendTop     int
}

type placedPanel struct {
	*panel
	left, top    int // of the grid
	noteLines    []string
	list         placedList
	findingLines []string
}

const (
	leftSquares    = 3 // the margin, a gap and the rows' labels
	gapSquares     = 2
	captionSquares = 8 // the least room for a panel that has captions
)

func newPage(panels []*panel, o *Options) page {
	pg := page{width: leftSquares - 1}
	for _, p := range panels {
		pg.span = p.width()
		if len(p.notes) > 0 || o.Legend {
			pg.span = max(pg.span, captionSquares)
		}
	}
	noteLetters := lettersIn(pg.span*square, captionFont.Size)
	bottom := 0
	for i, p := range panels {
		placed := placedPanel{panel: p, left: leftSquares + i*(pg.span+gapSquares), top: 2}
		if o.Stacked && i > 0 {
			placed.left = leftSquares
			placed.top = bottom + 2
		}
		if p.title != "" {
			placed.top++
		}
		placed.noteLines = wrapAll(noteLetters, p.notes...)
		placed.list = p.ships.place(pg.span * square)
		placed.findingLines = wrapAll(noteLetters, p.findingNotes(o.Language, true)...)
		pg.panels = append(pg.panels, placed)
		pg.width = placed.left + pg.span + 1
		bottom = max(bottom, placed.top+p.height()+placed.rowsUnderGrid())
	}
	if o.Legend && len(panels) > 0 {
		if len(panels[0].notes) == 0 {
			bottom++
		}
		pg.legend = newLegend(symbolsIn(panels), o.Language, pg.width-leftSquares)
		pg.legendTop = bottom
	}
	pg.height = max(bottom+pg.legend.rows, 2) + 1
	return pg
}

func (pg page) draw(c canvas.Canvas) {
	c.Paper(square, paperColor, rulingColor)
	margin := canvas.Path{{X: 3 * square / 2, Shape: "v" + strconv.Itoa(pg.height*square)}}
	c.Path(margin, canvas.Style{Stroke: marginColor, Width: 1.5})

	var m marks
	pg.legend.draw(c, &m, leftSquares*square, pg.legendTop*square)
	for _, p := range pg.panels {
		p.addCells(&m, p.left*square, p.top*square)
	}
	m.drawTints(c)
	for _, p := range pg.panels {
		x, y := p.left*square, p.top*square
		p.drawFrame(c, x, y)
		write(c, x, y-square-7, p.title, titleFont, pg.span*square)
		p.drawUnderGrid(c, pg.span*square)
	}
	m.drawSymbols(c)
}

func (p placedPanel) rowsUnderGrid() int { return len(p.noteLines) + p.list.rows + len(p.findingLines) }

func (p placedPanel) drawUnderGrid(c canvas.Canvas, room int) {
	x := p.left * square
	y := (p.top + p.height()) * square
	writeLines := func(lines []string) {
		for _, line := range lines {
			write(c, x, y+17, line, captionFont, room)
			y += square
		}
	}
	writeLines(p.noteLines)
	p.list.draw(c, x, y)
	y += p.list.rows * square
	writeLines(p.findingLines)
}

// addCells adds the marks of a grid whose top left corner is at x, y.
func (p *panel) addCells(m *marks, x, y int) {
	for at := range p.cells {
		cx, cy := centre(x, y, at)
		m.addCell(cx, cy, p, at)
	}
	for _, f := range p.findings {
		if f.salvo == 0 {
			m.addArea(x, y, f)
		}
	}
}

func centre(x, y int, at seabattle.Coord) (cx, cy int) {
	return x + at.Col*square + square/2, y + at.Row*square + square/2
}

// drawFrame draws the border, the letters and the numbers.
func (p *panel) drawFrame(c canvas.Canvas, x, y int) {
	c.Frame(x, y, p.width()*square, p.height()*square, canvas.Style{Stroke: inkColor, Width: 2})
	labels := make([]canvas.Line, 0, p.width()+p.height())
	for col, label := range p.columns {
		labels = append(labels, canvas.Line{X: x + col*square + square/2, Y: y - 7, Text: label})
	}
	for row, label := range p.rows {
		labels = append(labels, canvas.Line{X: x - square/2, Y: y + row*square + 17, Text: label})
	}
	font := labelFont
	if p.width() > 26 || p.height() > 26 { // there may be two letters in a square
		font.Size = heatFont.Size
	}
	c.Text(font, labels...)
}

// describe titles a picture, for a screen reader.
func (pg page) describe(l Language) string {
	parts := []string{l.Say("title.game")}
	for _, p := range pg.panels {
		if caption := strings.Trim(p.title+": "+strings.Join(p.notes, ". "), ": "); caption != "" {
			parts = append(parts, caption)
		}
		for _, class := range p.ships {
			parts = append(parts, strings.TrimSuffix(class.afloat+"; "+class.damage, "; "))
		}
	}
	return strings.Join(parts, ". ")
}

// letterWidth is a generous guess, as a share of the type's size: the reader's
// fonts cannot be measured here.
const letterWidth = 0.62

func textWidth(text string, size int) int {
	return int(letterWidth*float64(size*textwidth.Columns(text))) + 1
}

func lettersIn(room, size int) int { return int(float64(room) / (letterWidth * float64(size))) }

// write adds a line of text, cut to its room.
func write(c canvas.Canvas, x, y int, text string, f canvas.Font, room int) {
	if text == "" {
		return
	}
	f.Room = room
	c.Text(f, canvas.Line{X: x, Y: y, Text: textwidth.Clip(text, lettersIn(room, f.Size))})
}
