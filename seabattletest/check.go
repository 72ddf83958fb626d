// Package seabattletest helps test rules, bots and front ends of your own.
//
// [Check] is one call that holds a variant to the invariants that every
// built-in one keeps. [Variants], [CustomVariants], [HouseVariants], [Boards] and
// [Games] are generators for pgregory.net/rapid, which only this package imports.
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
//     shows; no chart is wrong, or refuses a true answer; the game ends, at the
//     latest with a fleet, and never as void. It replays, saves and loads to the
//     same game, and two [seabattle.Side] values play it alike, as they would not
//     under a hook that keeps state or rolls dice.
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
	for game := range cmp.Or(opts.Games, 10) {
		for _, part := range []struct {
			kind  string
			check func() error
		}{{"placement", c.placement}, {"game", c.game}, {"secrecy", c.secrecy}} {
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

// anyCell is a random cell, now and then just off the board.
func (c checker) anyCell() seabattle.Coord {
	if c.rng.IntN(8) == 0 {
		return seabattle.Coord{Col: c.rng.IntN(c.Rules.Width+2) - 1, Row: c.rng.IntN(c.Rules.Height+2) - 1}
	}
	return seabattle.Coord{Col: c.rng.IntN(c.Rules.Width), Row: c.rng.IntN(c.Rules.Height)}
}

// anyGroup is cells that are often, but not always, different and joined.
func (c checker) anyGroup(size int) []seabattle.Coord {
	steps := [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {2, 0}}
	steps = steps[:[]int{2, 4, len(steps)}[c.rng.IntN(3)]]
	var cells []seabattle.Coord
	for at := c.anyCell(); len(cells) < size; {
		cells = append(cells, at)
		if c.rng.IntN(4) == 0 {
			at = cells[c.rng.IntN(len(cells))]
		}
		step := steps[c.rng.IntN(len(steps))]
		at.Col, at.Row = at.Col+step[0], at.Row+step[1]
	}
	return cells
}

// anyMove is a move that is near enough to legal to be a real test. It never
// ends the game by a legal resignation.
func (c checker) anyMove(turn seabattle.Turn) seabattle.Move {
	m := turn.Move(c.anyGroup(max(turn.CellCount(), 1))...)
	if abilities := c.Rules.Abilities; len(abilities) > 0 && c.rng.IntN(3) == 0 {
		a := abilities[c.rng.IntN(len(abilities))]
		m = turn.Use(a.Name, c.anyGroup(a.Cells)...)
	}
	switch c.rng.IntN(10) {
	case 0:
		m.Player = seabattle.Player(c.rng.IntN(4))
	case 1:
		m.Action = seabattle.Action(c.rng.IntN(8))
	case 2:
		m.Seq += c.rng.IntN(3) - 1
	case 3:
		m.Cells = m.Cells[min(1, len(m.Cells)):]
	case 4:
		m.Cells = append(m.Cells, c.anyCell())
	}
	return m
}
