package bot

import "github.com/seabattle/seabattle"

// followLeads fires at disclosed ships, which are sure hits, then at wounded
// ones, and then around the places where a moving ship was hit: it may have
// stayed, and if it has not, those cells are no worse than any others.
func (g *gunner) followLeads() {
	var room [8]seabattle.Coord
	hits := room[:0]
	for at := range g.chart.Cells(seabattle.Intact, seabattle.Wounded, seabattle.Vacated) {
		if cell := g.chart.At(at); cell.Mark != seabattle.Intact {
			hits = append(hits, at)
		} else if cell.Role.IsShip() {
			g.take(at)
		}
	}
	for _, mark := range []seabattle.Mark{seabattle.Wounded, seabattle.Vacated} {
		for _, at := range hits {
			if !g.full() && g.chart.At(at).Mark == mark {
				g.finish(at)
			}
		}
	}
}

// finish fires beside a hit, along the positions that explain the most hits.
func (g *gunner) finish(hit seabattle.Coord) {
	best := shortlist{cells: g.spare[:0]}
	cell := g.chart.At(hit)
	for i := range g.ships {
		s := &g.ships[i]
		if s.Size == 1 || !s.couldBe(cell) || g.chart.PiecesLeft(s.Name) == 0 {
			continue
		}
		if s.forms == nil || s.Moves {
			for _, step := range ring {
				if at := plus(hit, step); g.open(s, at) {
					best.offer(at, 0)
				}
			}
			continue
		}
		for _, form := range s.forms {
			for _, deck := range form {
				g.tryPosition(s, form, minus(hit, deck), &best)
			}
		}
	}
	g.spare = best.cells
	g.takeFrom(best.cells)
}

// couldBe reports whether a cell that was hit could be a deck of the ship.
func (s *ship) couldBe(cell seabattle.Cell) bool {
	return cell.Class == s.Name || cell.Class == "" && !s.Special()
}

// tryPosition offers the unhit decks of a position, if it fits the chart. Those
// next to a hit come first, since they tell which way the ship lies.
func (g *gunner) tryPosition(s *ship, form []seabattle.Coord, corner seabattle.Coord, best *shortlist) {
	var hit uint64 // a bit a deck
	hits := 0
	for i, deck := range form {
		at := plus(corner, deck)
		if g.open(s, at) {
			continue
		}
		if cell := g.chart.At(at); cell.Mark != seabattle.Wounded || !s.couldBe(cell) {
			return
		}
		hit |= 1 << i
		hits++
	}
	for i, deck := range form {
		if hit>>i&1 != 0 {
			continue
		}
		score := 2 * hits
		for j, other := range form {
			if hit>>j&1 != 0 && distance(deck, other) == 1 {
				score++
				break
			}
		}
		best.offer(plus(corner, deck), score)
	}
}

// shortlist keeps the cells offered with the highest score.
type shortlist struct {
	cells []seabattle.Coord
	score int
}

func (l *shortlist) offer(at seabattle.Coord, score int) {
	if len(l.cells) == 0 || score > l.score {
		l.cells, l.score = l.cells[:0], score
	}
	if score == l.score {
		l.cells = append(l.cells, at)
	}
}
