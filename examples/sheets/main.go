// Sheets writes one player's blank page for a game on paper, as SVG. Open it in
// a browser and print it twice.
//
//	go run ./examples/sheets > sheet.svg
//	go run ./examples/sheets -preset minefield -lang ru -scheme cyrillic > sheet.svg
//	go run ./examples/sheets -preset handicap -for second > sheet.svg
//	go run ./examples/sheets -rules rules.json -paper letter > sheet.svg
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

// run returns the exit status.
func run(args []string, out, log io.Writer) int {
	var s sheet
	flags := s.flags()
	flags.SetOutput(log)
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case s.owner == seabattle.Nobody:
		fmt.Fprintln(log, "sheets: -for takes first or second")
		return 2
	case flags.NArg() > 0:
		fmt.Fprintf(log, "sheets: %q is not a flag: the sheet goes to standard output\n", flags.Arg(0))
		return 2
	}
	if err := s.write(out); err != nil {
		fmt.Fprintln(log, "sheets:", err)
		return 1
	}
	return 0
}

// A sheet is what the flags ask for.
type sheet struct {
	variant          *seabattle.Variant
	scheme           *seabattle.Scheme
	paper            render.Paper
	language         render.Language
	owner            seabattle.Player
	player, opponent string
}

func (s *sheet) write(out io.Writer) error {
	variant, err := playable(s.variant, s.scheme)
	if err != nil {
		return err
	}
	svg := render.SheetSVG(variant, s.paper, &render.Options{
		Language: s.language,
		Only:     s.owner,
		Names:    map[seabattle.Player]string{s.owner: s.player, s.owner.Opponent(): s.opponent},
	})
	_, err = io.WriteString(out, svg)
	return err
}

func (s *sheet) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("sheets", flag.ContinueOnError)
	flags.Func("preset", "the `name` of the rules, classic by default: "+presetNames(), s.setVariant(seabattle.Preset))
	flags.Func("rules", "take the rules from a JSON `file`", s.setVariant(loadRules))
	flags.Func("scheme", "the columns' `letters`, such as cyrillic (default as in the rules)", s.setScheme)
	flags.TextVar(&s.paper, "paper", render.A4, "the `size`: a4 or letter")
	flags.TextVar(&s.language, "lang", render.English, "the `language`: en, ru or el")
	flags.TextVar(&s.owner, "for", seabattle.First,
		"whose sheet it is where the fleets differ: the `player` first or second")
	flags.StringVar(&s.player, "player", "", "fill in the player's `name`")
	flags.StringVar(&s.opponent, "opponent", "", "fill in the opponent's `name`")
	return flags
}

func (s *sheet) setVariant(load func(string) (*seabattle.Variant, error)) func(string) error {
	return func(name string) (err error) {
		if s.variant != nil {
			return errors.New("give only one of -preset and -rules")
		}
		s.variant, err = load(name)
		return err
	}
}

func (s *sheet) setScheme(name string) error {
	s.scheme = new(seabattle.Scheme)
	return s.scheme.UnmarshalText([]byte(name))
}

func presetNames() string {
	var names []string
	for _, v := range slices.Concat(seabattle.Presets(), seabattle.HousePresets()) {
		names = append(names, v.Name())
	}
	return strings.Join(names, ", ")
}

func loadRules(path string) (*seabattle.Variant, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return seabattle.LoadVariant(file)
}

// playable gives the variant its letters, and refuses a fleet that has no room.
func playable(v *seabattle.Variant, scheme *seabattle.Scheme) (*seabattle.Variant, error) {
	if v == nil {
		v = seabattle.Classic()
	}
	for _, player := range []seabattle.Player{seabattle.First, seabattle.Second} {
		if _, err := seabattle.RandomBoard(v.For(player), nil); errors.Is(err, seabattle.ErrNoRoom) {
			return nil, err
		}
	}
	if scheme == nil {
		return v, nil
	}
	return v.WithScheme(*scheme)
}
