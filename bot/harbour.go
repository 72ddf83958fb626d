package bot

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
)

// harbour arranges a fleet. Each of its methods takes a complete board to fall
// back on, and returns a complete board.
type harbour struct {
	ctx context.Context
	v   *seabattle.Variant
	rng *rand.Rand
}

// moor puts one piece where it costs the least, and returns it if there is room.
func (h *harbour) moor(b *seabattle.Board, class string, cost func(seabattle.Piece) int) (seabattle.Piece, bool) {
	var best cheapest[seabattle.Piece]
	for _, cells := range h.positions(b, class) {
		piece := seabattle.Piece{Class: class, Cells: cells}
		best.offer(piece, cost(piece), h.rng)
	}
	return best.choice, best.ties > 0 && b.Place(class, best.choice.Cells...) == nil
}

// positions lists where a missing piece could go or, if those are too many,
// some of them.
func (h *harbour) positions(b *seabattle.Board, class string) [][]seabattle.Coord {
	const most, samples = 600, 24
	positions, err := b.Positions(class)
	if len(positions) > most {
		h.rng.Shuffle(len(positions), func(i, j int) { positions[i], positions[j] = positions[j], positions[i] })
		return positions[:most]
	}
	for i := 0; err != nil && i < samples && h.ctx.Err() == nil; i++ {
		filled := b.Clone()
		if filled.Fill(h.rng) != nil {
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
func (h *harbour) clearCorners(b *seabattle.Board) *seabattle.Board {
	nearEnd := func(i, side int) bool { return min(i, side-1-i) < max(1, side/5) }
	inCorners := func(p seabattle.Piece) (decks int) {
		for _, at := range p.Cells {
			if nearEnd(at.Col, h.v.Width()) && nearEnd(at.Row, h.v.Height()) {
				decks++
			}
		}
		return decks
	}
	for _, piece := range b.Pieces() {
		if inCorners(piece) == 0 || h.ctx.Err() != nil {
			continue
		}
		moved := b.Clone()
		if _, err := moved.Remove(piece.Cells[0]); err == nil {
			if _, ok := h.moor(moved, piece.Class, inCorners); ok {
				b = moved
			}
		}
	}
	return b
}

func (h *harbour) perelman(fallback *seabattle.Board) *seabattle.Board {
	corner := seabattle.Coord{Col: h.rng.IntN(2) * (h.v.Width() - 1), Row: h.rng.IntN(2) * (h.v.Height() - 1)}
	b, _ := h.pack(fallback, func(p seabattle.Piece) int {
		return min(distance(corner, p.Cells[0]), distance(corner, p.Cells[len(p.Cells)-1]))
	})
	return b
}

// mixed takes the tightest of a few packings that favour no corner. With no
// halos to pack, it leans to the shores, where a shooter looks last.
func (h *harbour) mixed(fallback *seabattle.Board) *seabattle.Board {
	const (
		whim     = 8
		cornered = 5 // or nearly every corner would hold a ship
	)
	dislike := func(p seabattle.Piece) int {
		cost, inland := h.rng.IntN(whim), 1
		for _, at := range p.Cells {
			side, end := at.Col == 0 || at.Col == h.v.Width()-1, at.Row == 0 || at.Row == h.v.Height()-1
			if side && end {
				cost += cornered
			}
			if side || end {
				inland = 0
			}
		}
		return cost + inland
	}
	packings := max(1, min(4, 2000/(h.v.Width()*h.v.Height()))) // they are slow on a large board
	var best cheapest[*seabattle.Board]
	for range packings {
		b, ruledOut := h.pack(fallback, dislike)
		best.offer(b, ruledOut, h.rng)
	}
	return best.choice
}

// pack puts each ship of several decks where its sinking would rule out the
// fewest new cells, and scatters the other pieces over the room that this
// leaves. It also returns the number of cells ruled out.
func (h *harbour) pack(fallback *seabattle.Board, dislike func(seabattle.Piece) int) (b *seabattle.Board, ruledOut int) {
	const costOfCell = 3
	var told cellSet
	news := func(p seabattle.Piece) []seabattle.Coord {
		return slices.DeleteFunc(append(h.v.Halo(p), p.Cells...), told.has)
	}
	large := slices.DeleteFunc(fallback.Pieces(), func(p seabattle.Piece) bool { return len(p.Cells) == 1 })
	h.rng.Shuffle(len(large), func(i, j int) { large[i], large[j] = large[j], large[i] })
	b = seabattle.NewBoard(h.v)
	for _, ship := range large {
		piece, ok := h.moor(b, ship.Class, func(p seabattle.Piece) int { return costOfCell*len(news(p)) + dislike(p) })
		if !ok || h.ctx.Err() != nil {
			return fallback, math.MaxInt
		}
		for _, at := range news(piece) {
			told.add(at)
			ruledOut++
		}
	}
	if b.Fill(h.rng) != nil {
		return fallback, math.MaxInt
	}
	return b, ruledOut
}
