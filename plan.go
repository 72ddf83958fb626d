package seabattle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
)

// What does a legal move do? The ability's rule and the answer rule decide, and
// the result is a list of requests: the answers that the move needs.

// movePlan is a move that has passed validate.
type movePlan struct {
	first     engine.Event // unless the move begins with a shot
	requests  []request
	movesShip bool          // the player may then move a ship
	flight    engine.Flight // where a fleet at hand flies to
	asked     int           // cells in the requests' questions
	fault     *hookFault    // of a hook that was asked about the move
}

// request is a shot, a question or a call for sinkings that awaits its answer.
type request struct {
	engine.Event
	withhold bool // the shot's answer is not told
	untilHit bool // it is dropped once an earlier shot of the move has hit
}

func (r request) asksNothing() bool { return len(r.Cells) == 0 }

// attack is the shots and questions of a move, before the answer rule adds its own.
type attack struct {
	targets   []Coord
	untilHit  bool
	questions []request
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
		s.adopt(&plan)
		return true, nil
	case Disclose:
		s.disclose(&plan)
	case Relocate:
		s.relocate(&plan)
	case Resign:
		s.end(m.Player, &Outcome{m.Player.Opponent(), Resigned, ""})
	case Forfeit:
		s.end(m.Player, &Outcome{m.Player.Opponent(), Forfeited, strings.Clone(m.Why)})
	default:
		return false, errUnknown(m.Action)
	}
	return false, nil
}

// adopt starts on the requests of a turn to shoot.
func (s *publicState) adopt(plan *movePlan) {
	s.requests = plan.requests
	s.served = 0
	s.fault = plan.fault
	if plan.first.Kind != 0 {
		s.apply(&plan.first)
	}
	if plan.movesShip {
		s.flights = append(s.flights, pendingMove{player: Player(plan.first.Player), class: noClass})
	}
}

func (s *publicState) disclose(plan *movePlan) {
	plan.first.Cause = s.disclosures[0].class
	s.disclosures = s.disclosures[1:]
	s.apply(&plan.first)
	s.finishOwedMove()
}

func (s *gameState) relocate(plan *movePlan) {
	owner := Player(plan.first.Player)
	if fleet := s.fleet(owner); fleet != nil {
		fleet.Fly(s.knowledge(owner), plan.flight)
	}
	s.flights = s.flights[1:]
	s.apply(&plan.first)
	s.finishOwedMove()
}

// planUse asks an ability's rule, and leaves out of its plan what cannot be done.
// If the rule fails, the attack is empty and the plan has the fault.
func (s *publicState) planUse(m *Move, plan *movePlan) (_ attack, err error) {
	plan.first, err = s.readUse(m.Player, strings.Clone(m.Ability), m.Cells)
	if err != nil {
		return attack{}, err
	}
	ability := &s.v.rules.Abilities[plan.first.Class]
	wanted, refusal, fault := s.askPlan(ability, m)
	if refusal != nil {
		return attack{}, refusal
	}
	planned := attack{untilHit: wanted.UntilHit}
	if fault == nil {
		planned.questions, fault = s.readQuestions(plan, m.Player, wanted.Ask)
	}
	if fault != nil {
		plan.fault = fault.by("move rule", hookName(ability.Rule))
		return attack{}, nil
	}
	planned.questions = slices.DeleteFunc(planned.questions, request.asksNothing)
	planned.targets = s.openTargets(m.Player.Opponent(), wanted.Fire)
	if planned.reachesNothingOf(wanted) {
		err := refuse(ErrAim, "%q would reach no cell that is left", ability.Name)
		return attack{}, err.at(m.Cells...).using(ability.Name).because("aim-nothing")
	}
	plan.movesShip = wanted.MoveShip
	return planned, nil
}

// openTargets leaves out the cells that cannot be fired at on owner's board, and repeats.
func (s *publicState) openTargets(owner Player, cells []Coord) (targets []Coord) {
	var named geom.Set
	for _, c := range cells {
		open := s.v.Contains(c) && s.knowledge(owner).CanFire(s.v.cellOf(c))
		if open && named.Add(geom.Point(c)) {
			targets = append(targets, c)
		}
	}
	return targets
}

