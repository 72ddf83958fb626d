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

// chooseAbility returns the best use of an ability, if it is clearly better than
// the turn's shots. It knows an ability only by its previews, so it can use any.
func (e *expert) chooseAbility(
	ctx context.Context, view seabattle.View, judge *tactics.Judge, shots []seabattle.Coord,
) (use seabattle.Move, ok bool, err error) {
	// One that gains less is kept for later, when ships are fewer and harder to find.
	const margin = 1.5
	usual := judge.Fire(shots, false)
	hit := judge.HitChance(shots[0])
	perNat := 0.0  // the shots that a unit of information saves
	if hit < 0.5 { // a question cannot beat a shot that is likely to hit
		perNat = usual / max(judge.Tells(shots), 1e-9)
	}
	switch view.Variant().Rules().Turns.(type) {
	case nil, seabattle.AgainAfterHit:
		usual /= max(1-hit, 1e-9) // a hit keeps the turn, and an ability ends it
	}
	best := margin * usual
	for _, ability := range view.Abilities(view.Player()) {
		p := previewer{ctx: ctx, view: view, ability: ability, expert: e}
		for move, plan := range p.uses() {
			worth := judge.Fire(plan.Fire, plan.UntilHit) + perNat*judge.Ask(plan.Ask)
			if worth > max(best, 0) {
				best = worth
				use, ok = move, true
			}
		}
		if p.hookErr != nil {
			return seabattle.Move{}, false, p.hookErr
		}
	}
	return use, ok, nil
}

// previewer looks for the legal uses of one ability.
type previewer struct {
	*expert
	ctx     context.Context
	view    seabattle.View
	ability seabattle.Ability
	hookErr error
}

// uses yields some legal uses with their plans: on 10×10, all for the built-in rules.
// Cells that can be named together are taken to lie alike wherever they are named.
func (p *previewer) uses() iter.Seq2[seabattle.Move, seabattle.Plan] {
	return func(yield func(seabattle.Move, seabattle.Plan) bool) {
		const mostPreviews = 1200
		firsts := p.rng.Perm(p.table.Size())
		shapes := p.shapes()
		if p.ability.Cells == 0 {
			firsts = firsts[:1]
		}
		mostFirsts := mostPreviews * min(p.effort, effortPerRound) / max(1, len(shapes))
		for _, first := range firsts[:min(len(firsts), mostFirsts)] {
			for _, shape := range shapes {
				move, plan, ok := p.preview(p.table.Coord(geom.Cell(first)), shape)
				if ok && !yield(move, plan) {
					return
				}
			}
			if p.hookErr != nil || deadline.Err(p.ctx) != nil {
				return
			}
		}
	}
}

// shapes lists some ways to name the ability's cells, as steps from the first.
func (p *previewer) shapes() [][]geom.Point {
	const mostShapes = 12
	if p.ability.Cells < 2 {
		return [][]geom.Point{make([]geom.Point, p.ability.Cells)}
	}
	var shapes [][]geom.Point
	try := func(first seabattle.Coord, shape []geom.Point) {
		if !slices.ContainsFunc(shapes, func(known []geom.Point) bool { return slices.Equal(known, shape) }) {
			if _, _, ok := p.preview(first, shape); ok {
				shapes = append(shapes, shape)
			}
		}
	}
	for _, first := range p.startingCells() {
		// Evenly spaced cells, by every step of up to a usual board's length.
		for c := range geom.Cell(p.table.Size()) {
			step := geom.Sub(p.table.Point(c), first)
			if max(step.Col, -step.Col, step.Row, -step.Row) < 10 {
				try(first, evenlySpaced(p.ability.Cells, step))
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

func (p *previewer) preview(first seabattle.Coord, shape []geom.Point) (seabattle.Move, seabattle.Plan, bool) {
	cells := make([]seabattle.Coord, len(shape))
	for i, step := range shape {
		cells[i] = geom.Add(first, step)
		if !p.table.Contains(geom.Point(cells[i])) {
			return seabattle.Move{}, seabattle.Plan{}, false
		}
	}
	move := p.view.Turn().Use(p.ability.Name, cells...)
	plan, err := p.view.Preview(move)
	if p.hookErr == nil && hookFailed(err) {
		p.hookErr = err
	}
	return move, plan, err == nil
}
