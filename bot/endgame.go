package bot

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot/internal/endgame"
	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/internal/geom"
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
func (e *expert) solveEndgame(
	ctx context.Context, chart *seabattle.Chart, survey *tactics.Survey, prior *odds.Prior,
) (seabattle.Coord, bool) {
	most, work := endgameBudget(e.effort)
	// The search knows only the plain answers.
	if !survey.MayBeEndgame(most) || e.variant.Rules().Answering != nil {
		return seabattle.Coord{}, false
	}
	layouts, err := odds.List(ctx, chart, most, e.options(prior, briefWork*e.effort))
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
	var listed geom.Set
	for _, layout := range layouts {
		for _, piece := range layout.Pieces() {
			for _, at := range piece.Cells {
				if !chart.At(at).Mark.Fired() && listed.Add(geom.Point(at)) {
					cells = append(cells, at)
				}
			}
		}
	}
	return cells
}

func endgameOf(v *seabattle.Variant, layouts []odds.Layout, cells []seabattle.Coord) endgame.Problem {
	// Where ships stand apart, the hits around a sinking show the whole wreck.
	ambiguous := v.Spacing() == seabattle.MayTouch || slices.ContainsFunc(v.Fleet(), mayBeConfused)
	problem := endgame.Problem{OrderTells: ambiguous && v.Answers() != seabattle.ShowSunk}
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
			ship := endgame.Ship{Cells: bitsOf(cells, piece.Cells...)}
			ship.Needed = ship.Cells
			if vital, ok := v.VitalCell(piece); ok {
				problem.OrderTells = true
				ship.Needed = bitsOf(cells, vital)
			}
			if ship.Cells != 0 {
				hit, sunk := answers(v, piece)
				ship.Hit = number("hit " + hit)
				ship.Sunk = number("sunk " + sunk)
				next.Ships = append(next.Ships, ship)
			}
		}
		problem.Layouts = append(problem.Layouts, next)
	}
	return problem
}

// bitsOf has bit i set if all[i] is one of some.
func bitsOf(all []seabattle.Coord, some ...seabattle.Coord) (set uint64) {
	for _, at := range some {
		if i := slices.Index(all, at); i >= 0 {
			set |= 1 << i
		}
	}
	return set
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
