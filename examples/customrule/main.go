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
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
)

func allRules() []seabattle.Rules {
	return []seabattle.Rules{
		islandRules(), depthChargeRules(), flagshipRules(), shotLimitRules(), secondWindRules(), aeroplaneRules(),
		radarRules(), bearingRules(), smokeRules(), decoyRules(), accuracyRules(),
	}
}

func main() {
	seed := flag.Uint64("seed", 1, "the same seed plays the same games")
	flag.Parse()
	for _, rules := range allRules() {
		if err := show(os.Stdout, rules, *seed); err != nil {
			log.Fatalf("%s: %v", rules.Name, err)
		}
	}
	if err := showFreeForAll(os.Stdout, *seed); err != nil {
		log.Fatalf("free-for-all: %v", err)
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
	words := render.English.For(view)
	heading := fmt.Sprintf("== %s, after %d moves. %s", rules.Name, game.MoveCount(), words.Outcome(outcome))
	if report, found := firstReading(game); found {
		heading += "\nFor example: " + strings.Join(words.Events(report.Events()), " ")
	}
	_, err = fmt.Fprintf(out, "%s\n\n%s\n", heading, render.ViewText(view, nil))
	return err
}

// firstReading finds the first move in which a rule asked a question.
func firstReading(game *seabattle.Game) (seabattle.Report, bool) {
	for report := range game.Steps() {
		for e := range report.Events() {
			if e.Kind == seabattle.Counted {
				return report, true
			}
		}
	}
	return seabattle.Report{}, false
}

func play(rules seabattle.Rules, seed uint64) (*seabattle.Game, error) {
	level := bot.Hunter
	if len(rules.Abilities) > 0 {
		level = bot.Expert // it knows when an ability is worth a turn
	}
	computer := bot.New(bot.Config{Level: level}, rand.New(rand.NewPCG(seed, 0)))
	return bot.Play(context.Background(), seabattle.Must(seabattle.NewVariant(rules)), computer, computer)
}
