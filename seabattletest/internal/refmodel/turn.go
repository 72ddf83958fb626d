package refmodel

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Is the game over, and who is next?

func (g *Game) end(quitter seabattle.Player, o seabattle.Outcome) {
	g.Outcome = &o
	g.say(seabattle.Event{Kind: seabattle.Ended, Player: quitter, Outcome: o})
}

func (g *Game) judge(shooter seabattle.Player) {
	rule, hasRule := g.rules.Ending.(EndRule)
	switch mine, theirs := g.ShipsLeft(shooter), g.ShipsLeft(other(shooter)); {
	case mine == 0 && theirs == 0:
		g.end(seabattle.Nobody, seabattle.Outcome{Reason: seabattle.FleetSunk})
	case mine == 0:
		g.end(seabattle.Nobody, seabattle.Outcome{Winner: other(shooter), Reason: seabattle.FleetSunk})
	case theirs == 0:
		g.end(seabattle.Nobody, seabattle.Outcome{Winner: shooter, Reason: seabattle.FleetSunk})
	case hasRule:
		if verdict := rule.ModelVerdict(g); verdict.Over {
			outcome := seabattle.Outcome{Winner: verdict.Winner, Reason: seabattle.ByRule, Why: verdict.Why}
			g.end(seabattle.Nobody, outcome)
		}
	}
}

func (g *Game) setTurn() {
	if g.Outcome != nil {
		g.Next = seabattle.Turn{}
		return
	}
	for ; len(g.owed) > 0; g.owed = g.owed[1:] {
		g.Next = g.owed[0].turn
		g.Next.Seq = g.turn.Seq + 1
		own := g.Fleets[g.Next.Player]
		if g.Next.Action == seabattle.Relocate {
			ship, _ := own.Ship(g.Next.Class)
			g.Next.Decks = len(own.Unhit(*ship))
		}
		if g.Next.Decks > 0 || g.mustDisclose(g.Next.Player, g.Next.Secret) {
			return
		}
	}
	p, shots := g.nextTurn()
	for g.sitOut[p] > 0 {
		g.sitOut[p]--
		g.volley = seabattle.Volley{Player: p, EndsTurn: true}
		g.say(seabattle.Event{Kind: seabattle.MissedTurn, Player: p})
		p, shots = g.nextTurn()
	}
	shots = g.Fleets[other(p)].CanShoot(shots)
	g.Next = seabattle.Turn{Player: p, Action: seabattle.Shoot, Seq: g.turn.Seq + 1, Shots: shots}
}

// mustDisclose reports whether everyone can tell that p has a secret left. To
// go by the fleet itself would give away withheld hits.
func (g *Game) mustDisclose(p seabattle.Player, of seabattle.Secret) bool {
	own := g.Fleets[p]
	if of != seabattle.ShipCell {
		return len(own.Secrets(of)) > 0
	}
	decks := 0
	for _, class := range own.Rules.Fleet {
		if counts(class) {
			decks += class.Size * class.Count
		}
	}
	disclosed := slices.DeleteFunc(own.Unfired(), func(c seabattle.Coord) bool {
		_, class := own.At(c)
		return !own.Disclosed[c] || !counts(class)
	})
	return max(decks-g.hits[other(p)].most, own.Afloat()) > len(disclosed)
}
