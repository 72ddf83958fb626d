package habits

import (
	"math"

	"github.com/seabattle/seabattle/internal/geom"
)

// habit is a liking for some positions.
type habit struct {
	share float64 // how common it is, against the others of its list
	likes func(g geom.Grid, cells []geom.Cell) float64
}

// The odds for or against a position, for one who leans that way and for one
// who makes it a rule.
const (
	leaning = 4.0
	rule    = 32.0
)

// placeHabits are likings for parts of the board. The shares are beliefs about people,
// not measurements: the common advice is to keep out of the corners and off the edge.
// Placing anywhere gets 98%, which is more than is true. A real habit soon shows, and
// suspecting a false one costs shots in every game.
func placeHabits() []habit {
	return []habit{
		{900, anywhere},
		{4, ifAny(inCorner, 1/rule)},
		{0.5, ifAny(inCorner, leaning)},
		{2, ifAny(onEdge, 1/rule)},
		{1, ifAny(onEdge, 1/leaning)},
		{1, byShare(besideEdge, rule)},
		{0.5, byShare(nearEdge, 1/rule)},
		{1, ifAny(onEdge, rule)},
		{1, byShare(onEdge, leaning)},
		{1, byShare(onEdge, rule)},
		{0.25, towards(-1, 0)},
		{0.25, towards(1, 0)},
		{0.25, towards(0, -1)},
		{0.25, towards(0, 1)},
		{0.25, towards(-1, -1)},
		{0.25, towards(1, -1)},
		{0.25, towards(-1, 1)},
		{0.25, towards(1, 1)},
	}
}

func directionHabits() []habit {
	return []habit{
		{180, anywhere},
		{1, lying(rule)},
		{1, lying(1 / rule)},
	}
}

func anywhere(geom.Grid, []geom.Cell) float64 { return 1 }

// zone is a part of the board.
type zone func(geom.Grid, geom.Point) bool

func depth(g geom.Grid, p geom.Point) int {
	return min(p.Col, p.Row, g.Width-1-p.Col, g.Height-1-p.Row)
}

func onEdge(g geom.Grid, p geom.Point) bool { return depth(g, p) == 0 }

func isCorner(g geom.Grid, p geom.Point) bool {
	return (p.Col == 0 || p.Col == g.Width-1) && (p.Row == 0 || p.Row == g.Height-1)
}

func besideEdge(g geom.Grid, p geom.Point) bool { return depth(g, p) == 1 }

func nearEnd(i, side int) bool { return min(i, side-1-i) < max(1, side/5) }

func nearEdge(g geom.Grid, p geom.Point) bool {
	return nearEnd(p.Col, g.Width) || nearEnd(p.Row, g.Height)
}

func inCorner(g geom.Grid, p geom.Point) bool {
	return nearEnd(p.Col, g.Width) && nearEnd(p.Row, g.Height)
}

func (z zone) share(g geom.Grid, cells []geom.Cell) float64 {
	n := 0.0
	for _, c := range cells {
		if z(g, g.Point(c)) {
			n++
		}
	}
	return n / float64(len(cells))
}

// ifAny gives the odds to a piece with any deck in the zone.
func ifAny(z zone, odds float64) func(geom.Grid, []geom.Cell) float64 {
	return func(g geom.Grid, cells []geom.Cell) float64 { return math.Pow(odds, math.Ceil(z.share(g, cells))) }
}

// byShare gives the odds to a piece wholly in the zone, and less to one partly in it.
func byShare(z zone, odds float64) func(geom.Grid, []geom.Cell) float64 {
	return func(g geom.Grid, cells []geom.Cell) float64 { return math.Pow(odds, z.share(g, cells)) }
}

// towards likes one side or corner more than the opposite one.
func towards(right, down float64) func(geom.Grid, []geom.Cell) float64 {
	return func(g geom.Grid, cells []geom.Cell) float64 {
		way := 0.0
		for _, c := range cells {
			p := g.Point(c)
			way += right*float64(p.Col)/float64(g.Width) + down*float64(p.Row)/float64(g.Height)
		}
		return math.Pow(rule*leaning, way/float64(len(cells)))
	}
}

// lying gives the odds to a piece that lies along a row.
func lying(odds float64) func(geom.Grid, []geom.Cell) float64 {
	return func(g geom.Grid, cells []geom.Cell) float64 {
		if g.Point(cells[0]).Row == g.Point(cells[len(cells)-1]).Row {
			return odds
		}
		return 1
	}
}
