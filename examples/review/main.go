// Review reads a game, as a notation or a save, and tells one player's luck from their skill.
//
//	go run ./examples/review examples/review/testdata/game.txt
//	go run ./examples/review -player second -lang ru < save.json
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/review"
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// options are what the command line asks for.
type options struct {
	path     string // empty or "-" for standard input
	player   seabattle.Player
	language render.Language
	seed     uint64
}

// run returns the exit status.
func run(args []string, in io.Reader, out, log io.Writer) int {
	var o options
	flags := flag.NewFlagSet("review", flag.ContinueOnError)
	flags.SetOutput(log)
	flags.TextVar(&o.player, "player", seabattle.First, "whose moves to review: the `player` first or second")
	flags.TextVar(&o.language, "lang", render.English, "the `language`: en, ru or el")
	flags.Uint64Var(&o.seed, "seed", 1, "the same seed gives the same review")
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case flags.NArg() > 1:
		fmt.Fprintf(log, "review: %q is one argument too many: give the flags, and then one file\n", flags.Arg(1))
		return 2
	}
	o.path = flags.Arg(0)
	if err := o.review(in, out); err != nil {
		fmt.Fprintln(log, "review:", err)
		return 1
	}
	return 0
}

func (o options) review(in io.Reader, out io.Writer) error {
	if o.path != "" && o.path != "-" {
		file, err := os.Open(o.path)
		if err != nil {
			return err
		}
		defer file.Close()
		in = file
	}
	game, err := readGame(in)
	if err != nil {
		return err
	}
	result, err := review.Game(context.Background(), game, o.player, rand.New(rand.NewPCG(o.seed, 0)))
	if err != nil {
		return err
	}
	r := report{game: game, review: result, player: o.player, words: o.language.For(game.View(o.player))}
	return r.print(out)
}

func readGame(in io.Reader) (*seabattle.Game, error) {
	data, err := io.ReadAll(io.LimitReader(in, seabattle.MaxSaveBytes+1))
	if err != nil {
		return nil, err
	}
	// A save opens with a brace. A notation can hold one too, but only after a semicolon.
	if i := bytes.IndexAny(data, "{;"); i >= 0 && data[i] == '{' {
		return seabattle.Load(bytes.NewReader(data))
	}
	return seabattle.ParseGame(string(data))
}
