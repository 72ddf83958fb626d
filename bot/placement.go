package bot

import (
	"context"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/enum"
)

// Placement is a way to hide a fleet. Each works on every variant, as far as
// its rules leave room, and gives a different board for each seed.
type Placement int

// The placements.
const (
	// Uniform makes every legal layout about equally likely.
	Uniform Placement = iota + 1
	// Perelman packs the ships of several decks into one corner, so that their
	// halos tell little, and scatters the rest over the large area left.
	Perelman
	// AwayFromCorners keeps out of the four corners: a fifth of each side.
	AwayFromCorners
	// Mixed is the Expert's own. It is as hard to sink as Perelman's, and harder
	// to guess: the large ships are packed tightly, but on any side. With a
	// [Memory], it also keeps to where that opponent looks last.
	Mixed
)

var placementNames = enum.Names[Placement]{
	Kind:  "placement",
	Names: []string{"", "uniform", "perelman", "away-from-corners", "mixed"},
}

// Placements lists the placements, for a menu.
func Placements() []Placement { return []Placement{Uniform, Perelman, AwayFromCorners, Mixed} }

// String returns the placement's name, such as "perelman".
func (p Placement) String() string { return placementNames.String(p) }

// MarshalText writes the placement's name.
func (p Placement) MarshalText() ([]byte, error) { return placementNames.Marshal(p) }

// UnmarshalText reads the placement's name, so a Placement can be a flag.TextVar.
func (p *Placement) UnmarshalText(text []byte) error { return placementNames.Unmarshal(text, p) }

func (p Placement) board(
	ctx context.Context, v *seabattle.Variant, memory *Memory, rng *rand.Rand,
) (*seabattle.Board, error) {
	uniform, err := seabattle.RandomBoard(v, rng)
	if err != nil {
		return nil, err
	}
	pl := placer{fleet: newFleet(v), ctx: ctx, rng: rng}
	switch p {
	case Uniform:
		return uniform, nil
	case AwayFromCorners:
		return pl.result(pl.clearCorners(uniform))
	case Perelman:
		return pl.result(pl.perelman(uniform))
	case Mixed:
		pl.earliness = memory.earliness(sizeOf(v))
		return pl.result(pl.mixed(uniform))
	}
	return nil, errArgument("there is no %v", p)
}
