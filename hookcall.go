package seabattle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/hookcodec"
)

// Every call of a hook is here. A hook is the user's code, so each call catches
// its panic and checks its decision, and no move is left half made.

// hookFault is a hook's panic, or a decision that the engine cannot carry out.
type hookFault struct {
	sentinel error  // ErrHookPanic or ErrRules
	hook     string // such as `the turn rule "salvo"`
	did      string // such as "gave 0 shots"
}

func badDecision(did string) *hookFault { return &hookFault{sentinel: ErrRules, did: did} }

// catchPanic is deferred by the call of a hook.
func catchPanic(fault **hookFault) {
	if failure := recover(); failure != nil {
		*fault = &hookFault{sentinel: ErrHookPanic, did: fmt.Sprintf("panicked: %v", failure)}
	}
}

// by says which hook is at fault.
func (f *hookFault) by(kind, name string) *hookFault {
	f.hook = fmt.Sprintf("the %s %q", kind, name)
	return f
}

// why is the reason that the game is void.
func (f *hookFault) why() string { return validText(f.hook + " " + f.did) }

// err is the fault for a call that has no game to void.
func (f *hookFault) err() error { return refuse(f.sentinel, "%s", f.why()) }

// validText makes a hook's text fit to be stored as JSON.
func validText(text string) string { return strings.ToValidUTF8(text, "\ufffd") }

// askTurns tells the rule of the fleets as roundStart has them, unless that is nil.
func (s *publicState) askTurns(roundStart *[2]piecesAfloat) (p Player, shots int, fault *hookFault) {
	defer catchPanic(&fault)
	p, shots = s.v.rules.Turns.NextTurn(Record{state: s, roundStart: roundStart})
	switch {
	case !p.seated():
		fault = badDecision(fmt.Sprintf("gave the turn to %v", p))
	case shots < 1:
		fault = badDecision(fmt.Sprintf("gave %d shots", shots))
	}
	return p, shots, fault
}

func (s *publicState) askEffect(effect Effect, shooter Player, hit Shot) (reaction Reaction, fault *hookFault) {
	defer catchPanic(&fault)
	reaction = effect.React(Record{state: s}, shooter, hit)
	switch {
	case reaction.MissTurns < 0 || reaction.MissTurns > maxMissedTurns:
		fault = badDecision(fmt.Sprintf("asked for %d missed turns", reaction.MissTurns))
	case reaction.Disclose != 0 && !secretNames.Has(reaction.Disclose):
		fault = badDecision(fmt.Sprintf("asked for %v", reaction.Disclose))
	}
	return reaction, fault
}

func (s *publicState) askEnding(turnIsOver bool) (verdict Verdict, fault *hookFault) {
	defer catchPanic(&fault)
	verdict = s.v.rules.Ending.Judge(Record{state: s, turnIsOver: turnIsOver})
	if verdict.Over && !playerNames.Has(verdict.Winner) {
		fault = badDecision(fmt.Sprintf("gave the game to %v", verdict.Winner))
	}
	return verdict, fault
}

func (s *publicState) askScore(p Player) (score int, fault *hookFault) {
	defer catchPanic(&fault)
	return Record{state: s}.Score(p), nil
}

// askPlan also returns the rule's own refusal of the move.
func (s *publicState) askPlan(a *Ability, m *Move) (plan Plan, refusal *Error, fault *hookFault) {
	defer catchPanic(&fault)
	use := Move{Player: m.Player, Action: Use, Ability: a.Name, Cells: cloned(m.Cells)}
	plan, err := a.Rule.Plan(Record{state: s}, use)
	if err != nil {
		return Plan{}, errRefusedAim(a.Name, err).at(m.Cells...), nil
	}
	return plan, nil, nil
}

// errRefusedAim words a move rule's refusal. One that is this package's own
// keeps its sentinel and its reason.
func errRefusedAim(ability string, cause error) *Error {
	refusal := Error{Err: ErrAim, Detail: cause.Error(), Cause: cause}
	var own *Error
	if errors.As(cause, &own) && (errors.Is(own.Err, ErrAim) || errors.Is(own.Err, ErrCustomRule)) {
		refusal = *own
	}
	refusal.Detail = fmt.Sprintf("%q: %s", ability, refusal.Detail)
	return refusal.using(ability)
}

// askAnswering gives the targets away: the rule may keep or change them.
func (s *publicState) askAnswering(targets []Coord) (telling Telling, fault *hookFault) {
	defer catchPanic(&fault)
	return s.v.rules.Answering.Tell(Record{state: s}, targets), nil
}

// askPlacement is an error if the placement hook, where there is one, refuses a piece.
func (v *Variant) askPlacement(p Piece) error {
	rule := v.rules.Placement
	if rule == nil {
		return nil
	}
	fault, cause := v.callPlacement(p)
	switch {
	case fault != nil:
		why := fault.by("placement rule", hookName(rule)).why()
		return refuse(fault.sentinel, "%s: %s", v.formatCells(p.Cells...), why).at(p.Cells...).of(p.Class)
	case cause == nil || hookcodec.IsAbsent(rule):
		return cause
	}
	refusal := refuse(ErrForbidden, "%s: %v", v.formatCells(p.Cells...), cause)
	refusal.Cause = cause
	return refusal.at(p.Cells...).of(p.Class)
}

func (v *Variant) callPlacement(p Piece) (fault *hookFault, cause error) {
	defer catchPanic(&fault)
	return nil, v.rules.Placement.CheckPlacement(v, Piece{p.Class, slices.Clone(p.Cells)})
}
