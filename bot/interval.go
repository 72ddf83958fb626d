package bot

import (
	"math"

	"github.com/seabattle/seabattle/bot/internal/confidence"
)

// Interval is a measured value with its 95% confidence interval.
type Interval struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Mean returns the mean of a number that was counted in each of some games, such
// as the shots fired. The interval is Student's, which allows for few games, but
// is too narrow for a count of something that happened in only a few of them.
// With fewer than two games there is none: Low and High are ∓[math.MaxFloat64].
func Mean(counts []int) Interval {
	var sample tally
	for _, count := range counts {
		sample.add(count)
	}
	return sample.interval()
}

// shareOf is the share of some games. With no games it is 0.5, from 0 to 1.
func shareOf(part float64, games int) Interval {
	if games <= 0 {
		return Interval{Value: 0.5, Low: 0, High: 1}
	}
	low, high := confidence.Share(part, float64(games))
	return Interval{Value: part / float64(games), Low: low, High: high}
}

// tally sums up a number from each game.
type tally struct{ games, sum, squares float64 }

func (t *tally) add(count int) {
	t.games++
	t.sum += float64(count)
	t.squares += float64(count) * float64(count)
}

func (t *tally) mean() float64 { return t.sum / max(1, t.games) }

// deviation is the standard deviation of the sample.
func (t *tally) deviation() float64 {
	return math.Sqrt(max(0, t.squares-t.sum*t.mean()) / max(1, t.games-1))
}

func (t *tally) interval() Interval {
	margin := math.MaxFloat64 // JSON has no infinity
	if t.games >= 2 {
		margin = confidence.StudentT(t.games-1) * t.deviation() / math.Sqrt(t.games)
	}
	return Interval{Value: t.mean(), Low: t.mean() - margin, High: t.mean() + margin}
}
