package bot

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/deadline"
	"github.com/seabattle/seabattle/internal/geom"
)

// placer arranges a fleet. Each of its methods takes a complete board to fall
// back on, and returns a complete board.
type placer struct {
	fleet
	ctx context.Context
	rng *rand.Rand

	earliness []float64 // see Memory.earliness
	hookErr   error
}

// ok reports whether err is nil. Want of room only ends a try, but the failure
// of a hook is kept for the result.
func (pl *placer) ok(err error) bool {
	if pl.hookErr == nil && hookFailed(err) {
		pl.hookErr = err
	}
	return err == nil
}

func (pl *placer) result(b *seabattle.Board) (*seabattle.Board, error) {
	if pl.hookErr != nil {
		return nil, pl.hookErr
	}
	return b, nil
}

func (pl *placer) stopped() bool { return pl.hookErr != nil || deadline.Err(pl.ctx) != nil }

// placeCheapest puts one piece where it costs the least, and returns it if there is room.
func (pl *placer) placeCheapest(b *seabattle.Board, class string, cost func(seabattle.Piece) float64) (seabattle.Piece, bool) {
	var best cheapest[seabattle.Piece]
	for _, cells := range pl.positions(b, class) {
		piece := seabattle.Piece{Class: class, Cells: cells}
		best.offer(piece, cost(piece), pl.rng)
	}
	return best.choice, best.ties > 0 && pl.ok(b.Place(class, best.choice.Cells...))
}

// positions lists where a missing piece could go or, if those are too many,
// some of them.
func (pl *placer) positions(b *seabattle.Board, class string) [][]seabattle.Coord {
	const most, samples = 600, 24
	positions, err := b.Positions(class)
	if len(positions) > most {
		pl.rng.Shuffle(len(positions), func(i, j int) { positions[i], positions[j] = positions[j], positions[i] })
		return positions[:most]
	}
	for i := 0; !pl.ok(err) && i < samples && !pl.stopped(); i++ {
		filled := b.Clone()
		if !pl.ok(filled.Fill(pl.rng)) {
			break
		}
		for _, piece := range filled.Pieces() {
			if _, placed := b.PieceAt(piece.Cells[0]); piece.Class == class && !placed {
				positions = append(positions, piece.Cells)
			}
		}
	}
	return positions
}

// clearCorners moves the pieces that stand in a corner.
func (pl *placer) clearCorners(b *seabattle.Board) *seabattle.Board {
	nearEnd := func(i, side int) bool { return min(i, side-1-i) < max(1, side/5) }
	inCorners := func(p seabattle.Piece) (decks float64) {
		for _, at := range p.Cells {
			if nearEnd(at.Col, pl.variant.Width()) && nearEnd(at.Row, pl.variant.Height()) {
				decks++
			}
		}
		return decks
	}
	for _, piece := range b.Pieces() {
		if inCorners(piece) == 0 || pl.stopped() {
			continue
		}
		moved := b.Clone()
		if _, err := moved.Remove(piece.Cells[0]); err == nil {
			if _, ok := pl.placeCheapest(moved, piece.Class, inCorners); ok {
				b = moved
			}
		}
	}
	return b
}

func (pl *placer) perelman(fallback *seabattle.Board) *seabattle.Board {
	const costOfCell = 3 // in steps from the corner
	corner := seabattle.Coord{Col: pl.rng.IntN(2) * (pl.variant.Width() - 1), Row: pl.rng.IntN(2) * (pl.variant.Height() - 1)}
	b := pl.pack(fallback, 0, func(p seabattle.Piece, ruledOut int) float64 {
		return float64(costOfCell*ruledOut + min(distance(corner, p.Cells[0]), distance(corner, p.Cells[len(p.Cells)-1])))
	})
	if b == nil || !pl.ok(b.Fill(pl.rng)) {
		return fallback
	}
	return b
}

// pack puts each of a board's ships of several decks on a new board, at the least
// cost, and then moves each again so many times. The cost is given the new cells
// that the ship's sinking would rule out. It returns nil if it cannot finish.
func (pl *placer) pack(from *seabattle.Board, rounds int, cost func(p seabattle.Piece, ruledOut int) float64) *seabattle.Board {
	large := slices.DeleteFunc(from.Pieces(), func(p seabattle.Piece) bool { return len(p.Cells) == 1 })
	pl.rng.Shuffle(len(large), func(i, j int) { large[i], large[j] = large[j], large[i] })
	b, size := seabattle.NewBoard(pl.variant), sizeOf(pl.variant)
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
		news := 0
		for c := range pl.ruledOut(p) {
			if claims[c] == 0 {
				news++
			}
		}
		return cost(p, news)
	}
	for round := range 1 + rounds {
		for i, ship := range large {
			if round > 0 {
				if _, err := b.Remove(ship.Cells[0]); err != nil {
					return nil
				}
				claim(ship, -1)
			}
			var ok bool
			if large[i], ok = pl.placeCheapest(b, ship.Class, costNow); !ok || pl.stopped() {
				return nil
			}
			claim(large[i], 1)
		}
	}
	return b
}

// ruledOut yields a piece's cells and its halo, each once. It is many times
// faster than Variant.Halo, and is called for every position.
func (pl *placer) ruledOut(p seabattle.Piece) iter.Seq[geom.Cell] {
	return func(yield func(geom.Cell) bool) {
		var seen cellSet
		size, halo := sizeOf(pl.variant), geom.Spacing(pl.variant.Spacing()).Halo()
		if _, loose := pl.loose[p.Class]; loose {
			halo = nil
		}
		visit := func(at seabattle.Coord) bool {
			if !size.Contains(geom.Point(at)) || seen.has(at) {
				return true
			}
			seen.add(at)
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
