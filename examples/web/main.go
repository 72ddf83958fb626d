// Web serves Sea Battle to browsers: against a bot or a friend, with spectators.
//
//	go run ./examples/web
//
// The server holds each game and sends a browser only what its link may see.
// Read routes.go, handlers.go and match.go first: they are where package room is used.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/seabattle/seabattle/bot"
)

// gcPercent trades a little time for memory. Open pages take most of it, and
// by default the collector would let garbage double that.
const gcPercent = 30

type config struct {
	dir                          string
	maxGames                     int
	idle, pause, heartbeat, away time.Duration
	newBot                       func(bot.Config) bot.Bot
	log                          *log.Logger
}

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if err := run(context.Background(), os.Args[1:], os.Stderr); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

// run serves until the context ends. Every change is saved before it is
// answered, so the process may as well be killed.
func run(ctx context.Context, args []string, stderr io.Writer) error {
	c := config{log: log.New(stderr, "", 0), newBot: builtInBot}
	flags := flag.NewFlagSet("web", flag.ContinueOnError)
	flags.SetOutput(stderr)
	addr := flags.String("addr", "127.0.0.1:8080", "listen on this `host:port`")
	flags.StringVar(&c.dir, "dir", defaultDir(), "keep games in this `folder`; if empty, in memory alone")
	flags.IntVar(&c.maxGames, "games", 1000, "refuse new games past this `number`")
	flags.DurationVar(&c.idle, "idle", 24*time.Hour, "drop a game that has not changed for this long")
	flags.DurationVar(&c.pause, "pause", 700*time.Millisecond, "a bot's least time over a move, so that people can follow it")
	flags.DurationVar(&c.heartbeat, "heartbeat", 5*time.Second, "check this often that each page is there")
	flags.DurationVar(&c.away, "away", 2*time.Minute, "let a player claim the game once the other has been away for this long")
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case flags.NArg() > 0:
		return fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case c.maxGames < 1:
		return fmt.Errorf("-games is %d, and must be at least 1", c.maxGames)
	case c.idle <= 0:
		return fmt.Errorf("-idle is %v, and must be above zero", c.idle)
	case c.pause < 0:
		return fmt.Errorf("-pause is %v, and must not be below zero", c.pause)
	case c.heartbeat < time.Millisecond || c.away < 0:
		return fmt.Errorf("-heartbeat is %v and -away is %v, and they must be at least 1ms and 0", c.heartbeat, c.away)
	}

	// Listen first: a second server started by mistake must not touch the saves.
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	games, err := openLobby(c)
	if err != nil {
		return err
	}
	defer games.close()
	server := &http.Server{Handler: routes(games), ReadTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 32 << 10}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	c.log.Printf("Sea Battle is at http://%s/", listener.Addr())

	for sweep := time.Tick(min(c.idle, 2*c.heartbeat)); ; {
		select {
		case now := <-sweep:
			games.sweep(now)
		case err := <-failed:
			return err
		case <-ctx.Done():
			return nil
		}
	}
}

func builtInBot(c bot.Config) bot.Bot { return bot.New(c, nil) }

func defaultDir() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = "."
	}
	return filepath.Join(cache, "seabattle-web")
}
