package layouts

import (
	"context"
	"math/bits"
	"slices"
	"unsafe"
)

// number is what partial layouts are counted in: integers modulo something, or
// floats.
type number interface{ uint64 | float64 }

// layer is the partial layouts after some steps.
type layer[T number] struct {
	keys      []uint64 // the frontiers, end to end
	frontiers []frontier
	edges     []edge
	stocks    []uint16 // each frontier's are a run
	ways      []T      // beside stocks
}

type frontier struct {
	from, to int32  // its run of stocks
	edge     int32  // its first, or none
	room     uint16 // the classes that one of its stocks has left
}

// edge is a way into a frontier from one of the layer before.
type edge struct {
	source, next int32
	start        int32 // the piece placed, or none
}

const none = -1

// pass takes layers forward.
type pass[T number] struct {
	*sweep
	ctx     context.Context
	modulus T
	weights []T // by class, for each piece placed

	table []int32  // finds a key's frontier, plus one
	key   []uint64 // the one being built
	sums  []T      // by stock
	seen  []uint64 // a bit for each stock in sums
}

func newPass[T number](ctx context.Context, w *sweep, modulus T, weights []T) *pass[T] {
	return &pass[T]{
		sweep: w, ctx: ctx, modulus: modulus, weights: weights,
		key: make([]uint64, w.words), sums: make([]T, len(w.room)), seen: make([]uint64, (len(w.room)+63)/64),
	}
}

// begin makes l the layer before the first step.
func (p *pass[T]) begin(l *layer[T]) {
	l.keys = append(l.keys[:0], make([]uint64, p.words)...)
	l.frontiers = append(l.frontiers[:0], frontier{0, 1, none, p.room[0]})
	l.stocks, l.ways = append(l.stocks[:0], 0), append(l.ways[:0], 1)
}

// complete finds the whole layouts in the last layer, whose frontier is empty.
func (p *pass[T]) complete(last *layer[T]) (entry int, ok bool) {
	entry = slices.Index(last.stocks, uint16(len(p.room)-1))
	return entry, entry >= 0
}

// reserve makes room in a slice for n more, within the memory budget.
func reserve[E any](w *sweep, s *[]E, n int) error {
	if len(*s)+n <= cap(*s) {
		return nil
	}
	size := len(*s) + n
	size += size / 4
	if err := w.spend(int64(size-cap(*s)) * int64(unsafe.Sizeof((*s)[0]))); err != nil {
		return err
	}
	*s = append(make([]E, 0, size), *s...)
	return nil
}

// advance makes to the layer that follows from by a step.
func (p *pass[T]) advance(from, to *layer[T], st *step) error {
	if err := p.link(from, to, st); err != nil {
		return err
	}
	to.stocks, to.ways = to.stocks[:0], to.ways[:0]
	for i := range to.frontiers {
		// Reserving the last layer's size at once saves growing by stages.
		expected := max(len(p.room), len(from.stocks)-len(to.stocks))
		if err := firstError(p.interrupted(i), reserve(p.sweep, &to.stocks, expected), reserve(p.sweep, &to.ways, expected)); err != nil {
			return err
		}
		f := &to.frontiers[i]
		for e := f.edge; e != none; e = to.edges[e].next {
			p.gather(from, to.edges[e], st)
		}
		p.emit(to, f)
	}
	return nil
}

func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

// interrupted looks at the context now and then.
func (p *pass[T]) interrupted(i int) error {
	if i%256 != 0 {
		return nil
	}
	return p.ctx.Err()
}

// link finds the frontiers that a step leads to, and the edges into them.
func (p *pass[T]) link(from, to *layer[T], st *step) error {
	to.keys, to.frontiers, to.edges = to.keys[:0], to.frontiers[:0], to.edges[:0]
	if err := p.rehash(to, len(from.frontiers)); err != nil {
		return err
	}
	most := 1 + len(st.starts)
	for i, f := range from.frontiers {
		err := firstError(p.interrupted(i), reserve(p.sweep, &to.keys, most*p.words), reserve(p.sweep, &to.frontiers, most), reserve(p.sweep, &to.edges, most))
		if err == nil && 2*(len(to.frontiers)+most) > len(p.table) {
			err = p.rehash(to, len(to.frontiers)+most)
		}
		if err != nil {
			return err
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

// effect is what an edge asks of a stock and does to it.
func (p *pass[T]) effect(e edge, st *step) (class, stride uint16, weight T) {
	if e.start == none {
		return 0, 0, 1
	}
	s := &st.starts[e.start]
	return s.class, s.stride, p.weights[p.Spots[s.spot].Class]
}

// gather adds what comes along an edge to the sums.
func (p *pass[T]) gather(from *layer[T], e edge, st *step) {
	class, stride, weight := p.effect(e, st)
	f, room, sums, seen, modulus := from.frontiers[e.source], p.room, p.sums, p.seen, p.modulus
	ways := from.ways[f.from:f.to]
	for i, stock := range from.stocks[f.from:f.to] {
		if room[stock]&class != class {
			continue
		}
		stock += stride
		sum := sums[stock] + ways[i]*weight
		if sum >= modulus {
			sum -= modulus
		}
		sums[stock] = sum
		seen[stock/64] |= 1 << (stock % 64)
	}
}

// emit moves the sums into a frontier.
func (p *pass[T]) emit(to *layer[T], f *frontier) {
	n, room := len(to.stocks), uint16(0)
	stocks, ways := to.stocks[:cap(to.stocks)], to.ways[:cap(to.ways)]
	f.from = int32(n)
	for w, word := range p.seen {
		for p.seen[w] = 0; word != 0; word &= word - 1 {
			stock := 64*w + bits.TrailingZeros64(word)
			stocks[n], ways[n], p.sums[stock] = uint16(stock), p.sums[stock], 0
			room |= p.room[stock]
			n++
		}
	}
	f.to, f.room, to.stocks, to.ways = int32(n), room, stocks[:n], ways[:n]
}
