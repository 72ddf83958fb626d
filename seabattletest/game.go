package seabattletest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

var players = []seabattle.Player{seabattle.First, seabattle.Second}

// modelled is a game beside a model of its two fleets.
type modelled struct {
	*seabattle.Game
	boards map[seabattle.Player]*seabattle.Board
	fleets map[seabattle.Player]*refmodel.Fleet
}

func (c checker) start(boards map[seabattle.Player]*seabattle.Board) (*modelled, error) {
	g, err := seabattle.NewGame(boards[seabattle.First], boards[seabattle.Second])
	if err != nil {
		return nil, err
	}
	m := &modelled{g, boards, map[seabattle.Player]*refmodel.Fleet{}}
	for _, p := range players {
		m.fleets[p] = c.Fleet(boards[p].Pieces())
	}
	return m, nil
}

func (c checker) startAtRandom() (*modelled, error) {
	first, firstErr := c.board()
	second, secondErr := c.board()
	if err := errors.Join(firstErr, secondErr); err != nil {
		return nil, err
	}
	return c.start(map[seabattle.Player]*seabattle.Board{seabattle.First: first, seabattle.Second: second})
}

func (g *modelled) over() bool {
	_, over := g.Outcome()
	return over
}

func (g *modelled) legal(m seabattle.Move) bool {
	turn := g.Turn()
	return refmodel.Legal(turn, m, g.fleets[turn.Player], g.fleets[turn.Player.Opponent()])
}

func (c checker) game() error {
	g, err := c.startAtRandom()
	if err != nil {
		return err
	}
	// Each shot uses up a cell, and earns at most a disclosure and a flight.
	cells := c.Rules.Width * c.Rules.Height
	for !g.over() {
		if g.MoveCount() > 6*cells {
			return errors.New("the game does not end")
		}
		if err := c.step(g, c.rng.IntN(cells) < 8); err != nil {
			return fmt.Errorf("move %d: %w", g.MoveCount()+1, err)
		}
	}
	if o, _ := g.Outcome(); o.Reason == seabattle.Void {
		return fmt.Errorf("the game is void: %s", o.Why)
	}
	for _, m := range []seabattle.Move{c.anyMove(seabattle.Turn{Player: seabattle.First, Action: seabattle.Shoot}), {Player: seabattle.Second, Action: seabattle.Resign}} {
		if _, err := g.try(m); err != nil {
			return err
		}
	}
	return errors.Join(g.checkViews(), g.checkCopies())
}

