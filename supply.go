package seabattle

// Supply gives each player an amount of shells or energy, from which the player pays
// for shots and abilities. Both players see both amounts. With the zero Supply, all
// moves are free.
//
// A salvo has only as many shots as the player can pay for. A player who cannot pay
// for any move misses the turn. If neither player can ever pay again, the higher score
// wins.
//
// A player who can pay for an ability but not for a shot gets a turn with zero shots.
// A move with no cells skips that turn. If PerTurn is 0, a player who skips a turn
// makes no more moves.
type Supply struct {
	Start   int `json:"start"`
	PerTurn int `json:"perTurn"` // added before each of the player's turns, the first one too
	Shot    int `json:"shot"`    // the cost of a plain shot
}

func (s Supply) exists() bool { return s != Supply{} }

func (s Supply) canRunOut() bool { return s.Shot > 0 && s.PerTurn == 0 }

// grown is a store after one turn's growth.
func (s Supply) grown(store int32) int32 { return min(store+int32(s.PerTurn), MaxSupply) }

// Supply is the rules of each player's store. [View.Supply] has what is left in it.
func (v *Variant) Supply() Supply { return v.orEmpty().rules.Supply }

// Supply is what p has in store, with the growth for a turn that is awaited.
func (w View) Supply(p Player) int { return w.get().supplyNow(p) }

// Supply is [View.Supply]. A TurnRule is asked before the next turn's growth.
func (r Record) Supply(p Player) int { return r.get().supplyNow(p) }

func (s *publicState) supplyNow(p Player) int {
	switch {
	case !p.seated():
		return 0
	case p == s.awaitedShooter():
		return s.spendable(p)
	}
	return int(s.supply[p.index()])
}

// spendable is what p would have in store if they were to move next.
func (s *publicState) spendable(p Player) int {
	store := s.supply[p.index()]
	if s.beginsTurn(p) {
		store = s.v.rules.Supply.grown(store)
	}
	return int(store)
}

// affordableShots is how many of the wanted shots p can pay for.
func (s *publicState) affordableShots(p Player, wanted int) int {
	cost := s.v.rules.Supply.Shot
	if cost == 0 {
		return wanted
	}
	return min(wanted, s.spendable(p)/cost)
}

func (s *publicState) canPayForShot(p Player) bool { return s.affordableShots(p, 1) > 0 }

// canPayForUse reports whether p has the nth ability, and can pay for its cheapest use.
func (s *publicState) canPayForUse(p Player, n int) bool {
	a := &s.v.rules.Abilities[n]
	return !s.stopped[p.index()] && s.stock(p, n) > 0 && a.CostOf(a.FewestCells()) <= s.spendable(p)
}

// canPay reports whether p can pay for a shot, or for the use of an ability.
func (s *publicState) canPay(p Player) bool {
	return s.canPayForShot(p) || s.canPayForSomeUse(p, func(*Ability) bool { return true })
}

// canPayForSomeUse reports whether p can pay for one of the abilities that count.
func (s *publicState) canPayForSomeUse(p Player, counts func(*Ability) bool) bool {
	for n := range s.v.rules.Abilities {
		if counts(&s.v.rules.Abilities[n]) && s.canPayForUse(p, n) {
			return true
		}
	}
	return false
}

// canPayAfterRound is canPay without the abilities of sunk ships, which last only through a round.
func (s *publicState) canPayAfterRound(p Player) bool {
	hasShip := func(a *Ability) bool { return a.Needs == "" || s.v.For(p).piecesLeft(s.knowledge(p), a.Needs) > 0 }
	return s.canPayForShot(p) || s.canPayForSomeUse(p, hasShip)
}

// supplyIsSpent reports whether nobody can ever pay for a move again.
func (s *publicState) supplyIsSpent() bool {
	return s.v.rules.Supply.canRunOut() && !s.canPayAfterRound(First) && !s.canPayAfterRound(Second)
}

// checkPayment is an error unless p can pay for a use on so many cells.
func (s *publicState) checkPayment(p Player, a *Ability, cells int) error {
	cost, store := a.CostOf(cells), s.spendable(p)
	if cost <= store {
		return nil
	}
	err := refuse(ErrSupply, "%q costs %d, and the supply is %d", a.Name, cost, store)
	return err.using(a.Name).because("supply-short", "cost", cost, "supply", store)
}

// errNoShot refuses a shot in a turn that has none.
func (s *publicState) errNoShot(p Player) error {
	cost, store := s.v.rules.Supply.Shot, s.spendable(p)
	err := refuse(ErrCellCount, "a shot costs %d, and the supply is %d, so this turn has no shots", cost, store)
	return err.because("no-shot", "cost", cost, "supply", store)
}

// checkSupply checks the supply, and that it goes with the abilities.
func (r *Rules) checkSupply() error {
	supply := r.Supply
	if err := checkAmount(supply.Start); err != nil {
		return err.in("Supply.Start")
	}
	if err := checkAmount(supply.PerTurn); err != nil {
		return err.in("Supply.PerTurn")
	}
	if err := checkAmount(supply.Shot); err != nil {
		return err.in("Supply.Shot")
	}
	cheapest := supply.Shot
	for _, a := range r.Abilities {
		cheapest = min(cheapest, a.CostOf(a.FewestCells()))
	}
	switch {
	case supply.PerTurn == 0 && supply.Start < cheapest:
		const format = "nobody could ever move: the supply is %d and does not grow, and the cheapest move costs %d"
		return refuse(ErrRules, format, supply.Start, cheapest).in("Supply.Start")
	case supply.PerTurn > 0 && supply.Shot > maxMissedTurns*supply.PerTurn:
		const format = "saving %d a turn for a shot of %d is past the limit of %d turns"
		return refuse(ErrLimit, format, supply.PerTurn, supply.Shot, maxMissedTurns).in("Supply.Shot")
	}
	return nil
}

// checkCosts checks what an ability costs.
func (r *Rules) checkCosts(a Ability) *Error {
	if err := checkAmount(a.Cost); err != nil {
		return err.in("Cost")
	}
	if err := checkAmount(a.CellCost); err != nil {
		return err.in("CellCost")
	}
	if a.CostOf(1) == 0 || r.Supply.exists() {
		return nil
	}
	err := refuse(ErrRules, "%q has a cost, and the rules have no Supply to pay it from", a.Name)
	if a.Cost == 0 {
		return err.in("CellCost")
	}
	return err.in("Cost")
}

func checkAmount(amount int) *Error {
	switch {
	case amount < 0:
		return refuse(ErrRules, "an amount of supply cannot be %d", amount)
	case amount > MaxSupply:
		return refuse(ErrLimit, "%d is past the limit of %d", amount, MaxSupply)
	}
	return nil
}
