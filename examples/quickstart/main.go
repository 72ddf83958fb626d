// Quickstart has two computer players play a classic game, and shows how it went.
package main

import (
	"context"
	"fmt"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
)

func main() {
	rules := seabattle.MustPreset("classic")
	first := seabattle.Must(seabattle.RandomBoard(rules.For(seabattle.First), nil))
	second := seabattle.Must(seabattle.RandomBoard(rules.For(seabattle.Second), nil))
	game := seabattle.Must(seabattle.NewGame(first, second))
	computer := bot.New(bot.Config{Level: bot.Hunter}, nil)

	for turn := game.Turn(); turn.Player != seabattle.Nobody; turn = game.Turn() {
		view := game.View(turn.Player) // all that this player may know
		move := seabattle.Must(computer.Move(context.Background(), view))
		fmt.Println(seabattle.Must(game.Play(move))) // first fired B3 miss
	}
	fmt.Print(render.ViewText(seabattle.Must(game.Reveal(seabattle.Nobody)), nil))
}
