package bot

import (
	"context"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/deadline"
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

// ok reports whether err is nil. A lack of room only ends a try, but the failure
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
func (pl *placer) placeCheapest(
	b *seabattle.Board, class string, cost func(seabattle.Piece) float64,
) (seabattle.Piece, bool) {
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
