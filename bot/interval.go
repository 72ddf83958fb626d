package bot

import (
	"math"

	"github.com/seabattle/seabattle/bot/internal/confidence"
)

// Interval is a measured value with its 95% confidence interval. The zero Interval
// means that nothing was measured.
type Interval struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	// Games is the number of games measured. The interval of a mean needs at least
	// two games. With fewer, Low and High equal Value and say nothing about its error.
	Games int `json:"games"`
}

// Mean returns the mean of one value from each game, such as the number of shots
// fired. The interval is Student's, so it is wider when there are few games. It is
// too narrow for a count of something that happened in only a few of the games.
func Mean[Number ~int | ~float64](values []Number) Interval {
	var sample tally
	for _, value := range values {
		sample.add(float64(value))
	}
	return sample.interval()
}

// shareOf is the share of some games. With no games it is 0.5, from 0 to 1.
func shareOf(part float64, games int) Interval {
	if games <= 0 {
		return Interval{Value: 0.5, Low: 0, High: 1}
	}
	low, high := confidence.Share(part, float64(games))
	return Interval{Value: part / float64(games), Low: low, High: high, Games: games}
}

// tally sums up a number from each game.
type tally struct {
	games   int
	sum     float64
	squares float64 // of the distances from the mean
}

// add uses Welford's method, which stays accurate when large values differ little.
func (t *tally) add(value float64) {
	oldMean := t.mean()
	t.games++
	t.sum += value
	t.squares += (value - oldMean) * (value - t.mean())
}

func (t *tally) mean() float64 { return t.sum / float64(max(1, t.games)) }

func (t *tally) interval() Interval {
	margin := 0.0
	if t.games >= 2 {
		games := float64(t.games)
		variance := max(0, t.squares) / (games - 1)
		margin = confidence.StudentT(games-1) * math.Sqrt(variance/games)
	}
	return Interval{Value: t.mean(), Low: t.mean() - margin, High: t.mean() + margin, Games: t.games}
}
