package arrange

import "github.com/seabattle/seabattle/internal/geom"

// Grid is the cells that pieces hold.
type Grid struct {
	Width, Height int
	Spacing       geom.Spacing
	solid         plane // pieces that keep the spacing
	loose         plane // pieces that do not
	anyLoose      bool
}

// plane has row y at index y+1, and room for padded zones to hang over the edge.
// Those extra rows spare Fits its bounds tests, and are why it is no geom.Set.
type plane [2*geom.MaxSide + 2]uint64

// Occupy marks a cell as held.
func (g *Grid) Occupy(p Point, loose bool) {
	g.planeOf(loose)[p.Row+1] |= 1 << p.Col
}

func (g *Grid) planeOf(loose bool) *plane {
	if loose {
		g.anyLoose = true
		return &g.loose
	}
	return &g.solid
}

// Fits reports whether a piece of kind k may be put at s.
func (g *Grid) Fits(k *Kind, s Spot) bool {
	f := &k.Forms[s.Form]
	x := s.X & 63 // tells the compiler that the shifts are within a word
	var clash uint64
	rows := g.solid[s.Y:][:len(f.zone)]
	for i, z := range f.zone {
		clash |= rows[i] & (z.rest<<x | z.left<<x>>1)
	}
	if g.anyLoose {
		for i, body := range f.body {
			clash |= g.loose[int(s.Y)+1+i] & (body << x)
		}
	}
	return clash == 0
}

// toggle puts a piece down, or lifts it if it is there.
func (g *Grid) toggle(k *Kind, s Spot) {
	rows := g.planeOf(k.Loose)[s.Y+1:]
	for i, body := range k.Forms[s.Form].body {
		rows[i] ^= body << (s.X & 63)
	}
}

// Free reports whether one more cell of a piece may go at p.
func (g *Grid) Free(p Point, loose bool) bool {
	bit := uint64(1) << p.Col
	above := g.solid[p.Row]
	level := g.solid[p.Row+1]
	below := g.solid[p.Row+2]
	beside := bit<<1 | bit>>1
	switch {
	case (level|g.loose[p.Row+1])&bit != 0:
		return false
	case loose || g.Spacing == geom.MayTouch:
		return true
	case g.Spacing == geom.CornersMayTouch:
		return level&beside == 0 && (above|below)&bit == 0
	}
	return (above|level|below)&(bit|beside) == 0
}
