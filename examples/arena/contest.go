package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"text/tabwriter"

	"github.com/seabattle/seabattle/bot"
)

type entrant struct {
	name  string
	maker bot.Maker
}

// standing is an entrant's score against all others, who count as one bot.
type standing struct {
	name  string
	score bot.Score
}

// add counts a match in which the entrant was Bots[i].
func (s *standing) add(match bot.Score, i int) {
	s.score.Games += match.Games
	s.score.Draws += match.Draws
	s.score.Wins[0] += match.Wins[i]
	s.score.Wins[1] += match.Wins[1-i]
	s.score.Forfeits[0] += match.Forfeits[i]
	s.score.Faults[0] = cmp.Or(s.score.Faults[0], match.Faults[i])
}

func (s standing) rate() float64 { return winRate(s.score).Value }

// runContest plays every entrant against every other, and prints the ranking.
func (a *arena) runContest(ctx context.Context, out io.Writer) error {
	entrants := slices.Clone(a.programs)
	for _, s := range a.shooters {
		entrants = append(entrants, entrant{s.name, s.maker(bot.Config{Effort: a.effort})})
	}
	standings := make([]standing, len(entrants))
	played, matches := 0, len(entrants)*(len(entrants)-1)/2
	for i, one := range entrants {
		standings[i].name = one.name
		for j := i + 1; j < len(entrants); j++ {
			played++
			title := fmt.Sprintf("match %d of %d, %s against %s", played, matches, one.name, entrants[j].name)
			score, err := a.withProgress(title, bot.Match{
				Variant:   a.variant,
				Bots:      [2]bot.Maker{one.maker, entrants[j].maker},
				Games:     a.games,
				Workers:   a.workers,
				MoveTime:  a.moveTime,
				PlaceTime: a.placeTime,
			}).Play(ctx, rand.New(rand.NewPCG(a.seed, uint64(played)))) // the intervals need independent games
			if err != nil {
				return fmt.Errorf("%s: %w", title, err)
			}
			fmt.Fprintf(a.log, "%s: %d to %d\n", title, score.Wins[0], score.Wins[1])
			standings[i].add(score, 0)
			standings[j].add(score, 1)
		}
	}
	fmt.Fprintf(out, "%v, answers %v, seed %d; ", a.variant, a.variant.Answers(), a.seed)
	fmt.Fprintf(out, "%d games for each pair\n\n", a.games)
	return printRanking(out, standings)
}

func printRanking(out io.Writer, standings []standing) error {
	slices.SortStableFunc(standings, func(a, b standing) int { return cmp.Compare(b.rate(), a.rate()) })
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "rank\tentrant\tscore\t95% interval\twon\tdrawn\tlost\tforfeited")
	rank := 0
	for i, s := range standings {
		if i == 0 || s.rate() < standings[i-1].rate() {
			rank = i + 1
		}
		rate, low, high := s.score.WinRate()
		fmt.Fprintf(table, "%d\t%s\t%.1f%%\t%.1f–%.1f\t", rank, s.name, 100*rate, 100*low, 100*high)
		fmt.Fprintf(table, "%d\t%d\t%d\t%d\n", s.score.Wins[0], s.score.Draws, s.score.Wins[1], s.score.Forfeits[0])
	}
	for _, s := range standings {
		if s.score.Forfeits[0] > 0 {
			fmt.Fprintf(table, "\n%s first forfeited for %q\n", s.name, s.score.Faults[0])
		}
	}
	return table.Flush()
}
