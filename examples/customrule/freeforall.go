package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
)

// freeForAll is a game of any number of players, numbered from 0. In turn, each
// fires one shot at any other. The last one with a ship afloat wins.
type freeForAll struct {
	targets []*seabattle.Target // one for each player
	shooter int
}

func newFreeForAll(players int, rng *rand.Rand) (*freeForAll, error) {
	game := new(freeForAll)
	for range players {
		board, err := seabattle.RandomBoard(seabattle.Classic(), rng)
		if err != nil {
			return nil, err
		}
		target, err := seabattle.NewTarget(board)
		if err != nil {
			return nil, err
		}
		game.targets = append(game.targets, target)
	}
	return game, nil
}

// enemies lists the other players who have a ship afloat, in the order of their
// turns. With none, the shooter has won.
func (g *freeForAll) enemies() (players []int) {
	for step := 1; step < len(g.targets); step++ {
		player := (g.shooter + step) % len(g.targets)
		if g.targets[player].ShipsLeft() > 0 {
			players = append(players, player)
		}
	}
	return players
}

func (g *freeForAll) fire(enemy int, at seabattle.Coord) (seabattle.Shot, error) {
	if !slices.Contains(g.enemies(), enemy) {
		return seabattle.Shot{}, fmt.Errorf("player %d cannot fire at player %d", g.shooter, enemy)
	}
	shot, err := g.targets[enemy].Fire(at)
	if err != nil {
		return shot, err
	}
	if next := g.enemies(); len(next) > 0 {
		g.shooter = next[0]
	}
	return shot, nil
}

// showFreeForAll has four players fire at random, and tells who sinks whose last ship.
func showFreeForAll(out io.Writer, seed uint64) error {
	rng := rand.New(rand.NewPCG(seed, 0))
	game, err := newFreeForAll(4, rng)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "== free-for-all")
	for enemies := game.enemies(); len(enemies) > 0; enemies = game.enemies() {
		shooter := game.shooter
		enemy := enemies[rng.IntN(len(enemies))]
		cells := game.targets[enemy].AppendAllowed(nil)
		if _, err := game.fire(enemy, cells[rng.IntN(len(cells))]); err != nil {
			return err
		}
		if game.targets[enemy].ShipsLeft() == 0 {
			fmt.Fprintf(out, "Player %d sinks the last ship of player %d.\n", shooter, enemy)
		}
	}
	_, err = fmt.Fprintf(out, "Player %d wins.\n", game.shooter)
	return err
}
