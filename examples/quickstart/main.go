// Quickstart has two computer players play a classic game, and shows how it went.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
)

func main() {
	rules := seabattle.Classic()
	first := must(seabattle.RandomBoard(rules, nil))
	second := must(seabattle.RandomBoard(rules, nil))
	game := must(seabattle.NewGame(first, second))
	computer := bot.New(bot.Config{Level: bot.Hunter}, nil)

	for turn := game.Turn(); turn.Player != seabattle.Nobody; turn = game.Turn() {
		view := game.View(turn.Player) // all that this player may know
		move := must(computer.Move(context.Background(), view))
		fmt.Println(must(game.Play(move))) // first fired B3 miss
	}
	fmt.Print(render.ViewText(must(game.Reveal(seabattle.Nobody)), nil))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
