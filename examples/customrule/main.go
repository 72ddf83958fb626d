// Customrule shows rules that the library never thought of, one a file, and has
// the computer play a game of each.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
)

var allRules = []seabattle.Rules{
	islandRules(), depthChargeRules(), flagshipRules(), shotLimitRules(), secondWindRules(), aeroplaneRules(),
}

func main() {
	seed := flag.Uint64("seed", 1, "the same seed plays the same games")
	flag.Parse()
	for _, rules := range allRules {
		if err := show(os.Stdout, rules, *seed); err != nil {
			log.Fatalf("%s: %v", rules.Name, err)
		}
	}
}

func show(out io.Writer, rules seabattle.Rules, seed uint64) error {
	game, err := play(rules, seed)
	if err != nil {
		return err
	}
	view, err := game.Reveal(seabattle.Nobody)
	if err != nil {
		return err
	}
	outcome, _ := game.Outcome()
	_, err = fmt.Fprintf(out, "== %s, after %d moves. %s\n\n%s\n",
		rules.Name, game.MoveCount(), render.English.For(view).Outcome(outcome), render.ViewText(view, nil))
	return err
}

func play(rules seabattle.Rules, seed uint64) (*seabattle.Game, error) {
	v, err := seabattle.NewVariant(rules)
	if err != nil {
		return nil, err
	}
	computer := bot.New(bot.Config{Level: bot.Hunter}, rand.New(rand.NewPCG(seed, 0)))
	return bot.Play(context.Background(), v, computer, computer)
}
