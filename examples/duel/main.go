// Duel has two processes play over TCP with no referee. Each holds only its own
// board, and audits the other's at the end.
//
//	go run ./examples/duel          # starts its opponent by itself
//	go run ./examples/duel -cheat   # and has it cheat
//	go run ./examples/duel -preset arsenal -level expert -story
//
// Or start the two by hand, and give -cheat to either:
//
//	go run ./examples/duel -listen 127.0.0.1:7400
//	go run ./examples/duel -connect 127.0.0.1:7400
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

func main() {
	switch err := run(os.Args[1:], os.Stdout); {
	case errors.Is(err, flag.ErrHelp):
	case err != nil:
		fmt.Fprintln(os.Stderr, "duel:", err)
		os.Exit(1)
	}
}

type options struct {
	listen, connect string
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
	preset := flags.String("preset", "classic", "the `name` of the rules, which both must agree on; with two fleets, the side that listens is first")
	flags.BoolVar(&o.cheat, "cheat", false, "answer from a mirror image of the board; with no address, the opponent does")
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
	case o.timeout <= 0:
		return o, errors.New("-timeout must be above zero")
	}
	o.variant, err = seabattle.Preset(*preset)
	return o, err
}

func run(args []string, out io.Writer) error {
	o, err := parseFlags(args)
	if err != nil {
		return err
	}
	if o.connect != "" {
		conn, err := net.DialTimeout("tcp", o.connect, o.timeout)
		if err != nil {
			return err
		}
		return duel(conn, o, out)
	}
	listener, err := net.Listen("tcp", cmp.Or(o.listen, "127.0.0.1:0"))
	if err != nil {
		return err
	}
	defer listener.Close()
	if o.listen != "" {
		fmt.Fprintln(out, "waiting at", listener.Addr())
		return host(listener, o, out)
	}
	opponent, err := startOpponent(listener.Addr(), o)
	if err != nil {
		return err
	}
	o.cheat = false
	return errors.Join(host(listener, o, out), opponent.Wait())
}

func host(listener net.Listener, o options, out io.Writer) error {
	giveUp := time.AfterFunc(o.timeout, func() { listener.Close() })
	conn, err := listener.Accept()
	if !giveUp.Stop() && err != nil {
		return fmt.Errorf("nobody came in %v", o.timeout)
	}
	if err != nil {
		return err
	}
	return duel(conn, o, out)
}

// startOpponent runs this program again, as a second process.
func startOpponent(at net.Addr, o options) (*exec.Cmd, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if o.seed != 0 {
		o.seed++
	}
	opponent := exec.Command(program, "-connect", at.String(), "-preset", o.variant.Name(), "-level", o.level.String(),
		fmt.Sprint("-cheat=", o.cheat), fmt.Sprint("-seed=", o.seed), fmt.Sprint("-timeout=", o.timeout))
	opponent.Stderr = os.Stderr
	return opponent, opponent.Start()
}
