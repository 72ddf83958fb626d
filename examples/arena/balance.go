package main

import (
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

func (a *arena) measureBalance(ctx context.Context, v *seabattle.Variant) (bot.BalanceReport, error) {
	config := bot.Config{Effort: a.effort}
	balance := bot.Balance{
		Variant:     v,
		Bot:         a.shooters[0].maker(config),
		Games:       a.games,
		BetterBot:   a.rival.maker(config),
		BetterGames: a.duels,
		Workers:     a.workers,
	}
	if a.duels == 0 {
		balance.BetterGames = -1
	}
	// Each match has its own progress, since their games differ much in speed.
	equal := a.newProgress(fmt.Sprintf("%v, %v against itself", v, a.shooters[0]), a.games)
	unequal := a.newProgress(fmt.Sprintf("%v, %v against %v", v, a.rival, a.shooters[0]), a.duels)
	balance.Progress = func(done, _ int) {
		if done > a.games {
			unequal.report(done - a.games)
			return
		}
		equal.report(done)
		unequal.restart()
	}
	return balance.Measure(ctx, rand.New(rand.NewPCG(a.seed, 0)))
}

// printBalance prints the whole report for one variant.
func (a *arena) printBalance(ctx context.Context, out io.Writer) error {
	r, err := a.measureBalance(ctx, a.variant)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%v, answers %v, seed %d; intervals are 95%%\n", a.variant, a.variant.Answers(), a.seed)

	fmt.Fprintf(table, "\n%v against itself, %d games\n", a.shooters[0], r.Seats.Games)
	fmt.Fprintf(table, "  first wins\t%s\n", percent(r.FirstWins))
	fmt.Fprintf(table, "  second wins\t%s\n", percent(r.SecondWins))
	fmt.Fprintf(table, "  draws\t%s\n", percent(r.Draws))
	printEndings(table, r)
	printUsesByEquals(table, r.Abilities)
	fmt.Fprintf(table, "  moves of both\t%s, standard deviation %s\n", plusMinus(r.Moves), movesDeviation(r))
	fmt.Fprintf(table, "\n%s", histogram(r.GamesByMoves))

	if r.Better.Games > 0 {
		fmt.Fprintf(table, "\n%v against %v, %d games\n", a.rival, a.shooters[0], r.Better.Games)
		fmt.Fprintf(table, "  wins\t%s, %v\n", percent(winRate(r.Better)), r.Better)
		fmt.Fprintf(table, "  ships ahead\t%s\n", plusMinus(r.ShipsAhead))
		if a.variant.KeepsScore() {
			fmt.Fprintf(table, "  points ahead\t%s\n", plusMinus(r.PointsAhead))
		}
		for _, use := range r.Abilities {
			fmt.Fprintf(table, "  uses of %q\t%s\n", use.Name, plusMinus(use.ByBetter))
		}
	}
	return table.Flush()
}

func printEndings(table io.Writer, r bot.BalanceReport) {
	for _, reason := range slices.Sorted(maps.Keys(r.Endings)) {
		if reason != seabattle.ByRule {
			fmt.Fprintf(table, "  ended %v\t%d of %d games\n", reason, r.Endings[reason], r.Seats.Games)
		}
	}
	for _, why := range slices.Sorted(maps.Keys(r.RuleEndings)) {
		fmt.Fprintf(table, "  ended by rule %q\t%d of %d games\n", why, r.RuleEndings[why], r.Seats.Games)
	}
}

// printUsesByEquals warns if the figures for the seats say nothing about the abilities.
func printUsesByEquals(table io.Writer, uses []bot.AbilityUse) {
	isUsed := func(use bot.AbilityUse) bool { return use.ByEqual.Value > 0 }
	if len(uses) > 0 && !slices.ContainsFunc(uses, isUsed) {
		fmt.Fprintln(table, "  abilities\tnone used; -shooters expert uses those that pay")
		return
	}
	for _, use := range uses {
		fmt.Fprintf(table, "  uses of %q\t%s for each player\n", use.Name, plusMinus(use.ByEqual))
	}
}

// printBalances prints a row for each preset, as soon as it is measured.
func (a *arena) printBalances(ctx context.Context, out io.Writer) error {
	const row = "%-15s  %18s  %15s  %9s"
	fmt.Fprintf(out, "seed %d; intervals are 95%%; a draw counts as half a win\n", a.seed)
	fmt.Fprintf(out, "first seat and moves: of %d games of %v against itself\n", a.games, a.shooters[0])
	header := fmt.Sprintf(row, "preset", "first seat", "moves", "deviation")
	if a.duels > 0 {
		fmt.Fprintf(out, "wins: of %d games of %v against %v\n", a.duels, a.rival, a.shooters[0])
		header += "  wins"
	}
	fmt.Fprintf(out, "\n%s\n", header)
	for _, v := range a.presets {
		r, err := a.measureBalance(ctx, v)
		if err != nil {
			return err
		}
		line := fmt.Sprintf(row, v.Name(), percent(winRate(r.Seats)), plusMinus(r.Moves), movesDeviation(r))
		if a.duels > 0 {
			line += "  " + percent(winRate(r.Better))
		}
		if _, err := fmt.Fprintln(out, line); err != nil {
			return err
		}
	}
	return nil
}

// movesDeviation is the standard deviation of a game's length.
func movesDeviation(r bot.BalanceReport) string {
	squares := 0.0
	for moves, games := range r.GamesByMoves {
		distance := float64(moves) - r.Moves.Value
		squares += float64(games) * distance * distance
	}
	return fmt.Sprintf("%.1f", math.Sqrt(squares/float64(r.Moves.Games-1)))
}

// histogram draws the games by their length, in ranges of equal width.
func histogram(gamesByMoves map[int]int) string {
	const mostBars, longestBar = 10, 40
	lengths := slices.Sorted(maps.Keys(gamesByMoves))
	shortest, longest := lengths[0], lengths[len(lengths)-1]
	width := (longest-shortest)/mostBars + 1
	bars := make([]int, (longest-shortest)/width+1)
	for moves, games := range gamesByMoves {
		bars[(moves-shortest)/width] += games
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%11s  %6s\n", "moves", "games")
	for i, games := range bars {
		from := shortest + i*width
		label := fmt.Sprint(from)
		if width > 1 {
			label = fmt.Sprintf("%d–%d", from, from+width-1)
		}
		bar := strings.Repeat("#", longestBar*games/slices.Max(bars))
		line := fmt.Sprintf("%11s  %6d  %s", label, games, bar)
		fmt.Fprintln(&text, strings.TrimRight(line, " "))
	}
	return text.String()
}
