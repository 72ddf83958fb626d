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

// scatterWork bounds the quick attempts, in spots tested.
const scatterWork = 400_000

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
