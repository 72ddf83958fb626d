package render_test

import (
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

func benchmarkView(b *testing.B, draw func(seabattle.View, *render.Options) string, o *render.Options) {
	view := randomGame(seabattle.Classic(), 1, 100).View(seabattle.First)
	b.ReportAllocs()
	for b.Loop() {
		draw(view, o)
	}
}

func BenchmarkViewText(b *testing.B) { benchmarkView(b, render.ViewText, nil) }

func BenchmarkViewSVG(b *testing.B) { benchmarkView(b, render.ViewSVG, nil) }

func BenchmarkViewSVGWithHeatAndLegend(b *testing.B) {
	heat := func(at seabattle.Coord) float64 { return float64(1+at.Col+at.Row) / 50 }
	benchmarkView(b, render.ViewSVG, &render.Options{Heat: heat, Legend: true})
}

// The largest preset, late in a game.
func BenchmarkViewSVG20x20(b *testing.B) {
	view := randomGame(seabattle.Must(seabattle.FlyingDutchman(8)), 1, 400).View(seabattle.First)
	b.ReportAllocs()
	for b.Loop() {
		render.ViewSVG(view, nil)
	}
}

func benchmarkImage(b *testing.B, o *render.Options) {
	view := randomGame(seabattle.Classic(), 1, 100).View(seabattle.First)
	b.ReportAllocs()
	for b.Loop() {
		render.ViewImage(view, o)
	}
}

func BenchmarkViewImage(b *testing.B) { benchmarkImage(b, nil) }

func BenchmarkViewImageWithHeatAndLegend(b *testing.B) {
	heat := func(at seabattle.Coord) float64 { return float64(1+at.Col+at.Row) / 50 }
	benchmarkImage(b, &render.Options{Heat: heat, Legend: true})
}
