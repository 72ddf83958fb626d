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

// plainSources is what the reports of plain shots share: by the winner that a shot
// makes, which is Nobody while the game goes on.
type plainSources [3]reportSource

func newPlainSources(v *Variant) plainSources {
	return plainSources{
		Nobody: {v: v},
		First:  {v: v, outcome: &fleetSunk[First]},
		Second: {v: v, outcome: &fleetSunk[Second]},
	}
}

// isSingleShot reports whether m is one shot and nothing more.
func (m *Move) isSingleShot() bool {
	return m.Action == Shoot && len(m.Cells) == 1 && m.Why == "" && m.Ability == ""
}

// Fire is Play for a shot or a salvo.
func (g *Game) Fire(p Player, targets ...Coord) (Report, error) {
	// A plain miss is played right here, since one more call would add a tenth to a game's time.
	s := g.get()
	v := s.v
	if !v.plain || len(targets) != 1 || !s.awaitsPlainShot(p) || !v.board.Contains(geom.Point(targets[0])) {
		return g.fireAny(p, targets)
	}
	enemy := p.index() ^ 1
	at := v.cellOf(targets[0])
	known := &s.known[enemy]
	if !known.CanFire(at) {
		return g.fireAny(p, targets)
	}
	if piece := s.fleets[enemy].Now.At(at); piece != nil {
		if v.seats[enemy].board.Classes[piece.Class].Special {
			return g.fireAny(p, targets)
		}
		return s.hitPlain(p, at, piece), nil
	}
	known.ApplyMiss(at)
	shot := engine.MissEntry(uint8(p), at)
	s.log = append(s.log, shot)
	s.countPlainShot(p)
	s.turn.Player = Player(enemy + 1)
	return Report{source: &v.plainSources[Nobody], place: reportPlace{seq: int32(s.moves)}, shot: shot}, nil
}

// awaitsPlainShot reports whether p is to shoot, and nobody has a turn to miss.
func (s *publicState) awaitsPlainShot(p Player) bool {
	return p == s.turn.Player && s.turn.Action == Shoot && s.turnsToMiss[0]|s.turnsToMiss[1] == 0
}

// countPlainShot keeps the running totals, as apply does, for a move of one shot.
func (s *publicState) countPlainShot(p Player) {
	s.moves++
	s.turn.Seq++
	s.fired[p.index()]++
	if s.beginsTurn(p) {
		s.turns[p.index()]++
	}
	s.last = Volley{Player: p}
}

func (s *gameState) hitPlain(p Player, at cell, piece *engine.Piece) Report {
	enemy := p.index() ^ 1
	known := &s.known[enemy]
	var e engine.Event // filled in place, to spare a copy
	e.Kind = engine.Fired
	e.Player = uint8(p)
	e.Opens = true
	e.At = at
	e.Class, e.Cause = noClass, noClass
	s.fleets[enemy].Answer(known, &e, false)

	begin := len(s.log)
	s.log.Append(&e)
	known.Apply(&e)
	s.countPlainShot(p)
	s.last.countResult(Result(e.Result))

	report := Report{source: &s.v.plainSources[Nobody], place: reportPlace{seq: int32(s.moves)}, shot: s.log[begin]}
	if e.Cells != nil {
		report.wreck = piece
	}
	switch {
	case known.Ships() == 0:
		s.end(Nobody, &fleetSunk[p])
		report.source = &s.v.plainSources[p]
	case !s.v.againAfterHit:
		s.turn.Player = Player(enemy + 1)
	}
	return report
}
