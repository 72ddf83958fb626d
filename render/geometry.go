package render

import "github.com/seabattle/seabattle"

// Layout says where the grids lie in an SVG or an image, so that a click can be
// turned into a cell. Its lengths are in the SVG's units; multiply them by
// Options.Scale for an image's pixels.
type Layout struct {
	Width    int          `json:"width"`
	Height   int          `json:"height"`
	CellSize int          `json:"cellSize"`
	Grids    []GridLayout `json:"grids"`
}

// GridLayout is the place of one grid, without its labels.
type GridLayout struct {
	Owner   seabattle.Player `json:"owner,omitzero"` // whose board it is, in a view
	X       int              `json:"x"`              // of the top left corner
	Y       int              `json:"y"`
	Columns int              `json:"columns"`
	Rows    int              `json:"rows"`
}

// ViewLayout is the layout of [ViewSVG] and [ViewImage] with the same arguments.
func ViewLayout(v seabattle.View, o *Options) Layout {
	o = o.orDefault()
	return newLayout(viewPanels(v, o), o)
}

// BoardLayout is the layout of [BoardSVG] and [BoardImage] with the same arguments.
func BoardLayout(b *seabattle.Board, o *Options) Layout {
	o = o.orDefault()
	return newLayout(boardPanels(b, o), o)
}

// ChartLayout is the layout of [ChartSVG] and [ChartImage] with the same arguments.
func ChartLayout(c *seabattle.Chart, o *Options) Layout {
	o = o.orDefault()
	return newLayout(chartPanels(c, o), o)
}

func newLayout(panels []*panel, o *Options) Layout {
	pg := newPage(panels, o)
	l := Layout{Width: pg.width * square, Height: pg.height * square, CellSize: square}
	for _, p := range pg.panels {
		l.Grids = append(l.Grids, GridLayout{p.owner, p.left * square, p.top * square, p.width(), p.height()})
	}
	return l
}

// CellAt finds the cell at x, y from the top left corner of the picture, where
// the whole picture is shown shownWidth wide. Any unit will do, if it is the same
// for all three. The owner is Nobody in a picture of a board or a chart.
func (l Layout) CellAt(x, y, shownWidth float64) (owner seabattle.Player, at seabattle.Coord, ok bool) {
	if shownWidth <= 0 {
		return seabattle.Nobody, seabattle.Coord{}, false
	}
	x, y = x*float64(l.Width)/shownWidth, y*float64(l.Width)/shownWidth
	for _, g := range l.Grids {
		col, row := (x-float64(g.X))/float64(l.CellSize), (y-float64(g.Y))/float64(l.CellSize)
		if col >= 0 && col < float64(g.Columns) && row >= 0 && row < float64(g.Rows) { // false for NaN
			return g.Owner, seabattle.Coord{Col: int(col), Row: int(row)}, true
		}
	}
	return seabattle.Nobody, seabattle.Coord{}, false
}
