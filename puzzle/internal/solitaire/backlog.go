package solitaire

import "slices"

// A backlog holds the branches that the search has put off. They share no
// solution, so it gains what a fresh start would, and does no work twice.
type backlog struct {
	branches []branch
	trial    int64 // the nodes that a branch may take to find a solution
	most     int   // branches; when it is full, the search is plain depth-first
}

type branch struct {
	state
	depth int
}

func newBacklog(p Problem) backlog {
	const memory = 8 << 20
	const bytesPerItem = 32
	ships := 0
	for _, count := range p.Fleet {
		ships += count
	}
	return backlog{
		trial: int64(100 + ships*ships/4),
		most:  min(4096, memory/(bytesPerItem*(p.width()+p.height()+ships))),
	}
}

// add keeps a copy of the state, if there is room.
func (b *backlog) add(s *state, depth int) bool {
	if len(b.branches) == b.most {
		return false
	}
	kept := branch{*s, depth}
	kept.all = slices.Clone(s.all)
	kept.left = slices.Clone(s.left)
	kept.placed = slices.Clone(s.placed)
	b.branches = append(b.branches, kept)
	return true
}

// take turns s into the branch that rests on the fewest choices.
func (b *backlog) take(s *state) (depth int, ok bool) {
	if len(b.branches) == 0 {
		return 0, false
	}
	best := 0
	for i := range b.branches {
		if b.branches[i].depth <= b.branches[best].depth {
			best = i
		}
	}
	next := b.branches[best]
	b.branches = slices.Delete(b.branches, best, best+1)
	copy(s.all, next.all)
	s.left = next.left
	s.longest = next.longest
	s.placed = next.placed
	s.changed = next.changed
	return next.depth, true
}
