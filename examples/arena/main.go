// Arena measures shooters against placements: how many shots each needs to sink
// a fleet, and how often it wins, with 95% confidence intervals.
//
//	go run ./examples/arena
//	go run ./examples/arena -shooters expert -placements uniform -games 10000 -duels 0
//	go run ./examples/arena -preset milton-bradley -answers name-sunk -rival hunter
//	go run ./examples/arena -shooters expert -learn 10 -games 200 -duels 0
//	go run ./examples/arena -shooters expert -placements uniform -luck -games 100 -duels 0
//	go run ./examples/arena -presets all -games 100 -rival hunter
//
// It tells a designer whether a variant is fair. See docs/balance.md.
//
//	go run ./examples/arena -rules my-rules.json
//	go run ./examples/arena -balance -preset salvo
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

// stopSignals are caught so that the match can end its programs, even the children
// that have left their process group.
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
	case a.balance && a.presets != nil:
		err = a.printBalances(ctx, out)
	case a.balance:
		err = a.printBalance(ctx, out)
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
