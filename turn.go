package seabattle

import "cmp"

// Is the game over, and who is next?

// fleetSunk is the outcome for each winner. Sharing them spares an allocation.
var fleetSunk = [...]Outcome{{Nobody, FleetSunk, ""}, {First, FleetSunk, ""}, {Second, FleetSunk, ""}}

// turnDecision is who fires next. Both the end of the game and the next turn may
// depend on it, so it is made when first needed, and kept until the next event.
type turnDecision struct {
	made   bool
	player Player
	shots  int
	fault  *hookFault
}

// finishMove ends the game or sets the turn, once a move has all its answers.
func (s *publicState) finishMove() {
	if s.hasSunkAll(s.last.Player) {
		s.last.EndsTurn = true // in a round, the game goes on to the other's reply
	}
	var next turnDecision
	if !s.endIfOver(&next) {
		s.setTurn(&next)
	}
}

// finishOwedMove is finishMove for a disclosure or a flight. These sink nothing,
// but a turn rule may let one end a round.
func (s *publicState) finishOwedMove() {
	if s.v.rules.Rounds {
		s.finishMove()
		return
	}
	s.nextTurn()
}

func (s *publicState) hasSunkAll(p Player) bool { return p.seated() && s.shipsLeft(p.Opponent()) == 0 }

// endIfOver ends the game if the rules say so, and reports whether it did.
func (s *publicState) endIfOver(next *turnDecision) bool {
	outcome := s.judge(next)
	if outcome != nil {
		s.end(Nobody, outcome)
	}
	return outcome != nil
}

// judge returns how the game has ended, or nil if it goes on.
func (s *publicState) judge(next *turnDecision) *Outcome {
	if s.fault != nil {
		return voidedBy(s.fault)
	}
	mayEnd := !s.v.rules.Rounds || s.roundIsOver(next)
	if mayEnd && (s.hasSunkAll(First) || s.hasSunkAll(Second)) {
		return s.judgeSunkFleets()
	}
	if liar := s.provenLiar(); liar != Nobody {
		return &Outcome{liar.Opponent(), Forfeited, FalseAnswer}
	}
	if mayEnd && s.v.rules.Ending != nil {
		if outcome := s.judgeByEndRule(next); outcome != nil {
			return outcome
		}
	}
	if mayEnd && s.supplyIsSpent() {
		return s.judgeByScores(OutOfSupply)
	}
	return nil
}

// judgeSunkFleets is the outcome once a fleet is sunk.
func (s *publicState) judgeSunkFleets() *Outcome {
	switch {
	case !s.hasSunkAll(Second):
		return &fleetSunk[First]
	case !s.hasSunkAll(First):
		return &fleetSunk[Second]
	case s.v.rules.Rounds && s.v.rules.Scoring != nil:
		return s.judgeByScores(BothSunk)
	}
	return &fleetSunk[Nobody]
}

// provenLiar is a player who has a ship afloat on a grid with no cell left. Only a
// lie to a Side brings that about.
func (s *publicState) provenLiar() Player {
	for _, p := range [...]Player{First, Second} {
		if known := s.knowledge(p); known.Unfired() == 0 && known.Ships() > 0 {
			return p
		}
	}
	return Nobody
}

func (s *publicState) judgeByScores(why string) *Outcome {
	first, firstFault := s.askScore(First)
	second, secondFault := s.askScore(Second)
	if fault := cmp.Or(firstFault, secondFault); fault != nil {
		return voidedBy(fault.by("score rule", hookName(s.v.rules.Scoring)))
	}
	return &Outcome{leader(first, second), ByRule, why}
}

func (s *publicState) judgeByEndRule(next *turnDecision) *Outcome {
	verdict, fault := s.askEnding(s.turnIsOver(next))
	switch {
	case fault != nil:
		return voidedBy(fault.by("end rule", hookName(s.v.rules.Ending)))
	case verdict.Over:
		return &Outcome{verdict.Winner, ByRule, validText(verdict.Why)}
	}
	return nil
}

func voidedBy(fault *hookFault) *Outcome { return &Outcome{Reason: Void, Why: fault.why()} }

// end finishes the game: by a move of the quitter's, or with Nobody by the rules.
func (s *publicState) end(quitter Player, outcome *Outcome) {
	s.outcome = outcome
	s.turn = Turn{}
	ended := newEvent(Ended, quitter)
	ended.Opens = quitter != Nobody
	s.apply(&ended)
}

