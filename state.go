package seabattle

import (
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/seabattle/seabattle/internal/engine"
)

// The state of a game. A move changes it in four steps, each with a file:
//
//	validate.go  is the move legal?
//	plan.go      which shots and questions does it make? questions.go has the latter.
//	answer.go    what are their answers, and what do the pieces do when hit?
//	turn.go      is the game over, and who is next?
//
// Every step changes the state through apply. Only fastpath.go goes around it.

// publicState is what was said aloud. Whose turn it is, what is owed and whether
// the game is over follow from it alone. It never sees a fleet.
type publicState struct {
	v       *Variant // the whole game's
	log     engine.Log
	logLent *atomic.Bool // whether others share the log; nil if it is not this state's own
	known   [2]engine.Knowledge
	moves   int
	turn    Turn
	outcome *Outcome // nil while the game goes on

	// Running totals, so that no rule has to read the log.
	last         Volley
	lastWithheld int32    // if last had a withheld shot: 1 + where its move begins in the log
	moveBegin    int32    // where the latest move begins in the log
	askedCells   int32    // in all readings
	fired        [2]int32 // shots, by player
	turnsToMiss  [2]int32 // by player
	used         []int    // by ability and then player; copied before a change
	turns        [2]int32 // begun, by player
	supply       [2]int32 // in store, by player
	stopped      [2]bool  // the player has let a turn go by, and the supply does not grow
	lastMissed   bool     // last is a turn that was missed

	roundStart   *[2]piecesAfloat // with Rules.Rounds; it never changes, but is replaced
	storedScores *[2]int          // of a view that was read without the code of its ScoreRule

	// What is still to be done before the next turn to shoot.
	requests    []request // the answers that the move needs, in order
	served      int       // how many of them are done
	disclosures []pendingMove
	flights     []pendingMove
	fault       *hookFault // voids the game once the move is answered
}

// pendingMove is a disclosure or a flight that a player owes.
type pendingMove struct {
	player Player
	class  int // that forced the disclosure, or that may fly; noClass for a ship of the player's choice
	secret Secret
}

// gameState is the public state plus the fleets that its holder may know: both
// for a Game, one for a Side or a Target, and those that may be seen for a View.
type gameState struct {
	publicState
	fleets [2]engine.Fleet
	memory planMemory // no copy of the state shares it
}

// noState stands in for a zero Game, Side, Target or View.
var noState = gameState{publicState: publicState{
	v:     noVariant,
	known: [2]engine.Knowledge{*noVariant.board.Blank(), *noVariant.board.Blank()},
}}

// firstLogSize is how many entries a new log has room for: enough for a whole game
// on 10×10, or on a smaller board.
func (v *Variant) firstLogSize() int {
	const most, entriesOfReading = 256, 4
	size := min(2*(v.board.Size()+v.board.Decks)+2, most)
	if v.rules.Answering != nil { // about one reading comes with each shot
		size += size * entriesOfReading
	}
	return size
}

// reset makes s a game of no events and no turn yet, in its old memory if it can.
func (s *gameState) reset(v *Variant, fleets [2]engine.Fleet) {
	log, lent := s.log[:0], s.logLent
	if lent == nil || lent.Load() {
		log = make(engine.Log, 0, v.firstLogSize())
		lent = new(atomic.Bool)
	}
	known := s.known
	requests := s.requests[:0]

	*s = gameState{}
	s.v = v
	s.fleets = fleets
	s.log, s.logLent = log, lent
	s.requests = requests
	s.known = known
	s.supply = [2]int32{int32(v.rules.Supply.Start), int32(v.rules.Supply.Start)}
	engine.CopyBoth(&s.known, v.seats[0].board.Blank(), v.seats[1].board.Blank())
}

// copyFrom makes s a copy of other, which neither can change for the other.
func (s *publicState) copyFrom(other *publicState) {
	*s = *other
	s.log = other.lendLog()
	s.logLent = nil
	s.known = [2]engine.Knowledge{}
	engine.CopyBoth(&s.known, &other.known[0], &other.known[1])
	s.requests = cloned(other.requests[other.served:])
	s.served = 0
	s.disclosures = slices.Clip(other.disclosures)
	s.flights = slices.Clip(other.flights)
}

// clone returns a copy with the same fleets.
func (s *gameState) clone() *gameState {
	clone := &gameState{fleets: s.fleets}
	clone.copyFrom(&s.publicState)
	return clone
}

// cloned returns a copy of a list, or nil if it is empty.
func cloned[T any](list []T) []T { return append([]T(nil), list...) }

// lendLog returns the log for others to keep.
func (s *publicState) lendLog() engine.Log {
	if s.logLent != nil && !s.logLent.Load() {
		s.logLent.Store(true)
	}
	return s.log.Borrowed()
}

// apply adds an event that is known to be sound.
func (s *publicState) apply(e *engine.Event) {
	if e.Opens {
		s.moves++
		s.moveBegin = int32(len(s.log))
	}
	s.log.Append(e)
	s.count(e)
	if owner := ownerOf(e); owner != Nobody {
		s.knowledge(owner).Apply(e)
	}
}

