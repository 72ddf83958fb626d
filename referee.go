package seabattle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
)

// The referee. A move goes through validate, begin, applyAnswer for each answer
// that it needs, and finishMove. An event from outside goes through readEvent and
// checkEvent. Either way, apply is the one place where it changes the state.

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

	last          Volley
	lastWithheld  int32    // if last had a withheld shot: 1 + where its move begins in the log
	moveBegin     int32    // where the latest move begins
	askedCells    int32    // in all readings
	fired, missed [2]int32 // by player: shots, and turns still to sit out
	used          []int    // by ability and then player; copied before a change

	requests    []request // the answers that the move needs, in order
	served      int       // how many of them are done
	disclosures []pendingMove
	flights     []pendingMove
	hookErr     string // voids the game once the move is answered
}

// request is a shot, a question or a call for sinkings that awaits its answer.
type request struct {
	engine.Event
	withhold, untilHit bool
}

// pendingMove is a disclosure or a flight that a player owes.
type pendingMove struct {
	player Player
	class  int // that forced the disclosure, or that may fly
	secret Secret
}

// gameState is the public state plus the fleets that its holder may know: both
// for a Game, one for a Side or a Target, and those that may be seen for a View.
type gameState struct {
	publicState
	fleets [2]engine.Fleet
}

// noState stands in for a zero Game, Side, Target or View.
var noState = gameState{publicState: publicState{v: noVariant, known: [2]engine.Knowledge{*noVariant.board.Blank(), *noVariant.board.Blank()}}}

// reset makes s a game of no events and no turn yet, in its old memory if it can.
func (s *gameState) reset(v *Variant, fleets [2]engine.Fleet) {
	log, lent, known, requests := s.log[:0], s.logLent, s.known, s.requests[:0]
	if lent == nil || lent.Load() {
		log, lent = make(engine.Log, 0, min(2*(v.board.Size()+v.board.Decks)+2, 256)), new(atomic.Bool)
	}
	*s = gameState{}
	s.v, s.log, s.logLent, s.known, s.requests, s.fleets = v, log, lent, known, requests, fleets
	engine.CopyBoth(&s.known, v.seats[0].board.Blank(), v.seats[1].board.Blank())
}

// copyFrom makes s a copy of other, which neither can change for the other.
func (s *publicState) copyFrom(other *publicState) {
	*s = *other
	s.log, s.logLent, s.known = other.lendLog(), nil, [2]engine.Knowledge{}
	engine.CopyBoth(&s.known, &other.known[0], &other.known[1])
	s.requests, s.served = append([]request(nil), other.requests[other.served:]...), 0
	s.disclosures, s.flights = slices.Clip(other.disclosures), slices.Clip(other.flights)
}

// lendLog returns the log for others to keep.
func (s *publicState) lendLog() engine.Log {
	if s.logLent != nil && !s.logLent.Load() {
		s.logLent.Store(true)
	}
	return s.log.Borrowed()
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
	a := &s.v.rules.Abilities[n]
	switch {
	case a.Needs != "" && s.v.For(p).piecesLeft(s.knowledge(p), a.Needs) == 0:
		return 0
	case s.used == nil:
		return a.Stock
	}
	return a.Stock - s.used[2*n+p.index()]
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
	return Report{v: s.v, log: s.lendLog()[entry:], seq: seq, outcome: s.outcome}
}

func (s *publicState) result() (Outcome, bool) {
	if s.outcome == nil {
		return Outcome{}, false
	}
	return *s.outcome, true
}

// apply adds an event that is known to be sound.
func (s *publicState) apply(e *engine.Event) {
	p := Player(e.Player)
	if e.Opens {
		s.moves, s.moveBegin = s.moves+1, int32(len(s.log))
	}
	s.log.Append(e)
	if owner := ownerOf(e); owner != Nobody {
		s.knowledge(owner).Apply(e)
	}
	switch EventKind(e.Kind) {
	case Fired:
		if s.fired[p.index()]++; e.Opens {
			s.last, s.lastWithheld = Volley{Player: p}, 0
		}
		s.countShot(Result(e.Result))
	case Used:
		used := make([]int, 2*len(s.v.rules.Abilities))
		copy(used, s.used)
		used[2*e.Class+p.index()]++
		s.used, s.last, s.lastWithheld = used, Volley{Player: p, EndsTurn: true}, 0
	case MissedTurn:
		s.last, s.lastWithheld = Volley{Player: p, EndsTurn: true}, 0
	case Counted:
		s.askedCells += int32(len(e.Cells))
	case Sank:
		s.last.Sunk++
	case FiredBack, Disclosed, Flew, Ended:
	}
}

