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
	m.followTurns()
	if err := m.checkNotVoid(); err != nil {
		return nil, err
	}
	return m, cmp.Or(m.checkReferee(slices.Collect(g.Events())), m.checkStanding())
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
	own, enemy := g.fleetsOf(turn.Player)
	legal := refmodel.Legal(turn, m, own, enemy)
	if legal && m.Action == seabattle.Use {
		_, err := g.View(seabattle.Nobody).Preview(m)
		return !errors.Is(err, seabattle.ErrAim)
	}
	return legal
}

// try plays a move on the game and on the model, and compares what they make of it.
func (g *modelled) try(m seabattle.Move) ([]seabattle.Event, error) {
	before := g.Clone()
	legal := g.legal(m)
	foreseen := g.View(m.Player).Check(m)
	report, err := g.Play(m)
	if void := g.checkNotVoid(); err == nil && void != nil {
		return nil, void
	}
	switch {
	case legal != (err == nil) || legal != (foreseen == nil):
		return nil, fmt.Errorf("%q: Check says %q and Play %q, but the model says legal: %t",
			m, fmt.Sprint(foreseen), fmt.Sprint(err), legal)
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
	if g.referee != nil {
		g.referee.Play(m)
	}
	if err := cmp.Or(g.follow(m, events), previewErr, g.checkReferee(events), g.checkStanding()); err != nil {
		return nil, fmt.Errorf("%q: %w", m, err)
	}
	return events, nil
}

// follow lets a move's events happen to the model, and checks that they are true.
func (g *modelled) follow(m seabattle.Move, events []seabattle.Event) error {
	g.fleets[m.Player].Pay(m)
	unannounced := map[string]int{} // ships that withheld shots have sunk
	for _, e := range events {
		want := e
		own, enemy := g.fleetsOf(e.Player)
		switch e.Kind {
		case seabattle.Fired, seabattle.FiredBack:
			if !enemy.Open(e.Shot.At) {
				return fmt.Errorf("%v is fired at, though it is land or was fired at before", e.Shot.At)
			}
			want.Shot = followShot(e, enemy, unannounced)
		case seabattle.Disclosed:
			own.Disclosed[m.Cells[0]] = true
			want.Disclosure.At = m.Cells[0]
		case seabattle.Flew:
			want.Flight = own.Fly(e.Flight.Class, m.Cells)
		case seabattle.Used:
			want.Ability = m.Ability
			want.Cells = append([]seabattle.Coord(nil), m.Cells...)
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
	g.followTurns()
	for _, class := range slices.Sorted(maps.Keys(unannounced)) {
		if unannounced[class] != 0 {
			return fmt.Errorf("%v does not announce exactly the sinkings of %q", events, class)
		}
	}
	return nil
}

// followShot fires at the model. It returns the true answer, or none if the game
// has withheld it and was allowed to.
func followShot(e seabattle.Event, enemy *refmodel.Fleet, unannounced map[string]int) seabattle.Shot {
	_, class := enemy.At(e.Shot.At)
	truth := enemy.Fire(e.Shot.At)
	mayWithhold := e.Kind == seabattle.Fired && enemy.Rules.Answering != nil && !refmodel.Special(class)
	if e.Shot.Result != seabattle.Withheld || !mayWithhold {
		return truth
	}
	if truth.Result == seabattle.Sunk {
		unannounced[class.Name]++
	}
	return seabattle.Shot{At: e.Shot.At, Result: seabattle.Withheld}
}

// checkPreview compares the events of a use with what its preview promised.
func checkPreview(before seabattle.View, m seabattle.Move, events []seabattle.Event) error {
	plan, err := before.Preview(m)
	if err != nil {
		return fmt.Errorf("it has no preview: %w", err)
	}
	var fired []seabattle.Coord
	for _, e := range events {
		switch {
		case e.Kind == seabattle.Fired:
			fired = append(fired, e.Shot.At)
			if plan.UntilHit && e.Shot.Result != seabattle.Miss {
				plan.Fire = plan.Fire[:slices.Index(plan.Fire, e.Shot.At)+1]
			}
		case len(plan.Ask) > 0 && answers(e, plan.Ask[0]):
			plan.Ask = plan.Ask[1:]
		}
	}
	if !slices.Equal(fired, plan.Fire) || len(plan.Ask) > 0 {
		return fmt.Errorf("%v is not what the preview shows, %+v: a hook may not be pure", events, plan)
	}
	return nil
}

// answers reports whether an event is the reading for a question of a plan.
func answers(e seabattle.Event, q seabattle.Question) bool {
	return e.Kind == seabattle.Counted && e.Reading.Miss == nil && reflect.DeepEqual(e.Reading.Question, q)
}

// checkReferee compares the latest events with those of the model that plays by itself, if there is one.
func (g *modelled) checkReferee(events []seabattle.Event) error {
	if g.referee == nil {
		return nil
	}
	if want := g.referee.Said; !reflect.DeepEqual(events, want) || g.Turn() != g.referee.Next {
		return fmt.Errorf("the game says %v and awaits %+v, but the model says %v and awaits %+v",
			events, g.Turn(), want, g.referee.Next)
	}
	return nil
}

// fleetsOf returns the fleets of a player and of the opponent.
func (g *modelled) fleetsOf(p seabattle.Player) (own, enemy *refmodel.Fleet) {
	return g.fleets[p], g.fleets[p.Opponent()]
}

// checkNotVoid is errVoid, with the reason, if a hook has failed.
func (g *modelled) checkNotVoid() error {
	if outcome, _ := g.Outcome(); outcome.Reason == seabattle.Void {
		return fmt.Errorf("%w: %s", errVoid, outcome.Why)
	}
	return nil
}
