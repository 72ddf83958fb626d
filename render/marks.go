package render

import (
	"slices"
	"strconv"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/canvas"
	"github.com/seabattle/seabattle/internal/geom"
)

// heatShades is the number of tints in a heat map, after the palest.
const heatShades = 12

// marks gathers what is in the cells of a picture, to be drawn pen by pen. Its
// methods take the centre of a cell.
type marks struct {
	tints                   [heatShades + 1]canvas.Path
	paths                   [penCount]canvas.Path
	chances, counts, salvos []canvas.Line
}

func (m *marks) addSymbol(x, y int, s symbol) {
	for _, st := range strokes[s] {
		m.paths[st.pen].Add(x, y, st.shape)
	}
}

// addSample adds a symbol as a legend shows it.
func (m *marks) addSample(x, y int, s symbol) {
	switch s {
	case heatFigure:
		m.tints[heatShades/2].Add(x, y, swatchShape)
		m.chances = append(m.chances, canvas.Line{X: x, Y: y + 4, Text: "%"})
	case countedMiss, withheld:
		m.addNumbered(x, y, s, 2)
	case latestShot:
		m.paths[markerPen].Add(x, y, swatchShape)
	default:
		m.addSymbol(x, y, s)
	}
}

func (m *marks) addCell(x, y int, p *panel, at seabattle.Coord) {
	l := p.at(at)
	if l.chance > 0 {
		share := l.chance / p.hottest
		m.tints[int(share*share*heatShades)].Add(x, y, cellShape)
		m.chances = append(m.chances, canvas.Line{X: x, Y: y + 4, Text: percent(l.chance)})
	}
	if l.latest {
		m.addSymbol(x, y, latestShot)
	}
	if l.aimed {
		m.addSymbol(x, y, aimedAt)
	}
	if l.inArea && l.chance == 0 {
		m.paths[areaTintPen].Add(x, y, cellShape)
	}
	m.addJoins(x, y, p.grid, at)
	m.addNumbered(x, y, l.symbol, l.number)
}

// addNumbered adds a symbol, with a number if it is one that has any.
func (m *marks) addNumbered(x, y int, s symbol, number int) {
	m.addSymbol(x, y, s)
	switch {
	case s == countedMiss:
		m.counts = append(m.counts, canvas.Line{X: x, Y: y + 5, Text: strconv.Itoa(number)})
	case s == withheld && number > 0:
		m.salvos = append(m.salvos, canvas.Line{X: x, Y: y + 4, Text: strconv.Itoa(number)})
	case s == withheld:
		m.salvos = append(m.salvos, canvas.Line{X: x, Y: y + 4, Text: "?"})
	}
}

// The edges of a cell, in the order of geom.Sides. An area that is empty is outlined in dashes.
var (
	solidEdges  = [...]string{"m-12-12h24", "m-12-12v24", "m12-12v24", "m-12 12h24"}
	dashedEdges = [...]string{
		"m-12-12h4m5 0h6m5 0h4", "m-12-12v4m0 5v6m0 5v4", "m12-12v4m0 5v6m0 5v4", "m-12 12h4m5 0h6m5 0h4",
	}
)

// addArea outlines a finding's cells, on a grid whose top left corner is at x, y.
func (m *marks) addArea(x, y int, f finding) {
	p := &m.paths[emptyAreaPen]
	edges := dashedEdges
	if f.isPositive() {
		p = &m.paths[foundAreaPen]
		edges = solidEdges
	}
	for _, at := range f.cells {
		for side, step := range geom.Sides {
			if _, inside := slices.BinarySearchFunc(f.cells, geom.Add(at, step), geom.Compare); !inside {
				cx, cy := centre(x, y, at)
				p.Add(cx, cy, edges[side])
			}
		}
	}
}

// addJoins joins a deck to those of its ship that come after it, so that a ship
// is one figure, and a ship that touches it is another. An island is one figure too.
func (m *marks) addJoins(x, y int, grid seabattle.Grid, at seabattle.Coord) {
	cell := grid.At(at)
	p := &m.paths[hullPen]
	switch {
	case cell.Mark == seabattle.Land:
		p = &m.paths[landPen]
	case cell.Piece == 0 || cell.Role != seabattle.Ship || cell.Mark == seabattle.Vacated:
		return
	case cell.Mark == seabattle.Wrecked || cell.Mark == seabattle.WreckedUnhit:
		p = &m.paths[wreckPen]
	}
	joined := func(cols, rows int) bool {
		near := grid.At(geom.Add(at, geom.Point{Col: cols, Row: rows}))
		return near.Piece == cell.Piece && (near.Mark == seabattle.Land) == (cell.Mark == seabattle.Land)
	}
	left, right := joined(-1, 0), joined(1, 0)
	below := joined(0, 1)
	switch {
	case right && below && joined(1, 1):
		p.Add(x, y, joinBlock)
	case right && below:
		p.Add(x, y, joinRightAndDown)
	case right:
		p.Add(x, y, joinRight)
	case below:
		p.Add(x, y, joinDown)
	case cell.Mark == seabattle.Wounded: // any other symbol draws its own deck
		p.Add(x, y, deckShape)
	}
	if cell.Mark == seabattle.Land {
		return // islands that meet at a corner stay apart
	}
	if !below && !right && joined(1, 1) {
		p.Add(x, y, joinDownRight)
	}
	if !below && !left && joined(-1, 1) {
		p.Add(x, y, joinDownLeft)
	}
}

func (m *marks) draw(c canvas.Canvas) {
	m.drawTints(c)
	m.drawSymbols(c)
}

// drawTints draws what lies under a grid's frame.
func (m *marks) drawTints(c canvas.Canvas) {
	for shade, cells := range m.tints {
		c.Path(cells, canvas.Style{Fill: heatTint, Fade: 0.96 - 0.76*float64(shade)/heatShades})
	}
	m.drawPens(c, 0, hullPen)
}

// drawSymbols draws the rest.
func (m *marks) drawSymbols(c canvas.Canvas) {
	m.drawPens(c, hullPen, penCount)
	c.Text(heatFont, m.chances...)
	c.Text(countFont, m.counts...)
	c.Text(salvoFont, m.salvos...)
}

func (m *marks) drawPens(c canvas.Canvas, from, to pen) {
	for p := from; p < to; p++ {
		for _, pass := range pens[p] {
			c.Path(m.paths[p], pass)
		}
	}
}
