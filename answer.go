package seabattle

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
)

// The answers to a move's requests, and what follows from each. A fleet at hand
// answers here. The answers of any other arrive in a message, through incoming.go.

// awaited returns the next request that needs an answer, or nil. Return fire at
// a cell that has been fired at does nothing, and is passed over.
func (s *publicState) awaited() *request {
	for ; s.served < len(s.requests); s.served++ {
		r := &s.requests[s.served]
		if r.Kind != engine.FiredBack || s.knowledge(ownerOf(&r.Event)).CanFire(r.At) {
			return r
		}
	}
	return nil
}

// answerRequests answers what the fleets at hand can, and finishes the move if
// that is all. Otherwise it returns the player whose answer is awaited.
func (s *gameState) answerRequests() (awaited Player) {
	for r := s.awaited(); r != nil; r = s.awaited() {
		e := &r.Event // the answer is filled in where the request stands
		owner := ownerOf(e)
		fleet, known := s.fleet(owner), s.knowledge(owner)
		switch {
		case fleet == nil:
			return owner
		case e.Kind == engine.Sank:
			s.announceSinkings(Player(e.Player), fleet.Sinkings(known, e.Cells))
		case e.Kind == engine.Counted:
			e.Count = fleet.Count(known, e)
			s.applyAnswer(e)
		default:
			fleet.Answer(known, e, r.withhold)
			s.applyAnswer(e)
		}
	}
	s.finishMove()
	return Nobody
}

// announceSinkings answers the call for the ships that withheld shots have sunk.
func (s *publicState) announceSinkings(shooter Player, classes []int) {
	for _, class := range classes {
		sank := newEvent(Sank, shooter)
		sank.Class = class
		s.apply(&sank)
	}
	s.served++
}

// applyAnswer takes the answer to the awaited shot or question, and carries out
// what follows from it.
func (s *publicState) applyAnswer(e *engine.Event) {
	untilHit := s.requests[s.served].untilHit
	s.served++
	s.apply(e)
	if e.Kind == engine.Counted || e.Result == engine.Miss {
		return
	}
	s.dropRequestsForMiss(untilHit)
	if e.Class != noClass { // a piece that does anything always tells its class
		s.afterHit(e)
	}
}

// dropRequestsForMiss passes over what would have followed if the last shot had
// missed: its question and, if it was one of a run, the rest of the run.
func (s *publicState) dropRequestsForMiss(untilHit bool) {
	for ; s.served < len(s.requests); s.served++ {
		next := &s.requests[s.served]
		restOfRun := untilHit && next.untilHit
		if !next.OfMiss && !restOfRun {
			return
		}
	}
}

// afterHit gives a ship that moves its flight, and lets a piece's effect act.
func (s *publicState) afterHit(hit *engine.Event) {
	owner := ownerOf(hit)
	class := &s.v.For(owner).rules.Fleet[hit.Class]
	flight := pendingMove{player: owner, class: hit.Class}
	if class.Moves && !slices.Contains(s.flights, flight) {
		s.flights = append(s.flights, flight)
	}
	spentByReturnFire := hit.Kind == engine.FiredBack && !class.Role.IsShip()
	if class.Effect != nil && !spentByReturnFire {
		s.react(class, hit)
	}
}

// react carries out what a hit piece does.
func (s *publicState) react(class *Class, hit *engine.Event) {
	shooter := Player(hit.Player)
	shot := s.v.For(shooter.Opponent()).exportShot(hit)
	reaction, fault := s.askEffect(class.Effect, shooter, shot)
	if fault != nil {
		fault.did = fmt.Sprintf("of the %q %s", class.Name, fault.did)
		s.fault = cmp.Or(s.fault, fault.by("effect", hookName(class.Effect)))
		return
	}
	s.requestReturnFire(hit, reaction.FireBack)
	if hit.Kind == engine.FiredBack {
		return // return fire costs nobody a penalty
	}
	if reaction.EndsTurn || reaction.MissTurns > 0 {
		s.last.EndsTurn = true
	}
	s.turnsToMiss[shooter.index()] += int32(reaction.MissTurns)
	if reaction.Disclose != 0 {
		s.disclosures = append(s.disclosures, pendingMove{shooter, hit.Class, reaction.Disclose})
	}
}

// requestReturnFire adds shots by the piece that was hit, after the move's own.
func (s *publicState) requestReturnFire(hit *engine.Event, targets []Coord) {
	var named geom.Set
	for _, at := range targets {
		if !s.v.Contains(at) || !named.Add(geom.Point(at)) {
			continue
		}
		shot := request{Event: newEvent(FiredBack, ownerOf(hit))}
		shot.At = s.v.cellOf(at)
		shot.Cause = hit.Class
		s.requests = append(s.requests, shot)
	}
}
