package solver

import (
	"context"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
)

// search goes through all layouts, on the sampler's bit sets. At each step it
// takes a set of spots of which a layout must have one, and tries each in turn
// without those before it. So it finds every layout once.
//
// It suits few layouts or few pieces, and unlike the sweep it can follow clues.
type search struct {
	*sampler
	stopCheck func() error
	workLimit int64
	savedFree bitTable // by depth

	visit    func() error // if set, it is called for each layout
	credits  []float64    // if set, by a spot's bit, the weight of the layouts that have it
	clashing *bitTable    // if set, by a spot's bit, the spots that clash with it
	partners []int        // by a spot's bit, for countTriples
}

func (p *Problem) newSearch(ctx context.Context, b Budget) (*search, error) {
	const mostLayoutsPerStep = 1000 // even at its best, a search counts only some hundred
	for k, class := range p.Classes {
		if p.mustGrow(k) {
			return nil, errTooManyShapes(class)
		}
	}
	s, err := p.newSampler(b.Memory, fixedRand())
	if err != nil {
		return nil, err
	}
	mayRunLong := p.hasClues() && b.Work >= searchWork
	if mayRunLong && s.guessLayouts() > mostLayoutsPerStep*float64(b.Work) {
		return nil, errWork(b.Work)
	}
	s.allowed = s.free // so that one set is saved and restored
	s.habit = &habitWeights{Habit: &uniformHabit}
	s.clearLayout()
	return &search{
		sampler:   s,
		stopCheck: s.newStopCheck(ctx, &s.work),
		workLimit: b.Work,
		savedFree: newBitTable(p.piecesLeft(), s.words),
	}, nil
}

// guessLayouts estimates the number of layouts from a few samples.
func (s *sampler) guessLayouts() float64 {
	const samples = 200
	habits := s.habits
	s.habits = []habitWeights{{Habit: &uniformHabit}}
	var t tally
	for range samples {
		t.add(s.sample(0))
	}
	s.habits = habits
	logLayouts := t.logMean()
	for _, g := range s.groups { // a sample's weight has these factors too
		for n := range s.left[g.class] {
			logLayouts -= math.Log(g.density * float64(n+1))
		}
	}
	return math.Exp(logLayouts)
}

// List returns all the layouts, if they are no more than most and within the budget.
func (p *Problem) List(ctx context.Context, most int, b Budget) (layouts [][]Spot, err error) {
	s, err := p.newSearch(ctx, b)
	if err != nil {
		return nil, err
	}
	s.visit = func() error {
		if len(layouts) == most {
			return newError(seabattle.ErrLimit, "more than %d layouts fit the chart", most)
		}
		layouts = append(layouts, s.layout())
		return nil
	}
	if _, err := s.finish(1); err != nil {
		return nil, err
	}
	if len(layouts) == 0 {
		return nil, errNoLayout()
	}
	return layouts, nil
}

