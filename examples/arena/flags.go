package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// commandLine reads the flags into an arena.
type commandLine struct {
	*arena
	flags   *flag.FlagSet
	answers seabattle.Answers
}

// parseFlags tells log what is wrong with the arguments, if anything is.
func parseFlags(args []string, log io.Writer) (*arena, error) {
	c := commandLine{
		arena: &arena{
			variant:    seabattle.Classic(),
			placements: hiders()[:len(bot.Placements())],
			shooters:   shooters()[:bot.Diagonal],
			log:        log,
		},
		flags: flag.NewFlagSet("arena", flag.ContinueOnError),
	}
	c.flags.SetOutput(log)
	c.defineRules()
	c.definePlayers()
	c.defineGames()
	c.defineContest()
	if err := c.flags.Parse(args); err != nil {
		return nil, err
	}
	c.fillDefaults()
	err := c.check()
	if err == nil && c.given("answers") {
		rules := c.variant.Rules()
		rules.Answers = c.answers
		c.variant, err = seabattle.NewVariant(rules)
	}
	if err != nil {
		fmt.Fprintln(log, "arena:", err)
	}
	return c.arena, err
}

func (c *commandLine) defineRules() {
	c.flags.Func("preset", "the `name` of the rules (default classic)", func(name string) (err error) {
		c.variant, err = seabattle.Preset(name)
		return err
	})
	usage := "read the rules from a `file`; unless there is a round robin, it turns -balance on"
	c.flags.Func("rules", usage, func(path string) (err error) {
		c.variant, err = loadRules(path)
		return err
	})
	usage = "on a `list` of presets, or on all, compare the expert with diagonal, or measure -balance"
	c.flags.Func("presets", usage, func(list string) (err error) {
		c.presets, err = parsePresets(list)
		return err
	})
	usage = "the `kind` of answers: show-sunk, name-sunk, name-hits or sunk-only (default as in the rules)"
	c.flags.Func("answers", usage, func(name string) error {
		return c.answers.UnmarshalText([]byte(name))
	})
	c.flags.BoolVar(&c.balance, "balance", false, "measure whether the rules are fair, and how long a game is")
}

func (c *commandLine) definePlayers() {
	const format = "a `list` out of %s, or none (default %s); for -balance, one (default hunter)"
	usage := fmt.Sprintf(format, join(shooters()), join(c.shooters))
	c.flags.Func("shooters", usage, func(list string) (err error) {
		c.shooters = nil
		if list != "none" {
			c.shooters, err = pick(list, shooters())
		}
		return err
	})
	usage = fmt.Sprintf("a `list` out of %s (default %s)", join(hiders()), join(c.placements))
	c.flags.Func("placements", usage, func(list string) (err error) {
		c.placements, err = pick(list, hiders())
		return err
	})
	usage = "the `shooter` to win against (default each shooter's twin); for -balance, the better one (default expert)"
	c.flags.Func("rival", usage, func(name string) error {
		rival, err := find(name, shooters())
		c.rival = &rival
		return err
	})
	c.flags.IntVar(&c.effort, "effort", 1, "the expert's work on a move, as a multiple of the usual")
	c.flags.IntVar(&c.lessons, "learn", 0,
		"also measure the shots saved by learning so many `boards` of each placement")
}

func (c *commandLine) defineGames() {
	c.flags.IntVar(&c.games, "games", 0,
		"fleets to sink for each row (default 1000); games for each pair in a round robin (100) or -balance (10000)")
	c.flags.IntVar(&c.duels, "duels", 0,
		"games for each win rate against the rival; 0 leaves it out (default as -games; for -balance, 100)")
	c.flags.BoolVar(&c.luck, "luck", false, "also give the shots with luck removed, which needs fewer games")
	c.flags.Uint64Var(&c.seed, "seed", 1, "the same seed gives every shooter the same fleets")
	c.flags.IntVar(&c.workers, "workers", 0, "games played at once (default one a core)")
}

func (c *commandLine) defineContest() {
	c.flags.BoolVar(&c.roundRobin, "roundrobin", false, "rank the shooters and programs by playing each against each")
	stderr := &programLog{to: c.log}
	c.flags.BoolVar(&stderr.on, "stderr", false, "show what the programs write to standard error")
	usage := "enter a program in a round robin, as `\"[name=]command arguments\"`; may be repeated"
	c.flags.Func("program", usage, func(text string) error {
		return c.enter(text, stderr)
	})
	c.flags.DurationVar(&c.moveTime, "movetime", time.Second, "the limit for a move in a round robin; 0 for none")
	c.flags.DurationVar(&c.placeTime, "placetime", 0,
		"the limit for starting and placing a fleet (default ten times -movetime)")
	usage = "play one game as this `shooter`, on standard input and output, as a program does"
	c.flags.Func("serve", usage, func(name string) error {
		served, err := find(name, shooters())
		c.serve = &served
		return err
	})
}

// given reports whether any of the flags was on the command line.
func (c *commandLine) given(names ...string) (found bool) {
	c.flags.Visit(func(f *flag.Flag) { found = found || slices.Contains(names, f.Name) })
	return found
}

// fillDefaults sets the defaults that depend on other flags.
func (c *commandLine) fillDefaults() {
	c.roundRobin = c.roundRobin || c.given("program")
	if !c.given("balance") {
		c.balance = c.given("rules") && !c.roundRobin
	}
	if !c.given("games") {
		c.games = c.usualGames()
	}
	if !c.given("duels") {
		c.duels = c.games
		if c.balance {
			c.duels = 100 // the expert is slow
		}
	}
	if c.balance && !c.given("shooters") {
		c.shooters = []shooter{levelShooter(bot.Hunter)}
	}
	if c.balance && !c.given("rival") {
		expert := levelShooter(bot.Expert)
		c.rival = &expert
	}
}

func (c *commandLine) usualGames() int {
	switch {
	case c.roundRobin:
		return 100
	case c.balance:
		return 10_000
	}
	return 1000
}

func loadRules(path string) (*seabattle.Variant, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return seabattle.LoadVariant(file)
}

// pick finds each name of a list with commas.
func pick[T fmt.Stringer](list string, known []T) ([]T, error) {
	var picked []T
	for name := range strings.SplitSeq(list, ",") {
		one, err := find(name, known)
		if err != nil {
			return nil, err
		}
		picked = append(picked, one)
	}
	return picked, nil
}

func find[T fmt.Stringer](name string, known []T) (none T, err error) {
	for _, one := range known {
		if strings.EqualFold(strings.TrimSpace(name), one.String()) {
			return one, nil
		}
	}
	return none, fmt.Errorf("there is no %q: use one of %s", name, join(known))
}

func join[T fmt.Stringer](all []T) string {
	var names []string
	for _, one := range all {
		names = append(names, one.String())
	}
	return strings.Join(names, ",")
}
