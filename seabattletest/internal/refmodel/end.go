package refmodel

import "github.com/seabattle/seabattle"

// Is the game over?

func (g *Game) end(quitter seabattle.Player, o seabattle.Outcome) {
	g.Outcome = &o
	g.say(seabattle.Event{Kind: seabattle.Ended, Player: quitter, Outcome: o})
}

func (g *Game) judge() {
	if g.rules.Rounds && !g.roundEnds() {
		return
	}
	if outcome, over := g.decide(); over {
		g.end(seabattle.Nobody, outcome)
	}
}

// roundEnds reports whether the reply is over, or there is nothing to reply to.
func (g *Game) roundEnds() bool {
	bothHadATurn := g.TurnCount(seabattle.First) == g.TurnCount(seabattle.Second)
	return g.turnIsOver() && (bothHadATurn || g.Fleets[g.shooter].Afloat() == 0)
}

func (g *Game) decide() (outcome seabattle.Outcome, over bool) {
	first, second := g.Fleets[seabattle.First], g.Fleets[seabattle.Second]
	bothSunk := first.Afloat() == 0 && second.Afloat() == 0
	switch {
	case bothSunk && g.rules.Rounds && g.rules.Scoring != nil:
		return g.byScore(seabattle.BothSunk), true
	case bothSunk:
		return seabattle.Outcome{Reason: seabattle.FleetSunk}, true
	case first.Afloat() == 0:
		return seabattle.Outcome{Winner: seabattle.Second, Reason: seabattle.FleetSunk}, true
	case second.Afloat() == 0:
		return seabattle.Outcome{Winner: seabattle.First, Reason: seabattle.FleetSunk}, true
	}
	switch rule := g.rules.Ending.(type) {
	case EndRule:
		if verdict := rule.ModelVerdict(g); verdict.Over {
			return seabattle.Outcome{Winner: verdict.Winner, Reason: seabattle.ByRule, Why: verdict.Why}, true
		}
	case seabattle.TurnLimit:
		if g.turnIsOver() && min(first.Turns, second.Turns) >= rule.Turns {
			return g.byScore(seabattle.OutOfTurns), true
		}
	}
	if !first.canEverPay() && !second.canEverPay() {
		return g.byScore(seabattle.OutOfSupply), true
	}
	return seabattle.Outcome{}, false
}

func (g *Game) byScore(why string) seabattle.Outcome {
	outcome := seabattle.Outcome{Reason: seabattle.ByRule, Why: why}
	for p := range g.Fleets {
		if g.Score(p) > g.Score(other(p)) {
			outcome.Winner = p
		}
	}
	return outcome
}
