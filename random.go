package seabattle

import (
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle/internal/arrange"
	"github.com/seabattle/seabattle/internal/chance"
)

// RandomBoard returns a complete board, as [Board.Fill] makes it.
func RandomBoard(v *Variant, rng *rand.Rand) (*Board, error) {
	b := NewBoard(v)
	if err := b.Fill(rng); err != nil {
		return nil, err
	}
	return b, nil
}

// Fill places what is missing at random, and leaves the rest where it is. A nil
// rng draws a secure seed.
//
// Every legal layout is about equally likely, except on a board so crowded that
// pieces can hardly move, and for Joined shapes, which are grown cell by cell.
// The error is [ErrNoRoom] if no layout exists, and [ErrGaveUp] if a bounded
// search neither found one nor ruled it out.
func (b *Board) Fill(rng *rand.Rand) error {
	if err := b.usable(); err != nil {
		return err
	}
	v := b.v
	if isAbsent(v.rules.Placement) {
		return v.playable()
	}
	missing, count := b.missing(v), v.pieces-len(b.pieces)
	job := arrange.Job{Kinds: make([]*arrange.Kind, 0, count), Spots: make([]arrange.Spot, count)}
	for _, k := range v.bySize {
		for range missing[k] {
			if v.classes[k].Shape == Joined {
				job.Blobs, job.Grown = append(job.Blobs, v.blobOf(k, v.classes[k].Size)), append(job.Grown, nil)
			} else {
				job.Kinds = append(job.Kinds, v.kindOf(k))
			}
		}
	}
	grid := b.occupancy(v)
	switch job.Solve(&grid, chance.OrSecure(rng)) {
	case arrange.NoRoom:
		return refuse(ErrNoRoom, "there is no room for the missing pieces on this %d×%d board", v.width, v.height)
	case arrange.GaveUp:
		return refuse(ErrGaveUp, "the search gave up: this %d×%d board is crowded, though a layout may exist", v.width, v.height)
	}
	b.addFound(&job, missing)
	return nil
}

// addFound adds the pieces of a solved job, which Fill listed in this same order.
func (b *Board) addFound(job *arrange.Job, missing []int) {
	v := b.v
	decks := make([]cell, 0, v.decks)
	listed, grown := 0, 0
	for _, k := range v.bySize {
		for range missing[k] {
			var points []arrange.Point
			var offset Coord
			if v.classes[k].Shape == Joined {
				points = job.Grown[grown]
				grown++
			} else {
				spot := job.Spots[listed]
				points, offset = job.Kinds[listed].Forms[spot.Form].Points, Coord{int(spot.X), int(spot.Y)}
				listed++
			}
			for _, p := range points {
				decks = append(decks, v.cellOf(offset.plus(Coord{p.X, p.Y})))
			}
			cells := decks[len(decks)-len(points):]
			slices.Sort(cells)
			b.add(placed{k, cells})
		}
	}
}

var gaps = [...]arrange.Gap{Apart: arrange.Ring, CornersMayTouch: arrange.Sides, MayTouch: arrange.None}

// kindOf lists a class's positions on an empty board, once.
func (v *Variant) kindOf(k int) *arrange.Kind {
	c := &v.classes[k]
	if kind := c.kind.Load(); kind != nil {
		return kind
	}
	shapes := make([][]arrange.Point, len(c.forms))
	for i, form := range c.forms {
		for _, p := range form {
			shapes[i] = append(shapes[i], arrange.Point{X: p.Col, Y: p.Row})
		}
	}
	c.kind.CompareAndSwap(nil, arrange.NewKind(v.width, v.height, shapes, gaps[v.rules.Spacing], c.MayTouch, v.placementFilter(k)))
	return c.kind.Load()
}

func (v *Variant) blobOf(k, size int) arrange.Blob {
	return arrange.Blob{Size: size, Loose: v.classes[k].MayTouch, Allow: v.placementFilter(k)}
}

func (v *Variant) placementFilter(k int) func([]arrange.Point) bool {
	if v.rules.Placement == nil {
		return nil
	}
	return func(points []arrange.Point) bool {
		return v.askPlacement(Piece{v.className(k), coordsOfPoints(points)}) == nil
	}
}

func (l *layout) occupancy(v *Variant) arrange.Grid {
	grid := arrange.Grid{Width: v.width, Height: v.height, Gap: gaps[v.rules.Spacing]}
	for _, p := range l.pieces {
		for _, c := range p.cells {
			at := v.coordOf(c)
			grid.Occupy(arrange.Point{X: at.Col, Y: at.Row}, v.classes[p.class].MayTouch)
		}
	}
	return grid
}

// coordsOfPoints returns points in reading order.
func coordsOfPoints(points []arrange.Point) []Coord {
	coords := make([]Coord, len(points))
	for i, p := range points {
		coords[i] = Coord{p.X, p.Y}
	}
	slices.SortFunc(coords, Coord.Compare)
	return coords
}

// RandomMove returns a random legal move for the viewer, whatever is owed. It
// never resigns. A flight goes to a random place, or stays if none is found. A
// nil rng draws a secure seed.
func (w View) RandomMove(rng *rand.Rand) (Move, error) {
	t := w.get()
	if !t.awaits(w.player) {
		return Move{}, t.errNotAwaited(w.player)
	}
	rng = chance.OrSecure(rng)
	move := Move{Player: w.player, Action: t.turn.Action, Seq: t.turn.Seq}
	allows := w.allowance()
	if move.Action == Relocate {
		if v := t.v; !isAbsent(v.rules.Placement) {
			free := func(p arrange.Point) bool { return allows(v.cellOf(Coord{p.X, p.Y})) }
			if points := v.blobOf(v.byName[t.turn.Class], t.turn.Decks).Grow(v.width, v.height, free, rng); points != nil {
				move.Cells = coordsOfPoints(points)
			}
		}
		return move, nil
	}
	cells := t.v.cellsWhere(allows)
	for i := range min(t.turn.CellCount(), len(cells)) {
		j := i + rng.IntN(len(cells)-i)
		cells[i], cells[j] = cells[j], cells[i]
		move.Cells = append(move.Cells, t.v.coordOf(cells[i]))
	}
	return move, nil
}
