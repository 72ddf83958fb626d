// Terminal plays Sea Battle against the computer, with your fleet on the screen or
// on paper, or advises you in a game against someone else. Type help at any prompt.
//
//	go run ./examples/terminal
//	go run ./examples/terminal -preset mines -level expert -lang ru -scheme cyrillic
//	go run ./examples/terminal -rules rules.json -board board.txt -save game.json
//	go run ./examples/terminal -resume game.json
//	go run ./examples/terminal -preset arsenal -first lot -memory me.json
//	go run ./examples/terminal -sheet
//	go run ./examples/terminal -paper
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/seabattle/seabattle/render"
)

func main() {
	term := describeTerminal(isTerminal(os.Stdin), isTerminal(os.Stdout), os.Getenv)
	os.Exit(run(context.Background(), os.Args[1:], term, os.Stdin, os.Stdout, os.Stderr))
}

// run returns the exit status.
func run(ctx context.Context, args []string, term terminal, in io.Reader, out, log io.Writer) int {
	o, err := parseFlags(args, term, log)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	}
	c, err := newConsole(o, in, out)
	switch {
	case err != nil:
	case o.paper:
		err = advise(ctx, c, o)
	default:
		err = play(ctx, c, o)
	}
	if err != nil && !errors.Is(err, errQuit) {
		fmt.Fprintln(log, "terminal:", render.Plain(explain(c.words, err)))
		return 1
	}
	return 0
}

// explain puts an error into the player's language, and keeps the name of its file.
func explain(words render.Wording, err error) string {
	var file *fileError
	if errors.As(err, &file) {
		return file.path + ": " + words.Error(file.cause)
	}
	return words.Error(err)
}