func (s *publicState) countShot(result Result) {
	switch result {
	case Hit:
		s.last.Hits++
	case Sunk:
		s.last.Hits, s.last.Sunk = s.last.Hits+1, s.last.Sunk+1
	case Withheld:
		s.lastWithheld = s.moveBegin + 1
	case Miss, Triggered:
	}
}

// end finishes the game: by a move of the quitter's, or with Nobody by the rules.
func (s *publicState) end(quitter Player, o *Outcome) {
	e := newEvent(Ended, quitter)
	e.Opens, s.outcome, s.turn = quitter != Nobody, o, Turn{}
	s.apply(&e)
}

// Events from outside: a message, a view's JSON, a note on a chart.

// readEvent checks that an event about v's board is well formed, and puts it in e.
func (v *Variant) readEvent(event *Event, e *engine.Event) (err error) {
	switch event.Kind {
	case Fired, FiredBack:
		return v.readShot(event.Shot, e)
	case Disclosed:
		return v.readDisclosure(event.Disclosure, e)
	case Counted:
		return v.readReading(event.Reading, e)
	case Flew, Sank:
		name := event.Class
		if event.Kind == Flew {
			name = event.Flight.Class
			e.Cells, err = v.cellsOf(event.Flight.Voided)
		}
		var ok bool
		if e.Class, ok = v.byName[name]; !ok {
			return errNoClass(name)
		}
		return err
	default:
		return refuse(ErrSyntax, "a chart holds no event of kind %q", event.Kind)
	}
}

func (v *Variant) readDisclosure(d Disclosure, e *engine.Event) error {
	if !v.Contains(d.At) {
		return v.errOffBoard(d.At)
	}
	if !secretNames.Has(d.Of) {
		return refuse(ErrArgument, "a disclosure is of a %v or of a %v", ShipCell, MineCell)
	}
	e.At, e.Secret = v.cellOf(d.At), engine.Secret(d.Of)
	return nil
}

// checkTarget is an error unless c may be fired at.
func (v *Variant) checkTarget(known *engine.Knowledge, c Coord) error {
	switch {
	case !v.Contains(c):
		return v.errOffBoard(c)
	case known.CanFire(v.cellOf(c)):
		return nil
	case v.IsLand(c):
		return v.errLand(c)
	}
	return refuse(ErrAlreadyShot, "%s has already been fired at", v.formatCells(c)).at(c)
}

// checkEvent is an error if an event plainly contradicts what is known of v's
// board. If strict, so is one that leaves a ship no room. What is stored is read
// without that, since earlier releases wrote such games.
func (v *Variant) checkEvent(known *engine.Knowledge, e *engine.Event, strict bool) error {
	at := v.coordOf(e.At)
	switch kind := EventKind(e.Kind); {
	case kind == Fired || kind == FiredBack:
		if err := v.checkTarget(known, at); err != nil {
			return err
		}
	case kind == Disclosed && v.IsLand(at):
		return v.errLand(at)
	case kind == Disclosed && !known.CanFire(e.At):
		return refuse(ErrDisclosure, "%s cannot be disclosed: it has been fired at", v.formatCells(at)).at(at).because("disclose-fired")
	case kind == Disclosed && !known.CanDisclose(e.At):
		return refuse(ErrDisclosure, "%s is disclosed already", v.formatCells(at)).at(at).because("disclose-again")
	case kind == Flew && !known.CanFly(e.Class):
		return refuse(ErrContradiction, "the %q cannot fly: only a wounded ship that moves can", v.className(e.Class)).of(v.className(e.Class))
	}
	objection := known.Check(e)
	if objection.Reason == "" && strict {
		objection = known.CheckRoom(e)
	}
	if objection.Reason == "" {
		return nil
	}
	return v.errObjection(e, objection)
}

