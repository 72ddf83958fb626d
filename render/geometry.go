package render

import "github.com/seabattle/seabattle"

// Geometry says where the grids are in an SVG or an image, so that you can find the cell of a
// click. Its lengths are in the SVG's units. Multiply them by Options.Scale to get an image's
// pixels.
type Geometry struct {
	Width    int            `json:"width"`
	Height   int            `json:"height"`
	CellSize int            `json:"cellSize"`
	Grids    []GridGeometry `json:"grids"`
}

// GridGeometry is the place of one grid, without its labels.
type GridGeometry struct {
	Owner   seabattle.Player `json:"owner,omitzero"` // whose board it is, in a view
	X       int              `json:"x"`              // of the top left corner
	Y       int              `json:"y"`
	Columns int              `json:"columns"`
	Rows    int              `json:"rows"`
}

// ViewGeometry is the geometry of [ViewSVG] and [ViewImage] with the same arguments.
func ViewGeometry(v seabattle.View, o *Options) Geometry {
	o = o.orDefault()
	return newGeometry(viewPanels(v, o), o)
}

// BoardGeometry is the geometry of [BoardSVG] and [BoardImage] with the same arguments.
func BoardGeometry(b *seabattle.Board, o *Options) Geometry {
	o = o.orDefault()
	return newGeometry(boardPanels(b, o), o)
}

// ChartGeometry is the geometry of [ChartSVG] and [ChartImage] with the same arguments.
func ChartGeometry(c *seabattle.Chart, o *Options) Geometry {
	o = o.orDefault()
	return newGeometry(chartPanels(c, o), o)
}

func newGeometry(panels []*panel, o *Options) Geometry {
	pg := newPage(panels, o)
	g := Geometry{Width: pg.width * square, Height: pg.height * square, CellSize: square}
	for _, p := range pg.panels {
		g.Grids = append(g.Grids, GridGeometry{
			Owner:   p.owner,
			X:       p.left * square,
			Y:       p.top * square,
			Columns: p.width(),
			Rows:    p.height(),
		})
	}
	return g
}

// CellAt finds the cell at x, y, measured from the top left corner of the picture. shownWidth
// is the width of the whole picture on the screen. All three must be in the same unit. The
// owner is Nobody in a picture of a board or a chart.
func (g Geometry) CellAt(x, y, shownWidth float64) (owner seabattle.Player, at seabattle.Coord, ok bool) {
	if shownWidth <= 0 {
		return seabattle.Nobody, seabattle.Coord{}, false
	}
	x = x * float64(g.Width) / shownWidth
	y = y * float64(g.Width) / shownWidth
	for _, grid := range g.Grids {
		col := (x - float64(grid.X)) / float64(g.CellSize)
		row := (y - float64(grid.Y)) / float64(g.CellSize)
		if col >= 0 && col < float64(grid.Columns) && row >= 0 && row < float64(grid.Rows) { // false for NaN
			return grid.Owner, seabattle.Coord{Col: int(col), Row: int(row)}, true
		}
	}
	return seabattle.Nobody, seabattle.Coord{}, false
}
