package seabattle

// planMemory is where a game's plans get their small slices from.
type planMemory struct {
	cells  blocks[cell]  // for the requests, and so for the readings that are kept
	coords blocks[Coord] // for the answer rule
}

// blocks cuts small slices from larger ones, so that most need no allocation. No
// memory is given out twice, so a hook, a view or a clone may keep what it has.
type blocks[T cell | Coord] struct {
	block []T // its length is the part that has been given out
}

const (
	blockGrowth = 4 // the first block is small, since a view's plan needs only that one
	maxBlock    = 64
)

// take returns n zero elements, with no room after them.
func (b *blocks[T]) take(n int) []T {
	if cap(b.block)-len(b.block) < n {
		b.block = make([]T, 0, max(n, min(blockGrowth*cap(b.block), maxBlock)))
	}
	begin, end := len(b.block), len(b.block)+n
	b.block = b.block[:end]
	return b.block[begin:end:end]
}
