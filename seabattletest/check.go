// Package seabattletest helps test rules, bots and front ends of your own.
//
// [Check] is one call that holds a variant to the invariants that every
// built-in one keeps. [Variants], [CustomVariants], [HouseVariants],
// [DesignerVariants], [Boards] and [Games] are generators for pgregory.net/rapid,
// which only this package imports.
package seabattletest

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// Options says how hard Check looks. Nil gives the defaults.
type Options struct {
	Games int    // how many to play; 0 means 10
	Seed  uint64 // the same seed plays the same games
}

// Check plays random games of a variant, with illegal moves mixed in, beside a
// slow and obvious model of the boards. It returns the first broken invariant,
// in an error that begins with its kind:
//
//   - placement: random boards exist and are legal, and a piece is accepted
//     exactly when the model and the placement hook accept it.
//   - game: every answer, reading and sinking is true; exactly the legal moves are
//     accepted, and a refused one changes nothing; a use does what its preview
//     shows; no chart is wrong, refuses a true answer, or shows more than
//     follows from what was said; turns, supply and scores add up; the game ends,
//     at the latest with the move or the round in which a fleet is sunk, and never
//     as void. A save, the notation, Undo and Suppose give the same game, and two
//     [seabattle.Side] values play it alike, as they would not under a hook that
//     keeps state or rolls dice.
//   - secrecy: two games that differ only in what a player was not told give
//     that player, and a spectator, the same views, reports and errors.
func Check(v *seabattle.Variant, opts *Options) (err error) {
	opts = cmp.Or(opts, new(Options))
	if opts.Games < 0 {
		return fmt.Errorf("seabattletest: cannot play %d games", opts.Games)
	}
	c := checker{refmodel.New(v), seeded(opts.Seed)}
	var kind string
	defer func() {
		if failure := recover(); failure != nil { // the model calls the placement hook unguarded
			err = fmt.Errorf("%s: panic: %v", kind, failure)
		}
	}()
	parts := []struct {
		kind  string
		check func() error
	}{{"placement", c.placement}, {"game", c.game}, {"secrecy", c.secrecy}}
	for game := range cmp.Or(opts.Games, 10) {
		for _, part := range parts {
			kind = part.kind
			if err := part.check(); err != nil {
				return fmt.Errorf("%s: in game %d of seed %d: %w", kind, game+1, opts.Seed, err)
			}
		}
	}
	return nil
}

type checker struct {
	refmodel.Referee
	rng *rand.Rand
}

// of returns the checker of one player's board.
func (c checker) of(p seabattle.Player) checker { return checker{c.For(p), c.rng} }

var players = []seabattle.Player{seabattle.First, seabattle.Second}

// timesPerBoard reports true about n times in as many calls as the board has cells.
func (c checker) timesPerBoard(n int) bool { return c.rng.IntN(c.Rules.Width*c.Rules.Height) < n }
