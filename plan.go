package seabattle

import (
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
	memory    planMemory
}

// request is a shot, a question or a call for sinkings that awaits its answer.
type request struct {
	engine.Event
	withhold bool // the shot's answer is not told
	untilHit bool // it is dropped once an earlier shot of the move has hit
}

// attack is the shots and questions of a move, before the answer rule adds its own.
type attack struct {
	targets   []Coord
	untilHit  bool
	questions []request
}

// begin makes a move, or changes nothing. If it needs answers, it leaves them to
// answerRequests and reports so.
func (s *gameState) begin(m *Move, voided []Coord) (needsAnswers bool, err error) {
	var plan movePlan // a literal would be built apart and copied
	plan.requests = s.requests[:0]
	plan.memory = s.memory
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
func (s *gameState) adopt(plan *movePlan) {
	s.memory = plan.memory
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
	planned.targets = s.openTargets(m.Player.Opponent(), wanted.Fire)
	if planned.reachesNothingOf(wanted) {
		err := refuse(ErrAim, "%q would reach no cell that is left", ability.Name)
		return attack{}, err.at(m.Cells...).using(ability.Name).because("aim-nothing")
	}
	plan.movesShip = wanted.MoveShip
	return planned, nil
}

// openTargets leaves out the cells that cannot be fired at on owner's board, and repeats.
func (s *publicState) openTargets(owner Player, cells []Coord) []Coord {
	var named geom.Set
	targets := slices.Grow([]Coord(nil), min(len(cells), s.v.board.Size()))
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

// planAttack lists the answers that an attack needs. If the answer rule fails, the
// plan has the fault, and the shots are answered plainly.
func (s *publicState) planAttack(plan *movePlan, p Player, a *attack) {
	if s.v.rules.Answering != nil && len(a.targets) > 0 {
		fault := s.planAnswers(plan, p, a)
		if fault == nil {
			return
		}
		plan.fault = fault.by("answer rule", hookName(s.v.rules.Answering))
		plan.requests = plan.requests[:0]
	}
	plan.requests = slices.Grow(plan.requests, len(a.targets)+len(a.questions))
	for _, c := range a.targets {
		plan.addShot(p, s.v.cellOf(c), a.untilHit)
	}
	plan.requests = append(plan.requests, a.questions...)
}

// add returns a new request to be filled in where it stands: copying it took a
// tenth of a salvo's time.
func (plan *movePlan) add(kind engine.Kind, p Player) *request {
	plan.requests = append(plan.requests, request{})
	r := &plan.requests[len(plan.requests)-1]
	r.Kind = kind
	r.Player = uint8(p)
	r.Class, r.Cause = noClass, noClass
	return r
}

func (plan *movePlan) addShot(p Player, at cell, untilHit bool) *request {
	shot := plan.add(engine.Fired, p)
	shot.At = at
	shot.untilHit = untilHit
	return shot
}

func (plan *movePlan) addReading(p Player, cells []cell, class int) *request {
	reading := plan.add(engine.Counted, p)
	reading.Cells = cells
	reading.Class = class
	return reading
}

// followMiss makes a question one that is asked only if the shot before it misses.
func (r *request) followMiss(at cell) {
	r.At = at
	r.OfMiss = true
}
