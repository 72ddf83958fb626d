// Arena measures shooters against placements: how many shots each needs to sink
// a fleet, and how often it wins, with 95% confidence intervals.
//
//	go run ./examples/arena
//	go run ./examples/arena -shooters expert -placements uniform -games 10000 -duels 0
//	go run ./examples/arena -preset milton-bradley -answers name-sunk -rival hunter
//	go run ./examples/arena -shooters expert -learn 10 -games 200 -duels 0
//	go run ./examples/arena -presets all -games 100 -rival hunter
//
// It also runs a round robin, which programs in any language may enter. See
// docs/contests.md.
//
//	go run ./examples/arena -program "python3 examples/arena/bot.py"
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/bot/external"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	status := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// stopSignals are caught so that the programs are ended too: no terminal's signal reaches them.
func stopSignals() []os.Signal {
	const hangup = syscall.Signal(1) // SIGHUP, which has no name under wasm
	if signal.Ignored(hangup) {      // by nohup, which catching it would undo
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, hangup}
}

// run returns the exit status. The table goes to out, and all else to log.
func run(ctx context.Context, args []string, in io.Reader, out, log io.Writer) int {
	a, err := parseFlags(args, log)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	}
	switch {
	case a.serve != nil:
		err = external.Serve(ctx, a.serve.maker(bot.Config{Effort: a.effort}), in, out)
	case a.roundRobin:
		err = a.runContest(ctx, out)
	case a.presets != nil:
		err = a.printPresets(ctx, out)
	default:
		err = a.printTable(ctx, out)
	}
	if err != nil {
		fmt.Fprintln(log, "arena:", err)
		return 1
	}
	return 0
}

const row = "%-9s  %-17s  %13s  %10s  %10s"

// printTable prints each row as soon as it is measured.
func (a *arena) printTable(ctx context.Context, out io.Writer) error {
	fmt.Fprintf(out, "%v, answers %v, seed %d; intervals are 95%%\n", a.variant, a.variant.Answers(), a.seed)
	fmt.Fprintf(out, "shots: the mean needed to sink a fleet so placed, over %d fleets\n", a.games)
	header := fmt.Sprintf(row, "shooter", "placement", "shots", "a move", "slowest")
	if a.lessons > 0 {
		fmt.Fprintf(out, "saved: on the same fleets, after learning %d other boards so placed\n", a.lessons)
		header += fmt.Sprintf("  %13s", "saved")
	}
	if a.duels > 0 {
		fmt.Fprintf(out, "wins: of %d games with a uniform fleet, against %s with a fleet so placed\n", a.duels, a.rivalName())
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
