package solver

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/seabattle/seabattle/internal/deadline"
)

// link finds the frontiers that a step leads to, and the edges into them.
func (p *pass[T]) link(from, to *layer[T], step *step) error {
	const batch = 64 // frontiers between two checks of the budget
	if err := p.rehash(to, len(from.frontiers)); err != nil {
		return err
	}
	edgesPerBatch := (1 + len(step.starts)) * min(batch, len(from.frontiers))
	for i, f := range from.frontiers {
		if i%batch == 0 {
			if err := cmp.Or(deadline.Err(p.ctx), p.makeRoom(to, edgesPerBatch)); err != nil {
				return err
			}
		}
		key := p.keyOf(from, i)
		occupied := key[0]>>p.occupiedBit()&1 != 0
		if occupied || !step.needed {
			copy(p.key, key)
			p.connect(to, edge{source: int32(i), start: none})
		}
		if occupied {
			continue
		}
		for j := range step.starts {
			start := &step.starts[j]
			if f.unfinished&start.bit == 0 || key.overlaps(start.needs) {
				continue
			}
			for w := range key {
				p.key[w] = key[w] | start.blocks[w]
			}
			p.connect(to, edge{source: int32(i), start: int32(j)})
		}
	}
	return nil
}

func (p *pass[T]) keyOf(l *layer[T], frontier int) bitset { return l.keys[frontier*p.words:][:p.words] }

// connect moves p.key past the step's cell, and adds an edge into that frontier.
func (p *pass[T]) connect(to *layer[T], e edge) {
	var carry uint64
	for w, word := range slices.Backward(p.key) {
		p.key[w] = word>>p.bitsPerCell | carry
		carry = word << (wordBits - p.bitsPerCell)
	}
	slot := p.findSlot(to, p.key)
	if *slot == 0 {
		to.keys = append(to.keys, p.key...)
		to.frontiers = append(to.frontiers, frontier{firstEdge: none})
		*slot = int32(len(to.frontiers))
	}
	f := &to.frontiers[*slot-1]
	e.next = f.firstEdge
	f.firstEdge = int32(len(to.edges))
	to.edges = append(to.edges, e)
}

// makeRoom prepares a layer for n more edges and frontiers.
func (p *pass[T]) makeRoom(l *layer[T], n int) error {
	err := cmp.Or(
		reserve(p.sweep, &l.keys, n*p.words),
		reserve(p.sweep, &l.frontiers, n),
		reserve(p.sweep, &l.edges, n),
	)
	if err == nil && 2*(len(l.frontiers)+n) > len(p.slots) {
		return p.rehash(l, len(l.frontiers)+n)
	}
	return err
}

// rehash makes the hash table large enough for n frontiers, and enters l's.
func (p *pass[T]) rehash(l *layer[T], n int) error {
	size := 4 << bits.Len(uint(n))
	p.slots = p.slots[:0]
	if err := reserve(p.sweep, &p.slots, size); err != nil {
		return err
	}
	p.slots = p.slots[:size]
	clear(p.slots)
	for i := range l.frontiers {
		*p.findSlot(l, p.keyOf(l, i)) = int32(i + 1)
	}
	return nil
}

// findSlot returns the slot that holds a key, or the empty one where it belongs.
// A map cannot have slices as keys, and its memory could not be kept to the budget.
func (p *pass[T]) findSlot(l *layer[T], key bitset) *int32 {
	var hash uint64
	for _, word := range key {
		high, low := bits.Mul64(hash^word, 0x9e3779b97f4a7c15)
		hash = high ^ low>>32
	}
	for ; ; hash++ {
		slot := &p.slots[hash&uint64(len(p.slots)-1)]
		if *slot == 0 || slices.Equal(key, p.keyOf(l, int(*slot-1))) {
			return slot
		}
	}
}
