package arrange

import "github.com/seabattle/seabattle/internal/geom"

// A board of up to 128 cells fits in two words, so testing a spot takes a few
// instructions and no loop. The draw is the same as on any other board.

const smallCells = 128

// bits128 has a bit for each cell of a small board. Unlike a geom.Set, it stays in registers.
type bits128 struct{ low, high uint64 }

func (b *bits128) set(c geom.Cell) {
	if c < 64 {
		b.low |= 1 << c
	} else {
		b.high |= 1 << (c - 64)
	}
}

// mask is a spot's cells, and those with its halo.
type mask struct {
	body, zone bits128
	loose      bool
}

// toggle puts a piece down on the cells that are held, or lifts it if it is there.
func (m *mask) toggle(solid, loose bits128) (_, _ bits128) {
	if m.loose {
		return solid, bits128{loose.low ^ m.body.low, loose.high ^ m.body.high}
	}
	return bits128{solid.low ^ m.body.low, solid.high ^ m.body.high}, loose
}

func (m *mask) fits(solid, loose bits128) bool {
	return m.zone.low&solid.low|m.zone.high&solid.high|m.body.low&loose.low|m.body.high&loose.high == 0
}

func masksOf(k *Kind, grid geom.Grid, spacing geom.Spacing) []mask {
	masks := make([]mask, len(k.Spots))
	for i, spot := range k.Spots {
		masks[i].loose = k.Loose
		for _, p := range k.Points(spot) {
			deck := grid.Cell(p)
			masks[i].body.set(deck)
			masks[i].zone.set(deck)
			for c := range grid.Neighbours(deck, spacing.Halo()) {
				masks[i].zone.set(c)
			}
		}
	}
	return masks
}

// solveSmall is one scatter and a shuffle for a small board. It gives up at the
// first piece that has no room, and leaves g as it was.
func (j *Job) solveSmall(g *Grid, d *dice) bool {
	if g.Width*g.Height > smallCells || len(j.Blobs) > 0 || len(j.Kinds) > smallCells {
		return false
	}
	solid, loose := g.smallBits()
	var chosen [smallCells]int32
	for pass := range 1 + sweeps {
		for i, k := range j.Kinds {
			if pass > 0 {
				solid, loose = k.masks[chosen[i]].toggle(solid, loose)
			}
			spot := throwSmall(k.masks, solid, loose, d)
			if spot < 0 && pass == 0 {
				spot = searchSmall(k.masks, solid, loose, d)
				if spot < 0 {
					return false
				}
			}
			if spot >= 0 {
				chosen[i] = int32(spot)
			}
			solid, loose = k.masks[chosen[i]].toggle(solid, loose)
		}
	}
	for i, k := range j.Kinds {
		j.Spots[i] = k.Spots[chosen[i]]
	}
	return true
}

func (g *Grid) smallBits() (solid, loose bits128) {
	for y := range g.Height {
		for x := 0; (g.solid[y+1]|g.loose[y+1])>>x != 0; x++ {
			if g.solid[y+1]>>x&1 != 0 {
				solid.set(geom.Cell(y*g.Width + x))
			} else if g.loose[y+1]>>x&1 != 0 {
				loose.set(geom.Cell(y*g.Width + x))
			}
		}
	}
	return solid, loose
}

// throwSmall returns a random spot that is free, or -1. It rolls as d would, but
// takes both halves of a random word in one turn of its loop.
func throwSmall(masks []mask, solid, loose bits128, d *dice) int {
	tries := darts
	if d.left {
		tries--
		d.left = false
		if spot := scale(d.spare>>32, len(masks)); masks[spot].fits(solid, loose) {
			return spot
		}
	}
	for ; tries > 0; tries -= 2 {
		word := d.rng.Uint64()
		first := scale(word, len(masks))
		second := scale(word>>32, len(masks))
		if fits := masks[first].fits(solid, loose); fits || tries == 1 {
			d.spare = word // its second half is the next roll
			d.left = true
			if fits {
				return first
			}
		} else if masks[second].fits(solid, loose) {
			return second
		}
	}
	return -1
}

// searchSmall returns the first free spot from a random one on, or -1.
func searchSmall(masks []mask, solid, loose bits128, d *dice) int {
	start := d.roll(len(masks))
	for n := range masks {
		if spot := (start + n) % len(masks); masks[spot].fits(solid, loose) {
			return spot
		}
	}
	return -1
}
