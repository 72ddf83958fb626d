// Tune improves the constants that the expert aims with. Name them as in
// tactics.Tuning; the start of a name is enough:
//
//	go run ./bot/internal/tune -games 4000 -rounds 3 AmongHalos.Clears AmongHalos.Free
//
// In each game, every named constant is made a little smaller or larger at random. So the same
// games test all of them. A constant that clearly did better on one side moves there for the
// next round. Copy the last values into tactics.Tuned, and then measure with another seed.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"text/tabwriter"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/bot/internal/tactics"
)

func main() {
	log.SetFlags(0)
	if err := run(context.Background(), os.Args[1:], os.Stdout); err != nil {
		log.Fatal("tune: ", err)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	t := trial{tuning: tactics.Tuned()}
	flags := flag.NewFlagSet("tune", flag.ExitOnError)
	preset := flags.String("preset", "classic", "the `name` of the rules")
	answers := flags.String("answers", "", "the `kind` of answers, such as name-sunk (default as in the preset)")
	flags.TextVar(&t.placement, "placement", bot.Uniform, "the `name` of the fleets' placement")
	flags.IntVar(&t.games, "games", 2000, "games in each round")
	flags.Float64Var(&t.step, "step", 0.1, "the `share` by which a constant is made smaller or larger")
	rounds := flags.Int("rounds", 1, "rounds to play")
	seed := flags.Uint64("seed", 100, "the same seed gives the same result")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if t.games < 2 || t.step <= 0 || t.step >= 1 {
		return errors.New("-games must be at least 2, and -step between 0 and 1")
	}
	var err error
	t.variant, err = practiceVariant(*preset, *answers)
	if err != nil {
		return err
	}
	t.constants, err = constantsNamed(flags.Args())
	if err != nil {
		return err
	}
	rng := rand.New(rand.NewPCG(*seed, 0))
	for range *rounds {
		games, err := t.play(ctx, rng)
		if err != nil {
			return err
		}
		if err := t.improve(games, out); err != nil {
			return err
		}
	}
	return nil
}

// firstOnly is a turn rule under which the second player only hides.
type firstOnly struct{}

func (firstOnly) NextTurn(seabattle.Record) (seabattle.Player, int) { return seabattle.First, 1 }

func practiceVariant(preset, answers string) (*seabattle.Variant, error) {
	v, err := seabattle.Preset(preset)
	if err != nil {
		return nil, err
	}
	rules := v.Rules()
	rules.Turns = firstOnly{}
	if answers != "" {
		if err := rules.Answers.UnmarshalText([]byte(answers)); err != nil {
			return nil, err
		}
	}
	return seabattle.NewVariant(rules)
}

// improve moves each constant that clearly did better on one side, and prints what it found.
func (t *trial) improve(games []game, out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "constant\tvalue\tshots if smaller\tshots if larger\tnew value")
	for i, c := range t.constants {
		smaller := meanShots(games, i, -1)
		larger := meanShots(games, i, +1)
		value := c.in(&t.tuning)
		old := *value
		*value *= 1 + t.step*betterSide(smaller, larger)
		fmt.Fprintf(table, "%s\t%.4g\t%s\t%s\t%.4g\n", c.name, old, plusMinus(smaller), plusMinus(larger), *value)
	}
	return table.Flush()
}

func plusMinus(mean bot.Interval) string {
	return fmt.Sprintf("%.3f ± %.3f", mean.Value, margin(mean))
}