func (v *Variant) errObjection(e *engine.Event, o engine.Objection) error {
	at, others, why := v.coordOf(e.At), v.coordsOf(o.Cells), engine.Reasons[o.Reason]
	if e.Result != 0 {
		others = slices.DeleteFunc(others, func(c Coord) bool { return c == at })
	}
	if len(others) > 0 {
		why += ": see " + v.Scheme().FormatCoords(others[:min(len(others), MaxDecks)]...)
	}
	var err *Error
	switch EventKind(e.Kind) {
	case Fired, FiredBack:
		err = refuse(ErrContradiction, "%s cannot be %q: %s", v.formatCells(at), Result(e.Result), why).at(append([]Coord{at}, others...)...)
	case Disclosed:
		err = refuse(ErrDisclosure, "%s cannot be disclosed: no %v can be there", v.formatCells(at), Secret(e.Secret)).at(at)
		err.Cause = ErrContradiction
	case Flew:
		err = refuse(ErrContradiction, "a flight cannot void %s: %s", v.formatCells(others...), engine.Reasons[o.Reason]).at(others...)
	case Counted:
		cells := v.coordsOf(e.Cells)
		err = refuse(ErrContradiction, "the reading of %s cannot be %d: %s", v.formatCells(cells...), e.Count, why).at(cells...)
	default:
		err = refuse(ErrContradiction, "the %q cannot have sunk: %s", v.className(e.Class), why)
	}
	return err.of(v.className(e.Class)).because(string(o.Reason))
}

// checkBareEvent is checkEvent for what a person said. If no plain ship fits an
// answer that names no class, and exactly one special piece does, it names that.
func (v *Variant) checkBareEvent(known *engine.Knowledge, e *engine.Event, strict bool) error {
	err := v.checkEvent(known, e, strict)
	if err == nil || e.Class != noClass || e.Result == 0 || e.Result == engine.Miss || e.Result == engine.Withheld {
		return err
	}
	fits, named := 0, *e
	for named.Class = range v.board.Classes {
		if v.board.Classes[named.Class].Special && v.checkEvent(known, &named, strict) == nil {
			e.Class = named.Class
			fits++
		}
	}
	if fits == 1 {
		return nil
	}
	return err
}

// check is checkEvent, and also holds the event against its fleet if that is at hand.
func (s *gameState) check(e *engine.Event, strict bool) error {
	owner := ownerOf(e)
	v, known, fleet := s.v.For(owner), s.knowledge(owner), s.fleet(owner)
	if err := v.checkEvent(known, e, strict && fleet == nil); err != nil || fleet == nil || fleet.Confirms(known, e) {
		return err
	}
	switch event := v.exportEvent(e); event.Kind {
	case Disclosed:
		d := event.Disclosure
		return refuse(ErrDisclosure, "%s cannot be disclosed: you have no %v there", v.formatCells(d.At), d.Of).at(d.At).because("disclose-false")
	case Fired, FiredBack:
		return refuse(ErrContradiction, "the board would not answer %v", event.Shot).at(event.Shot.At)
	case Flew:
		return refuse(ErrContradiction, "the flight of the %q voids other cells than it says", event.Flight.Class).of(event.Flight.Class)
	default:
		return refuse(ErrContradiction, "the board would not have said that").at(event.Reading.Cells...).of(event.Class)
	}
}

// accept checks and applies an event about a board, and runs no hook but that of
// placement. It changes nothing on an error.
func (s *gameState) accept(event Event, opens bool) (err error) {
	owner := event.Owner()
	v, e := s.v.For(owner), newEvent(event.Kind, event.Player)
	if e.Cause, err = s.v.For(owner.Opponent()).classIndex(event.Cause); err != nil {
		return err
	}
	if err := v.readEvent(&event, &e); err != nil {
		return err
	}
	if err := s.check(&e, false); err != nil {
		return err
	}
	if fleet := s.fleet(owner); fleet != nil && event.Kind == Flew {
		to, err := s.validateFlight(owner, e.Class, event.Flight.To)
		if err != nil {
			return err
		}
		fleet.Fly(s.knowledge(owner), e.Class, to)
	}
	e.Opens = opens
	s.apply(&e)
	return nil
}

// Moves.

