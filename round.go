package seabattle

// Counting turns, and rounds. A turn lasts until the other player gets one, so it
// may hold several moves. A round is one turn of each player.

// HasRounds reports whether the game is played in rounds: see Rules.Rounds.
func (v *Variant) HasRounds() bool { return v.orEmpty().rules.Rounds }

// TurnCount is the number of turns that p has begun, with those missed and the one
// that is awaited. A turn lasts until it passes to the other player.
func (w View) TurnCount(p Player) int { return w.get().turnsBegun(p) }

// TurnCount is [View.TurnCount].
func (r Record) TurnCount(p Player) int { return r.get().turnsBegun(p) }

// TurnIsOver tells an EndRule whether the latest turn is over, so that the other
// player is next. For every other hook it is false.
func (r Record) TurnIsOver() bool { return r.turnIsOver }

func (s *publicState) turnsBegun(p Player) int {
	if !p.seated() {
		return 0
	}
	turns := int(s.turns[p.index()])
	if p == s.awaitedShooter() && s.beginsTurn(p) {
		turns++
	}
	return turns
}

// awaitedShooter is the player whose turn it is to shoot, if their move is not
// in the log yet. Otherwise it is Nobody.
func (s *publicState) awaitedShooter() Player {
	switch {
	case s.turn.Seq != s.moves+1:
		return Nobody
	case s.turn.Action == Shoot:
		return s.turn.Player
	case s.turn.Action == Answer: // a Side's view, which leaves out a move until it is whole
		return s.turn.Player.Opponent()
	}
	return Nobody
}

// beginsTurn reports whether a move of p's would be the first of a turn.
func (s *publicState) beginsTurn(p Player) bool { return p != s.last.Player }

// beginsRound reports whether a move of p's would be the first of a round.
func (s *publicState) beginsRound(p Player) bool {
	return s.v.rules.Rounds && p.seated() && s.beginsTurn(p) && s.bothHadTurns()
}

// bothHadTurns reports whether the players have begun equally many turns.
func (s *publicState) bothHadTurns() bool { return s.turns[0] == s.turns[1] }

// startTurn counts a new turn of p's, before its first event changes anything.
func (s *publicState) startTurn(p Player) {
	if s.beginsRound(p) {
		s.roundStart = &[2]piecesAfloat{s.countAfloat(First), s.countAfloat(Second)}
	}
	s.turns[p.index()]++
	s.supply[p.index()] = s.v.rules.Supply.grown(s.supply[p.index()])
}

// piecesAfloat is what was left of a fleet when a round began. Through the round,
// shots and abilities go by that.
type piecesAfloat struct {
	ships   int
	byClass []int
}

func (s *publicState) countAfloat(owner Player) piecesAfloat {
	known := s.knowledge(owner)
	afloat := piecesAfloat{ships: known.Ships(), byClass: make([]int, len(s.v.For(owner).rules.Fleet))}
	for class := range afloat.byClass {
		afloat.byClass[class] = known.PiecesLeft(class)
	}
	return afloat
}

// piecesForAbilities is how many pieces of a class count for p's next use of an ability.
func (s *publicState) piecesForAbilities(p Player, class int) int {
	inRound := s.roundStart != nil && s.outcome == nil
	if inRound && !s.beginsRound(p) && !s.beginsRound(s.awaitedShooter()) {
		return s.roundStart[p.index()].byClass[class]
	}
	return s.knowledge(p).PiecesLeft(class)
}

// roundIsOver reports whether both players have had their turn of the round. There
// is no reply to a player who has no ship left to fire at.
func (s *publicState) roundIsOver(next *turnDecision) bool {
	return s.turnIsOver(next) && (s.bothHadTurns() || s.shipsLeft(s.last.Player) == 0)
}
