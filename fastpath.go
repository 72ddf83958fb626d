package seabattle

import (
	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
)

// The fast path. Most shots of most games need no request and no hook, and this
// file plays them in a few steps. It repeats a little of validate.go, answer.go
// and turn.go: a rule that changes there must change here too, or else make
// hasPlainShots false. A property test holds the two paths equal.

// hasPlainShots reports whether a single shot that meets no special piece needs no hook.
func (r *Rules) hasPlainShots() bool {
	switch r.Turns.(type) {
	case AgainAfterHit, OneShotEach:
		hasHooks := r.Ending != nil || r.Answering != nil || r.Abilities != nil
		return !hasHooks && !r.Rounds && !r.Supply.exists()
	}
	return false
}

// isSingleShot reports whether m is one shot and nothing more.
func (m *Move) isSingleShot() bool {
	return m.Action == Shoot && len(m.Cells) == 1 && m.Why == "" && m.Ability == ""
}

// firePlain plays a legal shot of a plain variant that meets no special piece.
// It returns the shot's entry and the wreck, if one is told. For any other shot it
// changes nothing, and returns zero.
func (s *gameState) firePlain(p Player, target Coord) (shot engine.Entry, wreck *engine.Piece) {
	v := s.v
	if !v.plain || !s.awaitsPlainShot(p) || !v.board.Contains(geom.Point(target)) {
		return 0, nil
	}
	enemy := p.index() ^ 1
	at := v.cellOf(target)
	known := &s.known[enemy]
	if !known.CanFire(at) {
		return 0, nil
	}
	if piece := s.fleets[enemy].Now.At(at); piece != nil {
		return s.hitPlain(p, at, piece)
	}
	known.ApplyMiss(at)
	shot = engine.MissEntry(uint8(p), at)
	s.log = append(s.log, shot)
	s.moves++
	s.fired[enemy^1]++
	if s.last.Player != p {
		s.turns[enemy^1]++
	}
	s.last = Volley{Player: p}
	s.turn.Player = Player(enemy + 1)
	s.turn.Seq = s.moves + 1
	return shot, nil
}

// awaitsPlainShot reports whether p is to shoot, and nobody has a turn to miss.
func (s *publicState) awaitsPlainShot(p Player) bool {
	return p == s.turn.Player && s.turn.Action == Shoot && s.turnsToMiss[0]|s.turnsToMiss[1] == 0
}

func (s *gameState) hitPlain(p Player, at cell, piece *engine.Piece) (shot engine.Entry, wreck *engine.Piece) {
	enemy := p.index() ^ 1
	if s.v.seats[enemy].board.Classes[piece.Class].Special {
		return 0, nil
	}
	var e engine.Event // filled in place, to spare a copy
	e.Kind = engine.Fired
	e.Player = uint8(p)
	e.Opens = true
	e.At = at
	e.Class, e.Cause = noClass, noClass
	s.fleets[enemy].Answer(&s.known[enemy], &e, false)
	if e.Cells != nil {
		wreck = piece
	}

	begin := len(s.log)
	s.apply(&e)
	s.turn.Seq++
	switch {
	case s.known[enemy].Ships() == 0:
		s.finishMove()
	case !s.v.againAfterHit:
		s.turn.Player = Player(enemy + 1)
	}
	return s.log[begin], wreck
}

func (s *gameState) plainReport(shot engine.Entry, wreck *engine.Piece) Report {
	return Report{v: s.v, seq: s.moves, outcome: s.outcome, shot: shot, wreck: wreck}
}
