package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

func parsePresets(list string) (presets []*seabattle.Variant, err error) {
	if list == "all" {
		return slices.Concat(seabattle.Presets(), seabattle.HousePresets()), nil
	}
	for name := range strings.SplitSeq(list, ",") {
		v, err := seabattle.Preset(name)
		if err != nil {
			return nil, err
		}
		presets = append(presets, v)
	}
	return presets, nil
}

// printPresets compares the expert with the diagonal search, on the same fleets.
func (a *arena) printPresets(ctx context.Context, out io.Writer) error {
	const row = "%-15s  %14s  %14s  %13s  %8s"
	expert := levelShooter(bot.Expert)
	diagonal := levelShooter(bot.Diagonal)
	uniform := hiders()[0]
	fmt.Fprintf(out, "seed %d; intervals are 95%%\n", a.seed)
	fmt.Fprintf(out, "turns (shots, salvos or abilities) needed to sink a uniform fleet, over %d fleets\n", a.games)
	for _, v := range a.presets {
		noteSecondFleet(out, v)
	}
	header := fmt.Sprintf(row, "preset", "expert", "diagonal", "lead", "a move")
	if a.duels > 0 {
		fmt.Fprintf(out, "wins: of %d games of the expert against %s, with uniform fleets\n", a.duels, a.rivalName())
		header += "  wins"
	}
	fmt.Fprintf(out, "\n%s\n", header)
	for _, a.variant = range a.presets {
		ours, clock, err := a.practise(ctx, expert, uniform, 0, turnsTaken)
		if err != nil {
			return err
		}
		theirs, _, err := a.practise(ctx, diagonal, uniform, 0, turnsTaken)
		if err != nil {
			return err
		}
		wins, err := a.wins(ctx, expert, uniform)
		if err != nil {
			return err
		}
		line := fmt.Sprintf(row, a.variant.Name(), ours, theirs, theirs.minus(ours), brief(clock.mean()))
		if _, err := fmt.Fprintln(out, line+wins); err != nil {
			return err
		}
	}
	return nil
}
