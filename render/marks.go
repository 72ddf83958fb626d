package render

import (
	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/canvas"
	"github.com/seabattle/seabattle/internal/geom"
)

// heatShades is the number of tints in a heat map, after the palest.
const heatShades = 12

// marks gathers what is in the cells of a picture, to be drawn pen by pen. Its
// methods take the centre of a cell.
type marks struct {
	tints   [heatShades + 1]canvas.Path
	paths   [penCount]canvas.Path
	chances []canvas.Line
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
	m.addHull(x, y, p.grid, at)
	m.addSymbol(x, y, l.symbol)
}

// addHull joins a deck to those of its ship that come after it, so that a ship
// is one figure, and a ship that touches it is another.
func (m *marks) addHull(x, y int, grid seabattle.Grid, at seabattle.Coord) {
	cell := grid.At(at)
	if cell.Piece == 0 || cell.Role != seabattle.Ship || cell.Mark == seabattle.Vacated {
		return
	}
	joined := func(cols, rows int) bool {
		return grid.At(geom.Add(at, geom.Point{Col: cols, Row: rows})).Piece == cell.Piece
	}
	p := &m.paths[hullPen]
	if cell.Mark == seabattle.Wrecked {
		p = &m.paths[wreckPen]
	}
	left, right, below := joined(-1, 0), joined(1, 0), joined(0, 1)
	switch {
	case right && below && joined(1, 1):
		p.Add(x, y, "m-6-6h36v36h-36z")
	case right && below:
		p.Add(x, y, "m-6-6h36v12h-24v24h-12z")
	case right:
		p.Add(x, y, "m-6-6h36v12h-36z")
	case below:
		p.Add(x, y, "m-6-6h12v36h-12z")
	case cell.Mark == seabattle.Wounded: // any other symbol draws its own deck
		p.Add(x, y, deckShape)
	}
	if !below && !right && joined(1, 1) {
		p.Add(x, y, "l24 24")
	}
	if !below && !left && joined(-1, 1) {
		p.Add(x, y, "l-24 24")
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
}

func (m *marks) drawPens(c canvas.Canvas, from, to pen) {
	for p := from; p < to; p++ {
		for _, pass := range pens[p] {
			c.Path(m.paths[p], pass)
		}
	}
}