// count keeps the running totals.
func (s *publicState) count(e *engine.Event) {
	p := Player(e.Player)
	switch EventKind(e.Kind) {
	case Fired:
		if e.Opens {
			s.startVolley(Volley{Player: p})
		}
		s.countShot(p, Result(e.Result))
	case Used:
		s.startVolley(Volley{Player: p, EndsTurn: true})
		s.countUse(p, e.Class, len(e.Cells))
	case MissedTurn:
		s.startVolley(Volley{Player: p, EndsTurn: true})
		s.lastMissed = true
		if byChoice := e.Opens; byChoice && s.v.rules.Supply.PerTurn == 0 {
			s.stopped[p.index()] = true
		}
	case Counted:
		s.askedCells += int32(len(e.Cells))
	case Sank:
		s.last.Sunk++
	case FiredBack, Disclosed, Flew, Ended:
	}
}

func (s *publicState) startVolley(volley Volley) {
	if s.beginsTurn(volley.Player) {
		s.startTurn(volley.Player)
	}
	s.last = volley
	s.lastWithheld = 0
	s.lastMissed = false
}

func (s *publicState) countShot(p Player, result Result) {
	s.fired[p.index()]++
	if cost := s.v.rules.Supply.Shot; cost > 0 && !s.moveIsUse() {
		s.supply[p.index()] -= int32(cost)
	}
	if result == Withheld {
		s.lastWithheld = s.moveBegin + 1
	}
	s.last.countResult(result)
}

func (v *Volley) countResult(result Result) {
	if result == Hit || result == Sunk {
		v.Hits++
	}
	if result == Sunk {
		v.Sunk++
	}
}

// moveIsUse reports whether the latest move is the use of an ability, which has paid for its shots.
func (s *publicState) moveIsUse() bool { return s.log[s.moveBegin].Kind() == engine.Used }

func (s *publicState) countUse(p Player, ability, cells int) {
	s.supply[p.index()] -= int32(s.v.rules.Abilities[ability].CostOf(cells))
	used := make([]int, 2*len(s.v.rules.Abilities))
	copy(used, s.used)
	used[2*ability+p.index()]++
	s.used = used
}

func (s *publicState) hasBoard(p Player) bool { return p.seated() && s.v != noVariant }

func (s *publicState) knowledge(owner Player) *engine.Knowledge { return &s.known[owner.index()] }

// fleet is owner's fleet, or nil if it is not at hand.
func (s *gameState) fleet(owner Player) *engine.Fleet {
	if fleet := &s.fleets[owner.index()]; owner.seated() && fleet.Known() {
		return fleet
	}
	return nil
}

func (s *publicState) shipsLeft(owner Player) int {
	if !owner.seated() {
		return 0
	}
	return s.knowledge(owner).Ships()
}

// hiddenHits bounds the decks of owner's that withheld shots have hit.
func (s *publicState) hiddenHits(owner Player) (least, most int) {
	if !s.knowledge(owner).Blinded() {
		return 0, 0
	}
	return s.log.HiddenHits(uint8(owner.Opponent()), &s.v.For(owner).board)
}

// canDisclose reports whether owner surely has such a secret left.
func (s *publicState) canDisclose(owner Player, of Secret) bool {
	_, hidden := s.hiddenHits(owner)
	return s.knowledge(owner).Undisclosed(engine.Secret(of), hidden) > 0
}

// stock is how many more times p can use the nth ability.
func (s *publicState) stock(p Player, n int) int {
	ability := &s.v.rules.Abilities[n]
	switch {
	case s.lacksShipFor(p, ability):
		return 0
	case s.used == nil:
		return ability.Stock
	}
	return ability.Stock - s.used[2*n+p.index()]
}

// lacksShipFor reports whether an ability needs a class of which p has no piece left.
func (s *publicState) lacksShipFor(p Player, a *Ability) bool {
	if a.Needs == "" {
		return false
	}
	class, inFleet := s.v.For(p).byName[a.Needs]
	return !inFleet || s.piecesForAbilities(p, class) == 0
}

// chart lends what is known of owner's board; s must not change while it is in use.
func (s *publicState) chart(owner Player) *Chart {
	if !s.hasBoard(owner) {
		return new(Chart)
	}
	return &Chart{v: s.v.For(owner), known: *s.knowledge(owner), log: s.lendLog(), owner: owner, shared: true}
}

// since reports the log from an entry on, where move seq begins.
func (s *publicState) since(entry, seq int) Report {
	source := &reportSource{v: s.v, log: s.lendLog()[entry:], outcome: s.outcome}
	return Report{source: source, place: reportPlace{seq: int32(seq)}}
}

// wholeLog reports all that has been said.
func (s *publicState) wholeLog() Report { return s.since(0, 1) }

func (s *publicState) result() (Outcome, bool) {
	if s.outcome == nil {
		return Outcome{}, false
	}
	return *s.outcome, true
}

func (s *gameState) equal(other *gameState) bool {
	samePlace := s.turn == other.turn && sameOutcome(s.outcome, other.outcome)
	if !samePlace || !s.v.Equal(other.v) || !slices.Equal(s.log, other.log) {
		return false
	}
	return s.fleets[0].Equal(&other.fleets[0]) && s.fleets[1].Equal(&other.fleets[1])
}

func (s *publicState) summary() string {
	if s.outcome != nil {
		return fmt.Sprintf("%q after %d moves: %v", s.v, s.moves, *s.outcome)
	}
	return fmt.Sprintf("%q after %d moves: %v to %v", s.v, s.moves, s.turn.Player, s.turn.Action)
}
