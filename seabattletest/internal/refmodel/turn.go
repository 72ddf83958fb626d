package refmodel

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Who is next?

func (g *Game) setTurn() {
	g.Next = g.owedTurn()
	for g.Outcome == nil && g.Next.Player == seabattle.Nobody {
		g.Next = g.turnToShoot()
	}
	if g.Outcome != nil {
		g.Next = seabattle.Turn{}
		return
	}
	g.Next.Seq = g.turn.Seq + 1
}

// owedTurn returns the first disclosure or flight that is owed and can be made, or the zero Turn.
func (g *Game) owedTurn() seabattle.Turn {
	for ; len(g.owed) > 0; g.owed = g.owed[1:] {
		turn := g.owed[0].turn
		if turn.Class != "" {
			own := g.Fleets[turn.Player]
			ship, _ := own.Ship(turn.Class)
			turn.Decks = len(own.Unhit(*ship))
		}
		if turn.Decks > 0 || movesAnyShip(turn) || g.mustDisclose(turn.Player, turn.Secret) {
			return turn
		}
	}
	return seabattle.Turn{}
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

// turnToShoot returns the next turn to shoot, or the zero Turn if that is missed.
func (g *Game) turnToShoot() seabattle.Turn {
	if g.shooter == seabattle.Nobody {
		opener, _ := g.nextTurn()
		g.beginTurn(opener)
	} else if g.turnIsOver() {
		g.beginTurn(other(g.shooter))
	}
	p := g.shooter
	own := g.Fleets[p]
	_, shots := g.nextTurn()
	switch {
	case g.sitOut[p] > 0:
		g.sitOut[p]--
	case !own.canPay():
		g.unpaid = true
	default:
		shots = g.Fleets[other(p)].CanShoot(own.paidShots(shots))
		return seabattle.Turn{Player: p, Action: seabattle.Shoot, Shots: shots}
	}
	g.missTurn(p)
	return seabattle.Turn{}
}

// turnIsOver reports whether the shooter's turn is over.
func (g *Game) turnIsOver() bool {
	named, _ := g.nextTurn()
	nothingToSink := g.Fleets[other(g.shooter)].Afloat() == 0
	return named != g.shooter || g.unpaid || nothingToSink
}

func (g *Game) beginTurn(p seabattle.Player) {
	if g.TurnCount(p) == g.TurnCount(other(p)) {
		g.Fleets[p].BeginRound()
		g.Fleets[other(p)].BeginRound()
	}
	g.shooter = p
	g.unpaid = false
	g.Fleets[p].BeginTurn()
}

func (g *Game) missTurn(p seabattle.Player) {
	g.volley = seabattle.Volley{Player: p, EndsTurn: true}
	g.say(seabattle.Event{Kind: seabattle.MissedTurn, Player: p})
	_, hasLimit := g.rules.Ending.(seabattle.TurnLimit)
	if g.rules.Rounds || hasLimit || g.rules.Supply != (seabattle.Supply{}) {
		g.judge()
	}
}

// BeginRound notes what the fleet's player keeps through a round, if the rules have rounds.
func (f *Fleet) BeginRound() {
	if !f.Rules.Rounds {
		return
	}
	f.kept = map[string]int{}
	for _, class := range f.Rules.Fleet {
		f.kept[class.Name] = f.Left(class.Name)
	}
}

// inService counts the pieces of a class that give shots and abilities.
func (f *Fleet) inService(class string) int {
	if f.kept != nil {
		return f.kept[class]
	}
	return f.Left(class)
}

// salvo adds up the shots that the ships in service give: one each, unless their class is named.
func (f *Fleet) salvo(byClass map[string]int) (shots int) {
	for _, class := range f.Rules.Fleet {
		if counts(class) {
			shots += f.inService(class.Name) * amountFor(byClass, class.Name, 1)
		}
	}
	return shots
}