// reachesNothingOf reports whether nothing is left of the shots that a rule
// wanted or, if it wanted only to ask, of its questions.
func (a attack) reachesNothingOf(wanted Plan) bool {
	if len(wanted.Fire) > 0 {
		return len(a.targets) == 0
	}
	return len(wanted.Ask) > 0 && len(a.questions) == 0
}

// planAttack lists the answers that an attack needs: each shot's own, with its
// question if it misses, then the other questions, then the sinkings if answers
// are withheld.
func (s *publicState) planAttack(plan *movePlan, p Player, a attack) {
	var told plannedTelling
	if s.v.rules.Answering != nil && len(a.targets) > 0 {
		told = s.planTelling(plan, p, a)
	}
	plan.requests = slices.Grow(plan.requests, len(a.targets)+len(told.ifMiss)+len(a.questions)+len(told.questions))
	for i, c := range a.targets {
		shot := plan.addShot(p, s.v.cellOf(c))
		shot.withhold = told.withhold
		shot.untilHit = a.untilHit
		if i < len(told.ifMiss) && !told.ifMiss[i].asksNothing() {
			plan.requests = append(plan.requests, told.ifMiss[i].ifMissed(shot))
		}
	}
	plan.requests = append(plan.requests, a.questions...)
	plan.requests = append(plan.requests, told.questions...)
	if told.withhold {
		sinkings := request{Event: newEvent(Sank, p)}
		sinkings.Cells, _ = s.v.cellsOf(a.targets) // they are on the board
		plan.requests = append(plan.requests, sinkings)
	}
}

// addShot fills the request in where it stands: copying it took a tenth of a salvo's time.
func (plan *movePlan) addShot(p Player, at cell) *request {
	plan.requests = append(plan.requests, request{})
	shot := &plan.requests[len(plan.requests)-1]
	shot.Kind = engine.Fired
	shot.Player = uint8(p)
	shot.At = at
	shot.Class, shot.Cause = noClass, noClass
	return shot
}

// ifMissed ties a question to a shot, so that it is asked only if the shot misses.
func (r request) ifMissed(shot *request) request {
	r.At = shot.At
	r.OfMiss = true
	r.untilHit = shot.untilHit
	return r
}

// plannedTelling is a Telling whose questions have been checked.
type plannedTelling struct {
	withhold  bool
	ifMiss    []request // by shot
	questions []request
}

// planTelling asks the answer rule. If it fails, the shots are answered plainly.
func (s *publicState) planTelling(plan *movePlan, p Player, a attack) plannedTelling {
	telling, fault := s.askAnswering(a.targets)
	switch {
	case a.untilHit: // where the shots stop shows the hit, so nothing can be withheld
		telling = Telling{IfMiss: telling.IfMiss}
	case telling.Withhold: // no shot is told to be a miss
		telling.IfMiss = nil
	}
	told := plannedTelling{withhold: telling.Withhold}
	if fault == nil {
		onePerShot := telling.IfMiss[:min(len(telling.IfMiss), len(a.targets))]
		told.ifMiss, fault = s.readQuestions(plan, p, onePerShot)
	}
	if fault == nil {
		told.questions, fault = s.readQuestions(plan, p, telling.Ask)
	}
	if fault != nil {
		plan.fault = fault.by("answer rule", hookName(s.v.rules.Answering))
		return plannedTelling{}
	}
	told.questions = slices.DeleteFunc(told.questions, request.asksNothing)
	return told
}

// readQuestions turns a hook's questions into requests, one for each.
func (s *publicState) readQuestions(plan *movePlan, p Player, questions []Question) ([]request, *hookFault) {
	if len(questions) > maxQuestions {
		return nil, badDecision(fmt.Sprintf("asked %d questions, past the limit of %d", len(questions), maxQuestions))
	}
	requests := slices.Grow([]request(nil), len(questions))
	for _, q := range questions {
		asked := request{Event: newEvent(Counted, p)}
		if err := s.v.For(p.Opponent()).readQuestion(q, &asked.Event); err != nil {
			return nil, badDecision("asked what cannot be answered: " + err.Error())
		}
		plan.asked += len(asked.Cells)
		if int(s.askedCells)+plan.asked > maxAskedCells {
			return nil, badDecision(fmt.Sprintf("asked about more cells than the limit of %d in a game", maxAskedCells))
		}
		requests = append(requests, asked)
	}
	return requests, nil
}
