package arrange

// Grid is the cells that pieces hold.
type Grid struct {
	Width, Height int
	Gap           Gap
	solid         plane // pieces that keep the gap
	loose         plane // pieces that do not
	anyLoose      bool
}

// plane has row y at index y+1, and room for padded zones to hang over the edge.
type plane [2*MaxSide + 2]uint64

// Occupy marks a cell as held.
func (g *Grid) Occupy(p Point, loose bool) {
	g.planeOf(loose)[p.Y+1] |= 1 << p.X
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
	f, x := &k.Forms[s.Form], s.X&63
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
	bit := uint64(1) << p.X
	above, level, below := g.solid[p.Y], g.solid[p.Y+1], g.solid[p.Y+2]
	beside := bit<<1 | bit>>1
	switch {
	case (level|g.loose[p.Y+1])&bit != 0:
		return false
	case loose || g.Gap == None:
		return true
	case g.Gap == Sides:
		return level&beside == 0 && (above|below)&bit == 0
	}
	return (above|level|below)&(bit|beside) == 0
}
