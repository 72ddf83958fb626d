package pick

import (
	"errors"
	"slices"

	"github.com/seabattle/seabattle"
)

// Choice is the move that a player is choosing. Make a new one for each view. If it is not the
// turn of the view's player, nothing can be picked.
type Choice struct {
	view      seabattle.View
	all       []seabattle.Ability // the variant's, copied once, since a copy goes through JSON
	ability   string
	form      form
	picked    []seabattle.Coord
	menu      menu
	confirmed bool // the player has pressed the key that sends the move as it is
}

// NewChoice starts choosing the next move of the view's player.
func NewChoice(view seabattle.View) *Choice {
	return &Choice{view: view, all: view.Variant().Abilities(), form: turnForm(view)}
}

func (c *Choice) orEmpty() *Choice {
	if c.usable() != nil {
		return NewChoice(seabattle.View{})
	}
	return c
}

func (c *Choice) usable() error {
	if c == nil || c.view.Variant().Width() == 0 {
		const detail = "the choice or its view is nil or zero: get one from NewChoice, with the view of a game"
		return &seabattle.Error{Err: seabattle.ErrArgument, Detail: detail}
	}
	return nil
}

// Owner is the player on whose board the cells are picked: the enemy for shots and
// abilities, and the viewer for a disclosure or a ship that moves.
func (c *Choice) Owner() seabattle.Player {
	c = c.orEmpty()
	turn := c.view.Turn()
	if isViewersTurn(c.view) && turn.Action != seabattle.Shoot {
		return turn.Player
	}
	return c.view.Player().Opponent()
}

// Abilities lists the abilities that the player has left and can pay for in this turn.
func (c *Choice) Abilities() []seabattle.Ability {
	c = c.orEmpty()
	cannotUse := func(a seabattle.Ability) bool { return c.checkUse(a.Name) != nil }
	return slices.DeleteFunc(c.view.Abilities(c.view.Player()), cannotUse)
}

// Ability returns the name of the chosen ability, or "" if none is chosen.
func (c *Choice) Ability() string { return c.orEmpty().ability }

// Use chooses an ability. With "" it chooses a move with no ability. It clears the picked
// cells.
func (c *Choice) Use(ability string) error {
	if err := c.usable(); err != nil {
		return err
	}
	if ability == "" {
		*c = Choice{view: c.view, all: c.all, form: turnForm(c.view)}
		return nil
	}
	if err := c.checkUse(ability); err != nil {
		return err
	}
	a, _ := c.findAbility(ability)
	*c = Choice{view: c.view, all: c.all, ability: ability, form: abilityForm(c.view, a)}
	return nil
}

// checkUse is an error if the ability cannot be used now, wherever it is aimed.
func (c *Choice) checkUse(ability string) error {
	a, _ := c.findAbility(ability)
	use := c.move(ability, make([]seabattle.Coord, a.FewestCells()))
	err := c.view.Check(use)
	if isLegal(err) || len(use.Cells) > 0 && errors.Is(err, seabattle.ErrAim) {
		return nil
	}
	return err
}

func (c *Choice) findAbility(name string) (seabattle.Ability, int) {
	for i, a := range c.all {
		if a.Name == name {
			return a, i
		}
	}
	return seabattle.Ability{}, -1
}

// Picked lists the cells picked so far, in order. If the player may move any ship, the first
// cell selects the ship, and the other cells are its new place.
func (c *Choice) Picked() []seabattle.Coord { return slices.Clone(c.orEmpty().picked) }

// Next lists, row by row, the cells that may be picked next: those that can still lead to a
// legal move. When a ship moves after a hit, each new cell must be next to an earlier one.
//
// With a rule of your own, Next tests a cell by trying moves. If there are too many moves to
// try, it lists the cell.
func (c *Choice) Next() []seabattle.Coord {
	c = c.orEmpty()
	if len(c.picked) >= c.form.most(c.picked) {
		return nil
	}
	leadsNowhere := func(at seabattle.Coord) bool { return !c.leadsToMove(at) }
	return slices.DeleteFunc(c.form.candidates(c.picked), leadsNowhere)
}

