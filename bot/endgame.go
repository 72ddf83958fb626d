package bot

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot/internal/endgame"
	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/odds"
)

// endgameBudget is the most layouts to take on, and the work to spend on them.
// The work grows faster than the effort, as the search does with the layouts,
// and stops at a second or two.
func endgameBudget(effort int) (layouts int, work int64) {
	return 24 + 2*effort, int64(200_000 * math.Pow(float64(min(effort, 100)), 1.5))
}

// solveEndgame returns the shot that minimises the expected shots, if few enough
// layouts are left to work it out.
func (e *expert) solveEndgame(ctx context.Context, chart *seabattle.Chart, survey *tactics.Survey, prior *odds.Prior) (seabattle.Coord, bool) {
	most, work := endgameBudget(e.effort)
	// The search knows only the plain answers.
	if !survey.MayBeEndgame(most) || e.variant.Rules().Answering != nil {
		return seabattle.Coord{}, false
	}
	layouts, err := odds.List(ctx, chart, most, e.options(prior, pilotWork*e.effort))
	if err != nil {
		return seabattle.Coord{}, false
	}
	cells := openCells(chart, layouts)
	if len(cells) > endgame.MaxCells {
		return seabattle.Coord{}, false
	}
	// Their order decides between shots that are as good.
	e.rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	problem := endgameOf(chart.Variant(), layouts, cells)
	problem.Work = work
	best, _, ok := problem.Solve(ctx)
	if !ok {
		return seabattle.Coord{}, false
	}
	return cells[best], true
}

// openCells lists the cells not yet fired at that hold a ship in some layout.
func openCells(chart *seabattle.Chart, layouts []odds.Layout) (cells []seabattle.Coord) {
	var listed cellSet
	for _, layout := range layouts {
		for _, piece := range layout.Pieces() {
			for _, at := range piece.Cells {
				if !listed.has(at) && !chart.At(at).Mark.Fired() {
					listed.add(at)
					cells = append(cells, at)
				}
			}
		}
	}
	return cells
}

func endgameOf(v *seabattle.Variant, layouts []odds.Layout, cells []seabattle.Coord) endgame.Problem {
	// Where ships stand apart, the hits around a sinking show the whole wreck.
	problem := endgame.Problem{OrderTells: v.Answers() != seabattle.ShowSunk && (v.Spacing() == seabattle.MayTouch || slices.ContainsFunc(v.Fleet(), mayBeConfused))}
	numbers := map[string]int{}
	number := func(answer string) int {
		if numbers[answer] == 0 {
			numbers[answer] = len(numbers) + 1
		}
		return numbers[answer]
	}
	for _, layout := range layouts {
		next := endgame.Layout{Chance: layout.Chance()}
		for _, piece := range layout.Pieces() {
			var ship endgame.Ship
			for _, at := range piece.Cells {
				if i := slices.Index(cells, at); i >= 0 {
					ship.Cells |= 1 << i
				}
			}
			ship.Needed = ship.Cells
			if vital, ok := v.VitalCell(piece); ok {
				problem.OrderTells, ship.Needed = true, 0
				if i := slices.Index(cells, vital); i >= 0 {
					ship.Needed = 1 << i
				}
			}
			if ship.Cells != 0 {
				hit, sunk := answers(v, piece)
				ship.Hit, ship.Sunk = number("hit "+hit), number("sunk "+sunk)
				next.Ships = append(next.Ships, ship)
			}
		}
		problem.Layouts = append(problem.Layouts, next)
	}
	return problem
}

// mayBeConfused reports whether hits side by side could be on two ships, or hits
// apart on one, even if the variant keeps ships apart.
func mayBeConfused(class seabattle.Class) bool {
	return class.MayTouch && class.Size > 1 || class.Shape == seabattle.Listed
}

// answers is what a hit and a sinking tell of a piece.
func answers(v *seabattle.Variant, piece seabattle.Piece) (hit, sunk string) {
	if class, _ := v.Class(piece.Class); class.Special() || v.Answers() == seabattle.NameHits {
		hit = piece.Class
	}
	switch v.Answers() {
	case seabattle.ShowSunk:
		return hit, fmt.Sprint(piece)
	case seabattle.NameSunk:
		return hit, piece.Class
	default: // no more than a hit does
		return hit, hit
	}
}
