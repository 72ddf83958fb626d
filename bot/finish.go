package bot

import (
	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// finishShips fires at disclosed ships, which are sure hits, then at wounded
// ones, and then around the places where a moving ship was hit: it may have
// stayed, and if it has not, those cells are no worse than any others.
func (r *ruleShooter) finishShips() {
	hits := make([]seabattle.Coord, 0, 8)
	for at := range r.chart.Cells(seabattle.Intact, seabattle.Wounded, seabattle.Vacated) {
		if cell := r.chart.At(at); cell.Mark != seabattle.Intact {
			hits = append(hits, at)
		} else if cell.Role.IsShip() {
			r.take(at)
		}
	}
	for _, mark := range []seabattle.Mark{seabattle.Wounded, seabattle.Vacated} {
		for _, at := range hits {
			if !r.full() && r.chart.At(at).Mark == mark {
				r.finish(at)
			}
		}
	}
}

// finish fires beside a hit, along the positions that explain the most hits.
func (r *ruleShooter) finish(hit seabattle.Coord) {
	best := shortlist{cells: r.spare[:0]}
	cell := r.chart.At(hit)
	for i := range r.ships {
		s := &r.ships[i]
		if s.Size == 1 || !s.couldBe(cell) || r.chart.PiecesLeft(s.Name) == 0 {
			continue
		}
		if s.forms == nil || s.Moves {
			for _, step := range geom.Ring {
				if at := geom.Add(hit, step); r.open(s, at) {
					best.offer(at, 0)
				}
			}
			continue
		}
		for f, form := range s.forms {
			for _, deck := range form {
				r.tryPosition(s, f, geom.Sub(hit, deck), &best)
			}
		}
	}
	r.spare = best.cells
	r.takeFrom(best.cells)
}

// couldBe reports whether a cell that was hit could be a deck of the ship.
func (s *ship) couldBe(cell seabattle.Cell) bool {
	return cell.Class == s.Name || cell.Class == "" && !s.Special()
}

// tryPosition offers the unhit decks of a position, if it fits the chart. Those
// next to a hit come first, since they tell which way the ship lies. Of a ship
// with a vital cell, it offers only that.
func (r *ruleShooter) tryPosition(s *ship, f int, corner seabattle.Coord, best *shortlist) {
	form := s.forms[f]
	var hit uint64 // a bit a deck
	hits := 0
	for i, deck := range form {
		at := geom.Add(corner, deck)
		if r.open(s, at) {
			continue
		}
		if cell := r.chart.At(at); cell.Mark != seabattle.Wounded || !s.couldBe(cell) {
			return
		}
		hit |= 1 << i
		hits++
	}
	for i, deck := range form {
		if hit>>i&1 != 0 || s.vital != nil && deck != s.vital[f] {
			continue
		}
		score := 2 * hits
		for j, other := range form {
			if hit>>j&1 != 0 && distance(deck, other) == 1 {
				score++
				break
			}
		}
		best.offer(geom.Add(corner, deck), score)
	}
}

// shortlist keeps the cells offered with the highest score.
type shortlist struct {
	cells []seabattle.Coord
	score int
}

func (l *shortlist) offer(at seabattle.Coord, score int) {
	if len(l.cells) == 0 || score > l.score {
		l.cells = l.cells[:0]
		l.score = score
	}
	if score == l.score {
		l.cells = append(l.cells, at)
	}
}
