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
	for range growTries {
		start, cells := rng.IntN(width*height), width*height
		seed := Point{Col: start % width, Row: start / width}
		for tried := 1; !free(seed); tried++ {
			if tried == cells {
				return nil
			}
			next := (start + tried) % cells
			seed = Point{Col: next % width, Row: next / width}
		}
		if group := growFrom(seed, b.Size, width, height, free, rng); group != nil && (b.Allow == nil || b.Allow(group)) {
			return group
		}
	}
	return nil
}

func growFrom(seed Point, size, width, height int, free func(Point) bool, rng *rand.Rand) []Point {
	var met [geom.MaxSide]uint64
	met[seed.Row] = 1 << seed.Col
	group, edge := make([]Point, 0, size), append(make([]Point, 0, 64), seed)
	for len(group) < size {
		if len(edge) == 0 {
			return nil
		}
		i := rng.IntN(len(edge))
		p := edge[i]
		edge[i] = edge[len(edge)-1]
		group, edge = append(group, p), edge[:len(edge)-1]
		for y := max(p.Row-1, 0); y <= min(p.Row+1, height-1); y++ {
			for x := max(p.Col-1, 0); x <= min(p.Col+1, width-1); x++ {
				if met[y]>>x&1 == 0 && free(Point{Col: x, Row: y}) {
					edge = append(edge, Point{Col: x, Row: y})
				}
				met[y] |= 1 << x
			}
		}
	}
	return group
}
