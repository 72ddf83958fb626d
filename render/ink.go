package render

import (
	"strconv"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/svg"
)

// square is the side of a cell, in SVG units.
const square = 24

const (
	paperColor  = "#fffef8"
	rulingColor = "#c3d7ea"
	marginColor = "#eba3a3"
	inkColor    = "#1f3c88"
	hullColor   = "#d5e1f7"
	wreckColor  = "#59627a"
	pencilColor = "#5f6b7d"
	redColor    = "#c62828"
	amberColor  = "#b45309"
	markerColor = "#ffe985"
	heatTint    = "#f9861e"
	fontFamily  = "'Segoe Print','Chalkboard SE','Trebuchet MS','DejaVu Sans',sans-serif"
)

// A pen is a way to draw. All that one pen draws is one path, which keeps a
// picture small and quick. Later pens draw over earlier ones.
type pen int

const (
	markerPen pen = iota
	hullPen
	wreckPen
	piecePen
	pencilPen
	dotPen
	redPen
	chalkPen
	amberPen
	penCount
)

func stroke(color string, width float64, fill string) []svg.Attr {
	return []svg.Attr{svg.Str("stroke", color), svg.Num("stroke-width", width), svg.Str("fill", fill)}
}

// pens lists each pen's passes over its path. A hull is drawn wide in ink and
// then narrower in its fill, which leaves one outline around all its decks.
var pens = [penCount][][]svg.Attr{
	markerPen: {stroke(amberColor, 1, markerColor)},
	hullPen:   {stroke(inkColor, 7, "none"), stroke(hullColor, 3.6, hullColor)},
	wreckPen:  {stroke(wreckColor, 7, wreckColor)},
	piecePen:  {stroke(inkColor, 1.7, hullColor)},
	pencilPen: {stroke(pencilColor, 1, "none")},
	dotPen:    {stroke(inkColor, 1, inkColor)},
	redPen:    {stroke(redColor, 2.4, "none")},
	chalkPen:  {stroke(paperColor, 2, "none")},
	amberPen:  {stroke(amberColor, 2.6, "none")},
}

// Shapes, as paths from the centre of a cell.
const (
	cellShape     = "m-12-12h24v24h-24z"
	swatchShape   = "m-9-9h18v18h-18z"
	deckShape     = "m-6-6h12v12h-12z"
	dotShape      = "m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"
	waveShape     = "m-4 0q2-3 4 0t4 0"
	crossShape    = "m-5.5-5.5l11 11m0-11l-11 11"
	smallCross    = "m-3-3l6 6m0-6l-6 6"
	gapShape      = "m-9-5v-4h4m10 0h4v4m0 10v4h-4m-10 0h-4v-4"
	alarmShape    = "m0-4.5v4.5m0 4.4v.1"
	circleShape   = "m-8.5 0a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0"
	triangleShape = "m0-9.5l9.5 17h-19z"
	diamondShape  = "m0-10l10 10l-10 10l-10-10z"
	hexagonShape  = "m0-9.5l8.2 4.8v9.4l-8.2 4.8l-8.2-4.8v-9.4z"
)

type penStroke struct {
	pen   pen
	shape string
}

// strokes draws each symbol.
var strokes = [symbolCount][]penStroke{
	deck:               {{hullPen, deckShape}},
	disclosedDeck:      {{hullPen, deckShape}, {amberPen, alarmShape}},
	miss:               {{dotPen, dotShape}},
	knownEmpty:         {{pencilPen, waveShape}},
	hit:                {{redPen, crossShape}},
	wreck:              {{wreckPen, deckShape}, {chalkPen, crossShape}},
	lostDeck:           {{pencilPen, gapShape}, {redPen, smallCross}},
	mine:               {{piecePen, circleShape}},
	disclosedMine:      {{piecePen, circleShape}, {amberPen, alarmShape}},
	spentMine:          {{piecePen, circleShape}, {dotPen, dotShape}},
	sweeper:            {{piecePen, triangleShape}},
	spentSweeper:       {{piecePen, triangleShape}, {dotPen, "m0 2" + dotShape}},
	submarine:          {{piecePen, diamondShape}},
	disclosedSubmarine: {{piecePen, diamondShape}, {amberPen, alarmShape}},
	sunkSubmarine:      {{piecePen, diamondShape}, {redPen, smallCross}},
	otherPiece:         {{piecePen, hexagonShape}},
	spentOther:         {{piecePen, hexagonShape}, {dotPen, dotShape}},
}

// A path is SVG path data in the making.
type path []byte

// add draws a shape from a point.
func (p *path) add(x, y int, shape string) {
	data := strconv.AppendInt(append(*p, 'M'), int64(x), 10)
	data = strconv.AppendInt(append(data, ' '), int64(y), 10)
	*p = append(data, shape...)
}

// ink gathers the marks of a picture, pen by pen.
type ink [penCount]path

func (k *ink) symbol(x, y int, s symbol) {
	for _, st := range strokes[s] {
		k[st.pen].add(x, y, st.shape)
	}
}

// hull joins a deck to those of its ship that come after it, so that a ship is
// one figure, and a ship that touches it is another.
func (k *ink) hull(x, y int, grid seabattle.Grid, at seabattle.Coord) {
	cell := grid.At(at)
	if cell.Piece == 0 || cell.Role != seabattle.Ship || cell.Mark == seabattle.Vacated {
		return
	}
	joined := func(cols, rows int) bool {
		return grid.At(seabattle.Coord{Col: at.Col + cols, Row: at.Row + rows}).Piece == cell.Piece
	}
	p := &k[hullPen]
	if cell.Mark == seabattle.Wrecked {
		p = &k[wreckPen]
	}
	left, right, below := joined(-1, 0), joined(1, 0), joined(0, 1)
	switch {
	case right && below && joined(1, 1):
		p.add(x, y, "m-6-6h36v36h-36z")
	case right && below:
		p.add(x, y, "m-6-6h36v12h-24v24h-12z")
	case right:
		p.add(x, y, "m-6-6h36v12h-36z")
	case below:
		p.add(x, y, "m-6-6h12v36h-12z")
	case cell.Mark == seabattle.Wounded: // any other symbol draws its own deck
		p.add(x, y, deckShape)
	}
	if !below && !right && joined(1, 1) {
		p.add(x, y, "l24 24")
	}
	if !below && !left && joined(-1, 1) {
		p.add(x, y, "l-24 24")
	}
}

func (k *ink) flush(pic *svg.Picture) {
	for p, data := range k {
		if len(data) == 0 {
			continue
		}
		for _, pass := range pens[p] {
			pic.Path(string(data), pass...)
		}
	}
}
