package bot_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// On paper: note the answers, and ask where to fire next.
func ExampleComputer_Aim() {
	chart := seabattle.NewChart(seabattle.Classic())
	for _, shot := range []seabattle.Shot{
		{At: seabattle.Coord{Col: 0, Row: 0}, Result: seabattle.Hit},
		{At: seabattle.Coord{Col: 1, Row: 0}, Result: seabattle.Miss},
	} {
		if err := chart.Note(shot); err != nil {
			panic(err)
		}
	}
	expert := bot.New(bot.Config{Level: bot.Expert}, nil)
	fmt.Println(expert.Aim(context.Background(), chart, 1))
	// Output: [A2] <nil>
}

// Over rematches: let the memory learn each game, and store it as JSON.
func ExampleMemory() {
	var memory bot.Memory
	expert := bot.New(bot.Config{Level: bot.Expert, Memory: &memory}, nil)
	for range 2 {
		game := seabattle.Must(bot.Play(context.Background(), seabattle.Classic(), expert, bot.New(bot.Config{}, nil)))
		if err := memory.Learn(seabattle.Must(game.Reveal(seabattle.First))); err != nil {
			panic(err)
		}
	}
	stored := seabattle.Must(json.Marshal(memory))

	var later bot.Memory
	fmt.Println(json.Unmarshal(stored, &later), later.Games())
	// Output: <nil> 2
}

// reader fires at the cells in reading order, and leaves the rest to the computer.
type reader struct{ *bot.Computer }

func (r reader) Move(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	if turn := view.Turn(); turn.Action == seabattle.Shoot {
		return turn.Move(view.Allowed()[:turn.Shots]...), nil
	}
	return r.Computer.Move(ctx, view)
}

// In salvo, the player who fires first has an advantage.
func ExampleBalance() {
	balance := bot.Balance{Variant: seabattle.MustPreset("salvo"), Games: 400, BetterGames: -1}
	report := seabattle.Must(balance.Measure(context.Background(), rand.New(rand.NewPCG(1, 2))))
	fmt.Println("the first seat is favoured:", report.FirstWins.Low > 0.5)
	// Output: the first seat is favoured: true
}

func ExampleMatch() {
	mine := func(rng *rand.Rand) bot.Bot { return reader{bot.New(bot.Config{}, rng)} }
	match := bot.Match{Bots: [2]bot.Maker{mine, bot.Config{Level: bot.Hunter}.Bot}, Games: 100}
	score, err := match.Play(context.Background(), rand.New(rand.NewPCG(1, 2)))
	fmt.Println(score, err)
	// Output: 0 to 100 <nil>
}
