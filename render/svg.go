package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/svg"
)

// ViewSVG draws both grids on a page of a squared notebook, the viewer's own on
// the left, with the latest shots marked. The result is a whole SVG document
// with no ids, styles or scripts, so any number may stand inside an HTML page.
// A zero View gives an empty page.
func ViewSVG(v seabattle.View, o *Options) string {
	o = o.orDefault()
	return drawSVG(viewPanels(v, o), o)
}

// BoardSVG draws a board with its pieces, in the manner of [ViewSVG].
func BoardSVG(b *seabattle.Board, o *Options) string {
	return drawSVG(boardPanels(b), o.orDefault())
}

// ChartSVG draws a chart, in the manner of [ViewSVG]. With Options.Heat it is
// a heat map: tinted, with each chance written in percent.
func ChartSVG(c *seabattle.Chart, o *Options) string {
	o = o.orDefault()
	return drawSVG(chartPanels(c, o), o)
}

// Sizes of type, in SVG units.
const (
	titleSize   = 17
	labelSize   = 12
	captionSize = 12
	heatSize    = 11
)

// The page is laid out in whole squares, so that the grids lie on its ruling.
const (
	leftSquares    = 3 // the margin, a gap and the row numbers
	gapSquares     = 2
	captionSquares = 8 // the least room for a panel that has captions
)

func drawSVG(panels []panel, o *Options) string {
	top, span, bottom := 2, 0, 2
	if len(panels) > 0 {
		p := panels[0]
		span = p.width
		if p.title != "" {
			top++
		}
		if p.footer != "" || o.Legend {
			span = max(span, captionSquares)
		}
		if bottom = top + p.height; p.footer != "" || o.Legend {
			bottom++
		}
	}
	width := leftSquares + len(panels)*(span+gapSquares) - 1
	var legend []legendEntry
	if o.Legend {
		legend = svgLegendOf(panels, o.Language)
		bottom += flowLegend(legend, width-leftSquares)
	}

	pic := svg.New(float64(width*square), float64((bottom+1)*square), describe(panels, o.Language), pageStyle...)
	drawNotebook(pic, width, bottom+1)
	var marks ink
	for i := range panels {
		panels[i].drawSVG(pic, &marks, (leftSquares+i*(span+gapSquares))*square, top*square, span*square)
	}
	if len(legend) > 0 {
		drawLegend(pic, &marks, legend, leftSquares*square, (bottom-legend[len(legend)-1].row-1)*square)
	}
	marks.flush(pic)
	return pic.String()
}

var pageStyle = []svg.Attr{
	svg.Str("font-family", fontFamily), svg.Str("fill", inkColor),
	svg.Str("stroke-linecap", "round"), svg.Str("stroke-linejoin", "round"),
}

// describe titles a picture, for a screen reader.
func describe(panels []panel, l Language) string {
	parts := []string{l.say("title.game")}
	for _, p := range panels {
		if caption := strings.Trim(p.title+": "+p.footer, ": "); caption != "" {
			parts = append(parts, caption)
		}
	}
	return strings.Join(parts, ". ")
}

func drawNotebook(pic *svg.Picture, width, height int) {
	pic.Rect(0, 0, float64(width*square), float64(height*square), svg.Str("fill", paperColor))
	drawRuling(pic, 0, 0, width, height, rulingColor)
	pic.Line(1.5*square, 0, 1.5*square, float64(height*square), stroke(marginColor, 1.5, "none")...)
}

// drawRuling draws the lines between so many squares.
func drawRuling(pic *svg.Picture, x, y, width, height int, color string) {
	var lines path
	down, across := "v"+strconv.Itoa(height*square), "h"+strconv.Itoa(width*square)
	for col := 1; col < width; col++ {
		lines.add(x+col*square, y, down)
	}
	for row := 1; row < height; row++ {
		lines.add(x, y+row*square, across)
	}
	pic.Path(string(lines), stroke(color, 1, "none")...)
}

// drawSVG draws the grid with its top left corner at x, y, and its captions in
// so much room.
func (p *panel) drawSVG(pic *svg.Picture, marks *ink, x, y, room int) {
	p.drawHeat(pic, x, y)
	p.drawFrame(pic, x, y)
	write(pic, x, y-square-7, p.title, titleSize, room, svg.Str("font-weight", "bold"))
	write(pic, x, y+p.height*square+17, p.footer, captionSize, room, svg.Str("fill", pencilColor))
	for at, cell := range p.cells {
		cx, cy := centre(x, y, at)
		if slices.Contains(p.latest, at) {
			marks[markerPen].add(cx, cy, cellShape)
		}
		marks.hull(cx, cy, p.grid, at)
		marks.symbol(cx, cy, symbolOf(cell))
	}
}

func centre(x, y int, at seabattle.Coord) (cx, cy int) {
	return x + at.Col*square + square/2, y + at.Row*square + square/2
}

// drawFrame draws the border, the letters and the numbers.
func (p *panel) drawFrame(pic *svg.Picture, x, y int) {
	pic.Rect(float64(x), float64(y), float64(p.width*square), float64(p.height*square), stroke(inkColor, 1.8, "none")...)
	size := float64(labelSize)
	if len([]rune(p.scheme.Column(p.width-1))) > 1 {
		size = heatSize
	}
	pic.Group(func() {
		for col := range p.width {
			pic.Text(float64(x+col*square+square/2), float64(y-7), p.scheme.Column(col))
		}
		for row := range p.height {
			pic.Text(float64(x-square/2), float64(y+row*square+17), strconv.Itoa(row+1))
		}
	}, svg.Num("font-size", size), svg.Str("text-anchor", "middle"))
}

// drawHeat tints each cell by its share of the highest chance.
func (p *panel) drawHeat(pic *svg.Picture, x, y int) {
	const shades = 12
	if len(p.heat) == 0 {
		return
	}
	var tints [shades + 1]path
	for at := range p.cells {
		if chance, warm := p.heat[at]; warm {
			cx, cy := centre(x, y, at)
			share := chance / p.hottest
			tints[int(share*share*shades)].add(cx, cy, cellShape)
		}
	}
	for shade, cells := range tints {
		if len(cells) > 0 {
			pic.Path(string(cells), svg.Str("fill", heatTint), svg.Num("fill-opacity", 0.04+0.76*float64(shade)/shades))
		}
	}
	pic.Group(func() {
		for at := range p.cells {
			if chance, warm := p.heat[at]; warm {
				cx, cy := centre(x, y, at)
				pic.Text(float64(cx), float64(cy+4), strconv.Itoa(percent(chance)))
			}
		}
	}, svg.Num("font-size", heatSize), svg.Str("text-anchor", "middle"), svg.Str("fill", "#3b2405"))
}

// letterWidth is a generous guess, as a share of the type's size: the reader's
// fonts cannot be measured here.
const letterWidth = 0.62

func textWidth(text string, size int) int {
	return int(letterWidth*float64(size*columnsOf(text))) + 1
}

// write adds a line of text, cut to its room.
func write(pic *svg.Picture, x, y int, text string, size, room int, attrs ...svg.Attr) {
	if text != "" {
		fitting := int(float64(room) / (letterWidth * float64(size)))
		pic.Text(float64(x), float64(y), clipped(text, fitting), append(attrs, svg.Num("font-size", float64(size)))...)
	}
}
