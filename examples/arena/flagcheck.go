package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/seabattle/seabattle/bot"
)

// check returns the first thing that is wrong with the flags.
func (c *commandLine) check() error {
	return cmp.Or(c.checkValues(), c.checkCombination(), c.checkEntrants())
}

func (c *commandLine) checkValues() error {
	switch {
	case c.flags.NArg() > 0:
		return fmt.Errorf("%q is not a flag; lists take commas and no spaces", c.flags.Arg(0))
	case c.games < 2:
		return errors.New("-games must be at least 2")
	case c.effort < 1 || c.effort > bot.MaxEffort:
		return fmt.Errorf("-effort must be from 1 to %d", bot.MaxEffort)
	case min(c.duels, c.lessons, c.workers) < 0 || min(c.moveTime, c.placeTime) < 0:
		return errors.New("-duels, -learn, -workers, -movetime and -placetime cannot be below zero")
	case c.balance && c.duels == 1:
		return errors.New("for -balance, -duels must be 0 or at least 2")
	}
	return nil
}

func (c *commandLine) checkCombination() error {
	printsShots := !c.roundRobin && !c.balance && c.presets == nil
	switch {
	case c.given("rules") && c.given("preset", "presets"):
		return errors.New("-preset and -presets do not apply to -rules")
	case c.luck && !printsShots:
		return errors.New("-luck does not apply to a round robin, -presets or -balance (which -rules turns on)")
	case c.roundRobin && c.balance:
		return errors.New("-balance does not apply to a round robin")
	case c.roundRobin && c.given("placements", "rival", "duels", "learn", "presets"):
		return errors.New("-placements, -rival, -duels, -learn and -presets do not apply to a round robin")
	case c.balance && c.given("placements", "learn"):
		return errors.New("-placements and -learn do not apply to -balance: with -rules, add -balance=false")
	case c.given("presets") && c.given("preset", "answers", "placements", "learn"):
		return errors.New("-preset, -answers, -placements and -learn do not apply to -presets")
	case c.given("presets") && c.given("shooters") && !c.balance:
		return errors.New("-shooters do not apply to -presets without -balance")
	case !c.roundRobin && c.given("movetime", "placetime"):
		return errors.New("-movetime and -placetime need -roundrobin or -program")
	}
	return nil
}

func (c *commandLine) checkEntrants() error {
	entrants := len(c.programs) + len(c.shooters)
	switch {
	case c.roundRobin && entrants < 2:
		return errors.New("a round robin needs two entrants: add -program or -shooters")
	case c.repeatedName() != "":
		const advice = "list a shooter once, and give a program another name, as in twin=command"
		return fmt.Errorf("%q is entered already: %s", c.repeatedName(), advice)
	case entrants == 0:
		return errors.New("-shooters none leaves nothing to measure")
	case c.balance && entrants > 1:
		return errors.New("-balance takes one of -shooters, who plays both seats")
	}
	return nil
}
