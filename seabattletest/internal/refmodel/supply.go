package refmodel

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// The store of shells or energy. Rules with no supply need no case of their own: all is free.

// BeginTurn counts a turn of the fleet's player, and lets the store grow.
func (f *Fleet) BeginTurn() {
	f.Turns++
	f.Supply = min(f.Supply+f.Rules.Supply.PerTurn, seabattle.MaxSupply)
}

// Pay takes the cost of a legal move from the store, and from the stock of its ability.
func (f *Fleet) Pay(m seabattle.Move) {
	if m.Action == seabattle.Shoot {
		f.Supply -= len(m.Cells) * f.Rules.Supply.Shot
	}
	if m.Action == seabattle.Use {
		a, _ := f.Ability(m)
		f.Supply -= cost(a, len(m.Cells))
		f.used[m.Ability]++
	}
}

func cost(a seabattle.Ability, cells int) int { return a.Cost + cells*a.CellCost }

func fewestCells(a seabattle.Ability) int {
	if a.MinCells > 0 {
		return a.MinCells
	}
	return a.Cells
}

// paidShots shrinks a salvo to what can be paid for.
func (f *Fleet) paidShots(shots int) int {
	for shots*f.Rules.Supply.Shot > f.Supply {
		shots--
	}
	return shots
}

// canPay reports whether the player can pay for anything now.
func (f *Fleet) canPay() bool { return f.canPayForShotOr(f.Abilities()) }

// canEverPay reports whether the player can pay for anything in a later round.
func (f *Fleet) canEverPay() bool {
	return f.Rules.Supply.PerTurn > 0 || f.canPayForShotOr(f.LastingAbilities())
}

func (f *Fleet) canPayForShotOr(abilities []seabattle.Ability) bool {
	affordable := func(a seabattle.Ability) bool { return cost(a, fewestCells(a)) <= f.Supply }
	return !f.stopped && (f.paidShots(1) == 1 || slices.ContainsFunc(abilities, affordable))
}

// letTurnGoBy makes the move of a turn of zero shots.
func (g *Game) letTurnGoBy(p seabattle.Player) {
	g.Fleets[p].stopped = g.rules.Supply.PerTurn == 0
	g.unpaid = true
	g.missTurn(p)
}
