// Package seabattletest helps you test your own rules, bots and front ends.
//
// [Check] tests that a variant has the properties that every built-in variant has.
// [Variants], [CustomVariants], [HouseVariants], [DesignerVariants], [Boards] and
// [Games] are generators for property tests with pgregory.net/rapid. No other package
// of the library imports rapid.
package seabattletest

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// Options says which games Check plays. A nil *Options gives the defaults.
type Options struct {
	Games int    // the number of games to play; 0 means 10
	Seed  uint64 // the same seed plays the same games
}

// Check plays random games of a variant, and also tries illegal moves. It compares each
// game with a slow, simple model of the rules, and returns the first fault that it
// finds. The error begins with "placement", "game" or "secrecy".
//
// For placement, Check tests that random boards exist and are legal. A board must accept
// a piece exactly when the model and the placement hook accept it.
//
// For the game, Check tests that:
//
//   - Every answer, reading and sinking is true.
//   - Only legal moves are accepted, and all of them are. A refused move changes nothing.
//   - The use of an ability does what its preview showed.
//   - A chart accepts every true answer, and shows only what follows from the answers.
//   - The numbers of turns, the supply and the scores are correct.
//   - The game ends no later than the move or the round that sinks a fleet, and is never void.
//   - A save, the notation, Undo and Suppose give the same game again, and two
//     [seabattle.Side] values play the same game. These tests fail if a hook keeps state
//     or uses random numbers.
//
// For secrecy, Check plays two games that differ only in facts that one player was not
// told. That player and a spectator must get the same views, reports and errors in both.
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
