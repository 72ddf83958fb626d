// Puzzle makes, solves and prints solitaire Sea Battle puzzles.
//
//	go run ./examples/puzzle -level hard > puzzle.txt
//	go run ./examples/puzzle -solve puzzle.txt -explain
//	go run ./examples/puzzle -print 6 > puzzles.html
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle"
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// run returns the exit status.
func run(args []string, in io.Reader, out, log io.Writer) int {
	o, err := parseFlags(args, log)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	}
	text, err := work(o, in)
	if err == nil {
		_, err = io.WriteString(out, text)
	}
	if err != nil {
		fmt.Fprintln(log, "puzzle:", err)
		return 1
	}
	return 0
}

func work(o options, in io.Reader) (text string, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), o.timeout)
	defer cancel()
	switch {
	case o.solve != "":
		text, err = solve(ctx, o, in)
	case o.print > 0:
		text, err = booklet(ctx, o)
	default:
		text, err = single(ctx, o)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("gave up after %v: allow more with -timeout", o.timeout)
	}
	return text, err
}

// generate makes the puzzle that has this number among those of the seed.
func generate(ctx context.Context, o options, number int) (puzzle.Puzzle, *seabattle.Board, error) {
	v, err := seabattle.NewVariant(o.rules)
	if err != nil {
		return puzzle.Puzzle{}, nil, err
	}
	return puzzle.Generate(ctx, v, o.config, rand.New(rand.NewPCG(o.seed, uint64(number))))
}

func single(ctx context.Context, o options) (string, error) {
	p, _, err := generate(ctx, o, 1)
	if err != nil {
		return "", err
	}
	switch o.format {
	case "json":
		data, err := json.Marshal(p)
		return string(data) + "\n", err
	case "boats":
		id, err := p.BoatsID()
		return id + "\n", err
	case "svg":
		return p.SVG(nil)
	}
	return fmt.Sprintf("Level %v, seed %d\n%v", o.config.Level, o.seed, p), nil
}
