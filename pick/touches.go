package pick

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Touches lists the cells that a whole move, such as a typed one, would fire at, ask about or
// move a ship to. For an ability they are sorted row by row, and the error comes from
// View.Preview. For any other move it returns the move's own cells, without checking them.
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
