package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// config is what the flags say, and what a test may replace.
type config struct {
	addr      string
	dir       string
	maxGames  int
	idle      time.Duration
	pause     time.Duration
	heartbeat time.Duration
	away      time.Duration
	custom    []*seabattle.Variant // from -rules

	newBot     func(bot.Config) bot.Bot
	retryPause time.Duration    // after a bot's failure, such as a full disk
	now        func() time.Time // for presence
	log        *log.Logger
}

func readFlags(args []string, stderr io.Writer) (config, error) {
	c := config{newBot: builtInBot, retryPause: 2 * time.Second, now: time.Now, log: log.New(stderr, "", 0)}
	flags := flag.NewFlagSet("web", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringVar(&c.addr, "addr", "127.0.0.1:8080", "listen on this `host:port`")
	flags.StringVar(&c.dir, "dir", defaultDir(), "keep games in this `folder`; if empty, in memory alone")
	flags.IntVar(&c.maxGames, "games", 1000, "refuse new games past this `number`")
	flags.DurationVar(&c.idle, "idle", 24*time.Hour, "drop a game that has not changed for this long")
	flags.DurationVar(&c.pause, "pause", 700*time.Millisecond, "a bot's least time over a move, so people can follow")
	flags.DurationVar(&c.heartbeat, "heartbeat", 5*time.Second, "check this often that each page is there")
	flags.DurationVar(&c.away, "away", 2*time.Minute, "let a player claim the game after waiting this long")
	flags.Func("rules", "add the variant in this rules `file` to the menu; may be repeated", c.addRules)
	if err := flags.Parse(args); err != nil {
		return c, err
	}
	if flags.NArg() > 0 {
		return c, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	return c, c.check()
}

func (c *config) check() error {
	switch {
	case c.maxGames < 1:
		return fmt.Errorf("-games is %d, and must be at least 1", c.maxGames)
	case c.idle <= 0:
		return fmt.Errorf("-idle is %v, and must be above zero", c.idle)
	case c.pause < 0:
		return fmt.Errorf("-pause is %v, and must not be below zero", c.pause)
	case c.heartbeat < time.Millisecond:
		return fmt.Errorf("-heartbeat is %v, and must be at least 1ms", c.heartbeat)
	case c.away < 0:
		return fmt.Errorf("-away is %v, and must not be below zero", c.away)
	}
	return nil
}

func (c *config) addRules(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	v, err := seabattle.LoadVariant(file)
	if err != nil {
		return err
	}
	if _, err := findVariant(v.Name(), c.custom); err == nil {
		return fmt.Errorf(`the menu already has rules named %q: give the file another "name"`, v.Name())
	}
	c.custom = append(c.custom, v)
	return nil
}

func builtInBot(c bot.Config) bot.Bot { return bot.New(c, nil) }

func defaultDir() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = "."
	}
	return filepath.Join(cache, "seabattle-web")
}
