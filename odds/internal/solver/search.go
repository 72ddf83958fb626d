package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
)

// search goes through all layouts, on the sampler's bit sets. At each step it
// takes a set of spots of which a layout must have one, and tries each in turn
// without those before it. So it meets every layout once.
//
// It suits few layouts or few pieces, and unlike the sweep it can follow clues.
type search struct {
	*Sampler
	clock func() error
	limit int64    // of Work
	saved []uint64 // by depth, the free spots

	// To list layouts:
	visit func() error
	// To weigh them:
	credits  []float64 // by a spot's bit, the weight of the layouts that have it; nil to count
	against  []uint64  // by a spot's bit, the spots that clash with it; nil if too large
	partners []int     // by a spot's bit, for triples
}

var errTooLong = errors.New("the search is too long")

func errWork(work int64) error {
	return &seabattle.Error{Err: seabattle.ErrLimit, Cause: errTooLong, Detail: fmt.Sprintf("going through the layouts would pass the budget of %d steps of work", work)}
}

// guessLayouts estimates the number of layouts from a few samples.
func (s *Sampler) guessLayouts() float64 {
	var t tally
	habits := s.habits
	s.habits = []leaning{{Habit: uniform[0]}}
	for range 200 {
		t.add(s.sample(0))
	}
	s.habits, s.weights = habits, nil
	sum := t.logMean()
	for _, g := range s.groups { // a sample's weight has these factors too
		for n := range s.Left[g.class] {
			sum -= math.Log(g.rarity * float64(n+1))
		}
	}
	return math.Exp(sum)
}

func (p *Problem) newSearch(ctx context.Context, b Budget) (*search, error) {
	for k, left := range p.Left {
		if left > 0 && p.Grown(k) {
			return nil, errUnsupported(p.Classes[k], "has too many shapes to list")
		}
	}
	s, err := p.NewSampler(b.Memory, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		return nil, err
	}
	// Even at its best, a search counts only some hundred layouts a step.
	if s.clues != nil && b.Work >= searchWork && s.guessLayouts() > 1000*float64(b.Work) {
		return nil, errWork(b.Work)
	}
	s.open, s.habit = s.free, &leaning{Habit: uniform[0]}
	s.begin()
	return &search{Sampler: s, clock: s.newClock(ctx, &s.Work), limit: b.Work, saved: make([]uint64, len(s.clashes))}, nil
}

// List returns all the layouts, if they are no more than most and within the budget.
func (p *Problem) List(ctx context.Context, most int, b Budget) (layouts [][]Spot, err error) {
	s, err := p.newSearch(ctx, b)
	if err != nil {
		return nil, err
	}
	s.visit = func() error {
		if len(layouts) == most {
			return errLimit("more than %d layouts fit the chart", most)
		}
		layouts = append(layouts, s.layout())
		return nil
	}
	switch _, err := s.next(1); {
	case err != nil:
		return nil, err
	case len(layouts) == 0:
		return nil, errNoLayout()
	}
	return layouts, nil
}

// searchCount counts the layouts. The limit on work keeps the count exact in a float64.
func (p *Problem) searchCount(ctx context.Context, b Budget) (*big.Int, error) {
	s, err := p.newSearch(ctx, b)
	if err != nil {
		return nil, err
	}
	s.tabulateClashes(b.Memory)
	count, err := s.next(1)
	if err != nil {
		return nil, err
	}
	return big.NewInt(int64(count)), nil
}

// searchChances weighs the layouts under the problem's one habit.
func (p *Problem) searchChances(ctx context.Context, b Budget) (*Chances, error) {
	s, err := p.newSearch(ctx, b)
	if err != nil {
		return nil, err
	}
	s.tabulateClashes(b.Memory)
	s.weights, s.credits = s.habits[0].weights, make([]float64, 64*s.words)
	total, err := s.next(1)
	switch {
	case err != nil:
		return nil, err
	case total == 0:
		return nil, errNoLayout()
	}
	chances := newChances(p)
	for _, g := range s.groups {
		for i := range g.spots {
			chances.OfSpot[g.firstSpot+i] = s.credits[64*g.from+i] / total
		}
	}
	return chances, nil
}

