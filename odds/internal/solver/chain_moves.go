package solver

import "math"

// Every offer of a move returns its odds: how much likelier the way back is than
// the way there. Zero means that there is no offer.

// accepts is true with a chance of odds times e^saving.
func (c *chain) accepts(saving, odds float64) bool {
	if odds != 1 {
		saving += math.Log(odds)
	}
	return saving >= 0 || c.rng.ExpFloat64() > -saving
}

// move offers a lifted piece some other places.
func (c *chain) move(i int) {
	const offers = 6
	p := &c.pieces[i]
	old := c.costOf(p)
	for range offers {
		var offer chainPiece
		var odds float64
		if p.index == none {
			odds = c.offerShape(p)
			offer = c.trial
		} else {
			odds = c.offerSpot(&offer, p)
		}
		if odds == 0 {
			continue
		}
		offered := c.costOf(&offer)
		c.work += int64(6 + len(offer.Cells) + 2*len(offer.terms))
		if !c.accepts(old.penalty-offered.penalty, odds) || !c.accepts(0, c.habitOdds(i, offer.Spot)) {
			continue
		}
		if p.index == none {
			c.trial = *p // its slices are free again
		}
		c.faults += offered.faults - old.faults
		*p = offer
		old = offered
	}
	c.work += int64(5*offers + 12*len(p.Cells))
}

// offerSpot draws a spot for a piece: over a cell next to it, over one of its own, or anywhere.
func (c *chain) offerSpot(offer, p *chainPiece) (odds float64) {
	const sameCellLots, anywhereLots = 3, 6
	lot := c.rng.IntN(directions + sameCellLots + anywhereLots)
	if lot >= directions+sameCellLots {
		c.setAnySpot(offer, p.Class)
		return 1
	}
	from := anyOf(p.Cells, c.rng)
	if lot >= directions {
		return c.offerOver(offer, p.Class, from, from)
	}
	if to, ok := c.inDirection(from, lot); ok {
		return c.offerOver(offer, p.Class, from, to)
	}
	return 0
}

// offerOver draws a spot over one cell, for a piece that is over another.
func (c *chain) offerOver(offer *chainPiece, class int, from, to Cell) (odds float64) {
	there := c.covering[class][to]
	back := c.covering[class][from]
	if len(there) == 0 {
		return 0
	}
	c.setSpot(offer, int(there[c.rng.IntN(len(there))]))
	return float64(len(there)) / float64(len(back))
}

// exchange offers a lifted piece and one of another class each other's place.
// Without it, a large ship would seldom find room, and a hit would keep its class.
func (c *chain) exchange(i int) {
	const offers = 4
	if c.pieces[i].index == none {
		return
	}
	for range offers {
		j := c.rng.IntN(len(c.pieces))
		c.work += 15
		if c.pieces[j].Class != c.pieces[i].Class && c.pieces[j].index != none {
			c.exchangeWith(i, j)
		}
	}
}

// exchangeWith makes one offer to piece i, which is lifted, and piece j, which is not.
func (c *chain) exchangeWith(i, j int) {
	own, other := &c.pieces[i], &c.pieces[j]
	here := anyOf(own.Cells, c.rng)
	there := anyOf(other.Cells, c.rng)
	var newOwn, newOther chainPiece
	odds := c.offerOver(&newOwn, own.Class, here, there) * c.offerOver(&newOther, other.Class, there, here)
	if odds == 0 {
		return
	}
	ownCost := c.costOf(own)
	c.lift(other)
	otherCost := c.costOf(other)
	newOtherCost := c.costOf(&newOther)
	c.put(&newOther)
	newOwnCost := c.costOf(&newOwn)
	c.work += int64(30 + 12*len(other.Cells))

	saving := ownCost.penalty + otherCost.penalty - newOtherCost.penalty - newOwnCost.penalty
	if c.accepts(saving, odds) {
		oldOther := *other
		otherOdds := c.habitOdds(j, newOther.Spot)
		*other = newOther
		if c.accepts(0, otherOdds*c.habitOdds(i, newOwn.Spot)) {
			*own = newOwn
			c.faults += newOwnCost.faults + newOtherCost.faults - ownCost.faults - otherCost.faults
			return
		}
		*other = oldOther
	}
	c.lift(&newOther)
	c.put(other)
	c.work += int64(12 * len(other.Cells))
}

// habitOdds is how much more weight the habit gives the layout with piece i moved.
func (c *chain) habitOdds(i int, to Spot) float64 {
	h := c.Habits[c.habit]
	if h.isUniform() {
		return 1
	}
	from := c.pieces[i].Spot
	odds := c.weightAmong(h, to, c.fixed) / c.weightAmong(h, from, c.fixed)
	if !h.usesCloseness() {
		return odds
	}
	for j := range c.pieces {
		if j != i && c.areClose(to, c.pieces[j].Spot) {
			odds *= h.closeness
		}
		if j != i && c.areClose(from, c.pieces[j].Spot) {
			odds /= h.closeness
		}
	}
	c.work += int64(4 * len(to.Cells) * len(c.pieces))
	return odds
}

// changeHabit offers the layout another habit.
func (c *chain) changeHabit() {
	if len(c.Habits) == 1 {
		return
	}
	other := c.rng.IntN(len(c.Habits))
	layout := c.layout()
	gain := c.logWeightOf(c.Habits[other], layout) - c.logWeightOf(c.Habits[c.habit], layout)
	if c.accepts(gain, 1) {
		c.habit = other
	}
	c.work += int64(len(layout) * (30 + 4*len(layout)))
}