// Pick adds a cell. If it is not one of [Choice.Next], the error says why.
func (c *Choice) Pick(at seabattle.Coord) error {
	if err := c.usable(); err != nil {
		return err
	}
	if !c.canPick(at) {
		return c.errCannotPick(at)
	}
	c.setPicked(c.with(at))
	return nil
}

func (c *Choice) canPick(at seabattle.Coord) bool {
	hasRoom := len(c.picked) < c.form.most(c.picked)
	return hasRoom && slices.Contains(c.form.candidates(c.picked), at) && c.leadsToMove(at)
}

// unpick removes a picked cell, and any later cells that are not valid without it.
func (c *Choice) unpick(at seabattle.Coord) {
	for i, picked := range slices.Backward(c.picked) {
		if picked != at {
			continue
		}
		later := c.picked[i+1:]
		c.setPicked(slices.Clone(c.picked[:i]))
		for _, cell := range later {
			if c.canPick(cell) && !c.choosesShip() {
				c.setPicked(c.with(cell))
			}
		}
		return
	}
}

// choosesShip reports whether the next cell says which ship is to move.
func (c *Choice) choosesShip() bool { return c.view.Turn().MovesAnyShip() && len(c.picked) == 0 }

// Toggle handles a click on a cell: it picks the cell. If the cell is picked already, Toggle
// removes it, and any later cells that are not valid without it.
func (c *Choice) Toggle(at seabattle.Coord) error {
	if slices.Contains(c.Picked(), at) && !c.canPick(at) {
		c.unpick(at)
		return nil
	}
	return c.Pick(at)
}

func (c *Choice) setPicked(cells []seabattle.Coord) {
	c.picked = cells
	c.menu = menu{}
	c.confirmed = false
}

// with returns the cells picked and one more.
func (c *Choice) with(at seabattle.Coord) []seabattle.Coord { return append(slices.Clip(c.picked), at) }

// Preview lists the cells to highlight while the cursor is on a cell. They are the [Touches] of
// the move chosen so far, with the cursor's cell added if it may be picked. For an ability that
// still needs more cells, they are only the cells of that move.
func (c *Choice) Preview(cursor seabattle.Coord) []seabattle.Coord {
	c = c.orEmpty()
	cells := c.Picked()
	if c.canPick(cursor) {
		cells = append(cells, cursor)
	}
	touched, err := Touches(c.view, c.move(c.ability, cells))
	if err != nil {
		return cells
	}
	return touched
}

// Move returns the move chosen so far, or an error that says why it is not legal yet. Some
// moves are legal before they are [Choice.Done]: a ship may stay, and some abilities may take
// fewer cells than their maximum. Show a button that sends such a move.
func (c *Choice) Move() (seabattle.Move, error) {
	if err := c.usable(); err != nil {
		return seabattle.Move{}, err
	}
	move := c.move(c.ability, c.Picked())
	if err := c.view.Check(move); !isLegal(err) {
		return seabattle.Move{}, err
	}
	return move, nil
}

// Done reports whether the player has finished a legal move, so that it can be played
// at once: there is nothing more to pick, or they pressed a [SendKey].
func (c *Choice) Done() bool {
	if _, err := c.Move(); err != nil {
		return false
	}
	hasChosen := len(c.picked) > 0 || c.ability != ""
	return c.confirmed || hasChosen && len(c.Next()) == 0
}

func (c *Choice) move(ability string, cells []seabattle.Coord) seabattle.Move {
	move := c.view.Turn().Move(cells...)
	if ability != "" {
		move = c.view.Turn().Use(ability, cells...)
	}
	move.Player = c.view.Player() // so that Check says when it is not their turn
	return move
}

func (c *Choice) isLegal(cells []seabattle.Coord) bool {
	return isLegal(c.view.Check(c.move(c.ability, cells)))
}

// isLegal takes the result of View.Check. A view without the code of a custom rule
// cannot tell, and leaves that to the referee.
func isLegal(err error) bool { return err == nil || errors.Is(err, seabattle.ErrCustomRule) }
