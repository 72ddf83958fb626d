// Command game plays one random game, and uses nothing else of the library.
package main

import (
	"fmt"

	"github.com/seabattle/seabattle"
)

func main() {
	rules := seabattle.MustPreset("classic")
	first := seabattle.Must(seabattle.RandomBoard(rules, nil))
	second := seabattle.Must(seabattle.RandomBoard(rules, nil))
	game := seabattle.Must(seabattle.NewGame(first, second))
	for turn := game.Turn(); turn.Player != seabattle.Nobody; turn = game.Turn() {
		move := seabattle.Must(game.View(turn.Player).RandomMove(nil))
		seabattle.Must(game.Play(move))
	}
	fmt.Println(game.Outcome())
}