// movePlan is a move that has passed validate.
type movePlan struct {
	first    engine.Event // unless the move begins with a shot
	requests []request
	flight   []cell // where a fleet at hand flies to
	asked    int    // cells in the requests' questions
	hookErr  string
}

// err is the hook's fault, for a call that has no game to void.
func (p *movePlan) err() error {
	if strings.Contains(p.hookErr, `" panicked: `) {
		return refuse(ErrHookPanic, "%s", p.hookErr)
	}
	return refuse(ErrRules, "%s", p.hookErr)
}

// awaits reports whether p is to move.
func (s *publicState) awaits(p Player) bool {
	return p == s.turn.Player && p != Nobody && s.turn.Action != Answer
}

func (s *publicState) errNotAwaited(p Player) error {
	switch {
	case s.outcome != nil:
		return refuse(ErrGameOver, "the game is over")
	case s.turn.Player == Nobody:
		return errUnset("game or view", "NewGame, Load or Game.View")
	case p != s.turn.Player || !p.seated():
		return refuse(ErrNotYourTurn, "it is not your turn: %v is to %v", s.turn.Player, s.turn.Action)
	}
	return refuse(ErrWrongAction, "shots await their answers")
}

// validate is an error if m is illegal, as far as the fleets at hand can tell.
// Otherwise it fills in the plan. For a flight by a fleet that is not at hand,
// voided is what its owner announced. Strings of m are cloned where they are
// kept, so that the move of a plain shot stays off the heap.
func (s *gameState) validate(m *Move, voided []Coord, plan *movePlan) error {
	if err := s.validateTurn(m); err != nil {
		return err
	}
	switch m.Action {
	case Shoot:
		return s.validateShots(m, plan)
	case Use:
		return s.validateUse(m, plan)
	case Disclose:
		if len(m.Cells) != 1 {
			return errCellCount(m, 1)
		}
		plan.first = newEvent(Disclosed, m.Player)
		if err := s.v.readDisclosure(Disclosure{m.Cells[0], s.turn.Secret}, &plan.first); err != nil {
			return err
		}
		return s.check(&plan.first, false)
	case Relocate:
		return s.validateRelocation(m, voided, plan)
	case Resign, Forfeit:
		if err := checkName(strings.Clone(m.Why)); err != nil {
			return err.in("Why")
		}
		if len(m.Cells) > 0 {
			return errCellCount(m, 0)
		}
		return nil
	default:
		return errUnknown(m.Action)
	}
}

// validateTurn is an error unless the mover may take that action now.
func (s *publicState) validateTurn(m *Move) error {
	switch {
	case m.Seq != 0 && m.Seq != s.turn.Seq && s.outcome == nil:
		return refuse(ErrSequence, "this is move %d, and move %d is awaited", m.Seq, s.turn.Seq)
	case m.Why != "" && m.Action != Forfeit:
		return refuse(ErrArgument, "only a forfeit has a reason")
	case m.Ability != "" && m.Action != Use:
		return refuse(ErrArgument, "only a move with the action %q has an ability", Use)
	case (m.Action == Resign || m.Action == Forfeit) && m.Player.seated() && s.outcome == nil:
		return nil
	case !s.awaits(m.Player):
		return s.errNotAwaited(m.Player)
	case m.Action == s.turn.Action || m.Action == Use && s.turn.Action == Shoot:
		return nil
	case m.Action == 0:
		return refuse(ErrWrongAction, "%v must %v now, and the move has no action", s.turn.Player, s.turn.Action)
	}
	return refuse(ErrWrongAction, "%v must %v now, not %v", s.turn.Player, s.turn.Action, m.Action)
}

func errCellCount(m *Move, want int) *Error {
	return refuse(ErrCellCount, "the number of cells to %v is %d, not %d", m.Action, want, len(m.Cells)).because("cell-count", "n", want)
}

// cellSet has a bit for each cell of a board.
type cellSet [MaxSide]uint64

// add reports whether c was new.
func (set *cellSet) add(c Coord) bool {
	isNew := set[c.Row]>>c.Col&1 == 0
	set[c.Row] |= 1 << c.Col
	return isNew
}

