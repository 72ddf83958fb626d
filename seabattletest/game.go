package seabattletest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

var players = []seabattle.Player{seabattle.First, seabattle.Second}

var errVoid = errors.New("the game is void")

// modelled is a game beside a model of its two fleets, which follows what the
// game says and checks that it is true.
type modelled struct {
	*seabattle.Game
	boards map[seabattle.Player]*seabattle.Board
	fleets map[seabattle.Player]*refmodel.Fleet
	// referee plays the same game by itself. It is nil if it cannot run a hook.
	referee *refmodel.Game
	moves   []seabattle.Move
}

func (c checker) start(boards map[seabattle.Player]*seabattle.Board) (*modelled, error) {
	g, err := seabattle.NewGame(boards[seabattle.First], boards[seabattle.Second])
	if err != nil {
		return nil, err
	}
	m := &modelled{Game: g, boards: boards, fleets: map[seabattle.Player]*refmodel.Fleet{}}
	for _, p := range players {
		m.fleets[p] = c.For(p).Fleet(boards[p].Pieces())
	}
	if refmodel.Knows(c.Rules) {
		m.referee = refmodel.NewGame(boards[seabattle.First], boards[seabattle.Second])
	}
	return m, nil
}

func (c checker) startAtRandom() (*modelled, error) {
	first, firstErr := c.of(seabattle.First).board()
	second, secondErr := c.of(seabattle.Second).board()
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
	if g.referee != nil {
		return g.referee.Legal(m)
	}
	turn := g.Turn()
	legal := refmodel.Legal(turn, m, g.fleets[turn.Player], g.fleets[turn.Player.Opponent()])
	if legal && m.Action == seabattle.Use {
		_, err := g.View(seabattle.Nobody).Preview(m)
		return !errors.Is(err, seabattle.ErrAim)
	}
	return legal
}

