package main

import (
	"context"
	"fmt"
	"io"
)

const row = "%-9s  %-17s  %13s  %10s  %10s"

// printTable prints each row as soon as it is measured.
func (a *arena) printTable(ctx context.Context, out io.Writer) error {
	fmt.Fprintf(out, "%v, answers %v, seed %d; intervals are 95%%\n", a.variant, a.variant.Answers(), a.seed)
	fmt.Fprintf(out, "shots: the mean needed to sink a fleet so placed, over %d fleets\n", a.games)
	noteSecondFleet(out, a.variant)
	header := fmt.Sprintf(row, "shooter", "placement", "shots", "a move", "slowest")
	if a.luck {
		fmt.Fprint(out, luckLegend)
		header += fmt.Sprintf(luckColumns, "without luck", "variance")
	}
	if a.lessons > 0 {
		fmt.Fprintf(out, "saved: on the same fleets, after learning %d other boards so placed\n", a.lessons)
		header += fmt.Sprintf("  %13s", "saved")
	}
	if a.duels > 0 {
		const format = "wins: of %d games with a uniform fleet, against %s with a fleet so placed\n"
		fmt.Fprintf(out, format, a.duels, a.rivalName())
		header += "  wins"
	}
	fmt.Fprintf(out, "\n%s\n", header)
	for _, s := range a.shooters {
		for _, p := range a.placements {
			line, err := a.measure(ctx, s, p)
			if err != nil {
				return err
			}
			if _, err := fmt.Fprintln(out, line); err != nil {
				return err
			}
		}
	}
	return nil
}

// measure gives one row of the table.
func (a *arena) measure(ctx context.Context, s shooter, h hider) (string, error) {
	shots, clock, err := a.practise(ctx, s, h, 0, shotsFired)
	if err != nil {
		return "", err
	}
	line := fmt.Sprintf(row, s.name, h, shots, brief(clock.mean()), brief(clock.slowest))
	if a.luck {
		columns, err := a.withoutLuck(ctx, s, h)
		if err != nil {
			return "", err
		}
		line += columns
	}
	if a.lessons > 0 {
		taught, _, err := a.practise(ctx, s, h, a.lessons, shotsFired)
		if err != nil {
			return "", err
		}
		line += fmt.Sprintf("  %13s", shots.minus(taught))
	}
	wins, err := a.wins(ctx, s, h)
	return line + wins, err
}
