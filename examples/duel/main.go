// Duel has two processes play over TCP with no referee. Each holds only its own
// board, and audits the other's at the end.
//
//	go run ./examples/duel          # starts its opponent by itself
//	go run ./examples/duel -cheat   # and has it cheat
//	go run ./examples/duel -preset arsenal -level expert -story
//	go run ./examples/duel -rules examples/rules/sailing-ships.json -level random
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
)

func main() {
	switch err := run(os.Args[1:], os.Stdout); {
	case errors.Is(err, flag.ErrHelp):
	case err != nil:
		fmt.Fprintln(os.Stderr, "duel:", err)
		os.Exit(1)
	}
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
	rules := "-preset=" + o.variant.Name()
	if o.rulesFile != "" {
		rules = "-rules=" + o.rulesFile
	}
	opponent := exec.Command(program,
		"-connect", at.String(),
		rules,
		"-level", o.level.String(),
		fmt.Sprint("-cheat=", o.cheat),
		fmt.Sprint("-seed=", o.seed),
		fmt.Sprint("-timeout=", o.timeout),
	)
	opponent.Stderr = os.Stderr
	return opponent, opponent.Start()
}
