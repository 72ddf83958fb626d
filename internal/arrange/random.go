package arrange

import "math/rand/v2"

// Verdict is how a search for room ended.
type Verdict int

// The ways a search ends.
const (
	Found  Verdict = iota
	NoRoom         // proved
	GaveUp         // out of work, with nothing proved
)

const (
	// sweeps is how often each piece is lifted and put down again. Placing
	// pieces one after another crowds the middle of the board; each sweep
	// brings the layout nearer to a uniform draw.
	sweeps = 4
	// darts is how many random spots are tried for a piece before it is left
	// where it was, or the spots are searched in order.
	darts = 64
	// scatterWork bounds the quick attempts, in spots tested.
	scatterWork = 400_000
)

// Job is a set of pieces to place, and then their places.
type Job struct {
	Kinds []*Kind // one a piece, alike ones side by side, large ones first
	Spots []Spot  // the result, as long as Kinds
	Blobs []Blob
	Grown [][]Point // the result, as long as Blobs
}

// Solve places the job's pieces on g at random, and leaves g in no useful state.
func (j *Job) Solve(g *Grid, rng *rand.Rand) Verdict {
	d := dice{rng: rng}
	for _, k := range j.Kinds {
		if len(k.Spots) == 0 {
			return NoRoom
		}
	}
	if j.solveSmall(g, &d) {
		return Found
	}
	for work := 0; work < scatterWork; {
		placed := j.scatter(g, &d, &work)
		if placed == len(j.Kinds) {
			j.shuffle(g, &d)
			if j.growBlobs(g, rng, &work) {
				return Found
			}
		}
		for i := range placed {
			g.toggle(j.Kinds[i], j.Spots[i])
		}
	}
	verdict := j.pack(g, rng)
	if verdict == Found {
		j.shuffle(g, &d)
	}
	return verdict
}

// scatter places pieces one after another until one does not fit, and returns
// how many it placed.
func (j *Job) scatter(g *Grid, d *dice, work *int) int {
	for i, k := range j.Kinds {
		spot, ok := g.throw(k, d)
		*work += darts
		if !ok {
			start := d.roll(len(k.Spots))
			for n := 0; n < len(k.Spots) && !ok; n++ {
				spot = k.Spots[(start+n)%len(k.Spots)]
				ok = g.Fits(k, spot)
				*work++
			}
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

func (g *Grid) throw(k *Kind, d *dice) (Spot, bool) {
	for range darts {
		if spot := k.Spots[d.roll(len(k.Spots))]; g.Fits(k, spot) {
			return spot, true
		}
	}
	return Spot{}, false
}

// growBlobs adds all the blobs to g, or none.
func (j *Job) growBlobs(g *Grid, rng *rand.Rand, work *int) bool {
	if len(j.Blobs) == 0 {
		return true
	}
	trial := *g
	for i, b := range j.Blobs {
		j.Grown[i] = b.Grow(g.Width, g.Height, func(p Point) bool { *work++; return trial.Free(p, b.Loose) }, rng)
		if j.Grown[i] == nil {
			return false
		}
		for _, p := range j.Grown[i] {
			trial.Occupy(p, b.Loose)
		}
	}
	*g = trial
	return true
}

// dice gets two rolls out of each 64 random bits.
type dice struct {
	rng   *rand.Rand
	spare uint64
	left  bool
}

// roll returns a number below n, with a bias of at most n in 2³².
func (d *dice) roll(n int) int {
	if d.left = !d.left; d.left {
		d.spare = d.rng.Uint64()
	} else {
		d.spare >>= 32
	}
	return scale(d.spare, n)
}

// scale turns the low half of a random word into a number below n.
func scale(word uint64, n int) int { return int(uint64(uint32(word)) * uint64(n) >> 32) }
