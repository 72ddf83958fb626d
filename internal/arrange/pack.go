package arrange

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/seabattle/seabattle/internal/geom"
)

// packWork bounds the exhaustive search to a fraction of a second.
const packWork = 40_000_000

// packer searches every layout of a crowded board. It walks the cells in
// reading order and at each one starts a piece or leaves it empty, so alike
// pieces are never tried in two orders.
type packer struct {
	job    *Job
	grid   *Grid
	rng    *rand.Rand
	stock  []stock
	left   int // pieces
	decks  int // the cells that they need
	padded int // the same, as counted by paddedRow
	work   int
	unsure bool // a blob failed to grow, which proves nothing
}

// stock is the pieces of one kind that still wait: Job.Kinds[next:end].
type stock struct {
	kind          *Kind
	next, end     int
	decks, padded int // the least that one of them needs
}

func newStock(k *Kind, first int, spacing geom.Spacing) stock {
	s := stock{kind: k, next: first, decks: len(k.Forms[0].Points)}
	if spacing == geom.Apart && !k.Loose {
		s.padded = slices.MinFunc(k.Forms, func(a, b Form) int { return a.padded - b.padded }).padded
	}
	return s
}

func (j *Job) pack(g *Grid, rng *rand.Rand) Verdict {
	job := *j // so that the caller's job stays off the heap in the common case
	grid := *g
	p := packer{job: &job, grid: &grid, rng: rng, left: len(j.Kinds)}
	for i, k := range j.Kinds {
		if i == 0 || k != j.Kinds[i-1] {
			p.stock = append(p.stock, newStock(k, i, g.Spacing))
		}
		s := &p.stock[len(p.stock)-1]
		s.end = i + 1
		p.decks += s.decks
		p.padded += s.padded
	}
	blobDecks := 0
	for _, b := range j.Blobs {
		blobDecks += b.Size
	}
	switch {
	case p.decks+blobDecks > g.emptyFrom(Point{}):
		return NoRoom
	case p.from(0):
		*g = grid
		return Found
	case p.unsure || p.work >= packWork:
		return GaveUp
	}
	return NoRoom
}

// from places the waiting pieces with their first cells at cell or later.
func (p *packer) from(cell int) bool {
	g := p.grid
	if p.left == 0 {
		grown := p.job.growBlobs(g, p.rng, &p.work)
		p.unsure = p.unsure || !grown
		return grown
	}
	for ; cell < g.Width*g.Height && p.work < packWork; cell++ {
		at := Point{Col: cell % g.Width, Row: cell / g.Width}
		p.work++
		if !g.Free(at, true) {
			continue
		}
		p.work += g.Height
		if p.decks > g.emptyFrom(at) || p.padded > g.unclaimedFrom(at) {
			return false
		}
		first := p.rng.IntN(len(p.stock))
		for n := range p.stock {
			p.work++
			if s := &p.stock[(first+n)%len(p.stock)]; s.next < s.end && p.startAt(s, cell) {
				return true
			}
		}
	}
	return false
}

// startAt tries each spot of a kind whose first cell is the given one.
func (p *packer) startAt(s *stock, cell int) bool {
	k := s.kind
	g := p.grid
	p.work += bits.Len(uint(len(k.Spots)))
	first := sort.Search(len(k.Spots), func(i int) bool { return k.firstCell(k.Spots[i], g.Width) >= cell })
	for _, spot := range k.Spots[first:] {
		if k.firstCell(spot, g.Width) != cell {
			break
		}
		p.work += k.Forms[spot.Form].height
		if p.work >= packWork || !g.Fits(k, spot) {
			continue
		}
		p.job.Spots[s.next] = spot
		p.take(s, spot, 1)
		if p.from(cell + 1) {
			return true
		}
		p.take(s, spot, -1)
	}
	return false
}

// take moves one piece from the stock to the grid, or with -1 back.
func (p *packer) take(s *stock, spot Spot, n int) {
	p.grid.toggle(s.kind, spot)
	s.next += n
	p.left -= n
	p.decks -= n * s.decks
	p.padded -= n * s.padded
}

// emptyFrom counts the empty cells from p on, in reading order.
func (g *Grid) emptyFrom(p Point) int {
	n := 0
	x := p.Col
	for y := p.Row; y < g.Height; y++ {
		n += g.Width - x - bits.OnesCount64((g.solid[y+1]|g.loose[y+1])>>x)
		x = 0
	}
	return n
}

// unclaimedFrom is emptyFrom on a board one cell wider and taller, where each
// piece also claims its right and lower neighbours.
func (g *Grid) unclaimedFrom(p Point) int {
	n := 0
	x := p.Col
	for y := p.Row; y <= g.Height; y++ {
		n += g.Width + 1 - x - paddedRow(g.solid[y]|g.solid[y+1], x)
		x = 0
	}
	return n
}
