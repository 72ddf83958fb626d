package odds_test

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
)

func ExampleCount() {
	layouts, err := odds.Count(context.Background(), seabattle.NewChart(seabattle.Classic()), nil)
	fmt.Println(layouts, err)
	// Output: 1855545978831780 <nil>
}

func ExampleEstimate() {
	ctx, chart := context.Background(), seabattle.NewChart(seabattle.Classic())
	for _, shot := range []seabattle.Shot{
		{At: seabattle.Coord{Col: 0, Row: 0}, Result: seabattle.Hit},
		{At: seabattle.Coord{Col: 1, Row: 0}, Result: seabattle.Miss},
	} {
		if err := chart.Note(shot); err != nil {
			panic(err)
		}
	}

	heat, err := odds.Estimate(ctx, chart, nil, nil)
	if err != nil {
		panic(err)
	}
	if best, ok := heat.Likeliest(); ok {
		fmt.Printf("try %v: %.0f%%\n", best, 100*heat.At(best))
	}
	// Output: try A2: 100%
}

func ExampleDraw() {
	ctx, rng := context.Background(), rand.New(rand.NewPCG(1, 2))
	board, _ := seabattle.RandomBoard(seabattle.Classic(), rng)
	game, _ := seabattle.NewGame(board, board)
	view := game.View(seabattle.First)

	layouts, err := odds.Draw(ctx, view.Chart(), 100, nil, rng)
	if err != nil {
		panic(err)
	}
	enemy, err := layouts[0].Board()
	if err != nil {
		panic(err)
	}
	supposed, err := seabattle.Suppose(view, enemy)
	fmt.Println(supposed.Turn().Player, err)
	// Output: first <nil>
}
