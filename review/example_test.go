package review_test

import (
	"context"
	"fmt"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/review"
)

func ExampleGame() {
	ctx := context.Background()
	game := seabattle.Must(seabattle.ParseGame(`seabattle 1; rules: milton-bradley;
		first: A1-E1, A2-D2, A3-C3 (cruiser), A4-C4 (submarine), A5-B5;
		second: F1-F5, H1-H4, J1-J3 (cruiser), A9-C9 (submarine), E7-F7;
		moves: A2/J10 B1/J9 A1;
		result: not over;`))

	result, err := review.Game(ctx, game, seabattle.First, nil)
	if err != nil {
		panic(err)
	}
	words := render.English.For(game.View(seabattle.First))
	for _, move := range result.KeyMoves(1) {
		fmt.Println(move.Describe(words), move.Grade.Name(words.Language))
	}
	// Output: A1 (0%) mistake
}
