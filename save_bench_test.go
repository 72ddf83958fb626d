package seabattle_test

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"testing"

	sb "github.com/seabattle/seabattle"
)

// crowdedScript is a whole game on a square board with about a classic fleet
// for every hundred cells.
func crowdedScript(side int) script {
	rules := sb.Rules{Width: side, Height: side, Fleet: sb.Classic().Fleet()}
	for i := range rules.Fleet {
		rules.Fleet[i].Count *= side * side / 100
	}
	return newScript(variant(rules), 1)
}

// benchmarkGrowth gives the cost of a move on ever larger boards. Where growth
// is linear, it stays level.
func benchmarkGrowth(b *testing.B, prepare func(script) (size int, work func())) {
	for _, side := range []int{10, 16, 32, 64} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			s := crowdedScript(side)
			size, work := prepare(s)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for b.Loop() {
				work()
			}
			runtime.ReadMemStats(&after)
			moves := float64(b.N * len(s.moves))
			b.ReportMetric(float64(b.Elapsed())/moves, "ns/move")
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/moves, "B/move")
			b.ReportMetric(float64(size), "B/save")
		})
	}
}

func BenchmarkGrowthOfSave(b *testing.B) {
	benchmarkGrowth(b, func(s script) (int, func()) {
		g := s.finished()
		return len(saved(g)), func() { refused(b, g.Save(io.Discard), nil) }
	})
}

func BenchmarkGrowthOfLoad(b *testing.B) {
	benchmarkGrowth(b, func(s script) (int, func()) {
		data := saved(s.finished())
		return len(data), func() { must(sb.Load(bytes.NewReader(data))) }
	})
}

func BenchmarkGrowthOfLoadSide(b *testing.B) {
	benchmarkGrowth(b, func(s script) (int, func()) {
		sides := newSidePair(s.first, s.second).sides
		for _, m := range s.moves {
			queue, _, err := sides[m.Player].Play(m)
			for err == nil && len(queue) > 0 {
				queue, _, err = sides[queue[0].From.Opponent()].Receive(queue[0])
			}
			refused(b, err, nil)
		}
		data := savedSide(sides[sb.First])
		return len(data), func() { must(sb.LoadSide(bytes.NewReader(data))) }
	})
}
