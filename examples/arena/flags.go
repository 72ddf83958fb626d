package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// parseFlags tells log what is wrong with the arguments, if anything is.
func parseFlags(args []string, log io.Writer) (*arena, error) {
	a := &arena{variant: seabattle.Classic(), placements: hiders()[:len(bot.Placements())], shooters: shooters()[:bot.Diagonal], log: log}
	var answers *seabattle.Answers
	stderr := &programLog{to: log}

	flags := flag.NewFlagSet("arena", flag.ContinueOnError)
	flags.SetOutput(log)
	flags.Func("preset", "the `name` of the rules (default classic)", func(name string) (err error) {
		a.variant, err = seabattle.Preset(name)
		return err
	})
	flags.Func("presets", "compare the expert with diagonal on a `list` of presets, or on all", func(list string) (err error) {
		a.presets, err = parsePresets(list)
		return err
	})
	flags.Func("answers", "the `kind` of answers: show-sunk, name-sunk, name-hits or sunk-only (default the preset's)", func(name string) error {
		answers = new(seabattle.Answers)
		return answers.UnmarshalText([]byte(name))
	})
	flags.Func("shooters", fmt.Sprintf("a `list` out of %s, or none (default %s)", join(shooters()), join(a.shooters)), func(list string) (err error) {
		if a.shooters = nil; list != "none" {
			a.shooters, err = pick(list, shooters())
		}
		return err
	})
	flags.Func("placements", fmt.Sprintf("a `list` out of %s (default %s)", join(hiders()), join(a.placements)), func(list string) (err error) {
		a.placements, err = pick(list, hiders())
		return err
	})
	flags.Func("rival", "the `shooter` to win against (default each shooter's twin)", func(name string) error {
		rival, err := find(name, shooters())
		a.rival = &rival
		return err
	})
	flags.IntVar(&a.games, "games", 1000, "fleets to sink, for each row; in a round robin, games for each pair, and 100 unless given")
	flags.IntVar(&a.duels, "duels", 0, "games to play for each row's win rate; 0 leaves it out (default as -games)")
	flags.IntVar(&a.effort, "effort", 1, "the expert's work on a move, as a multiple of the usual")
	flags.IntVar(&a.lessons, "learn", 0, "also measure the shots saved by learning so many `boards` of each placement")
	flags.Uint64Var(&a.seed, "seed", 1, "the same seed gives every shooter the same fleets")
	flags.IntVar(&a.workers, "workers", 0, "games played at once (default one a core)")
	flags.BoolVar(&a.roundRobin, "roundrobin", false, "rank the shooters and programs by playing each against each")
	flags.Func("program", "enter a program in a round robin, as `\"[name=]command arguments\"`; may be repeated", func(text string) error {
		return a.enter(text, stderr)
	})
	flags.BoolVar(&stderr.on, "stderr", false, "show what the programs write to standard error")
	flags.DurationVar(&a.moveTime, "movetime", time.Second, "the limit for a move in a round robin; 0 for none")
	flags.DurationVar(&a.placeTime, "placetime", 0, "the limit for starting and placing a fleet (default ten times -movetime)")
	flags.Func("serve", "play one game as this `shooter`, on standard input and output, as a program does", func(name string) error {
		served, err := find(name, shooters())
		a.serve = &served
		return err
	})
	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	if !given["duels"] {
		a.duels = a.games
	}
	if a.roundRobin = a.roundRobin || given["program"]; a.roundRobin && !given["games"] {
		a.games = 100
	}

	var err error
	switch {
	case flags.NArg() > 0:
		err = fmt.Errorf("%q is not a flag; lists take commas and no spaces", flags.Arg(0))
	case a.games < 2:
		err = errors.New("-games must be at least 2")
	case a.effort < 1 || a.effort > bot.MaxEffort:
		err = fmt.Errorf("-effort must be from 1 to %d", bot.MaxEffort)
	case a.duels < 0 || a.lessons < 0 || a.workers < 0 || a.moveTime < 0 || a.placeTime < 0:
		err = errors.New("-duels, -learn, -workers, -movetime and -placetime cannot be below zero")
	case a.roundRobin && (given["placements"] || given["rival"] || given["duels"] || given["learn"] || given["presets"]):
		err = errors.New("-placements, -rival, -duels, -learn and -presets do not apply to a round robin")
	case given["presets"] && (given["preset"] || given["answers"] || given["shooters"] || given["placements"] || given["learn"]):
		err = errors.New("-preset, -answers, -shooters, -placements and -learn do not apply to -presets")
	case !a.roundRobin && (given["movetime"] || given["placetime"]):
		err = errors.New("-movetime and -placetime need -roundrobin or -program")
	case a.roundRobin && len(a.programs)+len(a.shooters) < 2:
		err = errors.New("a round robin needs two entrants: add -program or -shooters")
	case a.repeatedName() != "":
		err = fmt.Errorf("%q is entered already: list a shooter once, and give a program another name, as in twin=command", a.repeatedName())
	case len(a.programs)+len(a.shooters) == 0:
		err = errors.New("-shooters none leaves nothing to measure")
	case answers != nil:
		rules := a.variant.Rules()
		rules.Answers = *answers
		a.variant, err = seabattle.NewVariant(rules)
	}
	if err != nil {
		fmt.Fprintln(log, "arena:", err)
	}
	return a, err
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
