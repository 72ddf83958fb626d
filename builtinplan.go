package seabattle

import "github.com/seabattle/seabattle/internal/engine"

// The plans of the built-in answer rules. They are what planTelling would make of
// each rule's Tell, with no Telling to allocate, check and copy. A property test
// holds the two ways equal.

// planAnswers lists the answers that an attack needs under an answer rule.
func (s *publicState) planAnswers(plan *movePlan, p Player, a *attack) *hookFault {
	// A method would not do here: a user's type that embeds the rule would inherit it.
	switch rule := s.v.rules.Answering.(type) {
	case NearMiss:
		return s.planNearMiss(plan, p, a)
	case BlindSalvo:
		if !a.untilHit {
			return s.planBlindSalvo(plan, p, a, rule)
		}
	}
	return s.planTelling(plan, p, a)
}

func (s *publicState) planNearMiss(plan *movePlan, p Player, a *attack) *hookFault {
	for _, c := range a.targets {
		at := s.v.cellOf(c)
		plan.addShot(p, at, a.untilHit)
		ring := s.v.rings[at]
		if fault := s.countAsked(plan, len(ring)); fault != nil {
			return fault
		}
		if len(ring) > 0 {
			plan.addReading(p, ring, noClass).followMiss(at)
		}
	}
	plan.requests = append(plan.requests, a.questions...)
	return nil
}

// waterRings lists for each cell what NearMiss asks about.
func (v *Variant) waterRings() [][]cell {
	var memory blocks[cell]
	rings := make([][]cell, v.board.Size())
	for at := range rings {
		rings[at] = v.waterCells(ringAround(v.coordOf(cell(at))), &memory)
	}
	return rings
}

func (s *publicState) planBlindSalvo(plan *movePlan, p Player, a *attack, rule BlindSalvo) *hookFault {
	for _, c := range a.targets {
		plan.addShot(p, s.v.cellOf(c), false).withhold = true
	}
	plan.requests = append(plan.requests, a.questions...)

	classes := s.v.For(p.Opponent()).board.ShipClasses
	if rule.TotalOnly {
		classes = []int{noClass}
	}
	cells := s.v.waterCells(a.targets, &plan.memory.cells)
	for _, class := range classes {
		plan.addReading(p, cells, class)
	}
	plan.add(engine.Sank, p).Cells = cells
	return s.countAsked(plan, len(classes)*len(cells))
}
