// Package bot has computer players, and matches between them.
package bot

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/chance"
)

// Bot is what you implement to enter a match.
type Bot interface {
	// Place returns a complete board of the variant.
	Place(context.Context, *seabattle.Variant) (*seabattle.Board, error)
	// Move returns the move that the view's turn awaits.
	Move(context.Context, seabattle.View) (seabattle.Move, error)
}

// Config says how a [Computer] plays. The zero Config is a Hunter.
type Config struct {
	Level Level
	// Effort multiplies the work that an Expert spends on a move. Zero means 1.
	Effort int
}

// Computer is the built-in [Bot].
type Computer struct {
	config Config
	rng    *rand.Rand
}

// New returns a computer player. A nil rng draws a secure seed.
func New(config Config, rng *rand.Rand) *Computer { return &Computer{config, chance.OrSecure(rng)} }

// Place returns a complete board.
func (c *Computer) Place(_ context.Context, v *seabattle.Variant) (*seabattle.Board, error) {
	return seabattle.RandomBoard(v, c.rng)
}

// Move returns the move that the viewer owes.
func (c *Computer) Move(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	turn := view.Turn()
	if turn.Action != seabattle.Shoot || turn.Player != view.Player() {
		return view.RandomMove(c.rng)
	}
	cells, err := c.Aim(ctx, view.Chart(), turn.Shots)
	return turn.Move(cells...), err
}

// Aim chooses so many different cells to fire at. It needs no Game.
func (c *Computer) Aim(_ context.Context, chart *seabattle.Chart, shots int) ([]seabattle.Coord, error) {
	var ranks [4][]seabattle.Coord
	for at := range chart.Cells(seabattle.Unknown, seabattle.Clear, seabattle.Intact) {
		rank, cell := 2, chart.At(at)
		switch {
		case c.config.Level == Random:
		case cell.Mark == seabattle.Clear || !cell.Role.IsShip():
			rank = 3
		case cell.Mark == seabattle.Intact:
			rank = 0
		default:
			for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				if chart.At(seabattle.Coord{Col: at.Col + step[0], Row: at.Row + step[1]}).Mark == seabattle.Wounded {
					rank = 1
				}
			}
		}
		ranks[rank] = append(ranks[rank], at)
	}
	var cells []seabattle.Coord
	for _, rank := range ranks {
		c.rng.Shuffle(len(rank), func(i, j int) { rank[i], rank[j] = rank[j], rank[i] })
		cells = append(cells, rank...)
	}
	if shots < 1 || shots > len(cells) {
		return nil, fmt.Errorf("%w: %d shots at %d cells", seabattle.ErrCellCount, shots, len(cells))
	}
	return cells[:shots], nil
}
