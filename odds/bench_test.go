package odds_test

import (
	"fmt"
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

func BenchmarkEstimate(b *testing.B) {
	onEmptyCharts(b, []string{"classic", "milton-bradley", "minefield", "flying-dutchman"}, func(c *seabattle.Chart) error {
		_, err := odds.Estimate(b.Context(), c, nil, testutil.Rand(1))
		return err
	})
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
			for b.Loop() {
				seabattle.Must(odds.Estimate(b.Context(), chart, nil, testutil.Rand(1)))
			}
		})
	}
}
