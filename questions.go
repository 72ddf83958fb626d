package seabattle

import (
	"fmt"
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
)

// The part of a plan that comes from an answer rule's Telling, or from the
// questions of an ability.

// planTelling lists the answers that an attack needs under an answer rule: each
// shot's own, with its question if it misses, then the other questions, then the
// sinkings if answers are withheld.
func (s *publicState) planTelling(plan *movePlan, p Player, a *attack) *hookFault {
	targets := plan.memory.coords.take(len(a.targets))
	copy(targets, a.targets)
	telling, fault := s.askAnswering(targets)
	switch {
	case fault != nil:
		return fault
	case a.untilHit: // where the shots stop shows the hit, so nothing can be withheld
		telling = Telling{IfMiss: telling.IfMiss}
	case telling.Withhold: // no shot is told to be a miss
		telling.IfMiss = nil
	}
	if fault := s.addToldShots(plan, p, a, &telling); fault != nil {
		return fault
	}
	plan.requests = append(plan.requests, a.questions...)
	if fault := s.addQuestions(plan, p, telling.Ask); fault != nil {
		return fault
	}
	if telling.Withhold {
		sinkings := plan.add(engine.Sank, p)
		sinkings.Cells = s.v.waterCells(a.targets, &plan.memory.cells)
	}
	return nil
}

// addToldShots adds each shot, and after it the question that is asked only if it misses.
func (s *publicState) addToldShots(plan *movePlan, p Player, a *attack, telling *Telling) *hookFault {
	for i, c := range a.targets {
		at := s.v.cellOf(c)
		plan.addShot(p, at, a.untilHit).withhold = telling.Withhold
		if i >= len(telling.IfMiss) {
			continue
		}
		q := &telling.IfMiss[i]
		asked, fault := s.addQuestion(plan, p, q, s.v.waterCells(q.Cells, &plan.memory.cells))
		if fault != nil {
			return fault
		}
		if asked != nil {
			asked.followMiss(at)
		}
	}
	return nil
}

// readQuestions returns the requests for an ability's questions, which the plan takes after the shots.
func (s *publicState) readQuestions(plan *movePlan, p Player, questions []Question) ([]request, *hookFault) {
	fault := s.addQuestions(plan, p, questions)
	requests := cloned(plan.requests)
	plan.requests = plan.requests[:0]
	return requests, fault
}

// addQuestions adds a hook's questions. Those in a row about the same cells share them.
func (s *publicState) addQuestions(plan *movePlan, p Player, questions []Question) *hookFault {
	if len(questions) > maxQuestions {
		return badDecision(fmt.Sprintf("asked %d questions, past the limit of %d", len(questions), maxQuestions))
	}
	var cells []cell
	for i := range questions {
		q := &questions[i]
		if i == 0 || !slices.Equal(q.Cells, questions[i-1].Cells) {
			cells = s.v.waterCells(q.Cells, &plan.memory.cells)
		}
		if _, fault := s.addQuestion(plan, p, q, cells); fault != nil {
			return fault
		}
	}
	return nil
}

// addQuestion adds the request for a question with these cells of water. With no
// cells nothing is asked, and the request is nil.
func (s *publicState) addQuestion(plan *movePlan, p Player, q *Question, cells []cell) (*request, *hookFault) {
	class, err := s.v.For(p.Opponent()).countedClass(q.Class)
	if err != nil {
		return nil, badDecision("asked what cannot be answered: " + err.Error())
	}
	if fault := s.countAsked(plan, len(cells)); fault != nil {
		return nil, fault
	}
	if len(cells) == 0 {
		return nil, nil
	}
	asked := plan.addReading(p, cells, class)
	asked.YesNo = q.YesNo
	return asked, nil
}

// countAsked counts the cells of a plan's questions against the limit for a game.
func (s *publicState) countAsked(plan *movePlan, cells int) *hookFault {
	plan.asked += cells
	if int(s.askedCells)+plan.asked > maxAskedCells {
		return badDecision(fmt.Sprintf("asked about more cells than the limit of %d in a game", maxAskedCells))
	}
	return nil
}

// countedClass finds the class that a question counts. The empty name is any ship.
func (v *Variant) countedClass(name string) (int, error) {
	class, err := v.classIndex(name)
	if err != nil {
		return noClass, err
	}
	if class != noClass && !v.board.Classes[class].Ship {
		return noClass, refuse(ErrArgument, "a reading counts ships, and the %q is none", name).of(name)
	}
	return class, nil
}

// waterCells lists in reading order, and once each, the coords that are on the board and are not land.
func (v *Variant) waterCells(coords []Coord, memory *blocks[cell]) []cell {
	cells := memory.take(len(coords))
	grid, count := v.board.Grid, 0
	for _, c := range coords {
		if grid.Contains(geom.Point(c)) {
			cells[count] = grid.Cell(geom.Point(c))
			count++
		}
	}
	cells = cells[:count]
	if len(v.board.Land) > 0 {
		cells = slices.DeleteFunc(cells, v.board.IsLand)
	}
	return sortedOnce(cells)
}

// sortedOnce sorts cells and drops repeats. Most lists need neither, and one pass shows that.
func sortedOnce(cells []cell) []cell {
	for i := 1; i < len(cells); i++ {
		if cells[i-1] >= cells[i] {
			slices.Sort(cells)
			return slices.Compact(cells)
		}
	}
	return cells
}
