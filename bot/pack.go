package bot

import (
	"iter"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// perelman packs the large ships towards a random corner.
func (pl *placer) perelman(fallback *seabattle.Board) *seabattle.Board {
	const costOfCell = 3 // in steps from the corner
	corner := seabattle.Coord{
		Col: pl.rng.IntN(2) * (pl.variant.Width() - 1),
		Row: pl.rng.IntN(2) * (pl.variant.Height() - 1),
	}
	b := pl.pack(fallback, 0, func(p seabattle.Piece, ruledOut int) float64 {
		steps := min(distance(corner, p.Cells[0]), distance(corner, p.Cells[len(p.Cells)-1]))
		return float64(costOfCell*ruledOut + steps)
	})
	if b == nil || !pl.ok(b.Fill(pl.rng)) {
		return fallback
	}
	return b
}

// packingCost is the cost of a position whose sinking would rule out so many
// cells that no other ship does.
type packingCost func(p seabattle.Piece, ruledOut int) float64

// pack puts each of a board's ships of several decks on a new board, at the least
// cost, and then moves each again so many times. It returns nil if it cannot finish.
//
// It is greedy and never takes a ship back to make room: it looks for a cheap
// layout, and leaves the search for a legal one to Board.Fill.
func (pl *placer) pack(from *seabattle.Board, rounds int, cost packingCost) *seabattle.Board {
	large := slices.DeleteFunc(from.Pieces(), func(p seabattle.Piece) bool { return len(p.Cells) == 1 })
	pl.rng.Shuffle(len(large), func(i, j int) { large[i], large[j] = large[j], large[i] })
	b := seabattle.NewBoard(pl.variant)
	size := sizeOf(pl.variant)
	claims := make([]int, size.Size()) // by cell, the ships or land that rule it out
	for _, at := range pl.variant.Land() {
		claims[size.Cell(geom.Point(at))]++
	}
	claim := func(p seabattle.Piece, times int) {
		for c := range pl.ruledOut(p) {
			claims[c] += times
		}
	}
	costNow := func(p seabattle.Piece) float64 {
		unclaimed := 0
		for c := range pl.ruledOut(p) {
			if claims[c] == 0 {
				unclaimed++
			}
		}
		return cost(p, unclaimed)
	}
	for round := range 1 + rounds {
		for i, ship := range large {
			if round > 0 {
				if _, err := b.Remove(ship.Cells[0]); err != nil {
					return nil
				}
				claim(ship, -1)
			}
			placed, ok := pl.placeCheapest(b, ship.Class, costNow)
			if !ok || pl.stopped() {
				return nil
			}
			large[i] = placed
			claim(placed, 1)
		}
	}
	return b
}

// ruledOut yields a piece's cells and its halo, each once. It is many times
// faster than Variant.Halo, and is called for every position.
func (pl *placer) ruledOut(p seabattle.Piece) iter.Seq[geom.Cell] {
	return func(yield func(geom.Cell) bool) {
		var seen geom.Set
		size := sizeOf(pl.variant)
		halo := pl.halo
		if _, loose := pl.loose[p.Class]; loose {
			halo = nil
		}
		visit := func(at seabattle.Coord) bool {
			if !size.Contains(geom.Point(at)) || !seen.Add(geom.Point(at)) {
				return true
			}
			return yield(size.Cell(geom.Point(at)))
		}
		for _, deck := range p.Cells {
			if !visit(deck) {
				return
			}
			for _, step := range halo {
				if !visit(geom.Add(deck, step)) {
					return
				}
			}
		}
	}
}
