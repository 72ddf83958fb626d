package solitaire

import (
	"context"
	"math"

	"github.com/seabattle/seabattle/internal/deadline"
)

// Level is how deep the reasoning goes.
type Level int

// The levels, as the puzzle package describes them.
const (
	Easy Level = iota + 1
	Medium
	Hard
)

// Reason is why a step is forced.
type Reason int

// The reasons, from the plainest, as the puzzle package describes them.
const (
	HintShape Reason = iota + 1
	Corner
	LineFull
	LineNeedsAll
	ShipComplete
	LineCrowded
	MustGrow
	FewPlaces
	NoShipFits
	Contradiction
	Exhaustion
)

// Level is the level to which the reason belongs, or 0 if there is no such reason.
func (r Reason) Level() Level {
	switch {
	case r < HintShape || r > Exhaustion:
		return 0
	case r <= ShipComplete:
		return Easy
	case r <= NoShipFits:
		return Medium
	}
	return Hard
}

// Step is a deduction: unknown cells that must all be Water, or all Deck.
type Step struct {
	Reason Reason
	Part   Part
	Cells  []Cell
	From   []Cell // the known cells that it rests on, if a few stand out
	Line   Line   // for LineFull, LineNeedsAll and LineCrowded
	Size   int    // for ShipComplete, LineCrowded and FewPlaces

	// For Contradiction: what follows from the opposite, and where that ends.
	Chain  []Step
	Breach Breach
}

// A rule offers the steps that it finds, until offer returns false. Offers may
// have no cells. A rule stays sound if each step is marked as it is offered.
type rule func(s *Sheet, ctx context.Context, offer func(Step) bool)

// rules lists the steps that need no supposition, in the order that a person would try them.
var rules = []struct {
	reason Reason
	find   rule
}{
	{HintShape, (*Sheet).byHintShape},
	{Corner, (*Sheet).byCorners},
	{LineFull, (*Sheet).byFullLines},
	{LineNeedsAll, (*Sheet).byNeedyLines},
	{ShipComplete, (*Sheet).byCompleteShips},
	{LineCrowded, (*Sheet).byCrowdedLines},
	{MustGrow, (*Sheet).byGrowth},
	{FewPlaces, (*Sheet).byFewPlaces},
	{NoShipFits, (*Sheet).byNoFit},
}

// Deduce marks all that follows by the rules up to a level below Hard, and
// reports whether that finished the sheet. The problem must have a solution;
// if the sheet gets finished, it has no other.
func (s *Sheet) Deduce(ctx context.Context, level Level) (finished bool, err error) {
	for i := 0; i < len(rules) && rules[i].reason.Level() <= level && deadline.Err(ctx) == nil; {
		progress := false
		rules[i].find(s, ctx, func(step Step) bool {
			s.mark(step.Part, step.Cells...)
			progress = progress || len(step.Cells) > 0
			return true
		})
		i++
		if progress {
			i = 0
		}
	}
	return s.Finished(), deadline.Err(ctx)
}

// Followable reports whether a problem with the one solution given can be
// finished with one supposition at a time, so that no step is by Exhaustion.
func Followable(ctx context.Context, p Problem, decks []Cell) (bool, error) {
	s, truth := NewSheet(p), NewSheet(p)
	truth.mark(Deck, decks...)
	for progress := true; progress && !s.Finished(); {
		progress = false
		for c := range s.board().cells() {
			if !s.isUnknown(c) || deadline.Err(ctx) != nil {
				continue
			}
			trial := s.clone()
			trial.mark(partOf(!truth.isShip(c)), c)
			if _, _, refuted := trial.refute(ctx, math.MaxInt); refuted {
				s.mark(partOf(truth.isShip(c)), c)
				if _, err := s.Deduce(ctx, Medium); err != nil {
					return false, err
				}
				progress = true
			}
		}
	}
	return s.Finished(), deadline.Err(ctx)
}

// Grade gives the level of reasoning that a problem with one solution needs.
func Grade(ctx context.Context, p Problem) (Level, error) {
	s := NewSheet(p)
	for level := Easy; level < Hard; level++ {
		if finished, err := s.Deduce(ctx, level); finished || err != nil {
			return level, err
		}
	}
	return Hard, nil
}

// Next finds the plainest step, given one solution that agrees with the sheet.
// There is none if the solutions differ on every unknown cell.
func (s *Sheet) Next(ctx context.Context, solution []Ship) (step Step, found bool, err error) {
	truth := s.solved(solution)
	step, found = s.direct(ctx)
	if !found {
		step, found = s.byContradiction(ctx, truth)
	}
	if found || deadline.Err(ctx) != nil {
		return step, found, deadline.Err(ctx)
	}
	return s.byExhaustion(ctx, truth)
}

// direct finds the plainest step that needs no supposition.
func (s *Sheet) direct(ctx context.Context) (first Step, found bool) {
	for _, rule := range rules {
		rule.find(s, ctx, func(step Step) bool {
			first = step
			first.Reason = rule.reason
			found = len(step.Cells) > 0
			return !found
		})
		if found || deadline.Err(ctx) != nil {
			break
		}
	}
	return first, found
}

// byContradiction finds the cell whose wrong value breaks a rule in fewest steps.
func (s *Sheet) byContradiction(ctx context.Context, truth *Sheet) (best Step, found bool) {
	limit := math.MaxInt
	for c := range s.board().cells() {
		if !s.isUnknown(c) || deadline.Err(ctx) != nil {
			continue
		}
		trial := s.clone()
		trial.mark(partOf(!truth.isShip(c)), c)
		if chain, breach, ok := trial.refute(ctx, limit); ok {
			best = Step{
				Reason: Contradiction,
				Part:   partOf(truth.isShip(c)),
				Cells:  []Cell{c},
				Chain:  chain,
				Breach: breach,
			}
			found = true
			limit = len(chain)
		}
	}
	return best, found
}

// refute takes direct steps, fewer than limit, until the sheet breaks a rule.
func (s *Sheet) refute(ctx context.Context, limit int) (chain []Step, breach Breach, ok bool) {
	for len(chain) < limit && deadline.Err(ctx) == nil {
		if breach, broken := s.Breach(); broken {
			return chain, breach, true
		}
		step, found := s.direct(ctx)
		if !found {
			break
		}
		s.mark(step.Part, step.Cells...)
		chain = append(chain, step)
	}
	return nil, Breach{}, false
}

// byExhaustion finds a cell on which all solutions agree: a ship cell if it
// can, as that tells more.
func (s *Sheet) byExhaustion(ctx context.Context, truth *Sheet) (Step, bool, error) {
	varies := make([]bool, s.width()*s.height())
	for _, ship := range [2]bool{true, false} {
		for c := range s.board().cells() {
			if !s.isUnknown(c) || truth.isShip(c) != ship || varies[s.index(c)] {
				continue
			}
			rivals, err := Find(ctx, s.With(Clue{c, partOf(!ship)}), 1)
			if err != nil || len(rivals) == 0 {
				return Step{Reason: Exhaustion, Part: partOf(ship), Cells: []Cell{c}}, err == nil, err
			}
			for _, d := range truth.differences(s.solved(rivals[0])) {
				varies[s.index(d)] = true
			}
		}
	}
	return Step{}, false, nil
}