// tabulateClashes lets the last pieces be counted without placing them, if
// that is worth its table.
func (s *search) tabulateClashes(memory int64) {
	size := 64 * int64(s.words) * int64(s.words)
	if len(s.saved) < 2*s.words || 8*size > memory/2 || size > s.limit/8 {
		return
	}
	s.against, s.partners, s.Work = make([]uint64, size), make([]int, 64*s.words), s.Work+4*size
	for _, g := range s.groups {
		for i, spot := range s.Spots[g.firstSpot:][:g.spots] {
			s.unite(s.row(s.against, 64*g.from+i), s.clashRows(g.class), spot.Cells)
		}
	}
}

// next returns the weight of the ways to finish the layout in hand, whose own
// weight is given.
func (s *search) next(weight float64) (float64, error) {
	if err := s.clock(); err != nil {
		return 0, err
	}
	if s.Work += int64(10 + s.words); s.Work > s.limit {
		return 0, errWork(s.limit)
	}
	fewest, pieces := s.survey()
	var demand []uint64
	if i := slices.IndexFunc(s.order, func(c Cell) bool { return !s.covered[c] }); i >= 0 {
		demand = s.row(s.on, int(s.order[i]))
	} else if clue := s.tightestClue(); clue != nil {
		demand = clue.atLeast[0]
	}
	switch {
	case pieces < 0 || pieces == 0 && (demand != nil || !s.cluesHold()):
		return 0, nil
	case pieces == 0 && s.visit != nil:
		return 1, s.visit()
	case pieces == 0:
		return 1, nil
	case demand == nil && s.against != nil && (pieces == 2 || pieces == 3 && s.weights == nil):
		return s.lastPieces(weight), nil
	case demand == nil:
		return s.tryEach(fewest, s.all, weight)
	}
	total := 0.0
	for i := range s.groups {
		ways, err := s.tryEach(&s.groups[i], demand, weight)
		if err != nil {
			return 0, err
		}
		total += ways
	}
	return total, nil
}

// survey returns the unfinished group with the fewest free spots, and
// the pieces left: -1 if some have no room.
func (s *search) survey() (fewest *group, pieces int) {
	var low int
	for i := range s.groups {
		g := &s.groups[i]
		if g.left == 0 {
			continue
		}
		n := countBits(s.free[g.from:g.to])
		if n < g.left {
			return nil, -1
		}
		if fewest == nil || n < low {
			fewest, low = g, n
		}
		pieces += g.left
	}
	return fewest, pieces
}

// tryEach goes on from each of a group's free spots that is in a set, and leaves
// those spots no longer free.
func (s *search) tryEach(g *group, set []uint64, weight float64) (total float64, err error) {
	if g.left == 0 {
		return 0, nil
	}
	saved := s.row(s.saved, len(s.pieces))
	for w := g.from; w < g.to; w++ {
		for word := set[w] & s.free[w]; word != 0; word &= word - 1 {
			bit := 64*w + bits.TrailingZeros64(word)
			spot := g.firstSpot + bit - 64*g.from
			clearBit(s.free, bit)
			copy(saved, s.free)
			s.put(g, bit, spot)
			own := s.weightAt(g, spot)
			ways, err := s.next(weight * own)
			if err != nil {
				return 0, err
			}
			if total += own * ways; s.credits != nil {
				s.credits[bit] += weight * own * ways
			}
			s.lift()
			copy(s.free, saved)
		}
	}
	return total, nil
}

// put is place, from the table where there is one.
func (s *search) put(g *group, bit, spot int) {
	if s.against == nil {
		s.placeListed(g, spot)
		return
	}
	for w, word := range s.row(s.against, bit) {
		s.free[w] &^= word
	}
	s.add(g, s.Spots[spot], spot)
	s.Work += int64(15 + 2*s.words)
}

// lift takes back the last piece, but does not free the spots that it closed.
func (s *search) lift() {
	last := &s.pieces[len(s.pieces)-1]
	for _, c := range last.Cells {
		s.covered[c] = false
	}
	for _, term := range last.terms {
		s.clues[term.of].sum -= int(term.amount)
	}
	last.group.left++
	s.pieces = s.pieces[:len(s.pieces)-1]
}
