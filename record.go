package seabattle

import (
	"encoding/json"
	"iter"

	"github.com/seabattle/seabattle/internal/engine"
)

// Record is what hooks decide by: all that was said aloud, and nothing else.
// It is good only during the call that it was passed to.
type Record struct {
	state      *publicState
	roundStart *[2]piecesAfloat // what a TurnRule is told of the fleets, within a round
	turnIsOver bool             // for an EndRule
	scoring    bool             // a ScoreRule is being asked
}

// Volley sums up one turn's shots. Return fire is not counted.
type Volley struct {
	Player Player // Nobody before the first move
	Hits   int    // on ships, sinkings included
	Sunk   int
	// EndsTurn is set if an Effect ended the turn, if the turn was missed, after any
	// ability, and once the player has sunk the whole enemy fleet.
	EndsTurn bool
}

func (r Record) get() *publicState {
	if r.state == nil {
		return &noState.publicState
	}
	return r.state
}

// Variant is the rules being played.
func (r Record) Variant() *Variant { return r.get().v }

// Turn is the turn of the move that is being made, or was made last.
func (r Record) Turn() Turn { return r.get().turn }

// LastVolley is the latest turn to shoot, taken or missed. Of shots whose answers
// were withheld, it counts the hits that the move's readings and sinkings add up to.
func (r Record) LastVolley() Volley {
	s := r.get()
	last := s.last
	if s.lastWithheld > 0 {
		enemy := s.v.For(last.Player.Opponent())
		hits, _ := s.log[s.lastWithheld-1:].HiddenHits(uint8(last.Player), &enemy.board)
		last.Hits += hits
	}
	return last
}

// ShipsLeft is the number of owner's ships afloat. With Rules.Rounds, a TurnRule is
// told the number that the round began with.
func (r Record) ShipsLeft(owner Player) int {
	if r.roundStart != nil && owner.seated() {
		return r.roundStart[owner.index()].ships
	}
	return r.get().shipsLeft(owner)
}

// PiecesLeft is [Chart.PiecesLeft] for owner's board. With Rules.Rounds, a TurnRule
// is told the number that the round began with.
func (r Record) PiecesLeft(owner Player, class string) int {
	s := r.get()
	k, ok := s.v.For(owner).findClass(class)
	switch {
	case !ok || !s.hasBoard(owner):
		return 0
	case r.roundStart != nil:
		return r.roundStart[owner.index()].byClass[k]
	}
	return s.knowledge(owner).PiecesLeft(k)
}

// ShotsFired is the number of shots that p has fired, without return fire.
func (r Record) ShotsFired(p Player) int {
	s := r.get()
	if !s.hasBoard(p) {
		return 0
	}
	fired := int(s.fired[p.index()])
	for _, request := range s.requests[s.served:] { // a salvo is fired whole, before any answer
		if request.Kind == engine.Fired && Player(request.Player) == p && !request.untilHit {
			fired++
		}
	}
	return fired
}

// Hits is the number of enemy decks that p has hit, by return fire too. Withheld
// hits count as they do for LastVolley.
func (r Record) Hits(p Player) int {
	s := r.get()
	if !s.hasBoard(p) {
		return 0
	}
	hidden, _ := s.hiddenHits(p.Opponent())
	return s.knowledge(p.Opponent()).Hits() + hidden
}

// Sinkings is the number of enemy ships that p has sunk, by return fire too.
func (r Record) Sinkings(p Player) int {
	s := r.get()
	if !s.hasBoard(p) {
		return 0
	}
	enemy := p.Opponent()
	return s.v.For(enemy).board.Blank().Ships() - s.shipsLeft(enemy)
}

// DamageBy counts the shooter's hits and sinkings that were said to be on one class
// of enemy ships. It leaves out those whose class was not told, even if it can be
// worked out. A sinking is a hit too. So unless the answers are NameHits, only the last
// hit on an ordinary ship is counted.
func (r Record) DamageBy(shooter Player, class string) (hits, sinkings int) {
	s := r.get()
	enemy := s.v.For(shooter.Opponent())
	k, ok := enemy.findClass(class)
	if !ok || !s.hasBoard(shooter) {
		return 0, 0
	}
	return s.log.DamageBy(uint8(shooter), &enemy.board, k)
}

// ChartOf returns a copy of what is known of owner's board.
func (r Record) ChartOf(owner Player) *Chart { return r.get().chart(owner).Clone() }

// Events is the history so far.
func (r Record) Events() iter.Seq[Event] { return r.get().wholeLog().Events() }

// MarshalJSON writes the events as a list.
func (r Record) MarshalJSON() ([]byte, error) { return json.Marshal(r.get().wholeLog()) }
