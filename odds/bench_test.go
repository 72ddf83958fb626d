package odds_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

func BenchmarkCount(b *testing.B) {
	onEmptyCharts(b, []string{"classic", "milton-bradley"}, func(c *seabattle.Chart) error {
		_, err := odds.Count(b.Context(), c, nil)
		return err
	})
}

func BenchmarkExact(b *testing.B) {
	onEmptyCharts(b, []string{"classic", "milton-bradley"}, func(c *seabattle.Chart) error {
		_, err := odds.Exact(b.Context(), c, nil)
		return err
	})
}

// BenchmarkExactAfterShots has charts with no symmetry.
func BenchmarkExactAfterShots(b *testing.B) {
	for _, shots := range []int{3, 10, 30} {
		b.Run(fmt.Sprint(shots), func(b *testing.B) {
			chart := afterRandomShots(seabattle.Rules{}, shots)
			b.ReportAllocs()
			for b.Loop() {
				seabattle.Must(odds.Exact(b.Context(), chart, nil))
			}
		})
	}
}

func BenchmarkEstimate(b *testing.B) {
	presets := []string{"classic", "milton-bradley", "minefield", "flying-dutchman"}
	onEmptyCharts(b, presets, func(c *seabattle.Chart) error {
		_, err := odds.Estimate(b.Context(), c, nil, testutil.Rand(1))
		return err
	})
}

// BenchmarkEstimateForABot is a call with a kept prior and a budget of work, after
// a fifth of a random game.
func BenchmarkEstimateForABot(b *testing.B) {
	for _, name := range []string{"classic", "blind-salvo", "near-miss", "arsenal", "planes"} {
		b.Run(name, func(b *testing.B) {
			v, rng := seabattle.MustPreset(name), testutil.Rand(1)
			game := randomGame(v, math.MaxInt, rng)
			chart := seabattle.Must(game.At(game.MoveCount() / 5)).View(seabattle.First).Chart()
			opts := &odds.Options{Prior: seabattle.Must(odds.NewPrior(b.Context(), v)), Work: 1e6}
			b.ReportAllocs()
			for b.Loop() {
				seabattle.Must(odds.Estimate(b.Context(), chart, opts, rng))
			}
		})
	}
}

func onEmptyCharts(b *testing.B, presets []string, work func(*seabattle.Chart) error) {
	for _, name := range presets {
		b.Run(name, func(b *testing.B) {
			chart := seabattle.NewChart(seabattle.MustPreset(name))
			b.ReportAllocs()
			for b.Loop() {
				if err := work(chart); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkEstimateCrowded(b *testing.B) {
	for _, c := range crowdedCharts {
		b.Run(fmt.Sprint(c.name, " after ", c.shots), func(b *testing.B) {
			chart := afterRandomShots(c.rules, c.shots)
			b.ReportAllocs()
			other := seabattle.Must(odds.Estimate(b.Context(), chart, nil, testutil.Rand(2)))
			var heat odds.Heat
			for b.Loop() {
				heat = seabattle.Must(odds.Estimate(b.Context(), chart, nil, testutil.Rand(1)))
			}
			cells, squares := allCells(chart.Variant()), 0.0
			for _, at := range cells {
				gap := heat.At(at) - other.At(at)
				squares += gap * gap / 2 // each of the two has its own error
			}
			b.ReportMetric(math.Sqrt(squares/float64(len(cells))), "rms-error")
			b.ReportMetric(widestGap(chart.Variant(), heat.At, other.At), "widest-gap")
		})
	}
}
