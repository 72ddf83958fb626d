package layouts

import (
	"context"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
)

// lister searches all layouts, on the sampler's bit sets. At each step it takes
// a set of spots of which a layout must have one, and tries each in turn without
// those before it. So it meets every layout once.
type lister struct {
	*Sampler
	clock   func() error
	most    int
	work    int64
	layouts [][]Spot
	saved   []uint64 // by depth, the free spots
}

// List returns all the layouts, if they are no more than most, and take no more
// than so much work to find.
func (s *Sampler) List(ctx context.Context, most int, work int64) ([][]Spot, error) {
	for _, g := range s.groups {
		if s.Grown(g.class) {
			return nil, errUnsupported(s.Classes[g.class], "has too many shapes to list")
		}
	}
	l := lister{Sampler: s, clock: s.newClock(ctx), most: most, work: work, saved: make([]uint64, len(s.clashes))}
	s.begin()
	s.habit, s.weights = &leaning{Habit: uniform[0]}, nil
	if err := l.search(); err != nil {
		return nil, err
	}
	if len(l.layouts) == 0 {
		return nil, errNoLayout()
	}
	return l.layouts, nil
}

func (l *lister) search() error {
	if err := l.clock(); err != nil {
		return err
	}
	if l.Work > l.work {
		return errLimit("listing the layouts would pass the budget of %d steps of work", l.work)
	}
	next := slices.IndexFunc(l.order, func(c Cell) bool { return !l.covered[c] })
	var fewest *group
	for i, least := 0, 0; i < len(l.groups); i++ {
		if g := &l.groups[i]; g.left > 0 {
			switch n := countBits(l.free[g.from:g.to]); {
			case n < g.left:
				return nil
			case fewest == nil || n < least:
				fewest, least = g, n
			}
		}
	}
	switch {
	case fewest == nil && next >= 0:
		return nil
	case fewest == nil && len(l.layouts) == l.most:
		return errLimit("more than %d layouts fit the chart", l.most)
	case fewest == nil:
		l.layouts = append(l.layouts, l.layout())
		return nil
	case next < 0:
		return l.tryEach(fewest, l.all)
	}
	for i := range l.groups {
		if err := l.tryEach(&l.groups[i], l.row(l.on, int(l.order[next]))); err != nil {
			return err
		}
	}
	return nil
}

// tryEach goes on from each of a group's free spots that is in a set, and leaves
// those spots no longer free.
func (l *lister) tryEach(g *group, set []uint64) error {
	if g.left == 0 {
		return nil
	}
	saved := l.row(l.saved, len(l.pieces))
	for i := range eachBit(set[g.from:g.to]) {
		bit := 64*g.from + i
		if !hasBit(l.free, bit) {
			continue
		}
		clearBit(l.free, bit)
		copy(saved, l.free)
		l.place(g, l.Spots[g.firstSpot+i])
		if err := l.search(); err != nil {
			return err
		}
		l.lift()
		copy(l.free, saved)
	}
	return nil
}

// lift takes back the last piece, but does not free the spots that it closed.
func (l *lister) lift() {
	last := l.pieces[len(l.pieces)-1]
	for _, c := range last.Cells {
		l.covered[c] = false
	}
	last.group.left++
	l.pieces = l.pieces[:len(l.pieces)-1]
}

func errLimit(format string, args ...any) error {
	return &seabattle.Error{Err: seabattle.ErrLimit, Detail: fmt.Sprintf(format, args...)}
}
