package render

import (
	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/canvas"
)

// ViewSVG draws both grids on squared paper, the viewer's own on the left, with the latest
// shots marked. The result is a whole SVG document with no ids, styles or scripts, so you can
// put several in one HTML page. A zero View gives an empty page.
func ViewSVG(v seabattle.View, o *Options) string {
	o = o.orDefault()
	return drawSVG(viewPanels(v, o), o)
}

// BoardSVG draws a board with its pieces, in the style of [ViewSVG].
func BoardSVG(b *seabattle.Board, o *Options) string {
	o = o.orDefault()
	return drawSVG(boardPanels(b, o), o)
}

// ChartSVG draws a chart, in the style of [ViewSVG]. With Options.Heat it is a heat map: each
// cell has a colour, and its chance in percent.
func ChartSVG(c *seabattle.Chart, o *Options) string {
	o = o.orDefault()
	return drawSVG(chartPanels(c, o), o)
}

func drawSVG(panels []*panel, o *Options) string {
	pg := newPage(panels, o)
	c := canvas.NewSVG(float64(pg.width*square), float64(pg.height*square), pg.describe(o.Language), svgFonts)
	pg.draw(c)
	return c.String()
}
