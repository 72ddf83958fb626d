package solver

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/seabattle/seabattle/internal/deadline"
)

// link finds the frontiers that a step leads to, and the edges into them.
func (p *pass[T]) link(from, to *layer[T], st *step) error {
	if err := p.rehash(to, len(from.frontiers)); err != nil {
		return err
	}
	const batch = 64
	most := 1 + len(st.starts)
	for i, f := range from.frontiers {
		if i%batch == 0 {
			if err := cmp.Or(deadline.Err(p.ctx), p.makeRoom(to, most*min(batch, len(from.frontiers)))); err != nil {
				return err
			}
		}
		key := from.keys[i*p.words:][:p.words]
		occupied := key[0]>>p.occupied()&1 != 0
		if occupied || !st.needed {
			copy(p.key, key)
			p.connect(to, edge{source: int32(i), start: none})
		}
		for j := 0; j < len(st.starts) && !occupied; j++ {
			if s := &st.starts[j]; f.room&s.class != 0 && !overlap(key, s.needs) {
				for w := range key {
					p.key[w] = key[w] | s.blocks[w]
				}
				p.connect(to, edge{source: int32(i), start: int32(j)})
			}
		}
	}
	return nil
}

// makeRoom prepares a layer for n more edges and frontiers.
func (p *pass[T]) makeRoom(l *layer[T], n int) error {
	err := cmp.Or(reserve(p.sweep, &l.keys, n*p.words), reserve(p.sweep, &l.frontiers, n), reserve(p.sweep, &l.edges, n))
	if err == nil && 2*(len(l.frontiers)+n) > len(p.table) {
		return p.rehash(l, len(l.frontiers)+n)
	}
	return err
}

// rehash makes the table large enough for n frontiers, and enters l's.
func (p *pass[T]) rehash(l *layer[T], n int) error {
	size := 4 << bits.Len(uint(n))
	p.table = p.table[:0]
	if err := reserve(p.sweep, &p.table, size); err != nil {
		return err
	}
	p.table = p.table[:size]
	clear(p.table)
	for i := range l.frontiers {
		*p.slot(l, l.keys[i*p.words:][:p.words]) = int32(i + 1)
	}
	return nil
}

func (p *pass[T]) slot(l *layer[T], key []uint64) *int32 {
	var hash uint64
	for _, word := range key {
		hi, lo := bits.Mul64(hash^word, 0x9e3779b97f4a7c15)
		hash = hi ^ lo>>32
	}
	for ; ; hash++ {
		slot := &p.table[hash&uint64(len(p.table)-1)]
		if *slot == 0 || slices.Equal(key, l.keys[int(*slot-1)*p.words:][:p.words]) {
			return slot
		}
	}
}

// connect moves p.key past the step's cell, and adds an edge into that frontier.
func (p *pass[T]) connect(to *layer[T], e edge) {
	var carry uint64
	for w, word := range slices.Backward(p.key) {
		p.key[w], carry = word>>p.bitsPerCell|carry, word<<(64-p.bitsPerCell)
	}
	slot := p.slot(to, p.key)
	if *slot == 0 {
		to.keys, to.frontiers = append(to.keys, p.key...), append(to.frontiers, frontier{edge: none})
		*slot = int32(len(to.frontiers))
	}
	f := &to.frontiers[*slot-1]
	e.next, f.edge = f.edge, int32(len(to.edges))
	to.edges = append(to.edges, e)
}
