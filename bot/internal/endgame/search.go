package endgame

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/seabattle/seabattle/internal/deadline"
)

// search tries orders of shots. It never looks for layouts: it is given them all.
type search struct {
	Problem
	ctx   context.Context
	known map[uint64]bound
	slack float64 // a gain this small is rounding
	nodes int

	oneShip bool      // see isOneShip
	chances []float64 // room for wasteToSink

	// Stacks, which each call leaves as it found them.
	layouts []*layout
	parts   []part
}

// bound is a waste that cannot be beaten. All wastes are weighted by chance.
type bound struct {
	waste   float64
	reached bool
}

// part is the layouts that give one answer.
type part struct {
	layouts []*layout
	key     uint64
	bound
}

// waste is the least waste for a part if that is under limit, and otherwise a
// lower bound that is not.
func (s *search) waste(p part, fired uint64, limit float64) float64 {
	if p.reached || p.waste >= limit {
		return p.waste
	}
	waste, _ := s.choose(p.layouts, fired, limit)
	s.known[p.key] = bound{waste, waste < limit}
	return waste
}

// choose tries each cell, and returns the best. The waste is as for [search.waste].
func (s *search) choose(set []*layout, fired uint64, limit float64) (waste float64, cell int) {
	var hits [MaxCells]float64 // the chance that a shot is no waste
	var keys [MaxCells]uint64
	some := uint64(0) // the cells that are in some layout
	every := ^fired   // and those that every layout needs
	total := 0.0
	for _, l := range set {
		some |= l.cells &^ fired
		every &= l.needed
		total += l.Chance
		for rest := l.needed &^ fired; rest != 0; rest &= rest - 1 {
			c := bits.TrailingZeros64(rest)
			hits[c] += l.Chance
			keys[c] += l.key
		}
	}
	if every != 0 && !s.OrderTells {
		some = every & -every // a sure hit is free, and loses nothing by coming first
	}
	s.nodes++
	if s.nodes%1024 == 0 && deadline.Err(s.ctx) != nil {
		s.Work = -1
	}
	var room [MaxCells]int
	waste = math.Inf(1)
	toBeat := limit
	for _, c := range s.likeliestFirst(room[:0], some, &hits, &keys) {
		if s.Work < 0 {
			break
		}
		miss := max(0, total-hits[c])
		if rest := s.after(set, fired, c, toBeat-miss); rest < toBeat-miss {
			cell = c
			waste = miss + rest
			toBeat = waste - s.slack
		} else if toBeat == limit {
			waste = min(waste, max(miss+rest, limit))
		}
	}
	return waste, cell
}

// likeliestFirst appends some cells, sorted by their chance of a hit. Cells with
// the same key are hit together, so one of them stands for all unless the order tells.
func (s *search) likeliestFirst(cells []int, some uint64, hits *[MaxCells]float64, keys *[MaxCells]uint64) []int {
	for ; some != 0; some &= some - 1 {
		c := bits.TrailingZeros64(some)
		if !s.OrderTells && slices.ContainsFunc(cells, func(d int) bool { return keys[d] == keys[c] }) {
			continue
		}
		cells = append(cells, c)
		for i := len(cells) - 1; i > 0 && hits[cells[i-1]] < hits[c]-s.slack; i-- {
			cells[i-1], cells[i] = c, cells[i-1]
		}
	}
	return cells
}

// after is the waste that follows a shot, as for [search.waste].
func (s *search) after(set []*layout, fired uint64, cell int, limit float64) float64 {
	if limit <= 0 {
		return 0
	}
	layouts, parts := len(s.layouts), len(s.parts)
	defer func() {
		s.layouts = s.layouts[:layouts]
		s.parts = s.parts[:parts]
	}()
	s.layouts = append(s.layouts, set...)
	rest := s.layouts[layouts:]
	sum := 0.0
	now := fired | 1<<cell
	for len(rest) > 0 {
		// Move to the front the n layouts that answer as the first does.
		told := rest[0].answer(cell, fired)
		n := 1
		for i := 1; i < len(rest); i++ {
			if rest[i].answer(cell, fired) == told {
				rest[i], rest[n] = rest[n], rest[i]
				n++
			}
		}
		s.Work -= int64(10 + len(rest))
		p := s.newPart(rest[:n], now)
		s.parts = append(s.parts, p)
		sum += p.waste
		rest = rest[n:]
	}
	// The small parts are quick to settle, and tighten the limit for the large.
	mine := s.parts[parts:]
	slices.SortFunc(mine, func(a, b part) int { return len(a.layouts) - len(b.layouts) })
	for _, p := range mine {
		others := sum - p.waste
		waste := s.waste(p, now, limit-others)
		sum = others + waste
		if waste >= limit-others {
			return max(sum, limit)
		}
	}
	return sum
}

func (s *search) newPart(set []*layout, fired uint64) part {
	p := part{layouts: set}
	var cells, differ uint64
	for _, l := range set {
		p.key += l.key
		cells |= l.cells
		differ |= l.needed ^ set[0].needed
	}
	if differ&^fired == 0 { // only sure hits are left
		p.reached = true
		return p
	}
	if s.OrderTells {
		p.key += mix(fired & cells)
	}
	if known, ok := s.known[p.key]; ok {
		p.bound = known
	} else {
		p.waste = s.leastWaste(set, fired)
	}
	s.Work -= int64(15 + len(set))
	return p
}

// mix spreads a set of cells over all the bits of a key.
func mix(x uint64) uint64 {
	hi, lo := bits.Mul64(x^0x9e3779b97f4a7c15, 0xda942042e4dd58b5)
	hi, lo = bits.Mul64(hi^lo, 0xda942042e4dd58b5)
	return hi ^ lo
}
