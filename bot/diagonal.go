package bot

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// searchDiagonals looks for the largest ship afloat: for one of n decks, along
// every nth diagonal. Of those patterns it takes the one with the fewest cells
// left, which from one move to the next is the one that it has begun.
func (r *ruleShooter) searchDiagonals() {
	if r.full() {
		return
	}
	var afloat []*ship
	for i := range r.ships {
		if s := &r.ships[i]; s.Size > 1 && r.chart.PiecesLeft(s.Name) > 0 {
			afloat = append(afloat, s)
		}
	}
	slices.SortStableFunc(afloat, func(a, b *ship) int { return b.Size - a.Size })
	for _, s := range afloat {
		// A ship may fit nowhere: where sinkings go unnamed, it can be gone.
		if cells := r.possibleCells(s); len(cells) > 0 {
			p := r.shortestPattern(cells, s.Size)
			r.takeFrom(slices.DeleteFunc(cells, func(at seabattle.Coord) bool { return !p.has(at) }))
		}
		if r.full() {
			return
		}
	}
}

// possibleCells lists the cells that the ship could cover if this salvo's shots so far
// were all to miss.
func (r *ruleShooter) possibleCells(s *ship) []seabattle.Coord {
	var free, covered geom.Set
	cells := r.spare[:0]
	for at := range r.chart.Cells(seabattle.Unknown) {
		if r.open(s, at) && !r.taken.Has(geom.Point(at)) {
			free.Add(geom.Point(at))
			cells = append(cells, at)
		}
	}
	r.spare = cells
	if s.forms == nil || s.Moves {
		return cells
	}
	for _, form := range s.forms {
		for _, first := range cells {
			corner := geom.Sub(first, form[0])
			blocked := func(deck seabattle.Coord) bool {
				at := geom.Add(corner, deck)
				return !r.variant.Contains(at) || !free.Has(geom.Point(at))
			}
			if !slices.ContainsFunc(form, blocked) {
				for _, deck := range form {
					covered.Add(geom.Point(geom.Add(corner, deck)))
				}
			}
		}
	}
	return slices.DeleteFunc(cells, func(at seabattle.Coord) bool { return !covered.Has(geom.Point(at)) })
}

// pattern is every so many diagonals, rising or falling.
type pattern struct {
	every, offset int
	falling       bool
}

func (p pattern) has(at seabattle.Coord) bool {
	if p.falling {
		at.Row = seabattle.MaxSide - at.Row
	}
	return (at.Col+at.Row)%p.every == p.offset
}

// shortestPattern returns one of the patterns that have the fewest of the cells,
// but some.
func (r *ruleShooter) shortestPattern(cells []seabattle.Coord, every int) pattern {
	var best cheapest[pattern]
	for _, falling := range []bool{false, true} {
		for offset := range every {
			p := pattern{every, offset, falling}
			count := 0
			for _, at := range cells {
				if p.has(at) {
					count++
				}
			}
			if count > 0 {
				best.offer(p, float64(count), r.rng)
			}
		}
	}
	return best.choice
}