// searchDraw draws n layouts from a list of all, if they are few.
func (p *Problem) searchDraw(ctx context.Context, n int, b Budget, rng *rand.Rand) ([][]Spot, error) {
	const mostListed = 1000
	all, err := p.List(ctx, mostListed, b)
	if err != nil {
		return nil, err
	}
	upTo := p.Shares(all)
	for i := range len(upTo) - 1 {
		upTo[i+1] += upTo[i]
	}
	layouts := make([][]Spot, n)
	for i := range layouts {
		drawn, _ := slices.BinarySearch(upTo[:len(all)-1], rng.Float64())
		layouts[i] = all[drawn]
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
	count, err := s.finish(1)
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
	s.weights = s.habits[0].weights
	s.credits = make([]float64, s.bitsPerSet())
	total, err := s.finish(1)
	if err != nil {
		return nil, err
	}
	if total == 0 {
		return nil, errNoLayout()
	}
	chances := newChances(p)
	for _, g := range s.groups {
		for spot := g.firstSpot; spot < g.endSpot; spot++ {
			chances.ofSpot[spot] = s.credits[g.bitOf(spot)] / total
		}
	}
	return chances, nil
}

// finish returns the weight of the ways to finish the current layout, whose own
// weight is given.
func (s *search) finish(weight float64) (float64, error) {
	if err := s.stopCheck(); err != nil {
		return 0, err
	}
	s.work += int64(10 + s.words)
	if s.work > s.workLimit {
		return 0, errWork(s.workLimit)
	}
	tightest, pieces, haveRoom := s.tightestGroup()
	required := s.requiredSpots()
	switch {
	case !haveRoom:
		return 0, nil
	case required != nil:
		return s.tryEachGroup(required, weight)
	case pieces == 0:
		return s.countComplete()
	case s.canCountLast(pieces):
		return s.countLast(weight), nil
	}
	return s.tryEach(tightest, s.all, weight)
}

// tightestGroup returns the unfinished group with the fewest free spots, the
// number of pieces left, and whether every group has enough spots for its pieces.
func (s *search) tightestGroup() (tightest *group, pieces int, haveRoom bool) {
	fewest := math.MaxInt
	for i := range s.groups {
		g := &s.groups[i]
		if g.left == 0 {
			continue
		}
		spots := g.partOf(s.free).count()
		if spots < g.left {
			return nil, 0, false
		}
		if spots < fewest {
			tightest = g
			fewest = spots
		}
		pieces += g.left
	}
	return tightest, pieces, true
}

// requiredSpots returns the spots for a needed cell or a clue that is still waiting, or nil.
func (s *search) requiredSpots() bitset {
	for _, c := range s.neededInOrder {
		if !s.covered[c] {
			return s.covering.row(int(c))
		}
	}
	if clue := s.tightestClue(); clue != nil {
		return clue.addsOver[0]
	}
	return nil
}

// countComplete is finish for a layout that has all its pieces.
func (s *search) countComplete() (float64, error) {
	switch {
	case !s.cluesHold():
		return 0, nil
	case s.visit != nil:
		return 1, s.visit()
	}
	return 1, nil
}

func (s *search) tryEachGroup(spots bitset, weight float64) (total float64, err error) {
	for i := range s.groups {
		if s.groups[i].left == 0 {
			continue
		}
		ways, err := s.tryEach(&s.groups[i], spots, weight)
		if err != nil {
			return 0, err
		}
		total += ways
	}
	return total, nil
}

// tryEach goes on from each of a group's free spots that is in a set, and leaves
// those spots no longer free.
func (s *search) tryEach(g *group, spots bitset, weight float64) (total float64, err error) {
	saved := s.savedFree.row(len(s.pieces))
	for w := g.firstWord; w < g.endWord; w++ {
		for word := spots[w] & s.free[w]; word != 0; word &= word - 1 {
			bit := lowestMember(w, word)
			spot := g.spotOf(bit)
			s.free.remove(bit)
			copy(saved, s.free)
			s.placeByTable(g, spot)
			own := s.weightAt(g, spot)
			ways, err := s.finish(weight * own)
			if err != nil {
				return 0, err
			}
			total += own * ways
			if s.credits != nil {
				s.credits[bit] += weight * own * ways
			}
			s.removeLast()
			copy(s.free, saved)
		}
	}
	return total, nil
}

// placeByTable is placeListed, but uses the table of clashes where there is one.
func (s *search) placeByTable(g *group, spot int) {
	if s.clashing == nil {
		s.placeListed(g, spot)
		return
	}
	s.free.removeAll(s.clashing.row(g.bitOf(spot)))
	s.record(g, s.spots[spot], spot)
	s.work += int64(15 + 2*s.words)
}

// removeLast takes back the last piece, but does not free the spots that clash with it.
func (s *search) removeLast() {
	last := &s.pieces[len(s.pieces)-1]
	for _, c := range last.Cells {
		s.covered[c] = false
	}
	s.changeSums(last, -1)
	last.group.left++
	s.pieces = s.pieces[:len(s.pieces)-1]
}
