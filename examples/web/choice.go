package main

import (
	"net/http"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/pick"
	"github.com/seabattle/seabattle/room"
)

// A choice is a pick.Choice spelt out for the page. The server keeps none: the
// page sends the state back with its next step.
type choice struct {
	State   string            `json:"state"`
	Ability string            `json:"ability"`
	Usable  []string          `json:"usable,omitempty"` // the abilities that may be chosen
	Picked  []seabattle.Coord `json:"picked,omitempty"`
	Next    []seabattle.Coord `json:"next,omitempty"`
	Touches []seabattle.Coord `json:"touches,omitempty"`
	Asks    bool              `json:"asks,omitzero"` // about those cells, and does not fire
	Move    *move             `json:"move,omitzero"` // if it is legal as it stands
	Done    bool              `json:"done,omitzero"`
}

func describeChoice(c *pick.Choice, view seabattle.View) *choice {
	described := &choice{
		State:   c.String(),
		Ability: c.Ability(),
		Picked:  c.Picked(),
		Next:    c.Next(),
		Done:    c.Done(),
	}
	for _, ability := range c.Abilities() {
		described.Usable = append(described.Usable, ability.Name)
	}
	mv, err := c.Move()
	if err != nil {
		return described
	}
	described.Move = &move{Action: mv.Action, Cells: mv.Cells, Seq: mv.Seq, Ability: mv.Ability}
	if plan, err := view.Preview(mv); err == nil { // only an ability has a plan
		described.Touches, _ = pick.Touches(view, mv) // it fails only if Preview does
		described.Asks = len(plan.Fire) == 0
	}
	return described
}

// A choiceStep changes a choice. It plays nothing.
type choiceStep struct {
	State string           `json:"state"`
	Use   *string          `json:"use,omitzero"` // an ability, or "" for the turn's own move
	Click *seabattle.Coord `json:"click,omitzero"`
}

func choose(r request, step choiceStep) error {
	seen := r.snapshot()
	switch {
	case seen.Seat == room.NoSeat:
		return &seabattle.Error{Err: room.ErrSpectator}
	case seen.Board != nil:
		return &seabattle.Error{Err: room.ErrNotBegun}
	}
	c := pick.NewChoice(seen.View)
	if err := c.Apply(step.State); err != nil {
		return err
	}
	if err := step.apply(c); err != nil {
		return err
	}
	return r.reply(http.StatusOK, describeChoice(c, seen.View))
}

func (step choiceStep) apply(c *pick.Choice) error {
	switch {
	case step.Use != nil:
		return c.Use(*step.Use)
	case step.Click == nil:
		return nil
	case aimsAgain(c, *step.Click):
		if err := c.Use(c.Ability()); err != nil {
			return err
		}
	}
	return c.Toggle(*step.Click)
}

// aimsAgain reports whether a click starts a new aim. That is quicker than to take
// back the one or two cells of a finished one.
func aimsAgain(c *pick.Choice, at seabattle.Coord) bool {
	isShortAim := c.Ability() != "" && len(c.Picked()) <= 2
	return isShortAim && c.Done() && !slices.Contains(c.Picked(), at)
}
