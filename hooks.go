package seabattle

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/hookcodec"
)

// PlacementRule is the hook that limits where pieces may stand. It judges one
// piece alone, after its shape and spacing have passed, and flights too.
//
// Like every hook, it must be plain data whose fields are all exported, and its
// method must depend on nothing but those fields and its arguments. A variant
// keeps its own copy of a hook, and stores it as the name of its type and its
// fields in JSON. To keep a stored name when you rename the type, give it a
// method HookName() string.
type PlacementRule interface {
	// CheckPlacement returns nil, or why the piece may not stand there.
	CheckPlacement(v *Variant, p Piece) error
}

// TurnRule is the hook that says who fires next. It is asked at the start,
// after each move that leaves nothing else owed, and after a missed turn. See
// [PlacementRule] for what every hook must be.
type TurnRule interface {
	// NextTurn returns First or Second and at least one shot; anything else
	// ends the game as Void. Shots shrink to the cells not yet fired at.
	NextTurn(r Record) (p Player, shots int)
}

// Effect is the hook that says what a piece does when hit. See [PlacementRule]
// for what every hook must be.
type Effect interface {
	// React is asked once the hit is on the record. When return fire hits a
	// ship, only FireBack counts; any other piece is spent and not asked.
	React(r Record, shooter Player, hit Shot) Reaction
}

// Reaction is what a hit piece does to the shooter. The zero Reaction is nothing.
type Reaction struct {
	// EndsTurn tells the TurnRule that the shooter has earned no further shot.
	EndsTurn bool
	// MissTurns is how many turns the shooter must sit out, from 0 to 100. Any
	// above 0 also ends the turn.
	MissTurns int
	// Disclose is what the shooter must give away, if any is left.
	Disclose Secret
	// FireBack is cells of the shooter's grid to fire at, once the move's own
	// shots are answered. Those off the board or fired at before are dropped.
	FireBack []Coord
}

// EndRule is the hook that ends a game early. It is asked after each move's
// shots and return fire, if both fleets are still afloat. See [PlacementRule]
// for what every hook must be.
type EndRule interface {
	Judge(r Record) Verdict
}

// Verdict is an EndRule's decision. The zero Verdict lets the game go on.
type Verdict struct {
	Over   bool
	Winner Player // Nobody for a draw
	Why    string // for Outcome.Why
}

// Ability is something that a player may do instead of the turn's shots, with
// the action [Use]. A hit by it earns no further shot.
type Ability struct {
	Name  string
	Cells int    // how many cells the player names
	Stock int    // how many times each player may use it, from 1 to MaxStock
	Needs string // if set, a class of which the player must have a piece left
	Rule  MoveRule
}

// MoveRule is the hook that says what the use of an [Ability] does. See
// [PlacementRule] for what every hook must be.
type MoveRule interface {
	// Plan gets a move with the ability's number of cells, all on the board. An
	// error refuses the move, which then costs nothing.
	Plan(r Record, m Move) (Plan, error)
}

// Plan is what a use does to the enemy's board. The zero Plan is a pass.
type Plan struct {
	// Fire is the cells to fire at, in order. Land, cells off the board and
	// cells fired at before are left out; if none is left, the move is refused.
	Fire []Coord `json:"fire,omitempty"`
	// UntilHit stops at the first shot that is no miss. Where it stops shows
	// that shot, so of an AnswerRule's Telling only IfMiss counts.
	UntilHit bool `json:"untilHit,omitzero"`
	// Ask is answered after the shots. A move that would only ask, and about no
	// cell of water, is refused.
	Ask []Question `json:"ask,omitempty"`
}

// AnswerRule is the hook that says what is told of shots, beside or instead of
// their own answers. Return fire is always answered plainly. See
// [PlacementRule] for what every hook must be.
type AnswerRule interface {
	// Tell is asked before the shots of a move are answered.
	Tell(r Record, targets []Coord) Telling
}

