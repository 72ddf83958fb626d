package seabattle

// Is the game over, and who is next?

// fleetSunk is the outcome for each winner. Sharing them spares an allocation.
var fleetSunk = [...]Outcome{{Nobody, FleetSunk, ""}, {First, FleetSunk, ""}, {Second, FleetSunk, ""}}

// finishMove ends the game or sets the turn, once a move has all its answers.
func (s *publicState) finishMove() {
	if outcome := s.judge(); outcome != nil {
		s.end(Nobody, outcome)
		return
	}
	s.nextTurn()
}

// judge returns how the game has ended, or nil if it goes on.
func (s *publicState) judge() *Outcome {
	first, second := s.knowledge(First), s.knowledge(Second)
	switch {
	case s.fault != nil:
		return voidedBy(s.fault)
	case first.Ships() == 0 && second.Ships() == 0:
		return &fleetSunk[Nobody]
	case first.Ships() == 0:
		return &fleetSunk[Second]
	case second.Ships() == 0:
		return &fleetSunk[First]
	// Only a lie to a Side leaves a ship afloat on a grid with no cell left.
	case first.Unfired() == 0:
		return &Outcome{Second, Forfeited, FalseAnswer}
	case second.Unfired() == 0:
		return &Outcome{First, Forfeited, FalseAnswer}
	case s.v.rules.Ending != nil:
		return s.judgeByEndRule()
	}
	return nil
}

func (s *publicState) judgeByEndRule() *Outcome {
	verdict, fault := s.askEnding()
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

// nextTurn sets the turn: disclosures first, then flights, then shots.
func (s *publicState) nextTurn() {
	if !s.awaitDisclosure() && !s.awaitFlight() {
		s.awaitShots()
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
		if decks := s.knowledge(owed.player).DecksLeft(owed.class); decks > 0 {
			class := s.v.For(owed.player).className(owed.class)
			s.turn = Turn{Player: owed.player, Action: Relocate, Seq: s.moves + 1, Class: class, Decks: decks}
			return true
		}
	}
	return false
}

// awaitShots asks the turn rule until it names a player who need not miss a turn.
func (s *publicState) awaitShots() {
	for {
		p, shots, fault := s.askTurns()
		if fault != nil {
			s.end(Nobody, voidedBy(fault.by("turn rule", hookName(s.v.rules.Turns))))
			return
		}
		if s.turnsToMiss[p.index()] == 0 {
			shots = min(shots, s.knowledge(p.Opponent()).Unfired())
			s.turn = Turn{Player: p, Action: Shoot, Seq: s.moves + 1, Shots: shots}
			return
		}
		s.turnsToMiss[p.index()]--
		missed := newEvent(MissedTurn, p)
		s.apply(&missed)
	}
}
