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
	"strconv"
	"strings"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle"
)

func main() {
	switch err := run(os.Args[1:], os.Stdin, os.Stdout); {
	case errors.Is(err, flag.ErrHelp):
	case err != nil:
		fmt.Fprintln(os.Stderr, "puzzle:", err)
		os.Exit(1)
	}
}

type options struct {
	rules         seabattle.Rules
	config        puzzle.Config
	seed          uint64
	format, title string
	solve         string
	explain       bool
	print         int
	timeout       time.Duration
}

func parseFlags(args []string) (options, error) {
	o := options{rules: seabattle.Classic().Rules()}
	flags := flag.NewFlagSet("puzzle", flag.ContinueOnError)
	flags.TextVar(&o.config.Level, "level", puzzle.Medium, "the `level`: easy, medium or hard")
	flags.IntVar(&o.config.Hide, "hide", 0, "hide this many tallies")
	flags.Uint64Var(&o.seed, "seed", 0, "the same seed gives the same puzzles; 0 draws one")
	flags.IntVar(&o.rules.Width, "width", o.rules.Width, "columns")
	flags.IntVar(&o.rules.Height, "height", o.rules.Height, "rows")
	flags.TextVar(&o.rules.Scheme, "scheme", seabattle.Latin, "the columns' `letters`, such as cyrillic")
	flags.Func("fleet", "each ship's size, such as `3,2,2,1` (default classic)", o.setFleet)
	flags.StringVar(&o.format, "format", "text", "write one puzzle as text, json or svg")
	flags.StringVar(&o.solve, "solve", "", "solve the puzzle in a text or JSON `file`; - is standard input")
	flags.BoolVar(&o.explain, "explain", false, "with -solve, give each step and its reason")
	flags.IntVar(&o.print, "print", 0, "write an HTML booklet of `n` puzzles and their solutions")
	flags.StringVar(&o.title, "title", "Sea Battle", "the booklet's title")
	flags.DurationVar(&o.timeout, "timeout", time.Minute, "give up after this long")
	switch err := flags.Parse(args); {
	case err != nil:
		return o, err
	case flags.NArg() > 0:
		return o, fmt.Errorf("unexpected %q: to solve a file, use -solve", flags.Arg(0))
	case o.explain && o.solve == "":
		return o, errors.New("-explain goes with -solve")
	case o.print < 0 || o.print > 0 && o.solve != "":
		return o, errors.New("-print takes a number of new puzzles, and does not go with -solve")
	}
	for o.seed == 0 {
		o.seed = rand.Uint64N(1_000_000) // short enough to type again
	}
	return o, nil
}

func (o *options) setFleet(list string) error {
	var sizes []int
	for _, word := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
		size, err := strconv.Atoi(word)
		if err != nil {
			return fmt.Errorf("%q is not a size", word)
		}
		sizes = append(sizes, size)
	}
	o.rules.Fleet = seabattle.Ships(sizes...)
	return nil
}

func run(args []string, in io.Reader, out io.Writer) error {
	o, err := parseFlags(args)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), o.timeout)
	defer cancel()
	var text string
	switch {
	case o.solve != "":
		text, err = solve(ctx, o, in)
	case o.print > 0:
		text, err = booklet(ctx, o)
	default:
		text, err = single(ctx, o)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("gave up after %v: allow more with -timeout", o.timeout)
	}
	if err == nil {
		_, err = io.WriteString(out, text)
	}
	return err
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
	case "text":
		return fmt.Sprintf("Level %v, seed %d\n%v", o.config.Level, o.seed, p), nil
	case "json":
		data, err := json.Marshal(p)
		return string(data) + "\n", err
	case "svg":
		return p.SVG(nil)
	}
	return "", fmt.Errorf("unknown format %q: use text, json or svg", o.format)
}
