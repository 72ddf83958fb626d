package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

func rulesFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "rules.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// The first shot wins this game, and an ability could only waste the turn.
const oneCell = `{"name": "one cell", "width": 1, "height": 1, "fleet": [{"size": 1, "count": 1}],
	"abilities": [{"name": "wait", "stock": 1, "rule": "pass"}]}`

func TestARulesFileGetsItsBalance(t *testing.T) {
	defer func(usual time.Duration) { progressEvery = usual }(progressEvery)
	progressEvery = 0
	out, log := arenaSucceeds(t, "-rules", rulesFile(t, oneCell), "-games", "10", "-duels", "2")
	_, report, _ := strings.Cut(out, "\n\n")
	testutil.Same(t, "the report", report, `hunter against itself, 10 games
  first wins        100.0% (69.2–100.0)
  second wins       0.0% (0.0–30.8)
  draws             0.0% (0.0–30.8)
  ended fleet-sunk  10 of 10 games
  abilities         none used; -shooters expert uses those that pay
  moves of both     1.00 ± 0.00, standard deviation 0.0

      moves   games
          1      10  ########################################

expert against hunter, 2 games
  wins            50.0% (1.3–98.7), 1 to 1
  ships ahead     0.00 ± 12.71
  uses of "wait"  0.00 ± 0.00
`)
	for _, want := range []string{"hunter against itself: 10 of 10 games", "expert against hunter: 1 of 2 games"} {
		if !strings.Contains(log, want) {
			t.Errorf("got %q, want %q", log, want)
		}
	}
}

func TestTheBalanceNamesTheRuleThatEndedGames(t *testing.T) {
	path := rulesFile(t, `{"turns": "one-shot-each", "ending": {"name": "turn-limit", "params": {"turns": 2}}}`)
	out, _ := arenaSucceeds(t, "-rules", path, "-games", "10", "-duels", "2", "-rival", "diagonal")
	ending := fmt.Sprintf("ended by rule %q  10 of 10 games", seabattle.OutOfTurns)
	for _, want := range []string{ending, "points ahead"} {
		if !strings.Contains(out, want) {
			t.Errorf("want %q in:\n%s", want, out)
		}
	}
}

func TestPracticeHasNoLimitsAndNoReply(t *testing.T) {
	path := rulesFile(t, `{"width": 3, "height": 1, "fleet": [{"size": 3, "count": 1}], "rounds": true,
		"supply": {"perTurn": 1, "shot": 2}, "ending": {"name": "turn-limit", "params": {"turns": 2}},
		"abilities": [{"name": "two", "cells": 2, "cost": 1, "stock": 1, "rule": "named-cells"}]}`)
	out, _ := arenaSucceeds(t, "-rules", path, "-games", "2", "-duels", "0", "-balance=false", "-shooters", "hunter")
	if !strings.Contains(out, "3.00 ± 0.00") {
		t.Errorf("want three shots in:\n%s", out)
	}
}

func TestARulesFileServesTheOtherTables(t *testing.T) {
	path := rulesFile(t, oneCell)
	for flag, want := range map[string]string{"-roundrobin": "2 games for each pair", "-balance=false": "1.00 ± 0.00"} {
		out, _ := arenaSucceeds(t, "-rules", path, "-games", "2", flag)
		if !strings.Contains(out, want) || !strings.Contains(out, "one cell") || strings.Contains(out, "first wins") {
			t.Errorf("%s: want %q in:\n%s", flag, want, out)
		}
	}
}

func TestABadRulesFileIsNamedWithItsFault(t *testing.T) {
	var log strings.Builder
	_, err := parseFlags([]string{"-rules", rulesFile(t, `{"widht": 5}`)}, &log)
	if err == nil || !strings.Contains(err.Error(), "rules.json") || !strings.Contains(err.Error(), "widht") {
		t.Errorf("got %v", err)
	}
}

func TestPresetsGetARowOfBalanceEach(t *testing.T) {
	const args = "-balance -presets salvo,handicap -games 6 -duels 2 -rival diagonal -workers "
	one, _ := arenaSucceeds(t, strings.Fields(args+"1")...)
	row := regexp.MustCompile(`(?m)^(salvo|handicap) +[\d.]+% .* ± .*% \(`)
	testutil.Same(t, "rows", len(row.FindAllString(one, -1)), 2)
	three, _ := arenaSucceeds(t, strings.Fields(args+"3")...)
	testutil.Same(t, "the table on three cores", three, one)
}

func TestTheDeviationOfTheLength(t *testing.T) {
	r := bot.BalanceReport{Moves: bot.Mean([]int{10, 10, 10, 30}), GamesByMoves: map[int]int{10: 3, 30: 1}}
	testutil.Same(t, "the deviation", movesDeviation(r), "10.0")
}

func TestAHistogramHasRangesOfEqualWidth(t *testing.T) {
	testutil.Same(t, "the histogram", histogram(map[int]int{10: 1, 11: 3, 13: 40, 20: 2}), `      moves   games
      10–11       4  ####
      12–13      40  ########################################
      14–15       0
      16–17       0
      18–19       0
      20–21       2  ##
`)
}
