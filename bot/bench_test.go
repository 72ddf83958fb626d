package bot_test

import (
	"slices"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// views are those in which a level moved, in some games against itself.
func views(b *testing.B, v *seabattle.Variant, level bot.Level, games int) (all []seabattle.View) {
	c := computer(level, 1)
	for range games {
		g := newGame(v, 1+len(all))
		for g.Turn().Player != seabattle.Nobody {
			view := g.View(g.Turn().Player)
			all = append(all, view)
			seabattle.Must(g.Play(seabattle.Must(c.Move(b.Context(), view))))
		}
	}
	return all
}

func BenchmarkMove(b *testing.B) {
	for _, level := range []bot.Level{bot.Random, bot.Hunter, bot.Diagonal} {
		b.Run(level.String(), func(b *testing.B) {
			all, c := views(b, seabattle.Classic(), level, 20), computer(level, 2)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				seabattle.Must(c.Move(b.Context(), all[i%len(all)]))
			}
		})
	}
}

// BenchmarkExpert times every move of three games of each preset.
func BenchmarkExpert(b *testing.B) {
	for _, v := range slices.Concat(seabattle.Presets(), seabattle.HousePresets()) {
		b.Run(v.Name(), func(b *testing.B) {
			all := views(b, v, bot.Expert, 3)
			var slowest time.Duration
			for b.Loop() {
				c := computer(bot.Expert, 2)
				for _, view := range all {
					began := time.Now()
					seabattle.Must(c.Move(b.Context(), view))
					slowest = max(slowest, time.Since(began))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*b.Elapsed().Seconds()/float64(b.N*len(all)), "ms/move")
			b.ReportMetric(1000*slowest.Seconds(), "slowest-ms")
		})
	}
}

func BenchmarkPlace(b *testing.B) {
	large := variantOf(seabattle.Rules{
		Name: "64x64", Width: 64, Height: 64, Fleet: seabattle.Fleet{{Size: 4, Count: 60}, {Size: 2, Count: 100}},
	})
	for _, v := range []*seabattle.Variant{seabattle.Classic(), large} {
		b.Run(v.Name(), func(b *testing.B) {
			c := computer(bot.Expert, 1)
			for b.Loop() {
				seabattle.Must(c.Place(b.Context(), v))
			}
		})
	}
}
