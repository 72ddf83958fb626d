package paper_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/paper"
	"github.com/seabattle/seabattle/render"
)

// play is a whole game in words, in any variant.
func play(ctx context.Context, game *paper.Game, computer bot.Bot, in io.Reader, out io.Writer) error {
	words := render.Wording{Variant: game.Variant(), Reader: game.Human()}
	lines := bufio.NewScanner(in)
	for game.Prompt().Kind != paper.Nothing {
		var news []seabattle.Event
		if game.Prompt().Kind == paper.ProgramMove {
			move, err := computer.Move(ctx, game.View(game.Program()))
			if err != nil {
				return err
			}
			news, err = game.Play(move)
			if err != nil {
				return err
			}
		} else {
			fmt.Fprintln(out, game.Ask(words))
			if !lines.Scan() {
				return lines.Err()
			}
			var err error
			news, err = game.Hear(words, lines.Text())
			if err != nil {
				fmt.Fprintln(out, words.Error(err))
			}
		}
		for _, sentence := range words.Events(slices.Values(news)) {
			fmt.Fprintln(out, sentence)
		}
	}
	return nil
}

// inOrder is a bot that fires at the cells in reading order.
type inOrder struct{ bot.Bot }

func (inOrder) Move(_ context.Context, view seabattle.View) (seabattle.Move, error) {
	return view.Turn().Move(view.Allowed()[0]), nil
}

var pond = seabattle.Must(seabattle.NewVariant(seabattle.Rules{Width: 3, Height: 3, Fleet: seabattle.Ships(2)}))

func Example() {
	board := seabattle.Must(seabattle.ParseBoard(pond, "A3-B3"))
	game := seabattle.Must(paper.NewGame(board, seabattle.First))

	human := strings.NewReader("miss\nA3\nC3\nhit\nsunk\n")
	if err := play(context.Background(), game, inOrder{}, human, os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// I fire at A1. Your answer for A1?
	// The opponent fires at A1: miss.
	// Your shot.
	// You fire at A3: hit.
	// Your shot.
	// You fire at C3: miss.
	// I fire at B1. Your answer for B1?
	// The opponent fires at B1: hit.
	// I fire at C1. Your answer for C1?
	// The opponent fires at C1: sunk.
	// You have no ships left. The opponent wins.
}

func ExampleGame_Falsehoods() {
	game := seabattle.Must(paper.NewGame(seabattle.Must(seabattle.RandomBoard(pond, nil)), seabattle.First))
	b2 := seabattle.MustParseCoord("B2")
	seabattle.Must(game.Play(game.Turn().Move(b2)))
	seabattle.Must(game.Answer(seabattle.Shot{At: b2, Result: seabattle.Miss}))

	shown := seabattle.Must(seabattle.ParseBoard(pond, "B1-B2"))
	for _, f := range seabattle.Must(game.Falsehoods(shown)) {
		fmt.Printf("move %d: %v was a %v\n", f.Said.Seq, f.Said.Shot, f.Truth.Shot.Result)
	}
	// Output:
	// move 1: B2 miss was a hit
}
