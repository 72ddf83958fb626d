package bot

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/deadline"
	"github.com/seabattle/seabattle/internal/geom"
)

// jitter is the range of the chance added to the cost of a position.
const jitter = 8

// placer arranges a fleet. Each of its methods takes a complete board to fall
// back on, and returns a complete board.
type placer struct {
	ctx context.Context
	v   *seabattle.Variant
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
func (pl *placer) placeCheapest(b *seabattle.Board, class string, cost func(seabattle.Piece) int) (seabattle.Piece, bool) {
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
	inCorners := func(p seabattle.Piece) (decks int) {
		for _, at := range p.Cells {
			if nearEnd(at.Col, pl.v.Width()) && nearEnd(at.Row, pl.v.Height()) {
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
	corner := seabattle.Coord{Col: pl.rng.IntN(2) * (pl.v.Width() - 1), Row: pl.rng.IntN(2) * (pl.v.Height() - 1)}
	b, _ := pl.pack(fallback, func(p seabattle.Piece) int {
		return min(distance(corner, p.Cells[0]), distance(corner, p.Cells[len(p.Cells)-1]))
	})
	return b
}

// mixed takes the tightest of a few packings that favour no corner. With no
// halos to pack, it leans to the shores, where a shooter looks last.
func (pl *placer) mixed(fallback *seabattle.Board) *seabattle.Board {
	const cornered = 5 // or nearly every corner would hold a ship
	dislike := func(p seabattle.Piece) int {
		cost, inland := pl.rng.IntN(jitter), 1
		for _, at := range p.Cells {
			side, end := at.Col == 0 || at.Col == pl.v.Width()-1, at.Row == 0 || at.Row == pl.v.Height()-1
			if side && end {
				cost += cornered
			}
			if side || end {
				inland = 0
			}
		}
		return cost + inland + pl.exposure(p)
	}
	packings := max(1, min(4, 2000/(pl.v.Width()*pl.v.Height()))) // they are slow on a large board
	var best cheapest[*seabattle.Board]
	for range packings {
		b, ruledOut := pl.pack(fallback, dislike)
		best.offer(b, ruledOut, pl.rng)
	}
	return best.choice
}

// pack puts each ship of several decks where its sinking would rule out the
// fewest new cells, and scatters the other pieces over the room that this
// leaves. It also returns the number of cells ruled out.
func (pl *placer) pack(fallback *seabattle.Board, dislike func(seabattle.Piece) int) (b *seabattle.Board, ruledOut int) {
	const costOfCell = 3
	var told cellSet
	news := func(p seabattle.Piece) []seabattle.Coord {
		return slices.DeleteFunc(append(pl.v.Halo(p), p.Cells...), told.has)
	}
	large := slices.DeleteFunc(fallback.Pieces(), func(p seabattle.Piece) bool { return len(p.Cells) == 1 })
	pl.rng.Shuffle(len(large), func(i, j int) { large[i], large[j] = large[j], large[i] })
	b = seabattle.NewBoard(pl.v)
	for _, ship := range large {
		piece, ok := pl.placeCheapest(b, ship.Class, func(p seabattle.Piece) int { return costOfCell*len(news(p)) + dislike(p) })
		if !ok || pl.stopped() {
			return fallback, math.MaxInt
		}
		for _, at := range news(piece) {
			told.add(at)
			ruledOut++
		}
	}
	if !pl.scatter(b) {
		return fallback, math.MaxInt
	}
	return b, ruledOut
}

// scatter places the missing pieces at random, or by what is known of the opponent.
func (pl *placer) scatter(b *seabattle.Board) bool {
	if pl.earliness != nil {
		for _, class := range b.Missing() {
			for i := 0; i < class.Count && !pl.stopped(); i++ {
				pl.placeCheapest(b, class.Name, func(p seabattle.Piece) int { return pl.rng.IntN(jitter) + pl.exposure(p) })
			}
		}
	}
	return pl.ok(b.Fill(pl.rng))
}

// exposure is the cost of standing where the opponent looks early. It weighs
// most on small ships, which decide how long a game lasts. A mine wants to be found.
func (pl *placer) exposure(p seabattle.Piece) int {
	const firstToLast = 5 * jitter
	if pl.earliness == nil {
		return 0
	}
	earliest := math.Inf(-1)
	for _, at := range p.Cells {
		earliest = max(earliest, pl.earliness[sizeOf(pl.v).Cell(geom.Point(at))])
	}
	if class, _ := pl.v.Class(p.Class); !class.Role.IsShip() {
		earliest = -earliest
	}
	return int(math.Round(firstToLast * earliest / float64(len(p.Cells))))
}
