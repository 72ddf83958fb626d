// Tui plays Sea Battle against the computer on a full screen, with the keys or the
// mouse. It is the front end to copy: all its game logic is in match.go.
//
//	go run -C examples/tui .
//	go run -C examples/tui . -preset arsenal -level expert -save game.json
//	go run -C examples/tui . -resume game.json
//	go run -C examples/tui . -rules ../rules/contest.json
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
)

type options struct {
	preset, rules string
	save, resume  string
	level         bot.Level
	seed          uint64
}

func main() {
	var o options
	flag.StringVar(&o.preset, "preset", "", "the `name` of the rules (default classic)")
	flag.StringVar(&o.rules, "rules", "", "play by the rules in a JSON `file`")
	flag.StringVar(&o.save, "save", "", "keep the game in a new `file`, move by move")
	flag.StringVar(&o.resume, "resume", "", "go on with the game in a `file`, and keep it there")
	flag.TextVar(&o.level, "level", bot.Hunter, "the computer's `level`: random, hunter, diagonal or expert")
	flag.Uint64Var(&o.seed, "seed", 0, "the same seed and moves give the same game (default a new one)")
	flag.Parse()
	if err := run(o, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "tui:", render.Plain(err.Error()))
		os.Exit(1)
	}
}

func run(o options, rest []string) error {
	if len(rest) > 0 {
		return fmt.Errorf("%q is not a flag: a file goes after -resume or -rules", rest[0])
	}
	m, err := newModel(o)
	if err != nil {
		return err
	}
	_, err = tea.NewProgram(m, tea.WithAltScreen(), tea.WithMouseAllMotion()).Run()
	return cmp.Or(err, m.saveErr)
}

func newModel(o options) (*model, error) {
	rng := rand.New(rand.NewPCG(cmp.Or(o.seed, rand.Uint64()), 0))
	m := &model{path: cmp.Or(o.resume, o.save), width: 80, height: 24}
	m.computer = bot.New(bot.Config{Level: o.level}, rng)
	m.rng = rng
	if o.resume != "" {
		return m, m.resume(o)
	}
	if err := checkNewFile(o.save); err != nil {
		return nil, err
	}
	rules, err := o.variant()
	if err != nil {
		return nil, err
	}
	return m, m.beginPlacing(rules)
}

func (m *model) resume(o options) error {
	if cmp.Or(o.preset, o.rules, o.save) != "" {
		return errors.New("-resume does not go with -preset, -rules or -save")
	}
	game, err := readFile(o.resume, seabattle.Load)
	if err == nil {
		m.setGame(game)
	}
	return err
}

func (o options) variant() (*seabattle.Variant, error) {
	switch {
	case o.rules == "":
		return seabattle.Preset(cmp.Or(o.preset, "classic"))
	case o.preset != "":
		return nil, errors.New("-rules does not go with -preset")
	}
	return readFile(o.rules, seabattle.LoadVariant)
}
