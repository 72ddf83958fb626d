package solver

import (
	"context"
	"slices"
	"unsafe"

	"github.com/seabattle/seabattle/internal/deadline"
)

// number is what partial layouts are counted in: integers modulo something, or
// floats.
type number interface{ uint64 | float64 }

// layer is the partial layouts after some steps.
type layer[T number] struct {
	keys      []uint64 // the frontiers, end to end
	frontiers []frontier
	edges     []edge
	pages     []*page[T]
}

// frontier has a run of entries on a page, in order of stock.
type frontier struct {
	page, from, to int32
	edge           int32  // its first, or none
	room           uint16 // the classes that one of its stocks has left
}

// page holds entries: a stock, and the ways to reach it. All pages are of one
// size and pass from layer to layer, so a sweep leaves no garbage.
type page[T number] struct {
	stocks []uint16
	ways   []T
}

// edge is a way into a frontier from one of the layer before.
type edge struct {
	source, next int32
	start        int32 // the piece placed, or none
}

const none = -1

func (l *layer[T]) entries(i int32) (stocks []uint16, ways []T) {
	f := &l.frontiers[i]
	return l.pages[f.page].stocks[f.from:f.to], l.pages[f.page].ways[f.from:f.to]
}

// pass takes layers forward.
type pass[T number] struct {
	*sweep
	ctx     context.Context
	modulus T
	weights []T // by spot

	blank []*page[T]
	table []int32  // finds a key's frontier, plus one
	key   []uint64 // the one being built
	sums  []T      // by stock; all zero between uses
}

func newPass[T number](ctx context.Context, w *sweep, modulus T, weights []T) *pass[T] {
	return &pass[T]{sweep: w, ctx: ctx, modulus: modulus, weights: weights, key: make([]uint64, w.words), sums: make([]T, len(w.room))}
}

func (p *pass[T]) addPage(l *layer[T]) error {
	if len(p.blank) == 0 {
		size := max(4096, 8*len(p.room))
		if err := p.spend(10 * int64(size)); err != nil {
			return err
		}
		p.blank = append(p.blank, &page[T]{make([]uint16, size), make([]T, size)})
	}
	last := len(p.blank) - 1
	l.pages, p.blank = append(l.pages, p.blank[last]), p.blank[:last]
	return nil
}

func (p *pass[T]) empty(l *layer[T]) {
	p.blank = append(p.blank, l.pages...)
	*l = layer[T]{l.keys[:0], l.frontiers[:0], l.edges[:0], l.pages[:0]}
}

// begin makes l the layer before the first step.
func (p *pass[T]) begin(l *layer[T]) error {
	p.empty(l)
	if err := p.addPage(l); err != nil {
		return err
	}
	l.keys, l.frontiers = append(l.keys, make([]uint64, p.words)...), append(l.frontiers, frontier{to: 1, edge: none, room: p.room[0]})
	l.pages[0].stocks[0], l.pages[0].ways[0] = 0, 1
	return nil
}

// total is the ways to place every piece, given the last layer. That has one
// frontier at most, since no cell is ahead.
func (p *pass[T]) total(last *layer[T]) T {
	if len(last.frontiers) == 0 {
		return 0
	}
	stocks, ways := last.entries(0)
	if i := slices.Index(stocks, p.fullStock()); i >= 0 {
		return ways[i]
	}
	return 0
}

func (w *sweep) fullStock() uint16 { return uint16(len(w.room) - 1) }

// reserve makes room in a slice for n more, within the memory budget.
func reserve[E any](w *sweep, s *[]E, n int) error {
	if len(*s)+n <= cap(*s) {
		return nil
	}
	return enlarge(w, s, (len(*s)+n)*3/2)
}

func enlarge[E any](w *sweep, s *[]E, size int) error {
	bytes := int64(unsafe.Sizeof((*s)[0]))
	if err := w.spend(int64(size) * bytes); err != nil {
		return err
	}
	w.spent, w.garbage = w.spent-int64(cap(*s))*bytes, w.garbage+int64(cap(*s))*bytes
	*s = append(make([]E, 0, size), *s...)
	return nil
}

// interrupted looks at the context now and then.
func (p *pass[T]) interrupted(i int) error {
	if i%256 != 0 {
		return nil
	}
	return deadline.Err(p.ctx)
}

// advance makes to the layer that follows from by a step.
func (p *pass[T]) advance(from, to *layer[T], st *step) error {
	p.empty(to)
	if err := p.link(from, to, st); err != nil {
		return err
	}
	var rest page[T] // of the page being filled
	var used int32
	for i := range to.frontiers {
		if err := p.interrupted(i); err != nil {
			return err
		}
		if len(rest.stocks) < len(p.room) {
			if err := p.addPage(to); err != nil {
				return err
			}
			rest, used = *to.pages[len(to.pages)-1], 0
		}
		f := &to.frontiers[i]
		var n int
		if e := to.edges[f.edge]; e.next == none {
			n, f.room = p.carry(from, e, st, rest)
		} else {
			n, f.room = p.merge(from, to.edges, f.edge, st, rest)
		}
		f.page, f.from, f.to = int32(len(to.pages)-1), used, used+int32(n)
		rest, used = page[T]{rest.stocks[n:], rest.ways[n:]}, f.to
	}
	return nil
}

// effect is what an edge asks of a stock and does to it.
func (p *pass[T]) effect(e edge, st *step) (class, stride uint16, weight T) {
	if e.start == none {
		return 0, 0, 1
	}
	s := &st.starts[e.start]
	return s.class, s.stride, p.weights[s.spot]
}

// carry writes the n entries of a frontier that has only one edge, as most do.
func (p *pass[T]) carry(from *layer[T], e edge, st *step, into page[T]) (n int, room uint16) {
	stocks, ways := from.entries(e.source)
	if e.start == none {
		copy(into.stocks, stocks)
		return copy(into.ways, ways), from.frontiers[e.source].room
	}
	class, stride, weight := p.effect(e, st)
	rooms := p.room
	for i, stock := range stocks {
		if rooms[stock]&class != 0 {
			into.stocks[n], into.ways[n] = stock+stride, ways[i]*weight
			room |= rooms[stock+stride]
			n++
		}
	}
	return n, room
}

// merge is carry for several edges, whose entries are added up.
func (p *pass[T]) merge(from *layer[T], edges []edge, first int32, st *step, into page[T]) (n int, room uint16) {
	lowest, highest := len(p.sums), 0
	for e := first; e != none; e = edges[e].next {
		stocks, ways := from.entries(edges[e].source)
		if len(stocks) == 0 {
			continue
		}
		class, stride, weight := p.effect(edges[e], st)
		lowest, highest = min(lowest, int(stocks[0])+int(stride)), max(highest, int(stocks[len(stocks)-1])+int(stride))
		p.gather(stocks, ways, class, stride, weight)
	}
	sums, rooms := p.sums[:min(highest+1, len(p.sums))], p.room
	for stock := lowest; stock < len(sums); stock++ {
		if sum := sums[stock]; sum != 0 {
			into.stocks[n], into.ways[n], sums[stock] = uint16(stock), sum, 0
			room |= rooms[stock]
			n++
		}
	}
	return n, room
}

func (p *pass[T]) gather(stocks []uint16, ways []T, class, stride uint16, weight T) {
	rooms, sums, modulus := p.room, p.sums, p.modulus
	ways = ways[:len(stocks)]
	for i, stock := range stocks {
		if rooms[stock]&class == class {
			sum := sums[stock+stride] + ways[i]*weight
			if sum >= modulus {
				sum -= modulus
			}
			sums[stock+stride] = sum
		}
	}
}
