package bot

import (
	"context"
	"iter"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/internal/deadline"
	"github.com/seabattle/seabattle/internal/geom"
)

// previewer looks for the legal uses of one ability.
type previewer struct {
	*expert
	ctx     context.Context
	view    seabattle.View
	ability seabattle.Ability
	judge   *tactics.Judge
	sparing bool // see [tactics.Judge.Salvo]
	hookErr error
}

// uses yields some legal uses with their plans: on 10×10, all for the built-in rules
// that take one or two cells.
func (p *previewer) uses() iter.Seq2[seabattle.Move, seabattle.Plan] {
	return func(yield func(seabattle.Move, seabattle.Plan) bool) {
		least, most := p.ability.FewestCells(), p.mostCells()
		if most < least {
			return
		}
		if p.isFreelyAimed(most) {
			p.salvos(least, most, yield)
			return
		}
		for _, cells := range slices.Compact([]int{least, most}) {
			if !p.figures(cells, yield) {
				return
			}
		}
	}
}

// mostCells is the most that the player can pay for. It is -1 if they cannot pay for the use.
func (p *previewer) mostCells() int {
	store := p.view.Supply(p.view.Player())
	cells := p.ability.Cells
	for cells >= 0 && p.ability.CostOf(cells) > store {
		cells--
	}
	return cells
}

// isFreelyAimed reports whether the rule fires at the cells named, wherever they are.
// It tries cells from the two ends of the board.
func (p *previewer) isFreelyAimed(cells int) bool {
	switch p.ability.Rule.(type) {
	case seabattle.NamedCells:
		return true
	case seabattle.Pattern, seabattle.Scan, seabattle.Strafe, seabattle.Torpedo:
		return false
	}
	open := p.view.Allowed()
	if cells < 2 || cells > len(open) {
		return false
	}
	farApart := append(open[:cells-1], open[len(open)-1])
	_, plan, ok := p.preview(farApart)
	slices.SortFunc(plan.Fire, seabattle.Coord.Compare)
	return ok && slices.Equal(plan.Fire, farApart)
}

// salvos yields the best salvo of each size.
func (p *previewer) salvos(least, most int, yield func(seabattle.Move, seabattle.Plan) bool) {
	var cells []seabattle.Coord
	for c := range p.judge.Salvo(most, p.sparing, p.rng) {
		cells = append(cells, p.table.Coord(c))
		if deadline.Err(p.ctx) != nil {
			break
		}
	}
	for _, at := range p.view.Allowed() { // the rule may take more cells than are worth a shot
		if len(cells) < least && !slices.Contains(cells, at) {
			cells = append(cells, at)
		}
	}
	for n := len(cells); n >= least; n-- {
		move, plan, ok := p.preview(cells[:n:n])
		if ok && !yield(move, plan) {
			return
		}
	}
}

// figures yields uses of so many evenly spaced cells, and reports whether to go on.
// Cells that can be named together are taken to lie alike wherever they are named.
func (p *previewer) figures(cells int, yield func(seabattle.Move, seabattle.Plan) bool) bool {
	const mostPreviews = 1200
	firsts := p.rng.Perm(p.table.Size())
	shapes := p.shapes(cells)
	if cells == 0 {
		firsts = firsts[:1]
	}
	mostFirsts := mostPreviews * min(p.effort, effortPerRound) / max(1, len(shapes))
	for _, first := range firsts[:min(len(firsts), mostFirsts)] {
		for _, shape := range shapes {
			move, plan, ok := p.previewShape(p.table.Coord(geom.Cell(first)), shape)
			if ok && !yield(move, plan) {
				return false
			}
		}
		if p.hookErr != nil || deadline.Err(p.ctx) != nil {
			return false
		}
	}
	return true
}

// shapes lists some ways to name so many cells, as steps from the first.
func (p *previewer) shapes(cells int) [][]geom.Point {
	const mostShapes = 12
	if cells < 2 {
		return [][]geom.Point{make([]geom.Point, cells)}
	}
	var shapes [][]geom.Point
	try := func(first seabattle.Coord, shape []geom.Point) {
		if !slices.ContainsFunc(shapes, func(known []geom.Point) bool { return slices.Equal(known, shape) }) {
			if _, _, ok := p.previewShape(first, shape); ok {
				shapes = append(shapes, shape)
			}
		}
	}
	for _, first := range p.startingCells() {
		// Evenly spaced cells, by every step of up to a usual board's length.
		for c := range geom.Cell(p.table.Size()) {
			step := geom.Sub(p.table.Point(c), first)
			if max(step.Col, -step.Col, step.Row, -step.Row) < 10 {
				try(first, evenlySpaced(cells, step))
			}
		}
	}
	p.rng.Shuffle(len(shapes), func(i, j int) { shapes[i], shapes[j] = shapes[j], shapes[i] })
	return shapes[:min(len(shapes), mostShapes)]
}

// startingCells returns a random cell, and the ends of its column and its row.
func (p *previewer) startingCells() []seabattle.Coord {
	col := p.rng.IntN(p.table.Width)
	row := p.rng.IntN(p.table.Height)
	return []seabattle.Coord{
		{Col: col, Row: row},
		{Col: col, Row: 0},
		{Col: col, Row: p.table.Height - 1},
		{Col: 0, Row: row},
		{Col: p.table.Width - 1, Row: row},
	}
}

func evenlySpaced(cells int, step geom.Point) []geom.Point {
	shape := make([]geom.Point, cells)
	for i := range shape {
		shape[i] = geom.Point{Col: i * step.Col, Row: i * step.Row}
	}
	return shape
}

func (p *previewer) previewShape(first seabattle.Coord, shape []geom.Point) (seabattle.Move, seabattle.Plan, bool) {
	cells := make([]seabattle.Coord, len(shape))
	for i, step := range shape {
		cells[i] = geom.Add(first, step)
		if !p.table.Contains(geom.Point(cells[i])) {
			return seabattle.Move{}, seabattle.Plan{}, false
		}
	}
	return p.preview(cells)
}

func (p *previewer) preview(cells []seabattle.Coord) (seabattle.Move, seabattle.Plan, bool) {
	move := p.view.Turn().Use(p.ability.Name, cells...)
	plan, err := p.view.Preview(move)
	if p.hookErr == nil && hookFailed(err) {
		p.hookErr = err
	}
	return move, plan, err == nil
}