func (c checker) game() error {
	g, err := c.startAtRandom()
	if err != nil {
		return err
	}
	// Each shot uses up a cell, and earns at most a disclosure and a flight.
	cells := c.Rules.Width * c.Rules.Height
	most := 6 * cells
	for _, a := range c.Rules.Abilities {
		most += 2 * a.Stock
	}
	for !g.over() {
		if g.MoveCount() > most {
			return errors.New("the game does not end")
		}
		move := g.MoveCount() + 1
		if err := c.step(g, c.rng.IntN(cells) < 8); err != nil {
			if errors.Is(err, errVoid) {
				return err
			}
			return fmt.Errorf("move %d: %w", move, err)
		}
	}
	if o, _ := g.Outcome(); o.Reason == seabattle.Void {
		return fmt.Errorf("%w: %s", errVoid, o.Why)
	}
	for _, m := range []seabattle.Move{c.anyMove(seabattle.Turn{Player: seabattle.First, Action: seabattle.Shoot}), {Player: seabattle.Second, Action: seabattle.Resign}} {
		if _, err := g.try(m); err != nil {
			return err
		}
	}
	return errors.Join(g.checkViews(), g.checkCopies(c.rng), g.checkNotes(), g.checkSides(c.rng))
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
	if thorough && c.rng.IntN(4) == 0 {
		if err := g.checkNotes(); err != nil {
			return err
		}
	}
	if thorough && c.rng.IntN(16) == 0 {
		if err := g.checkCopies(c.rng); err != nil {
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
	if o, _ := g.Outcome(); err == nil && o.Reason == seabattle.Void {
		return nil, fmt.Errorf("%w: %s", errVoid, o.Why)
	}
	switch {
	case legal != (err == nil) || legal != (foreseen == nil):
		return nil, fmt.Errorf("%q: Check says %q and Play %q, but the model says legal: %t", m, fmt.Sprint(foreseen), fmt.Sprint(err), legal)
	case legal == g.Equal(before):
		return nil, fmt.Errorf("%q: a game must change exactly when a move is accepted", m)
	case !legal:
		return nil, nil
	}
	g.moves = append(g.moves, m)
	events := slices.Collect(report.Events())
	var previewErr error
	if m.Action == seabattle.Use {
		previewErr = checkPreview(before.View(seabattle.Nobody), m, events)
	}
	if again, err := before.Play(m); err != nil || !again.Equal(report) || !before.Equal(g.Game) {
		return nil, fmt.Errorf("%q gave %q, but %q on a clone, or another turn: a hook is not pure", m, report, again)
	}
	if err := cmp.Or(g.follow(m, events), previewErr, g.checkReferee(m, events), g.checkEnd()); err != nil {
		return nil, fmt.Errorf("%q: %w", m, err)
	}
	return events, nil
}

// follow lets a move's events happen to the model, and checks that they are true.
func (g *modelled) follow(m seabattle.Move, events []seabattle.Event) error {
	unannounced := map[string]int{} // ships that withheld shots have sunk
	for _, e := range events {
		want := e
		switch own, enemy := g.fleets[e.Player], g.fleets[e.Player.Opponent()]; e.Kind {
		case seabattle.Fired, seabattle.FiredBack:
			if !enemy.Open(e.Shot.At) {
				return fmt.Errorf("%v is fired at, though it is land or was fired at before", e.Shot.At)
			}
			_, class := enemy.At(e.Shot.At)
			want.Shot = enemy.Fire(e.Shot.At)
			if e.Shot.Result == seabattle.Withheld && e.Kind == seabattle.Fired && enemy.Rules.Answering != nil && !refmodel.Special(class) {
				if want.Shot.Result == seabattle.Sunk {
					unannounced[class.Name]++
				}
				want.Shot = seabattle.Shot{At: e.Shot.At, Result: seabattle.Withheld}
			}
		case seabattle.Disclosed:
			own.Disclosed[m.Cells[0]], want.Disclosure.At = true, m.Cells[0]
		case seabattle.Flew:
			want.Flight = own.Fly(e.Flight.Class, m.Cells)
		case seabattle.Used:
			own.Used[m.Ability]++
			want.Ability, want.Cells = m.Ability, append([]seabattle.Coord(nil), m.Cells...)
		case seabattle.Counted:
			want.Reading, _ = enemy.Ask(e.Reading.Question)
			want.Reading.Miss = e.Reading.Miss
		case seabattle.Sank:
			unannounced[e.Class]--
		case seabattle.MissedTurn, seabattle.Ended:
		default:
			return fmt.Errorf("there is no event of the kind %v", e.Kind)
		}
		if !reflect.DeepEqual(e, want) {
			return fmt.Errorf("the game says %#v, and the model %#v", e, want)
		}
	}
	for _, class := range slices.Sorted(maps.Keys(unannounced)) {
		if unannounced[class] != 0 {
			return fmt.Errorf("%v does not announce exactly the sinkings of %q", events, class)
		}
	}
	return nil
}

// checkPreview holds the events of a use against what its preview promised.
func checkPreview(before seabattle.View, m seabattle.Move, events []seabattle.Event) error {
	plan, err := before.Preview(m)
	if err != nil {
		return fmt.Errorf("it has no preview: %w", err)
	}
	var fired []seabattle.Coord
	for _, e := range events {
		switch {
		case e.Kind == seabattle.Fired:
			if fired = append(fired, e.Shot.At); plan.UntilHit && e.Shot.Result != seabattle.Miss {
				plan.Fire = plan.Fire[:slices.Index(plan.Fire, e.Shot.At)+1]
			}
		case e.Kind == seabattle.Counted && e.Reading.Miss == nil && len(plan.Ask) > 0 && reflect.DeepEqual(e.Reading.Question, plan.Ask[0]):
			plan.Ask = plan.Ask[1:]
		}
	}
	if !slices.Equal(fired, plan.Fire) || len(plan.Ask) > 0 {
		return fmt.Errorf("%v is not what the preview shows, %+v: a hook may not be pure", events, plan)
	}
	return nil
}

// checkReferee lets the model play the move by itself, if it can.
func (g *modelled) checkReferee(m seabattle.Move, events []seabattle.Event) error {
	if g.referee == nil {
		return nil
	}
	if want, _ := g.referee.Play(m); !reflect.DeepEqual(events, want) || g.Turn() != g.referee.Next {
		return fmt.Errorf("the game says %v and awaits %+v, but the model says %v and awaits %+v", events, g.Turn(), want, g.referee.Next)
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
	case first && second && got.Reason != seabattle.FleetSunk:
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
