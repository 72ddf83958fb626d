package arrange

const (
	// sweeps is how often each piece is lifted and put down again. Placing
	// pieces one after another crowds the middle of the board; each sweep
	// brings the layout nearer to a uniform draw.
	sweeps = 4
	// darts is how many random spots are tried for a piece before it is left
	// where it was, or the spots are searched in order.
	darts = 64
)

// scatter places pieces one after another until one does not fit, and returns
// how many it placed.
func (j *Job) scatter(g *Grid, d *dice, work *int) int {
	for i, k := range j.Kinds {
		spot, ok := g.throw(k, d)
		*work += darts
		if !ok {
			spot, ok = g.search(k, d, work)
		}
		if !ok {
			return i
		}
		j.Spots[i] = spot
		g.toggle(k, spot)
	}
	return len(j.Kinds)
}

// shuffle is a Gibbs sampler: it leaves a uniform draw uniform, and moves any
// other toward one. Leaving a piece put after too many darts keeps that true,
// as the chance of it does not depend on where the piece was.
func (j *Job) shuffle(g *Grid, d *dice) {
	for range sweeps {
		for i, k := range j.Kinds {
			g.toggle(k, j.Spots[i])
			if spot, ok := g.throw(k, d); ok {
				j.Spots[i] = spot
			}
			g.toggle(k, j.Spots[i])
		}
	}
}

// throw tries random spots, and returns the first that is free.
func (g *Grid) throw(k *Kind, d *dice) (Spot, bool) {
	for range darts {
		if spot := k.Spots[d.roll(len(k.Spots))]; g.Fits(k, spot) {
			return spot, true
		}
	}
	return Spot{}, false
}

// search returns the first free spot from a random one on.
func (g *Grid) search(k *Kind, d *dice, work *int) (Spot, bool) {
	start := d.roll(len(k.Spots))
	for n := range k.Spots {
		*work++
		if spot := k.Spots[(start+n)%len(k.Spots)]; g.Fits(k, spot) {
			return spot, true
		}
	}
	return Spot{}, false
}
