package pick

import (
	"errors"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
)

// errCannotPick says why a cell is not one of Choice.Next.
func (c *Choice) errCannotPick(at seabattle.Coord) error {
	name := c.view.Variant().Scheme().Format(at)
	refusal := &seabattle.Error{Cells: []seabattle.Coord{at}, Ability: c.ability}
	gamesRefusal := c.checkMoveWith(at)
	switch {
	case c.isRepeated(at):
		refusal.Err = seabattle.ErrArgument
		refusal.Reason = "picked-twice"
		refusal.Detail = name + " is picked already"
	case gamesRefusal != nil:
		return gamesRefusal
	case c.ability == "":
		refusal.Err = seabattle.ErrShape
		refusal.Reason = "pick-shape"
		refusal.Detail = fmt.Sprintf("the ship cannot take %s together with the cells picked", name)
	case c.view.Chart().At(at).Mark.Fired():
		refusal.Err = seabattle.ErrAlreadyShot
		refusal.Detail = name + " has already been fired at"
	default:
		refusal.Err = seabattle.ErrAim
		refusal.Detail = fmt.Sprintf("%q cannot be aimed at %s", c.ability, name)
	}
	return refusal
}

// isRepeated ignores the cell that selects a ship, since the ship's new place may include it.
func (c *Choice) isRepeated(at seabattle.Coord) bool {
	picked := c.picked
	if c.view.Turn().MovesAnyShip() && len(picked) > 0 {
		picked = picked[1:]
	}
	return slices.Contains(picked, at)
}

// checkMoveWith returns the game's own error for a whole move that has the cell. The cell is
// repeated until the move has enough cells.
func (c *Choice) checkMoveWith(at seabattle.Coord) error {
	cells := c.with(at)
	for len(cells) < c.form.least(cells) {
		cells = append(cells, at)
	}
	err := c.view.Check(c.move(c.ability, cells))
	isAboutRepeats := errors.Is(err, seabattle.ErrShape) && len(cells) > len(c.picked)+1
	if isLegal(err) || isAboutRepeats {
		return nil
	}
	return err
}
