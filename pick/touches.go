package pick

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Touches lists the cells that a whole move, such as a typed one, would fire at, ask
// about or take. For an ability they are in reading order, and the error is that of
// View.Preview. For any other move they are the move's own cells, unchecked.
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
