package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
)

type options struct {
	terminal
	language render.Language
	preset   *seabattle.Variant
	scheme   *seabattle.Scheme // nil keeps that of the rules
	level    bot.Level
	seed     uint64
	first    string // you, computer or lot
	memory   *bot.Memory
	form     *seabattle.Form // of the -board file; nil if the text shows its own

	random, paper, sheet                   bool
	rules, board, save, resume, memoryPath string // paths
}

// clashes lists, for a flag, those that would have no effect beside it.
var clashes = [][]string{
	{"resume", "preset", "rules", "scheme", "board", "random", "first", "sheet"},
	{"paper", "board", "random", "save", "resume", "first", "sheet", "memory"},
	{"sheet", "board", "random"},
	{"rules", "preset"},
}

// parseFlags tells log what is wrong with the arguments, if anything is.
func parseFlags(args []string, term terminal, log io.Writer) (options, error) {
	o := options{terminal: term, preset: seabattle.Classic(), level: bot.Hunter}
	flags := o.flagSet()
	flags.SetOutput(log)
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	if !given["seed"] {
		o.seed = rand.Uint64()
	}
	if !given["level"] && (o.paper || o.memoryPath != "") {
		o.level = bot.Expert
	}
	err := o.check(given, flags.Args())
	if err != nil {
		fmt.Fprintln(log, "terminal:", err)
	}
	return o, err
}

const (
	schemeUsage = "the columns' `letters`: latin, cyrillic, cyrillic-yo, respublika,\n" +
		"snegurochka, greek or letters:WORD (default as in the rules)"
	levelUsage = "the computer's `level`: random, hunter, diagonal or expert\n" +
		"(default hunter; with -paper or -memory, expert)"
	formUsage = "what the -board file cannot say of itself, as `JSON`:\n" +
		`{"fields": "class x y direction", "from": 1, "upward": true} for a list,` + "\n" +
		`{"ships": "OX", "water": "~M"} for a picture`
)

func presetUsage() string {
	var names []string
	for _, v := range slices.Concat(seabattle.Presets(), seabattle.HousePresets()) {
		names = append(names, v.Name())
	}
	return "the `name` of the rules (default classic):\n" + wrap(strings.Join(names, " "), 70)
}

func (o *options) flagSet() *flag.FlagSet {
	flags := flag.NewFlagSet("terminal", flag.ContinueOnError)
	flags.Func("preset", presetUsage(), o.setPreset)
	flags.StringVar(&o.rules, "rules", "", "play by the rules in a JSON `file`")
	flags.Func("scheme", schemeUsage, o.setScheme)
	flags.TextVar(&o.language, "lang", render.English, "the `language`: en, ru or el")
	flags.Func("level", levelUsage, o.setLevel)
	flags.Uint64Var(&o.seed, "seed", 0, "the same seed and moves give the same game (default a new one)")
	flags.StringVar(&o.board, "board", "", "take your fleet, or part of it, from a text or CSV `file`")
	flags.Func("form", formUsage, o.setForm)
	flags.BoolVar(&o.random, "random", false, "place your fleet, or the rest of it, at random")
	flags.StringVar(&o.save, "save", "", "keep the game in a new `file`, move by move")
	flags.StringVar(&o.resume, "resume", "", "go on with the game in a `file`, and keep it there")
	flags.StringVar(&o.first, "first", "you", "`who` takes the first seat: you, computer or lot")
	flags.StringVar(&o.memoryPath, "memory", "", "keep what the expert learns of you in a `file`")
	flags.BoolVar(&o.sheet, "sheet", false, "keep your fleet on a sheet of paper, and answer the computer's shots")
	flags.BoolVar(&o.paper, "paper", false, "advise in a game against someone else: name shots and note the answers")
	flags.IntVar(&o.width, "width", o.width, "the `columns` of the terminal")
	return flags
}

func (o *options) setPreset(name string) (err error) {
	o.preset, err = seabattle.Preset(name)
	return err
}

func (o *options) setScheme(name string) error {
	o.scheme = new(seabattle.Scheme)
	return o.scheme.UnmarshalText([]byte(name))
}

func (o *options) setLevel(name string) error { return o.level.UnmarshalText([]byte(name)) }

func (o *options) setForm(text string) error {
	o.form = new(seabattle.Form)
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(o.form)
}

func (o options) check(given map[string]bool, rest []string) error {
	switch {
	case len(rest) > 0:
		return fmt.Errorf("%q is not a flag: a file goes after -resume, -rules or -board", rest[0])
	case given["form"] && !given["board"]:
		return errors.New("-form describes the file of -board, and needs one")
	case o.width < 1:
		return errors.New("-width must be at least 1")
	case !slices.Contains([]string{"you", "computer", "lot"}, o.first):
		return fmt.Errorf("-first is you, computer or lot, not %q", o.first)
	}
	for _, names := range clashes {
		for _, other := range names[1:] {
			if given[names[0]] && given[other] {
				return fmt.Errorf("-%s does not go with -%s", other, names[0])
			}
		}
	}
	return nil
}

// variant is the rules of a new game.
func (o options) variant() (v *seabattle.Variant, err error) {
	v = o.preset
	if o.rules != "" {
		v, err = loadRules(o.rules)
	}
	if err != nil || o.scheme == nil {
		return v, err
	}
	return v.WithScheme(*o.scheme)
}