func (s *publicState) validateShots(m *Move, plan *movePlan) error {
	if len(m.Cells) != s.turn.Shots {
		return errCellCount(m, s.turn.Shots)
	}
	var named cellSet
	for _, c := range m.Cells {
		if err := s.v.checkTarget(s.knowledge(m.Player.Opponent()), c); err != nil {
			return err
		}
		if !named.add(c) {
			return refuse(ErrAlreadyShot, "%s is named twice in one salvo", s.v.formatCells(c)).at(c).because("named-twice")
		}
	}
	s.planShots(plan, m.Player, m.Cells, false, nil)
	plan.requests[0].Opens = true
	return nil
}

// findAbility returns the index of an ability that p can use.
func (s *publicState) findAbility(p Player, name string) (int, error) {
	n := slices.IndexFunc(s.v.rules.Abilities, func(a Ability) bool { return a.Name == name })
	if n < 0 {
		return 0, refuse(ErrNoAbility, "these rules have no ability %.60q", name).using(name).because("ability-unknown")
	}
	switch needs := s.v.rules.Abilities[n].Needs; {
	case s.stock(p, n) > 0:
		return n, nil
	case needs != "" && s.v.For(p).piecesLeft(s.knowledge(p), needs) == 0:
		return 0, refuse(ErrNoAbility, "%q needs a %q, and none is left", name, needs).using(name).of(needs).because("ability-lost")
	}
	return 0, refuse(ErrNoAbility, "%q is used up", name).using(name).because("ability-used-up")
}

// readUse checks what anyone could of a use, without its rule.
func (s *publicState) readUse(p Player, ability string, cells []Coord) (e engine.Event, err error) {
	e = newEvent(Used, p)
	if e.Class, err = s.findAbility(p, ability); err != nil {
		return e, err
	}
	if want := s.v.rules.Abilities[e.Class].Cells; len(cells) != want {
		return e, errCellCount(&Move{Action: Use, Cells: cells}, want).using(ability)
	}
	for _, c := range cells {
		if !s.v.Contains(c) {
			return e, s.v.errOffBoard(c)
		}
		e.Cells = append(e.Cells, s.v.cellOf(c))
	}
	return e, nil
}

func (s *publicState) validateUse(m *Move, plan *movePlan) error {
	fire, untilHit, ask, err := s.planUse(m, plan)
	if err == nil {
		s.planShots(plan, m.Player, fire, untilHit, ask)
	}
	return err
}

func (s *gameState) validateRelocation(m *Move, voided []Coord, plan *movePlan) (err error) {
	if len(m.Cells) != 0 && len(m.Cells) != s.turn.Decks {
		return errCellCount(m, s.turn.Decks)
	}
	v, e := s.v.For(m.Player), &plan.first
	*e = newEvent(Flew, m.Player)
	e.Class = v.byName[s.turn.Class]
	fleet := s.fleet(m.Player)
	if fleet == nil {
		if e.Cells, err = v.cellsOf(voided); err != nil {
			return err
		}
		return s.check(e, false)
	}
	e.Cells = fleet.Voided(s.knowledge(m.Player), e.Class)
	plan.flight, err = s.validateFlight(m.Player, e.Class, append([]Coord(nil), m.Cells...))
	return err
}

// validateFlight checks where a ship of a fleet at hand is to go. No cells are a stay.
func (s *gameState) validateFlight(owner Player, class int, to []Coord) (cells []cell, err error) {
	v, known := s.v.For(owner), s.knowledge(owner)
	name := v.className(class)
	if decks := known.DecksLeft(class); len(to) == 0 {
		return nil, nil
	} else if len(to) != decks {
		return nil, refuse(ErrCellCount, "the %q has %d decks left, not %d", name, decks, len(to)).of(name).because("cell-count", "n", decks)
	}
	for _, c := range to {
		if err := v.checkTarget(known, c); err != nil {
			return nil, err
		}
	}
	if !geom.Joined(to) {
		return nil, refuse(ErrShape, "%s are not different cells joined by sides or corners", v.formatCells(to...)).at(to...).of(name)
	}
	ship := engine.Piece{Class: class}
	ship.Cells, _ = v.cellsOf(to) // they are on the board
	if err := v.checkRoom(s.fleet(owner).Standing(known, class), &ship); err != nil {
		return nil, err
	}
	return ship.Cells, v.askStoredPlacement(&ship)
}