// nextTurn sets the turn where the game cannot have ended.
func (s *publicState) nextTurn() { s.setTurn(new(turnDecision)) }

// setTurn awaits disclosures first, then flights, then shots.
func (s *publicState) setTurn(next *turnDecision) {
	if !s.awaitDisclosure() && !s.awaitFlight() {
		s.awaitShots(next)
	}
}

// awaitDisclosure sets the turn for the next disclosure that can be made, and
// reports whether there is one.
func (s *publicState) awaitDisclosure() bool {
	for ; len(s.disclosures) > 0; s.disclosures = s.disclosures[1:] {
		owed := s.disclosures[0]
		if s.canDisclose(owed.player, owed.secret) {
			s.turn = Turn{Player: owed.player, Action: Disclose, Seq: s.moves + 1, Secret: owed.secret}
			return true
		}
	}
	return false
}

// awaitFlight sets the turn for the next flight of a ship that is still afloat,
// and reports whether there is one.
func (s *publicState) awaitFlight() bool {
	for ; len(s.flights) > 0; s.flights = s.flights[1:] {
		owed := s.flights[0]
		if owed.class == noClass {
			s.turn = Turn{Player: owed.player, Action: Relocate, Seq: s.moves + 1}
			return true
		}
		if decks := s.knowledge(owed.player).DecksLeft(owed.class); decks > 0 {
			class := s.v.For(owed.player).className(owed.class)
			s.turn = Turn{Player: owed.player, Action: Relocate, Seq: s.moves + 1, Class: class, Decks: decks}
			return true
		}
	}
	return false
}

// awaitShots asks the turn rule until it names a player who need not miss a turn.
func (s *publicState) awaitShots(next *turnDecision) {
	for {
		s.decideTurn(next)
		if next.fault != nil {
			s.end(Nobody, voidedBy(next.fault.by("turn rule", hookName(s.v.rules.Turns))))
			return
		}
		p := next.player
		if s.turnsToMiss[p.index()] == 0 && s.canPay(p) {
			s.turn = Turn{Player: p, Action: Shoot, Seq: s.moves + 1, Shots: s.possibleShots(p, next.shots)}
			return
		}
		s.missTurn(p)
		next.made = false
		if s.v.rules.countsTurns() && s.endIfOver(next) {
			return
		}
	}
}

// possibleShots shrinks a salvo to the cells that are left, and to what p can pay for.
func (s *publicState) possibleShots(p Player, shots int) int {
	return s.affordableShots(p, min(shots, s.knowledge(p.Opponent()).Unfired()))
}

func (s *publicState) missTurn(p Player) {
	if s.turnsToMiss[p.index()] > 0 {
		s.turnsToMiss[p.index()]--
	}
	missed := newEvent(MissedTurn, p)
	s.apply(&missed)
}

// countsTurns reports whether a missed turn can end the game. Other rules are not
// judged after one, so that the games which earlier releases saved end where they did.
func (r *Rules) countsTurns() bool { return r.Rounds || r.Supply.exists() || r.hasTurnLimit() }

// decideTurn makes the decision, if it is not made yet: the turn rule's, held to
// the rules of rounds and supply.
func (s *publicState) decideTurn(next *turnDecision) {
	if next.made {
		return
	}
	p, shots, fault := s.askTurns(s.roundStart)
	if p == s.last.Player && s.mustPassTurn(p) {
		p = p.Opponent()
	}
	if s.beginsRound(p) {
		_, shots, fault = s.askTurns(nil) // a new round goes by the fleets as they are
	}
	*next = turnDecision{made: true, player: p, shots: shots, fault: fault}
}

// mustPassTurn reports whether p cannot go on, whatever the turn rule says. It
// keeps a game from waiting for ever on one player.
func (s *publicState) mustPassTurn(p Player) bool {
	return s.hasSunkAll(p) || s.lastMissed && !s.canPayForShot(p)
}

// turnIsOver reports whether the player of the latest turn will not fire next.
func (s *publicState) turnIsOver(next *turnDecision) bool {
	s.decideTurn(next) // a fault voids the game when the turn is set
	return next.player != s.last.Player
}
