package seabattletest

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/seabattle/seabattle"
)

// Where a game stands after a move: turns, supply, scores, and whether it is over.

// followTurns lets the model's fleets begin the turns and the round that the game has begun.
func (g *modelled) followTurns() {
	view := g.View(seabattle.Nobody)
	first, second := g.fleetsOf(seabattle.First)
	if max(view.TurnCount(seabattle.First), view.TurnCount(seabattle.Second)) > max(first.Turns, second.Turns) {
		first.BeginRound()
		second.BeginRound()
	}
	for p, fleet := range g.fleets {
		for fleet.Turns < view.TurnCount(p) {
			fleet.BeginTurn()
		}
	}
}

// standing is the numbers that both players can see of one of them.
type standing struct{ Turns, Supply, Score int }

func standingIn(view seabattle.View, p seabattle.Player) standing {
	return standing{view.TurnCount(p), view.Supply(p), view.Score(p)}
}

func (g *modelled) checkStanding() error {
	for _, p := range players {
		got := standingIn(g.View(seabattle.Nobody), p)
		want := standing{g.fleets[p].Turns, g.fleets[p].Supply, got.Score}
		if g.referee != nil {
			want = standing{g.referee.TurnCount(p), g.referee.Supply(p), g.referee.Score(p)}
		}
		if got != want {
			return fmt.Errorf("%v has %+v, and in the model %+v", p, got, want)
		}
	}
	return g.checkEnd()
}

// checkEnd holds the outcome to what is true under any hooks.
func (g *modelled) checkEnd() error {
	got, over := g.Outcome()
	want, fleetSunk := g.outcomeBySinking()
	switch {
	case over != (g.Turn() == seabattle.Turn{}):
		return fmt.Errorf("the turn is %+v, though over is %t", g.Turn(), over)
	case !fleetSunk && got.Reason == seabattle.FleetSunk:
		return errors.New("the game ended with both fleets afloat")
	case !fleetSunk, !over && g.fleets[seabattle.First].Rules.Rounds:
		return nil
	case got != want:
		return fmt.Errorf("the outcome is %q, and the model's %q", got, want)
	}
	return nil
}

// outcomeBySinking is how the game must end, if a fleet is sunk.
func (g *modelled) outcomeBySinking() (outcome seabattle.Outcome, fleetSunk bool) {
	first, second := g.fleetsOf(seabattle.First)
	outcome.Reason = seabattle.FleetSunk
	switch {
	case first.Afloat() > 0 && second.Afloat() > 0:
		return outcome, false
	case first.Afloat() > 0:
		outcome.Winner = seabattle.First
	case second.Afloat() > 0:
		outcome.Winner = seabattle.Second
	case first.Rules.Rounds && first.Rules.Scoring != nil:
		outcome = seabattle.Outcome{Winner: g.leader(), Reason: seabattle.ByRule, Why: seabattle.BothSunk}
	}
	return outcome, true
}

// leader is the player with the higher score, or Nobody.
func (g *modelled) leader() seabattle.Player {
	view := g.View(seabattle.Nobody)
	switch cmp.Compare(view.Score(seabattle.First), view.Score(seabattle.Second)) {
	case +1:
		return seabattle.First
	case -1:
		return seabattle.Second
	}
	return seabattle.Nobody
}
