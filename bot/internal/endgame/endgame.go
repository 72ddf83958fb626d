// Package endgame finds the shot that minimises the expected number of shots,
// given every layout that could be hidden.
//
// Every deck that must be hit costs one shot, whatever the order. So it minimises
// the other shots, the waste, by a search of all ways to play on. A way is dropped
// as soon as a lower bound shows that it is no better than one already found.
package endgame

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle/internal/deadline"
)

// MaxCells is the most cells that the layouts may cover between them.
const MaxCells = 64

// Layout is one way that the ships could stand.
type Layout struct {
	Chance float64
	Ships  []Ship
}

// Ship is a ship's cells not yet fired at, a bit for each.
type Ship struct {
	Cells uint64
	// Needed is those that must all be hit to sink it. It is empty for a wreck.
	Needed uint64
	// Hit and Sunk stand for what a shot is told: any numbers above zero, equal
	// where the answers are.
	Hit, Sunk int
}

// Problem is a position to solve.
type Problem struct {
	Layouts []Layout
	// OrderTells is set if the same shots in another order could tell something
	// else, as when touching ships sink with no wreck shown. It must also be set
	// if any cells are not Needed.
	OrderTells bool
	// Work is the most steps to take, each of a few nanoseconds.
	Work int64
}

// Solve returns the best cell and the shots expected from here on, unless the work
// or the context runs out.
func (p Problem) Solve(ctx context.Context) (cell int, shots float64, ok bool) {
	s := &search{Problem: p, ctx: ctx, known: map[uint64]bound{}, oneShip: isOneShip(p.Layouts)}
	keys := rand.New(rand.NewPCG(1, 2)) // any fixed numbers will do
	var all []*layout
	total := 0.0
	for _, l := range p.Layouts {
		next := &layout{Layout: l, key: keys.Uint64()}
		for i, ship := range l.Ships {
			next.cells, next.needed = next.cells|ship.Cells, next.needed|ship.Needed
			for rest := ship.Cells; rest != 0; rest &= rest - 1 {
				next.shipAt[bits.TrailingZeros64(rest)] = uint8(i)
			}
		}
		all, total = append(all, next), total+l.Chance
		shots += l.Chance * float64(bits.OnesCount64(next.needed))
	}
	if shots == 0 {
		return 0, 0, false
	}
	s.slack = 1e-12 * total
	waste, cell := s.choose(all, 0, math.Inf(1))
	return cell, (shots + waste) / total, s.Work >= 0
}

type layout struct {
	Layout
	cells, needed uint64
	shipAt        [MaxCells]uint8
	key           uint64 // a set's key is the sum of its layouts'
}

func (l *layout) answer(cell int, fired uint64) int {
	shot := uint64(1) << cell
	if l.cells&shot == 0 {
		return 0
	}
	if ship := &l.Ships[l.shipAt[cell]]; ship.Needed&^fired == shot {
		return ship.Sunk
	}
	return l.Ships[l.shipAt[cell]].Hit
}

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
	some, every, total := uint64(0), ^fired, 0.0
	for _, l := range set {
		some, every, total = some|l.cells&^fired, every&l.needed, total+l.Chance
		for rest := l.needed &^ fired; rest != 0; rest &= rest - 1 {
			c := bits.TrailingZeros64(rest)
			hits[c], keys[c] = hits[c]+l.Chance, keys[c]+l.key
		}
	}
	if every != 0 && !s.OrderTells {
		some = every & -every // a sure hit is free, and loses nothing by coming first
	}
	var room [MaxCells]int
	cells := room[:0]
	for ; some != 0; some &= some - 1 {
		// Cells that are in the same layouts are hit together, in either order.
		c := bits.TrailingZeros64(some)
		if s.OrderTells || !slices.ContainsFunc(cells, func(d int) bool { return keys[d] == keys[c] }) {
			cells = append(cells, c)
			for i := len(cells) - 1; i > 0 && hits[cells[i-1]] < hits[c]-s.slack; i-- {
				cells[i-1], cells[i] = c, cells[i-1]
			}
		}
	}
	if s.nodes++; s.nodes%1024 == 0 && deadline.Err(s.ctx) != nil {
		s.Work = -1
	}
	waste, toBeat := math.Inf(1), limit
	for _, c := range cells {
		if s.Work < 0 {
			break
		}
		miss := max(0, total-hits[c])
		if rest := s.after(set, fired, c, toBeat-miss); rest < toBeat-miss {
			waste, cell, toBeat = miss+rest, c, miss+rest-s.slack
		} else if toBeat == limit {
			waste = min(waste, max(miss+rest, limit))
		}
	}
	return waste, cell
}

// after is the waste that follows a shot, as for [search.waste].
func (s *search) after(set []*layout, fired uint64, cell int, limit float64) float64 {
	if limit <= 0 {
		return 0
	}
	layouts, parts := len(s.layouts), len(s.parts)
	defer func() { s.layouts, s.parts = s.layouts[:layouts], s.parts[:parts] }()
	s.layouts = append(s.layouts, set...)
	rest, now, sum := s.layouts[layouts:], fired|1<<cell, 0.0
	for len(rest) > 0 {
		told, n := rest[0].answer(cell, fired), 1
		for i := 1; i < len(rest); i++ {
			if rest[i].answer(cell, fired) == told {
				rest[i], rest[n] = rest[n], rest[i]
				n++
			}
		}
		s.Work -= int64(10 + len(rest))
		p := s.newPart(rest[:n], now)
		s.parts, rest, sum = append(s.parts, p), rest[n:], sum+p.waste
	}
	// The small parts are quick to settle, and tighten the limit for the large.
	mine := s.parts[parts:]
	slices.SortFunc(mine, func(a, b part) int { return len(a.layouts) - len(b.layouts) })
	for _, p := range mine {
		others := sum - p.waste
		waste := s.waste(p, now, limit-others)
		if sum = others + waste; waste >= limit-others {
			return max(sum, limit)
		}
	}
	return sum
}

func (s *search) newPart(set []*layout, fired uint64) part {
	p := part{layouts: set}
	var cells, differ uint64
	for _, l := range set {
		p.key, cells, differ = p.key+l.key, cells|l.cells, differ|(l.needed^set[0].needed)
	}
	if p.reached = differ&^fired == 0; p.reached {
		return p
	}
	if s.OrderTells {
		p.key += mix(fired & cells)
	}
	var known bool
	if p.bound, known = s.known[p.key]; !known {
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
