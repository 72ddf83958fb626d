package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle"
)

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

// parseFlags tells log what is wrong with the arguments, if anything is.
func parseFlags(args []string, log io.Writer) (options, error) {
	o := options{rules: seabattle.Classic().Rules()}
	flags := flag.NewFlagSet("puzzle", flag.ContinueOnError)
	flags.SetOutput(log)
	flags.TextVar(&o.config.Level, "level", puzzle.Medium, "the `level`: easy, medium or hard")
	flags.IntVar(&o.config.Hide, "hide", 0, "hide this many tallies")
	flags.Uint64Var(&o.seed, "seed", 0, "the same seed gives the same puzzles; 0 draws one")
	flags.IntVar(&o.rules.Width, "width", o.rules.Width, "columns")
	flags.IntVar(&o.rules.Height, "height", o.rules.Height, "rows")
	flags.TextVar(&o.rules.Scheme, "scheme", seabattle.Latin, "the columns' `letters`, such as cyrillic")
	flags.Func("fleet", "each ship's size, such as `3,2,2,1` (default classic)", o.setFleet)
	flags.StringVar(&o.format, "format", "text",
		"write one puzzle as text, json or svg, or as boats: a game ID for Boats")
	flags.StringVar(&o.solve, "solve", "", "solve each puzzle in a text or JSON `file`; - is standard input")
	flags.BoolVar(&o.explain, "explain", false, "with -solve, give each step and its reason")
	flags.IntVar(&o.print, "print", 0, "write an HTML booklet of `n` puzzles and their solutions")
	flags.StringVar(&o.title, "title", "Sea Battle", "the booklet's title")
	flags.DurationVar(&o.timeout, "timeout", time.Minute, "give up after this long")
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	for o.seed == 0 {
		o.seed = rand.Uint64N(1_000_000) // short enough to type again
	}
	err := o.check(flags)
	if err != nil {
		fmt.Fprintln(log, "puzzle:", err)
	}
	return o, err
}

// check also refuses a flag that would have no effect.
func (o *options) check(flags *flag.FlagSet) (err error) {
	flags.Visit(func(f *flag.Flag) {
		switch {
		case o.solve != "" && !slices.Contains([]string{"solve", "explain", "timeout"}, f.Name):
			err = fmt.Errorf("-%s does not go with -solve: the file gives the puzzle", f.Name)
		case f.Name == "explain" && o.solve == "":
			err = errors.New("-explain goes with -solve")
		case f.Name == "title" && o.print == 0:
			err = errors.New("-title goes with -print")
		case f.Name == "format" && o.print > 0:
			err = errors.New("-format does not go with -print, which writes HTML")
		case f.Name == "print" && o.print < 1:
			err = errors.New("-print takes a number of puzzles, from 1")
		case f.Name == "format" && !slices.Contains([]string{"text", "json", "svg", "boats"}, o.format):
			err = fmt.Errorf("unknown format %q: use text, json or svg, or boats for a game ID", o.format)
		}
	})
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected %q: to solve a file, use -solve", flags.Arg(0))
	}
	return err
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
