package main

import (
	"fmt"

	"github.com/seabattle/seabattle/bot"
)

// sample is a number for each of two or more games.
type sample []int

// minus compares two samples game by game, which is more exact than comparing their means.
func (s sample) minus(other sample) (differences sample) {
	for i := range s {
		differences = append(differences, s[i]-other[i])
	}
	return differences
}

// String gives the mean and its 95% confidence interval.
func (s sample) String() string { return plusMinus(bot.Mean(s)) }

func plusMinus(mean bot.Interval) string {
	return fmt.Sprintf("%.2f ± %.2f", mean.Value, mean.High-mean.Value)
}

func percent(share bot.Interval) string {
	return fmt.Sprintf("%.1f%% (%.1f–%.1f)", 100*share.Value, 100*share.Low, 100*share.High)
}

func winRate(score bot.Score) bot.Interval {
	rate, low, high := score.WinRate()
	return bot.Interval{Value: rate, Low: low, High: high}
}
