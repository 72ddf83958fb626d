package seabattle

import (
	"fmt"
	"maps"
	"slices"
)

// Scores, and the built-in rules that go by them.

// Score is p's score by the variant's ScoreRule or, with none, one point for each
// deck hit. If the rule panics, it is zero.
func (w View) Score(p Player) int {
	score, _ := w.get().askScore(p)
	return score
}

// Score is [View.Score]. A ScoreRule that calls it gets one point for each deck hit.
func (r Record) Score(p Player) int {
	s := r.get()
	switch {
	case !s.hasBoard(p):
		return 0
	case s.v.rules.Scoring == nil || r.scoring:
		return r.Hits(p)
	case s.storedScores != nil:
		return s.storedScores[p.index()]
	}
	return s.v.rules.Scoring.Score(Record{state: s, scoring: true}, p)
}

// KeepsScore reports whether a front end should show the scores: the rules have a
// ScoreRule, a TurnLimit, or a Supply that can run out.
func (v *Variant) KeepsScore() bool {
	r := &v.orEmpty().rules
	return r.Scoring != nil || r.hasTurnLimit() || r.Supply.canRunOut()
}

// leader is the player with the higher score, or Nobody.
func leader(first, second int) Player {
	switch {
	case first > second:
		return First
	case second > first:
		return Second
	}
	return Nobody
}

// Points is the built-in [ScoreRule]. The shot that sinks a ship is a hit too, and
// earns both amounts. The zero Points gives one point for each deck hit.
//
// Only what was said aloud is scored: a hit or a sinking earns the amount of its
// class only if that class was told with it.
type Points struct {
	Hit  int `json:"hit,omitzero"`
	Sunk int `json:"sunk,omitzero"`
	// These take the place of Hit and Sunk for the classes that they name.
	HitByClass  map[string]int `json:"hitByClass,omitempty"`
	SunkByClass map[string]int `json:"sunkByClass,omitempty"`
}

// Score implements [ScoreRule].
func (points Points) Score(r Record, p Player) int {
	if points.isZero() {
		return r.Hits(p)
	}
	score := points.Hit*r.Hits(p) + points.Sunk*r.Sinkings(p)
	for class, worth := range points.HitByClass {
		hits, _ := r.DamageBy(p, class)
		score += (worth - points.Hit) * hits
	}
	for class, worth := range points.SunkByClass {
		_, sinkings := r.DamageBy(p, class)
		score += (worth - points.Sunk) * sinkings
	}
	return score
}

func (points Points) isZero() bool {
	return points.Hit == 0 && points.Sunk == 0 && len(points.HitByClass)+len(points.SunkByClass) == 0
}

func (points Points) check(r *Rules) error {
	amounts := []int{points.Hit, points.Sunk}
	for _, byClass := range []map[string]int{points.HitByClass, points.SunkByClass} {
		if err := r.checkShipNames(byClass); err != nil {
			return err
		}
		amounts = slices.AppendSeq(amounts, maps.Values(byClass))
	}
	if slices.Min(amounts) < -maxPoints || slices.Max(amounts) > maxPoints {
		return fmt.Errorf("points are from %d to %d", -maxPoints, maxPoints)
	}
	return nil
}

// TurnLimit is the [EndRule] that ends the game when each player has had so many
// turns. The higher score wins, and equal scores are a draw.
type TurnLimit struct {
	Turns int `json:"turns"`
}

// Judge implements [EndRule].
func (limit TurnLimit) Judge(r Record) Verdict {
	if !r.TurnIsOver() || min(r.TurnCount(First), r.TurnCount(Second)) < limit.Turns {
		return Verdict{}
	}
	return Verdict{Over: true, Winner: leader(r.Score(First), r.Score(Second)), Why: OutOfTurns}
}

func (r *Rules) hasTurnLimit() bool {
	_, limited := r.Ending.(TurnLimit)
	return limited
}
