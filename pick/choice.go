package pick

import (
	"errors"
	"fmt"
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

// Owner is the player on whose board the cells are picked: the enemy for shots and
// abilities, and the viewer for a disclosure or a ship that moves.
func (c *Choice) Owner() seabattle.Player {
	turn := c.view.Turn()
	if isViewersTurn(c.view) && turn.Action != seabattle.Shoot {
		return turn.Player
	}
	return c.view.Player().Opponent()
}

// Abilities lists the abilities that the player has left and can pay for in this turn.
func (c *Choice) Abilities() []seabattle.Ability {
	cannotUse := func(a seabattle.Ability) bool { return c.checkUse(a.Name) != nil }
	return slices.DeleteFunc(c.view.Abilities(c.view.Player()), cannotUse)
}

// Ability returns the name of the chosen ability, or "" if none is chosen.
func (c *Choice) Ability() string { return c.ability }

// Use chooses an ability. With "" it chooses a move with no ability. It clears the picked
// cells.
func (c *Choice) Use(ability string) error {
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
func (c *Choice) Picked() []seabattle.Coord { return slices.Clone(c.picked) }

// Next lists, row by row, the cells that may be picked next: those that can still lead to a
// legal move. When a ship moves after a hit, each new cell must be next to an earlier one.
//
// With a rule of your own, Next tests a cell by trying moves. If there are too many moves to
// try, it lists the cell.
func (c *Choice) Next() []seabattle.Coord {
	if len(c.picked) >= c.form.most(c.picked) {
		return nil
	}
	leadsNowhere := func(at seabattle.Coord) bool { return !c.leadsToMove(at) }
	return slices.DeleteFunc(c.form.candidates(c.picked), leadsNowhere)
}

// Pick adds a cell. If it is not one of [Choice.Next], the error says why.
func (c *Choice) Pick(at seabattle.Coord) error {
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

// Unpick removes a picked cell, and any later cells that are not valid without it.
func (c *Choice) Unpick(at seabattle.Coord) {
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

// Toggle handles a click on a cell: it picks the cell, or unpicks it if it is picked.
func (c *Choice) Toggle(at seabattle.Coord) error {
	if slices.Contains(c.picked, at) && !c.canPick(at) {
		c.Unpick(at)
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

// Touches calls the function [Touches] on the move chosen so far. If you pass the cell under
// the cursor, and that cell may be picked, the move includes it. For an ability that still
// needs more cells, it lists only the picked cells.
func (c *Choice) Touches(cursor ...seabattle.Coord) []seabattle.Coord {
	trial := *c
	for _, at := range cursor {
		if trial.canPick(at) {
			trial.picked = trial.with(at)
		}
	}
	cells, err := Touches(c.view, trial.move(c.ability, trial.picked))
	if err != nil {
		return trial.Picked()
	}
	return cells
}

// Move returns the move chosen so far, and whether it is legal. Some moves are legal before
// they are [Choice.Done]: a ship may stay, and some abilities may take fewer cells than their
// maximum. Show a button that sends such a move.
func (c *Choice) Move() (move seabattle.Move, ok bool) {
	move = c.move(c.ability, c.Picked())
	return move, c.isLegal(c.picked)
}

// Done reports whether the player has finished a legal move, so that it can be played
// at once: there is nothing more to pick, or they pressed a [Send] key.
func (c *Choice) Done() bool {
	if !c.isLegal(c.picked) {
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

// errCannotPick prefers the words of the game itself, for a whole move with the cell in it.
func (c *Choice) errCannotPick(at seabattle.Coord) error {
	cells := c.with(at)
	for len(cells) < c.form.least(cells) {
		cells = append(cells, at)
	}
	err := c.view.Check(c.move(c.ability, cells))
	isAboutPadding := errors.Is(err, seabattle.ErrShape) && len(cells) > len(c.picked)+1
	if !isLegal(err) && !isAboutPadding {
		return err
	}
	name := c.view.Variant().Scheme().Format(at)
	refusal := &seabattle.Error{Cells: []seabattle.Coord{at}, Ability: c.ability}
	switch {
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