// Telling is an AnswerRule's decision. The zero Telling gives each shot its answer.
type Telling struct {
	// Withhold gives the shots the result Withheld, but for one that hits a
	// special piece. Sinkings are still announced, by class and with no cell.
	Withhold bool
	// Ask is answered after the shots.
	Ask []Question
	// IfMiss[i] is answered if targets[i] is told to be a miss.
	IfMiss []Question
}

// Record is what hooks decide by: all that was said aloud, and nothing else.
// It is good only during the call that it was passed to.
type Record struct{ state *publicState }

// Volley sums up one turn's shots. Return fire is not counted.
type Volley struct {
	Player   Player // Nobody before the first move
	Hits     int    // on ships, sinkings included
	Sunk     int
	EndsTurn bool // an Effect ended the turn, or it was missed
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
		hits, _ := s.log[s.lastWithheld-1:].HiddenHits(uint8(last.Player), &s.v.For(last.Player.Opponent()).board)
		last.Hits += hits
	}
	return last
}

// ShipsLeft is the number of owner's ships afloat.
func (r Record) ShipsLeft(owner Player) int { return r.get().shipsLeft(owner) }

// PiecesLeft is [Chart.PiecesLeft] for owner's board.
func (r Record) PiecesLeft(owner Player, class string) int {
	if s := r.get(); s.hasBoard(owner) {
		return s.v.For(owner).piecesLeft(s.knowledge(owner), class)
	}
	return 0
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

// ChartOf returns a copy of what is known of owner's board.
func (r Record) ChartOf(owner Player) *Chart { return r.get().chart(owner).Clone() }

// Events is the history so far.
func (r Record) Events() iter.Seq[Event] { return r.get().since(0, 1).Events() }

// MarshalJSON writes the events as a list.
func (r Record) MarshalJSON() ([]byte, error) { return json.Marshal(r.get().since(0, 1)) }

// How the hooks are asked. Each ask method returns what was wrong with the
// hook's decision, if anything, in words that follow its name.

// catch turns a hook's panic into a fault, so that no move is left half made.
func catch(fault *string) {
	if failure := recover(); failure != nil {
		*fault = fmt.Sprintf("panicked: %v", failure)
	}
}

func (s *publicState) askTurns() (p Player, shots int, fault string) {
	defer catch(&fault)
	switch p, shots = s.v.rules.Turns.NextTurn(Record{s}); {
	case !p.seated():
		fault = fmt.Sprintf("gave the turn to %v", p)
	case shots < 1:
		fault = fmt.Sprintf("gave %d shots", shots)
	}
	return p, shots, fault
}

func (s *publicState) askEffect(effect Effect, shooter Player, hit Shot) (reaction Reaction, fault string) {
	defer catch(&fault)
	switch reaction = effect.React(Record{s}, shooter, hit); {
	case reaction.MissTurns < 0 || reaction.MissTurns > maxMissedTurns:
		fault = fmt.Sprintf("asked for %d missed turns", reaction.MissTurns)
	case reaction.Disclose != 0 && !secretNames.Has(reaction.Disclose):
		fault = fmt.Sprintf("asked for %v", reaction.Disclose)
	}
	return reaction, fault
}

func (s *publicState) askEnding() (verdict Verdict, fault string) {
	defer catch(&fault)
	if verdict = s.v.rules.Ending.Judge(Record{s}); verdict.Over && !playerNames.Has(verdict.Winner) {
		fault = fmt.Sprintf("gave the game to %v", verdict.Winner)
	}
	return verdict, fault
}

// askPlan also returns the rule's own refusal of the move.
func (s *publicState) askPlan(a *Ability, m *Move) (plan Plan, refusal *Error, fault string) {
	defer catch(&fault)
	plan, err := a.Rule.Plan(Record{s}, Move{Player: m.Player, Action: Use, Ability: a.Name, Cells: append([]Coord(nil), m.Cells...)})
	if err == nil {
		return plan, nil, ""
	}
	refusal = &Error{Err: ErrAim, Detail: err.Error(), Cause: err}
	if own := (*Error)(nil); errors.As(err, &own) && (errors.Is(own.Err, ErrAim) || errors.Is(own.Err, ErrCustomRule)) {
		*refusal = *own
	}
	refusal.Detail = fmt.Sprintf("%q: %s", a.Name, refusal.Detail)
	return Plan{}, refusal.at(m.Cells...).using(a.Name), ""
}

func (s *publicState) askAnswering(targets []Coord) (telling Telling, fault string) {
	defer catch(&fault)
	return s.v.rules.Answering.Tell(Record{s}, append([]Coord(nil), targets...)), ""
}

// planUse asks an ability's rule, and leaves out of its plan what cannot be done.
func (s *publicState) planUse(m *Move, plan *movePlan) (fire []Coord, untilHit bool, ask []request, err error) {
	if plan.first, err = s.readUse(m.Player, strings.Clone(m.Ability), m.Cells); err != nil {
		return nil, false, nil, err
	}
	a := &s.v.rules.Abilities[plan.first.Class]
	wanted, refusal, fault := s.askPlan(a, m)
	if refusal != nil {
		return nil, false, nil, refusal
	}
	if fault == "" {
		ask, fault = s.readQuestions(plan, m.Player, wanted.Ask)
	}
	if fault != "" {
		plan.hookErr = hookFault("move rule", a.Rule, fault)
		return nil, false, nil, nil
	}
	var named cellSet
	for _, c := range wanted.Fire {
		if s.v.Contains(c) && s.knowledge(m.Player.Opponent()).CanFire(s.v.cellOf(c)) && named.add(c) {
			fire = append(fire, c)
		}
	}
	if ask = slices.DeleteFunc(ask, request.asksNothing); len(fire) == 0 && (len(wanted.Fire) > 0 || len(ask) == 0 && len(wanted.Ask) > 0) {
		return nil, false, nil, refuse(ErrAim, "%q would reach no cell that is left", a.Name).at(m.Cells...).using(a.Name).because("aim-nothing")
	}
	return fire, wanted.UntilHit, ask, nil
}

// planShots lists the answers that shots need: each shot's own, with its question
// if it misses, then the other questions, then the sinkings if answers are withheld.
func (s *publicState) planShots(plan *movePlan, p Player, targets []Coord, untilHit bool, ask []request) {
	var withhold bool
	var ifMiss, told []request
	if s.v.rules.Answering != nil && len(targets) > 0 {
		withhold, ifMiss, told = s.planTelling(plan, p, targets, untilHit)
	}
	plan.requests = slices.Grow(plan.requests, len(targets)+len(ifMiss)+len(ask)+len(told))
	for i, c := range targets {
		shot := request{newEvent(Fired, p), withhold, untilHit}
		shot.At = s.v.cellOf(c)
		if plan.requests = append(plan.requests, shot); i < len(ifMiss) && !ifMiss[i].asksNothing() {
			ifMiss[i].At, ifMiss[i].OfMiss, ifMiss[i].untilHit = shot.At, true, untilHit
			plan.requests = append(plan.requests, ifMiss[i])
		}
	}
	if plan.requests = append(append(plan.requests, ask...), told...); withhold {
		sinkings := request{Event: newEvent(Sank, p)}
		sinkings.Cells, _ = s.v.cellsOf(targets) // they are on the board
		plan.requests = append(plan.requests, sinkings)
	}
}

// planTelling asks the answer rule. If it fails, the shots are answered plainly.
func (s *publicState) planTelling(plan *movePlan, p Player, targets []Coord, untilHit bool) (withhold bool, ifMiss, ask []request) {
	telling, fault := s.askAnswering(targets)
	if untilHit {
		telling = Telling{IfMiss: telling.IfMiss}
	} else if telling.Withhold {
		telling.IfMiss = nil
	}
	if fault == "" {
		ifMiss, fault = s.readQuestions(plan, p, telling.IfMiss[:min(len(telling.IfMiss), len(targets))])
	}
	if fault == "" {
		ask, fault = s.readQuestions(plan, p, telling.Ask)
	}
	if fault != "" {
		plan.hookErr = hookFault("answer rule", s.v.rules.Answering, fault)
		return false, nil, nil
	}
	return telling.Withhold, ifMiss, slices.DeleteFunc(ask, request.asksNothing)
}

// readQuestions turns a hook's questions into requests, one for each.
func (s *publicState) readQuestions(plan *movePlan, p Player, questions []Question) (requests []request, fault string) {
	if len(questions) > maxQuestions {
		return nil, fmt.Sprintf("asked %d questions, past the limit of %d", len(questions), maxQuestions)
	}
	for _, q := range questions {
		asked := request{Event: newEvent(Counted, p)}
		if err := s.v.For(p.Opponent()).readQuestion(q, &asked.Event); err != nil {
			return nil, "asked what cannot be answered: " + err.Error()
		}
		if plan.asked += len(asked.Cells); int(s.askedCells)+plan.asked > maxAskedCells {
			return nil, fmt.Sprintf("asked about more cells than the limit of %d in a game", maxAskedCells)
		}
		requests = append(requests, asked)
	}
	return requests, ""
}

func (r request) asksNothing() bool { return len(r.Cells) == 0 }

// askPlacement runs the placement hook, if there is one.
func (v *Variant) askPlacement(p Piece) (err error) {
	rule := v.rules.Placement
	if rule == nil {
		return nil
	}
	defer func() {
		if failure := recover(); failure != nil {
			err = refuse(ErrHookPanic, "%s: the placement rule %q panicked: %v", v.formatCells(p.Cells...), hookName(rule), failure).at(p.Cells...).of(p.Class)
		}
	}()
	if err = rule.CheckPlacement(v, Piece{p.Class, slices.Clone(p.Cells)}); err == nil || hookcodec.IsAbsent(rule) {
		return err
	}
	refusal := refuse(ErrForbidden, "%s: %v", v.formatCells(p.Cells...), err).at(p.Cells...).of(p.Class)
	refusal.Cause = err
	return refusal
}

func hookName[H any](hook H) string { return hookcodec.Name(builtinHooks, hook) }

// hookFault words why a game is void.
func hookFault[H any](kind string, hook H, fault string) string {
	return strings.ToValidUTF8(fmt.Sprintf("the %s %q %s", kind, hookName(hook), fault), "\ufffd")
}

// absentHook stands for a custom hook that was read from JSON. It carries the
// name and parameters, so that views and charts work, but no game starts on it.
type absentHook struct{ hookcodec.Absent }

func (h absentHook) CheckPlacement(*Variant, Piece) error { return errAbsent(h.Name) }
func (h absentHook) Plan(Record, Move) (Plan, error)      { return Plan{}, errAbsent(h.Name) }
func (absentHook) NextTurn(Record) (Player, int)          { return Nobody, 0 }
func (absentHook) React(Record, Player, Shot) Reaction    { return Reaction{} }
func (absentHook) Judge(Record) Verdict                   { return Verdict{} }
func (absentHook) Tell(Record, []Coord) Telling           { return Telling{} }

func errAbsent(name string) error {
	return refuse(ErrCustomRule, "this needs the code of the custom rule %q, which JSON does not hold: pass the variant that your program made when you load", name)
}

// adoptHook replaces a hook by a copy that shares nothing with it.
func adoptHook[H any](field string, hook *H) error {
	_, err := hookcodec.Store(builtinHooks, *hook)
	if err != nil {
		return hookError(field, err)
	}
	copied, err := hookcodec.Copy(builtinHooks, *hook)
	if err == nil {
		*hook = copied
	}
	return hookError(field, err)
}

// cloneHook copies a hook that adoptHook has passed.
func cloneHook[H any](hook H) H {
	if copied, err := hookcodec.Copy(builtinHooks, hook); err == nil {
		return copied
	}
	return hook
}

// hookError places a fault in storing or loading a hook.
func hookError(field string, err error) error {
	var panicked *hookcodec.Panic
	switch {
	case err == nil:
		return nil
	case errors.As(err, &panicked):
		return &Error{Err: ErrRules, Cause: ErrHookPanic, Field: field, Detail: "the hook " + err.Error()}
	case errors.As(err, new(hookcodec.SyntaxError)):
		return refuse(ErrSyntax, "%v", err).in(field)
	}
	return refuse(ErrRules, "%v", err).in(field)
}
