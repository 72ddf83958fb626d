package seabattletest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

func (c checker) game() error {
	g, err := c.startAtRandom()
	if err != nil {
		return err
	}
	for !g.over() {
		if g.MoveCount() > c.mostMoves() {
			return errors.New("the game does not end")
		}
		move := g.MoveCount() + 1
		err := c.step(g)
		if errors.Is(err, errVoid) {
			return err
		}
		if err != nil {
			return fmt.Errorf("move %d: %w", move, err)
		}
	}
	return c.checkFinished(g)
}

func (c checker) checkFinished(g *modelled) error {
	if err := g.checkNotVoid(); err != nil {
		return err
	}
	tooLate := []seabattle.Move{
		c.anyMove(seabattle.Turn{Player: seabattle.First, Action: seabattle.Shoot}),
		{Player: seabattle.Second, Action: seabattle.Resign},
	}
	for _, m := range tooLate {
		if _, err := g.try(m); err != nil {
			return err
		}
	}
	return errors.Join(g.checkViews(), g.checkCopies(c.rng), g.checkNotes(), g.checkSides(c.rng))
}

// step makes one move, after one that is probably illegal.
func (c checker) step(g *modelled) error {
	if err := c.checkPosition(g); err != nil {
		return err
	}
	turn := g.Turn()
	if _, err := g.try(c.anyMove(turn)); err != nil || g.Turn() != turn {
		return err
	}
	m, err := g.View(turn.Player).RandomMove(c.rng)
	if err != nil {
		return err
	}
	if m.Action == seabattle.Relocate && c.rng.IntN(3) == 0 {
		m.Cells = nil
	}
	if !g.legal(m) {
		return fmt.Errorf("the random move %q is illegal", m)
	}
	_, err = g.try(m)
	return err
}

// checkPosition checks the game between two moves. The slower a check, the less often it is made.
func (c checker) checkPosition(g *modelled) error {
	turn := g.Turn()
	thorough := c.timesPerBoard(8)
	if !thorough && turn.Action == seabattle.Shoot {
		return nil
	}
	own, enemy := g.fleetsOf(turn.Player)
	if got, want := g.View(turn.Player).Allowed(), refmodel.Allowed(turn, own, enemy); !slices.Equal(got, want) {
		return fmt.Errorf("the view allows %v, and the model %v", got, want)
	}
	if err := g.checkViews(); err != nil || !thorough {
		return err
	}
	if c.rng.IntN(4) == 0 {
		if err := g.checkNotes(); err != nil {
			return err
		}
	}
	if c.rng.IntN(16) == 0 {
		return g.checkCopies(c.rng)
	}
	return nil
}

// mostMoves bounds the length of a game. Each shot uses up a cell, and earns at
// most a disclosure and a flight.
func (c checker) mostMoves() int {
	most := 6 * c.Rules.Width * c.Rules.Height
	for _, a := range c.Rules.Abilities {
		most += 2 * a.Stock
	}
	return most
}
