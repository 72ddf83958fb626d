package seabattletest

import (
	"errors"
	"fmt"
	"reflect"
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
	probe := c.anyMove(turn)
	if turn.MovesAnyShip() && c.rng.IntN(4) > 0 {
		probe = c.anyShipMove(turn, g.fleets[turn.Player].Pieces)
	}
	if _, err := g.try(probe); err != nil || g.Turn() != turn {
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
	if turn.MovesAnyShip() {
		piece := own.Pieces[c.rng.IntN(len(own.Pieces))]
		if err := checkDestinations(g.View(turn.Player), own, piece); err != nil {
			return err
		}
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

// checkDestinations compares where the view lets a piece go with every place that the model allows.
func checkDestinations(view seabattle.View, own *refmodel.Fleet, piece seabattle.Piece) error {
	from := piece.Cells[len(piece.Cells)-1]
	forms := own.Variant.Orientations(piece.Class)
	if forms == nil { // it is Joined, and only its present shape is offered
		first := piece.Cells[0]
		form := refmodel.Shifted(piece.Cells, seabattle.Coord{Col: -first.Col, Row: -first.Row})
		forms = append(forms, form)
	}
	var want [][]seabattle.Coord
	for _, form := range forms {
		for _, step := range refmodel.Cells(own.Rules) {
			if to := refmodel.Shifted(form, step); own.MayMove(from, to) {
				want = append(want, to)
			}
		}
	}
	got := slices.SortedFunc(view.Destinations(from), comparePlaces)
	slices.SortFunc(want, comparePlaces)
	if !reflect.DeepEqual(got, want) {
		return fmt.Errorf("the view lets %v go to %v, and the model to %v", piece, got, want)
	}
	return nil
}

func comparePlaces(a, b []seabattle.Coord) int {
	return slices.CompareFunc(a, b, seabattle.Coord.Compare)
}

// mostMoves bounds the length of a game. Each shot uses up a cell, and earns at
// most a disclosure and a flight. Each use takes from a stock, and may move a ship.
// Before each of those, a player may let turns go by until a shot is saved up.
func (c checker) mostMoves() int {
	most := 6 * c.Rules.Width * c.Rules.Height
	for _, a := range c.Rules.Abilities {
		most += 4 * a.Stock
	}
	supply := c.Rules.Supply
	if supply.PerTurn == 0 {
		return most + 2 // a player who lets a turn go by makes no more moves
	}
	turnsToSave := (supply.Shot + supply.PerTurn - 1) / supply.PerTurn
	return most * (1 + turnsToSave)
}
