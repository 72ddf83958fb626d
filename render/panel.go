package render

import (
	"cmp"
	"math"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
)

// A panel is one grid with its captions: what text and SVG both draw.
type panel struct {
	title, footer string
	scheme        seabattle.Scheme
	width, height int
	grid          seabattle.Grid
	heat          map[seabattle.Coord]float64 // chances above zero
	hottest       float64
	latest        []seabattle.Coord // fired at in the last move that fired here
}

func newPanel(v *seabattle.Variant, grid seabattle.Grid) panel {
	return panel{scheme: v.Scheme(), width: v.Width(), height: v.Height(), grid: grid}
}

func boardPanels(b *seabattle.Board) []panel { return drawable(newPanel(b.Variant(), b.Grid())) }

func chartPanels(c *seabattle.Chart, o *Options) []panel {
	p := newPanel(c.Variant(), c.Grid())
	p.footer = o.Language.count("title.afloat", c.ShipsLeft())
	p.warm(o.Heat)
	return drawable(p)
}

// viewPanels puts the viewer's own grid first.
func viewPanels(v seabattle.View, o *Options) []panel {
	viewer, latest := v.Player(), latestShots(v)
	left := cmp.Or(viewer, seabattle.First)
	var panels []panel
	for _, owner := range []seabattle.Player{left, left.Opponent()} {
		p := newPanel(v.Variant(), v.Grid(owner))
		title := "player." + owner.String()
		switch owner {
		case viewer:
			title = "title.own"
		case viewer.Opponent():
			title = "title.foreign"
			p.warm(o.Heat)
		}
		p.title = cmp.Or(plain.Text(o.Names[owner]), o.Language.say(title))
		p.footer = o.Language.count("title.afloat", v.ShipsLeft(owner))
		p.latest = latest[owner.Opponent()]
		if v.Pieces(owner) != nil {
			p.dropDeductions()
		}
		panels = append(panels, p)
	}
	return drawable(panels...)
}

// drawable drops the panels of a nil or zero subject.
func drawable(panels ...panel) []panel {
	if panels[0].width == 0 {
		return nil
	}
	return panels
}

// latestShots lists, by shooter, the cells of the last move in which each fired.
func latestShots(v seabattle.View) (cells [seabattle.Second + 1][]seabattle.Coord) {
	var moves [len(cells)]int
	for e := range v.Events() {
		if e.Shot.Result == 0 {
			continue
		}
		if e.Seq != moves[e.Player] {
			cells[e.Player], moves[e.Player] = cells[e.Player][:0], e.Seq
		}
		cells[e.Player] = append(cells[e.Player], e.Shot.At)
	}
	return cells
}

// dropDeductions unclutters a grid whose pieces are in plain sight.
func (p *panel) dropDeductions() {
	for at, cell := range p.cells {
		if cell.Mark == seabattle.Clear {
			p.grid[at.Row][at.Col] = seabattle.Cell{}
		}
	}
}

func (p *panel) warm(heat func(seabattle.Coord) float64) {
	if heat == nil {
		return
	}
	p.heat = make(map[seabattle.Coord]float64, p.width*p.height)
	for at, cell := range p.cells {
		if cell.Mark != seabattle.Unknown {
			continue
		}
		if chance := min(heat(at), 1); chance > 0 { // false for NaN
			p.heat[at], p.hottest = chance, max(p.hottest, chance)
		}
	}
}

// cells yields the grid in reading order.
func (p *panel) cells(yield func(seabattle.Coord, seabattle.Cell) bool) {
	for row := range p.grid {
		for col, cell := range p.grid[row] {
			if !yield(seabattle.Coord{Col: col, Row: row}, cell) {
				return
			}
		}
	}
}

// percent keeps 0 and 100 for what is certain.
func percent(chance float64) int {
	if chance >= 1 {
		return 100
	}
	return max(1, min(int(math.Round(chance*100)), 99))
}