// begin makes a move, or changes nothing. If it needs answers, it leaves them to
// answerRequests and reports so.
func (s *gameState) begin(m *Move, voided []Coord) (needsAnswers bool, err error) {
	plan := movePlan{requests: s.requests[:0]}
	if err := s.validate(m, voided, &plan); err != nil {
		return false, err
	}
	plan.first.Opens = true
	switch m.Action {
	case Shoot, Use:
		if s.requests, s.served, s.hookErr = plan.requests, 0, plan.hookErr; m.Action == Use {
			s.apply(&plan.first)
		}
		return true, nil
	case Disclose:
		plan.first.Cause, s.disclosures = s.disclosures[0].class, s.disclosures[1:]
	case Relocate:
		if s.flights = s.flights[1:]; s.fleet(m.Player) != nil {
			s.fleet(m.Player).Fly(s.knowledge(m.Player), plan.first.Class, plan.flight)
		}
	case Resign:
		s.end(m.Player, &Outcome{m.Player.Opponent(), Resigned, ""})
		return false, nil
	case Forfeit:
		s.end(m.Player, &Outcome{m.Player.Opponent(), Forfeited, strings.Clone(m.Why)})
		return false, nil
	default:
		return false, errUnknown(m.Action)
	}
	s.apply(&plan.first)
	s.nextTurn()
	return false, nil
}

// awaited returns the next request that needs an answer, or nil. Return fire at
// a cell that has been fired at does nothing, and is passed over.
func (s *publicState) awaited() *request {
	for ; s.served < len(s.requests); s.served++ {
		if r := &s.requests[s.served]; r.Kind != engine.FiredBack || s.knowledge(ownerOf(&r.Event)).CanFire(r.At) {
			return r
		}
	}
	return nil
}

// answerRequests answers what the fleets at hand can, and finishes the move if
// that is all. Otherwise it returns the player whose answer is awaited.
func (s *gameState) answerRequests() (awaited Player) {
	for r := s.awaited(); r != nil; r = s.awaited() {
		e, owner := r.Event, ownerOf(&r.Event)
		fleet, known := s.fleet(owner), s.knowledge(owner)
		switch {
		case fleet == nil:
			return owner
		case e.Kind == engine.Sank:
			for _, class := range fleet.Sinkings(known, e.Cells) {
				e.Class, e.Cells = class, nil
				s.apply(&e)
			}
			s.served++
		case e.Kind == engine.Counted:
			e.Count = fleet.Count(known, &e)
			s.applyAnswer(&e)
		default:
			fleet.Answer(known, &e, r.withhold)
			s.applyAnswer(&e)
		}
	}
	s.finishMove()
	return Nobody
}

// applyAnswer takes the answer to the awaited shot or question, and carries out
// what follows from it.
func (s *publicState) applyAnswer(e *engine.Event) {
	untilHit := s.requests[s.served].untilHit
	s.served++
	if s.apply(e); e.Kind == engine.Counted || e.Result == engine.Miss {
		return
	}
	for s.served < len(s.requests) && (s.requests[s.served].OfMiss || untilHit && s.requests[s.served].untilHit) {
		s.served++
	}
	if e.Class == noClass {
		return
	}
	owner := ownerOf(e)
	class := &s.v.For(owner).rules.Fleet[e.Class]
	if flight := (pendingMove{player: owner, class: e.Class}); class.Moves && !slices.Contains(s.flights, flight) {
		s.flights = append(s.flights, flight)
	}
	if class.Effect != nil && (e.Kind == engine.Fired || class.Role.IsShip()) {
		s.react(class, e)
	}
}

// react carries out what a hit piece does.
func (s *publicState) react(class *Class, hit *engine.Event) {
	shooter := Player(hit.Player)
	reaction, fault := s.askEffect(class.Effect, shooter, s.v.For(shooter.Opponent()).exportShot(hit))
	if fault != "" {
		s.hookErr = cmp.Or(s.hookErr, hookFault("effect", class.Effect, fmt.Sprintf("of the %q %s", class.Name, fault)))
		return
	}
	var named cellSet
	for _, at := range reaction.FireBack {
		if s.v.Contains(at) && named.add(at) {
			back := request{Event: newEvent(FiredBack, shooter.Opponent())}
			back.At, back.Cause = s.v.cellOf(at), hit.Class
			s.requests = append(s.requests, back)
		}
	}
	if hit.Kind == engine.FiredBack {
		return
	}
	s.last.EndsTurn = s.last.EndsTurn || reaction.EndsTurn || reaction.MissTurns > 0
	s.missed[shooter.index()] += int32(reaction.MissTurns)
	if reaction.Disclose != 0 {
		s.disclosures = append(s.disclosures, pendingMove{shooter, hit.Class, reaction.Disclose})
	}
}