// step makes one move, after one that is probably illegal. Now and then it is thorough.
func (c checker) step(g *modelled, thorough bool) error {
	turn := g.Turn()
	view := g.View(turn.Player)
	if thorough || turn.Action != seabattle.Shoot {
		if got, want := view.Allowed(), refmodel.Allowed(turn, g.fleets[turn.Player], g.fleets[turn.Player.Opponent()]); !slices.Equal(got, want) {
			return fmt.Errorf("the view allows %v, and the model %v", got, want)
		}
		if err := g.checkViews(); err != nil {
			return err
		}
	}
	if thorough && c.rng.IntN(8) == 0 {
		if err := g.checkCopies(); err != nil {
			return err
		}
	}
	if _, err := g.try(c.anyMove(turn)); err != nil || g.Turn() != turn {
		return err
	}
	m, err := view.RandomMove(c.rng)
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

// try plays a move on the game and on the model, and compares what they make of it.
func (g *modelled) try(m seabattle.Move) ([]seabattle.Event, error) {
	before, legal := g.Clone(), g.legal(m)
	foreseen := g.View(m.Player).Check(m)
	report, err := g.Play(m)
	switch {
	case legal != (err == nil) || legal != (foreseen == nil):
		return nil, fmt.Errorf("%q: Check says %q and Play %q, but the model says legal: %t", m, fmt.Sprint(foreseen), fmt.Sprint(err), legal)
	case legal == g.Equal(before):
		return nil, fmt.Errorf("%q: a game must change exactly when a move is accepted", m)
	case !legal:
		return nil, nil
	}
	if again, err := before.Play(m); err != nil || !again.Equal(report) || !before.Equal(g.Game) {
		return nil, fmt.Errorf("%q gave %q, but %q on a clone, or another turn: a hook is not pure", m, report, again)
	}
	events := slices.Collect(report.Events())
	for _, e := range events {
		if err := g.follow(m, e); err != nil {
			return nil, err
		}
	}
	return events, g.checkEnd()
}

// follow lets an event happen to the model, and checks that it is true.
func (g *modelled) follow(m seabattle.Move, e seabattle.Event) error {
	want := e
	switch own, enemy := g.fleets[e.Player], g.fleets[e.Player.Opponent()]; e.Kind {
	case seabattle.Fired, seabattle.FiredBack:
		if enemy.Fired[e.Shot.At] {
			return fmt.Errorf("%v is fired at twice", e.Shot.At)
		}
		want.Shot = enemy.Fire(e.Shot.At)
	case seabattle.Disclosed:
		own.Disclosed[m.Cells[0]], want.Disclosure.At = true, m.Cells[0]
	case seabattle.Flew:
		want.Flight = own.Fly(e.Flight.Class, m.Cells)
	}
	if !reflect.DeepEqual(e, want) {
		return fmt.Errorf("the game says %#v, and the model %#v", e, want)
	}
	return nil
}

func (g *modelled) checkEnd() error {
	got, over := g.Outcome()
	first, second := g.fleets[seabattle.First].Afloat() > 0, g.fleets[seabattle.Second].Afloat() > 0
	want := seabattle.Outcome{Reason: seabattle.FleetSunk}
	switch {
	case over != (g.Turn() == seabattle.Turn{}):
		return fmt.Errorf("the turn is %+v, though over is %t", g.Turn(), over)
	case got.Reason == seabattle.Void, first && second && got.Reason != seabattle.FleetSunk:
		return nil
	case first && second:
		return errors.New("the game ended with both fleets afloat")
	case first:
		want.Winner = seabattle.First
	case second:
		want.Winner = seabattle.Second
	}
	if got != want {
		return fmt.Errorf("the outcome is %q, and the model's %q", got, want)
	}
	return nil
}

// checkViews holds each chart against the board that it is of.
func (g *modelled) checkViews() error {
	view := g.View(seabattle.Nobody)
	for _, owner := range players {
		fleet, chart := g.fleets[owner], view.ChartOf(owner)
		if view.ShipsLeft(owner) != fleet.Afloat() {
			return fmt.Errorf("%v has %d ships left, not %d", owner, fleet.Afloat(), view.ShipsLeft(owner))
		}
		own := g.View(owner).Grid(owner)
		for _, at := range refmodel.Cells(fleet.Rules) {
			if !isTrue(chart.At(at), fleet, at) || !isTrue(own.At(at), fleet, at) {
				return fmt.Errorf("%v's %v is %+v on the chart and %+v on the own grid, among %v", owner, at, chart.At(at), own.At(at), fleet.Pieces)
			}
		}
	}
	return nil
}

func isTrue(cell seabattle.Cell, fleet *refmodel.Fleet, at seabattle.Coord) bool {
	p, class := fleet.At(at)
	if cell.Mark.Fired() != fleet.Fired[at] || cell.Disclosed != (fleet.Disclosed[at] && !fleet.Fired[at]) {
		return false
	}
	switch cell.Mark {
	case seabattle.Unknown:
		return true
	case seabattle.Clear, seabattle.Missed, seabattle.Vacated:
		return p == nil
	}
	if p == nil || cell.Class != "" && cell.Class != class.Name || cell.Role.IsShip() != class.Role.IsShip() {
		return false
	}
	return cell.Mark != seabattle.Wrecked || len(fleet.Unhit(*p)) == 0
}

// checkCopies makes the game, its views and its charts again in every way there is.
func (g *modelled) checkCopies() error {
	var save bytes.Buffer
	if err := g.Save(&save); err != nil {
		return err
	}
	if loaded, err := seabattle.Load(&save, g.Variant()); err != nil || !loaded.Equal(g.Game) {
		return errors.Join(errors.New("the game does not load as it was saved"), err)
	}
	for _, p := range append([]seabattle.Player{seabattle.Nobody}, players...) {
		if err := survivesJSON(g.View(p), new(seabattle.View), (*seabattle.View).Equal); err != nil {
			return fmt.Errorf("the view of %v: %w", p, err)
		}
	}
	for _, p := range players {
		if err := survivesJSON(g.View(p).Chart(), new(seabattle.Chart), (*seabattle.Chart).Equal); err != nil {
			return fmt.Errorf("the chart of %v: %w", p, err)
		}
	}
	return nil
}

func survivesJSON[T, P any](value T, into P, equal func(P, T) bool) error {
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err == nil && !equal(into, value) {
		return errors.New("it comes back changed from JSON")
	}
	return err
}
