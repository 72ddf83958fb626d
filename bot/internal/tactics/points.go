package tactics

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// goal is to earn the most points with the shots that are left.
type goal struct {
	shots     int
	hit, sunk []float64 // by class
}

// GoForPoints makes the survey aim for the most points in so many shots, and not for
// the end of the fleet. A custom score rule is taken to give a point for each hit.
func (s *Survey) GoForPoints(shots int) {
	points, _ := s.Variant.Rules().Scoring.(seabattle.Points)
	s.goal = &goal{
		shots: shots,
		hit:   s.byClass(points.Hit, points.HitByClass),
		sunk:  s.byClass(points.Sunk, points.SunkByClass),
	}
	isSet := func(amount float64) bool { return amount != 0 }
	if !slices.ContainsFunc(slices.Concat(s.goal.hit, s.goal.sunk), isSet) {
		s.goal.hit = s.byClass(1, nil)
	}
}

// byPoints scores a cell by the points that a hit there leads to, for each shot that
// they take. The best cell has 1.
func (s *Survey) byPoints() []float64 {
	points := make([]float64, len(s.cells))
	shots := make([]float64, len(s.cells))
	add := func(spots []spot, misses int) {
		for _, at := range spots {
			earned, spent := s.goal.follow(at.class, s.unhitDecks(at.cells), misses)
			for _, c := range at.cells {
				points[c] += at.chance * earned
				shots[c] += at.chance * spent
			}
		}
	}
	add(s.wounded, 0)
	add(s.fresh, 1) // to learn which way it lies
	best := 1e-9
	for c := range points {
		at := &s.cells[c]
		if !at.live() {
			points[c] = 0
			continue
		}
		miss := max(0, 1-at.ship())
		if at.wounded > at.fresh && s.goal.shots > 1 {
			miss /= 2 // it also shows where the wounded ship is
		}
		points[c] /= shots[c] + miss
		best = max(best, points[c])
	}
	for c := range points {
		points[c] /= best
	}
	return points
}

// follow gives the points and the shots for a hit on a ship and what can follow it, if
// the ship has so many unhit decks and takes so many misses to sink.
func (g *goal) follow(class, decks, misses int) (points, shots float64) {
	if decks == 1 {
		misses = 0
	}
	spent := min(decks+misses, g.shots)
	hits := max(1, spent-misses)
	points = g.hit[class] * float64(hits)
	if hits == decks {
		points += g.sunk[class]
	}
	return points, float64(spent)
}