// fleetSunk is the outcome for each winner. Sharing them spares an allocation.
var fleetSunk = [...]Outcome{{Nobody, FleetSunk, ""}, {First, FleetSunk, ""}, {Second, FleetSunk, ""}}

// finishMove ends the game or sets the turn, once a move has all its answers.
func (s *publicState) finishMove() {
	first, second := &s.known[0], &s.known[1]
	switch {
	case s.hookErr != "":
		s.void(s.hookErr)
	case first.Ships() == 0 && second.Ships() == 0:
		s.end(Nobody, &fleetSunk[Nobody])
	case first.Ships() == 0:
		s.end(Nobody, &fleetSunk[Second])
	case second.Ships() == 0:
		s.end(Nobody, &fleetSunk[First])
	// Only a lie to a Side leaves a ship afloat on a grid with no cell left.
	case first.Unfired() == 0:
		s.end(Nobody, &Outcome{Second, Forfeited, FalseAnswer})
	case second.Unfired() == 0:
		s.end(Nobody, &Outcome{First, Forfeited, FalseAnswer})
	case s.v.rules.Ending == nil || !s.endByRule():
		s.nextTurn()
	}
}

func (s *publicState) void(why string) { s.end(Nobody, &Outcome{Reason: Void, Why: why}) }

func (s *publicState) endByRule() bool {
	switch verdict, fault := s.askEnding(); {
	case fault != "":
		s.void(hookFault("end rule", s.v.rules.Ending, fault))
	case verdict.Over:
		s.end(Nobody, &Outcome{verdict.Winner, ByRule, strings.ToValidUTF8(verdict.Why, "\ufffd")})
	}
	return s.outcome != nil
}

// nextTurn sets the turn: disclosures first, then flights, then shots.
func (s *publicState) nextTurn() {
	seq := s.moves + 1
	for ; len(s.disclosures) > 0; s.disclosures = s.disclosures[1:] {
		if owed := s.disclosures[0]; s.canDisclose(owed.player, owed.secret) {
			s.turn = Turn{Player: owed.player, Action: Disclose, Seq: seq, Secret: owed.secret}
			return
		}
	}
	for ; len(s.flights) > 0; s.flights = s.flights[1:] {
		owed := s.flights[0]
		if decks := s.knowledge(owed.player).DecksLeft(owed.class); decks > 0 {
			s.turn = Turn{Player: owed.player, Action: Relocate, Seq: seq, Class: s.v.For(owed.player).className(owed.class), Decks: decks}
			return
		}
	}
	for {
		p, shots, fault := s.askTurns()
		if fault != "" {
			s.void(hookFault("turn rule", s.v.rules.Turns, fault))
			return
		}
		if s.missed[p.index()] == 0 {
			s.turn = Turn{Player: p, Action: Shoot, Seq: seq, Shots: min(shots, s.knowledge(p.Opponent()).Unfired())}
			return
		}
		s.missed[p.index()]--
		missed := newEvent(MissedTurn, p)
		s.apply(&missed)
	}
}

func (s *gameState) equal(other *gameState) bool {
	return s.turn == other.turn && s.v.Equal(other.v) && slices.Equal(s.log, other.log) && sameOutcome(s.outcome, other.outcome) &&
		s.fleets[0].Equal(&other.fleets[0]) && s.fleets[1].Equal(&other.fleets[1])
}

func (s *publicState) summary() string {
	if s.outcome != nil {
		return fmt.Sprintf("%q after %d moves: %v", s.v, s.moves, *s.outcome)
	}
	return fmt.Sprintf("%q after %d moves: %v to %v", s.v, s.moves, s.turn.Player, s.turn.Action)
}
