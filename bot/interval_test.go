package bot_test

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

func winRate(score bot.Score) bot.Interval {
	rate, low, high := score.WinRate()
	return bot.Interval{Value: rate, Low: low, High: high}
}

func TestScore_WinRateHasClopperAndPearsonsInterval(t *testing.T) {
	for score, want := range map[bot.Score]bot.Interval{
		{}:                                 {Value: 0.5, Low: 0, High: 1},
		{Games: 100, Wins: [2]int{50, 50}}: {Value: 0.5, Low: 0.3983, High: 0.6017},
		{Games: 10, Wins: [2]int{10, 0}}:   {Value: 1, Low: 0.6915, High: 1},
		{Games: 100, Draws: 100}:           {Value: 0.5, Low: 0.3983, High: 0.6017},
	} {
		testutil.Same(t, score.String(), winRate(score), want, cmpopts.EquateApprox(0, 1e-4))
	}
}

// chanceOf is the chance of a score, given those of a win and of a draw.
func chanceOf(score bot.Score, win, draw float64) float64 {
	term := func(chance float64, times int) float64 {
		return math.Pow(chance, float64(times)) / math.Gamma(float64(times+1))
	}
	orders := math.Gamma(float64(score.Games + 1))
	return orders * term(win, score.Wins[0]) * term(draw, score.Draws) * term(1-win-draw, score.Wins[1])
}

func TestScore_WinRateCovers95PercentAtAnyNumberOfGames(t *testing.T) {
	for _, games := range []int{1, 2, 3, 5, 10, 20} {
		intervals := map[bot.Score]bot.Interval{}
		for wins := range games + 1 {
			for draws := range games - wins + 1 {
				score := bot.Score{Games: games, Wins: [2]int{wins, games - wins - draws}, Draws: draws}
				intervals[score] = winRate(score)
			}
		}
		for _, draw := range []float64{0, 0.05, 0.5} {
			for win := 0.005; win+draw < 1; win += 0.02 {
				truth, covered := win+draw/2, 0.0
				for score, interval := range intervals {
					if interval.Low <= truth && truth <= interval.High {
						covered += chanceOf(score, win, draw)
					}
				}
				if covered < 0.95 {
					t.Errorf("%d games, winning %.3f and drawing %.2f: it covers %.3f", games, win, draw, covered)
				}
			}
		}
	}
}

func TestMean_Covers95PercentAtAnyNumberOfGames(t *testing.T) {
	const samples, truth = 1500, 1000
	rng := seed(1)
	for _, games := range []int{2, 5, 30} {
		covered, counts := 0.0, make([]int, games)
		for range samples {
			for i := range counts {
				counts[i] = int(math.Round(truth + 200*rng.NormFloat64()))
			}
			if mean := bot.Mean(counts); mean.Low <= truth && truth <= mean.High {
				covered++
			}
		}
		testutil.Same(t, "the share covered", covered/samples, 0.95, cmpopts.EquateApprox(0, 0.015))
	}
}

func TestMean_OfFewerThanTwoGames(t *testing.T) {
	testutil.Same(t, "no games", bot.Mean([]int{}), bot.Interval{})
	testutil.Same(t, "one game", bot.Mean([]int{7}), bot.Interval{Value: 7, Low: 7, High: 7, Games: 1})
}

func TestMean_OfFractions(t *testing.T) {
	const margin = 12.7062 * 0.25 // Student's t for two games, times the standard error
	for _, base := range []float64{0, -3, 1e9} {
		mean := base + 0.5
		want := bot.Interval{Value: mean, Low: mean - margin, High: mean + margin, Games: 2}
		testutil.Same(t, "the mean", bot.Mean([]float64{base + 0.25, base + 0.75}), want, cmpopts.EquateApprox(0, 1e-4))
	}
}
