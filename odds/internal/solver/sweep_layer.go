package solver

import (
	"context"
	"slices"

	"github.com/seabattle/seabattle/internal/deadline"
)

// number is what partial layouts are counted in: integers modulo something, or floats.
type number interface{ uint64 | float64 }

// layer is the partial layouts after some steps of a sweep.
type layer[T number] struct {
	keys      bitset // the frontiers' bits, end to end
	frontiers []frontier
	edges     []edge
	pages     []*page[T]
}

// frontier has a run of entries on a page, in order of selection.
type frontier struct {
	page, from, to int32
	firstEdge      int32  // or none
	unfinished     uint16 // the classes that one of its selections has left
}

// page holds entries: a selection, and the ways to reach it. All pages are of one
// size and pass from layer to layer, so a sweep leaves no garbage.
type page[T number] struct {
	selections []uint16
	ways       []T
}

// edge is a way into a frontier from one of the layer before.
type edge struct {
	source int32
	next   int32 // into the same frontier, or none
	start  int32 // the piece placed, or none
}

func (l *layer[T]) entries(frontier int32) (selections []uint16, ways []T) {
	f := &l.frontiers[frontier]
	return l.pages[f.page].selections[f.from:f.to], l.pages[f.page].ways[f.from:f.to]
}

// pass makes the layers of a sweep, one from another.
type pass[T number] struct {
	*sweep
	ctx     context.Context
	modulus T
	weights []T // by spot

	sparePages []*page[T]
	slots      []int32 // a hash table from a key to its frontier, plus one
	key        bitset  // the one being built
	sums       []T     // by selection; all zero between uses
}

func newPass[T number](ctx context.Context, s *sweep, modulus T, weights []T) *pass[T] {
	return &pass[T]{
		sweep:   s,
		ctx:     ctx,
		modulus: modulus,
		weights: weights,
		key:     make(bitset, s.words),
		sums:    make([]T, len(s.unfinished)),
	}
}

func (p *pass[T]) addPage(l *layer[T]) error {
	const bytesPerEntry = 10
	if len(p.sparePages) == 0 {
		size := max(4096, 8*len(p.unfinished))
		if err := p.spend(bytesPerEntry * int64(size)); err != nil {
			return err
		}
		p.sparePages = append(p.sparePages, &page[T]{make([]uint16, size), make([]T, size)})
	}
	l.pages = append(l.pages, pop(&p.sparePages))
	return nil
}

// pop removes and returns a stack's last element.
func pop[E any](stack *[]E) E {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}

func (p *pass[T]) empty(l *layer[T]) {
	p.sparePages = append(p.sparePages, l.pages...)
	*l = layer[T]{l.keys[:0], l.frontiers[:0], l.edges[:0], l.pages[:0]}
}

// begin makes l the layer before the first step: one way to have placed nothing.
func (p *pass[T]) begin(l *layer[T]) error {
	p.empty(l)
	if err := p.addPage(l); err != nil {
		return err
	}
	l.keys = append(l.keys, make(bitset, p.words)...)
	l.frontiers = append(l.frontiers, frontier{to: 1, firstEdge: none, unfinished: p.unfinished[0]})
	l.pages[0].selections[0] = 0
	l.pages[0].ways[0] = 1
	return nil
}

// total is the ways to place every piece, given the last layer. That has one
// frontier at most, since no cell is ahead.
func (p *pass[T]) total(last *layer[T]) T {
	if len(last.frontiers) == 0 {
		return 0
	}
	selections, ways := last.entries(0)
	if i := slices.Index(selections, p.fullSelection()); i >= 0 {
		return ways[i]
	}
	return 0
}

// interrupted looks at the context once in many turns of a loop.
func (p *pass[T]) interrupted(turn int) error {
	if turn%256 != 0 {
		return nil
	}
	return deadline.Err(p.ctx)
}

// advance fills a layer with what follows from another by one step.
func (p *pass[T]) advance(from, to *layer[T], step *step) error {
	p.empty(to)
	if err := p.link(from, to, step); err != nil {
		return err
	}
	var rest page[T] // of the page being filled
	var used int32
	for i := range to.frontiers {
		if err := p.interrupted(i); err != nil {
			return err
		}
		if len(rest.selections) < len(p.unfinished) {
			if err := p.addPage(to); err != nil {
				return err
			}
			rest = *to.pages[len(to.pages)-1]
			used = 0
		}
		f := &to.frontiers[i]
		var n int
		if first := to.edges[f.firstEdge]; first.next == none {
			n, f.unfinished = p.followEdge(from, first, step, rest)
		} else {
			n, f.unfinished = p.mergeEdges(from, to.edges, f.firstEdge, step, rest)
		}
		f.page = int32(len(to.pages) - 1)
		f.from = used
		used += int32(n)
		f.to = used
		rest = page[T]{rest.selections[n:], rest.ways[n:]}
	}
	return nil
}

// effect is the digit and the weight of the piece that an edge places, if any.
func (p *pass[T]) effect(e edge, step *step) (classDigit, T) {
	if e.start == none {
		return classDigit{}, 1
	}
	start := &step.starts[e.start]
	return start.classDigit, p.weights[start.spot]
}

// followEdge writes the n entries of a frontier that has only one edge, as most do.
func (p *pass[T]) followEdge(from *layer[T], e edge, step *step, into page[T]) (n int, anyUnfinished uint16) {
	selections, ways := from.entries(e.source)
	if e.start == none {
		copy(into.selections, selections)
		return copy(into.ways, ways), from.frontiers[e.source].unfinished
	}
	digit, weight := p.effect(e, step)
	unfinished := p.unfinished
	for i, selection := range selections {
		if unfinished[selection]&digit.bit != 0 {
			into.selections[n] = selection + digit.stride
			into.ways[n] = ways[i] * weight
			anyUnfinished |= unfinished[selection+digit.stride]
			n++
		}
	}
	return n, anyUnfinished
}

// mergeEdges is followEdge for several edges, whose entries are added up.
func (p *pass[T]) mergeEdges(
	from *layer[T], edges []edge, first int32, step *step, into page[T],
) (n int, anyUnfinished uint16) {
	lowest, highest := len(p.sums), 0
	for e := first; e != none; e = edges[e].next {
		selections, ways := from.entries(edges[e].source)
		if len(selections) == 0 {
			continue
		}
		digit, weight := p.effect(edges[e], step)
		lowest = min(lowest, int(selections[0])+int(digit.stride))
		highest = max(highest, int(selections[len(selections)-1])+int(digit.stride))
		p.addToSums(selections, ways, digit, weight)
	}
	sums := p.sums[:min(highest+1, len(p.sums))]
	unfinished := p.unfinished
	for selection := lowest; selection < len(sums); selection++ {
		if sum := sums[selection]; sum != 0 {
			into.selections[n] = uint16(selection)
			into.ways[n] = sum
			sums[selection] = 0
			anyUnfinished |= unfinished[selection]
			n++
		}
	}
	return n, anyUnfinished
}

func (p *pass[T]) addToSums(selections []uint16, ways []T, digit classDigit, weight T) {
	// Local copies stay in registers, and the new length removes a bounds check.
	unfinished := p.unfinished
	sums := p.sums
	modulus := p.modulus
	ways = ways[:len(selections)]
	for i, selection := range selections {
		if unfinished[selection]&digit.bit == digit.bit {
			sum := sums[selection+digit.stride] + ways[i]*weight
			if sum >= modulus {
				sum -= modulus
			}
			sums[selection+digit.stride] = sum
		}
	}
}
