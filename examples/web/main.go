// Web serves Sea Battle to browsers: against a bot or a friend, with spectators.
//
//	go run ./examples/web
//
// The server holds each game and sends a browser only what its link may see.
// Read routes.go, handlers.go and match.go first: they are where package room is used.
// Package pick is used in choice.go and hand.go.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"time"
)

// gcPercent trades a little time for memory. Open pages take most of it, and
// by default the collector would let garbage double that.
const gcPercent = 30

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	err := run(context.Background(), os.Args[1:], os.Stderr)
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

// run serves until the context ends. Every change is saved before it is
// answered, so the process may as well be killed.
func run(ctx context.Context, args []string, stderr io.Writer) error {
	c, err := readFlags(args, stderr)
	if err != nil {
		return err
	}
	// Listen first: a second server started by mistake must not touch the saves.
	listener, err := net.Listen("tcp", c.addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	games, err := openLobby(c)
	if err != nil {
		return err
	}
	defer games.close()

	server := &http.Server{
		Handler:        routes(games),
		ReadTimeout:    10 * time.Second,
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 32 << 10,
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	c.log.Printf("Sea Battle is at http://%s/", listener.Addr())

	sweeps := time.Tick(min(c.idle, 2*c.heartbeat))
	for {
		select {
		case now := <-sweeps:
			games.sweep(now)
		case err := <-failed:
			return err
		case <-ctx.Done():
			return nil
		}
	}
}
