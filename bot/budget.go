package bot

import "github.com/seabattle/seabattle"

// budget weighs what the use of an ability is worth against what it uses up: the
// turn, its stock and the supply.
type budget struct {
	outlook
	supply seabattle.Supply

	shotsWorth, turnWorth float64 // of the plain shots: see planMeasure
	shotsCost             float64
	spare                 float64 // the supply that plain shots would leave over; below zero if it is short
	saving                bool    // whether a more expensive ability can soon be paid for
}

func newBudget(ahead outlook, shotsWorth, turnWorth float64) budget {
	b := budget{outlook: ahead, supply: ahead.view.Variant().Supply(), shotsWorth: shotsWorth, turnWorth: turnWorth}
	b.shotsCost = float64(b.supply.Shot) * ahead.own.shotsPerMove
	store := float64(ahead.view.Supply(ahead.view.Player()))
	growth := float64(b.supply.PerTurn) - b.shotsCost
	b.spare = store - b.shotsCost + growth*(ahead.movesLeft()-1)

	// An ability cannot be previewed until it can be paid for. Waiting for that loses
	// little, as long as most of the game is left to spend the supply in.
	soon := store + growth*(ahead.movesLeft()-1)/4
	for _, ability := range ahead.view.Abilities(ahead.view.Player()) {
		if cost := float64(ability.CostOf(ability.Cells)); store < cost && cost <= soon {
			b.saving = true
		}
	}
	return b
}

// isTight reports whether wasted shots could use up a supply that the player needs.
func (b budget) isTight() bool {
	return float64(b.supply.PerTurn) < b.shotsCost && b.spare < b.shotsCost*b.movesLeft()
}

// value ranks the uses of one turn. It is above zero for those that beat the plain shots.
func (b budget) value(ability seabattle.Ability, cells int, worth float64) float64 {
	cost := float64(ability.CostOf(cells))
	switch {
	case b.spare < 0 || b.view.Turn().Shots == 0:
		return worth - cost*b.worthOfSupply()
	case worth <= b.margin(ability)*b.turnWorth:
		return 0
	case b.supply == seabattle.Supply{} || b.turnWorth <= 0:
		return worth
	}
	return b.movesSaved(worth/b.turnWorth, cost)
}

// worthOfSupply is what plain shots get for one unit of it.
func (b budget) worthOfSupply() float64 {
	if b.own.shotsLeft == 0 || b.shotsCost == 0 {
		return 0
	}
	const margin = 1.1 // single shots also learn from each other
	return margin * max(b.shotsWorth, 0) / b.shotsCost
}

// margin is how many times better than the plain shots a use must be. One that gains less
// is kept for later, when ships are fewer and harder to find.
func (b budget) margin(ability seabattle.Ability) float64 {
	if float64(ability.Stock) >= b.own.turnsLeft && b.spare >= float64(ability.CostOf(ability.Cells))*b.own.turnsLeft {
		return 1 // there is enough for every turn that is left
	}
	return 1.5
}

// movesSaved is the gain over the rest of the game, if the spare supply all goes to uses
// that are so many times as fast as plain shots.
func (b budget) movesSaved(speed, cost float64) float64 {
	uses := b.movesLeft() / speed
	extraCost := cost - speed*b.shotsCost
	if uses*extraCost > b.spare {
		if b.saving {
			return 0
		}
		uses = b.spare / extraCost
	}
	return uses * (speed - 1)
}
