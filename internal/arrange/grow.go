package arrange

import (
	"math/rand/v2"

	"github.com/seabattle/seabattle/internal/geom"
)

// Blob asks for a piece of any joined shape. Such shapes are too many to list,
// so they are grown.
type Blob struct {
	Size  int
	Loose bool
	Allow func([]Point) bool // nil accepts all
}

const growTries = 64

// Grow returns a random group of free cells, joined by sides or corners, that
// the blob accepts. It returns nil if a few tries find none.
func (b Blob) Grow(width, height int, free func(Point) bool, rng *rand.Rand) []Point {
	grid := geom.Grid{Width: width, Height: height}
	for range growTries {
		seed, ok := randomFreeCell(grid, free, rng)
		if !ok {
			return nil
		}
		group := GrowFrom(seed, b.Size, grid, free, rng)
		if group != nil && (b.Allow == nil || b.Allow(group)) {
			return group
		}
	}
	return nil
}

// randomFreeCell returns the first free cell from a random one on.
func randomFreeCell(grid geom.Grid, free func(Point) bool, rng *rand.Rand) (Point, bool) {
	start := rng.IntN(grid.Size())
	for n := range grid.Size() {
		if p := grid.Point(geom.Cell((start + n) % grid.Size())); free(p) {
			return p, true
		}
	}
	return Point{}, false
}

// GrowFrom adds random free neighbours to a seed until the group has the given
// size. It returns nil if there are too few.
func GrowFrom(seed Point, size int, grid geom.Grid, free func(Point) bool, rng *rand.Rand) []Point {
	var met geom.Set
	met.Add(seed)
	group := make([]Point, 0, size)
	edge := append(make([]Point, 0, 64), seed) // free cells beside the group
	for len(group) < size {
		if len(edge) == 0 {
			return nil
		}
		i := rng.IntN(len(edge))
		p := edge[i]
		edge[i] = edge[len(edge)-1]
		edge = edge[:len(edge)-1]
		group = append(group, p)
		for row := max(p.Row-1, 0); row <= min(p.Row+1, grid.Height-1); row++ {
			for col := max(p.Col-1, 0); col <= min(p.Col+1, grid.Width-1); col++ {
				next := Point{Col: col, Row: row}
				if met.Add(next) && free(next) {
					edge = append(edge, next)
				}
			}
		}
	}
	return group
}

// growBlobs adds all the blobs to g, or none.
func (j *Job) growBlobs(g *Grid, rng *rand.Rand, work *int) bool {
	if len(j.Blobs) == 0 {
		return true
	}
	trial := *g
	for i, b := range j.Blobs {
		free := func(p Point) bool {
			*work++
			return trial.Free(p, b.Loose)
		}
		j.Grown[i] = b.Grow(g.Width, g.Height, free, rng)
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
