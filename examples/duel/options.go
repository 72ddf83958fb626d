package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

type options struct {
	listen, connect string
	rulesFile       string
	variant         *seabattle.Variant
	level           bot.Level
	cheat, story    bool
	seed            uint64
	timeout         time.Duration
}

func parseFlags(args []string) (o options, err error) {
	flags := flag.NewFlagSet("duel", flag.ContinueOnError)
	flags.StringVar(&o.listen, "listen", "", "wait for the opponent at this `address`")
	flags.StringVar(&o.connect, "connect", "", "join the opponent at this `address`")
	preset := flags.String("preset", "",
		"the `name` of the rules (default classic), which both must agree on; with two fleets, the listener is first")
	flags.StringVar(&o.rulesFile, "rules", "", "a rules `file` in place of a preset; both must have equal rules")
	flags.BoolVar(&o.cheat, "cheat", false,
		"answer from a mirror image of the board; with no address, the opponent does")
	flags.TextVar(&o.level, "level", bot.Hunter, "the `level` of play; an expert uses abilities")
	flags.BoolVar(&o.story, "story", false, "at the end, tell every move and draw the grids")
	flags.Uint64Var(&o.seed, "seed", 0, "the same seed gives the same board, but never the same lot; 0 draws one")
	flags.DurationVar(&o.timeout, "timeout", time.Minute, "how long to wait for the opponent, and for each message")
	switch err := flags.Parse(args); {
	case err != nil:
		return o, err
	case flags.NArg() > 0:
		return o, fmt.Errorf("%q is not a flag", flags.Arg(0))
	case o.listen != "" && o.connect != "":
		return o, errors.New("give -listen or -connect, not both")
	case *preset != "" && o.rulesFile != "":
		return o, errors.New("give -preset or -rules, not both")
	case o.timeout <= 0:
		return o, errors.New("-timeout must be above zero")
	}
	if o.rulesFile != "" {
		o.variant, err = readRules(o.rulesFile)
	} else {
		o.variant, err = seabattle.Preset(cmp.Or(*preset, "classic"))
	}
	return o, err
}

func readRules(path string) (*seabattle.Variant, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	v, err := seabattle.LoadVariant(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return v, nil
}
