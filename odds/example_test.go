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

func ExampleNewPrior() {
	ctx, v := context.Background(), seabattle.Classic()
	alongTheEdge := odds.Habit{Weight: func(p seabattle.Piece) float64 {
		for _, at := range p.Cells {
			if at.Col > 0 && at.Col < v.Width()-1 && at.Row > 0 && at.Row < v.Height()-1 {
				return 0.1
			}
		}
		return 1
	}}
	anywhere, packed := odds.Habit{Share: 2}, odds.Habit{Closeness: 2}
	prior := seabattle.Must(odds.NewPrior(ctx, v, anywhere, alongTheEdge, packed))

	chart := seabattle.NewChart(v)
	for _, name := range []string{"A3", "J5", "E10", "F1"} {
		if err := chart.Note(seabattle.Shot{At: seabattle.MustParseCoord(name), Result: seabattle.Hit}); err != nil {
			panic(err)
		}
	}
	heat := seabattle.Must(odds.Estimate(ctx, chart, &odds.Options{Prior: prior}, nil))
	fmt.Println("along the edge:", heat.HabitChances()[1] > 0.5)
	// Output: along the edge: true
}

func ExampleList() {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{Width: 4, Height: 1, Fleet: seabattle.Ships(3)}))
	for _, layout := range seabattle.Must(odds.List(context.Background(), seabattle.NewChart(v), 100, nil)) {
		fmt.Println(layout.Pieces()[0].Cells, layout.Chance())
	}
	// Output:
	// [A1 B1 C1] 0.5
	// [B1 C1 D1] 0.5
}
