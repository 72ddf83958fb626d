package pick

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Touches lists the cells to highlight for a whole move, such as a typed one or the result of
// [Choice.Move]. For an ability these are the cells that it would fire at or ask about, row by
// row, and the error comes from View.Preview. For any other move they are the move's own cells,
// and they are not checked.
func Touches(view seabattle.View, move seabattle.Move) ([]seabattle.Coord, error) {
	if move.Action != seabattle.Use {
		return slices.Clone(move.Cells), nil
	}
	plan, err := view.Preview(move)
	if err != nil {
		return nil, err
	}
	cells := plan.Fire
	for _, question := range plan.Ask {
		cells = append(cells, question.Cells...)
	}
	return slices.Compact(geom.Sorted(cells)), nil
}
