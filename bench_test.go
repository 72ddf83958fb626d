package seabattle_test

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func square(side int) *sb.Variant {
	return sb.Must(sb.NewVariant(sb.Rules{Name: sb.Latin.Column(side - 1), Width: side, Height: side}))
}

// BenchmarkShot gives the cost of whole games, NewGame and all other moves
// included, for each shot.
func BenchmarkShot(b *testing.B) {
	big := sb.Classic().Rules()
	big.Name = "32x32"
	big.Width, big.Height = 32, 32
	for _, v := range append(append(sb.Presets(), sb.HousePresets()...), sb.Must(sb.NewVariant(big))) {
		b.Run(v.Name(), func(b *testing.B) {
			scripts := make([]script, 16)
			for i := range scripts {
				scripts[i] = newScript(v, uint64(i))
			}
			shots := 0
			for i := 0; b.Loop(); i++ {
				s := &scripts[i%len(scripts)]
				s.finished()
				shots += s.shots
			}
			b.ReportMetric(float64(b.Elapsed())/float64(shots), "ns/shot")
		})
	}
}

func BenchmarkGameOf185Shots(b *testing.B) {
	s := classicScript()
	b.ReportAllocs()
	for b.Loop() {
		s.finished()
	}
}

func BenchmarkView(b *testing.B) {
	s := classicScript()
	for name, moves := range map[string]int{"start": 0, "end": len(s.moves)} {
		b.Run(name, func(b *testing.B) {
			g := s.play(moves)
			for b.Loop() {
				g.View(sb.First)
			}
		})
	}
}

func BenchmarkClone(b *testing.B) {
	g := classicScript().play(150)
	for b.Loop() {
		g.Clone()
	}
}

func BenchmarkRandomBoard(b *testing.B) {
	for _, v := range sb.Presets() {
		b.Run(v.Name(), func(b *testing.B) {
			rng := testutil.Rand(1)
			for b.Loop() {
				sb.Must(sb.RandomBoard(v, rng))
			}
		})
	}
}

func BenchmarkCrowdedBoard(b *testing.B) {
	for name, v := range map[string]*sb.Variant{"6x6": square(6), "7x7": square(7)} {
		b.Run(name, func(b *testing.B) {
			rng := testutil.Rand(1)
			for b.Loop() {
				_, _ = sb.RandomBoard(v, rng) // 6×6 has no room
			}
		})
	}
}

func BenchmarkFinishedGameMemory(b *testing.B) {
	s := classicScript()
	var before, after runtime.MemStats
	games := make([]*sb.Game, 1000)
	for b.Loop() {
		clear(games)
		runtime.GC()
		runtime.ReadMemStats(&before)
		for i := range games {
			games[i] = s.finished()
		}
		runtime.GC()
		runtime.ReadMemStats(&after)
	}
	b.ReportMetric(float64(after.HeapAlloc-before.HeapAlloc)/float64(len(games)), "B/game")
}

func BenchmarkLoad(b *testing.B) {
	scripts := map[string]script{
		"classic": classicScript(),
		"32x32":   newScript(square(32), 1),
		"64x64":   newScript(square(64), 1),
	}
	for name, s := range scripts {
		b.Run(name, func(b *testing.B) {
			data := saved(s.finished())
			b.ReportAllocs()
			for b.Loop() {
				sb.Must(sb.Load(bytes.NewReader(data)))
			}
			b.ReportMetric(float64(len(data)), "B/save")
			b.ReportMetric(float64(len(s.moves)), "moves")
		})
	}
}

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
		return len(saved(g)), func() { testutil.Refused(b, g.Save(io.Discard), nil) }
	})
}

func BenchmarkGrowthOfLoad(b *testing.B) {
	benchmarkGrowth(b, func(s script) (int, func()) {
		data := saved(s.finished())
		return len(data), func() { sb.Must(sb.Load(bytes.NewReader(data))) }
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
			testutil.Refused(b, err, nil)
		}
		data := savedSide(sides[sb.First])
		return len(data), func() { sb.Must(sb.LoadSide(bytes.NewReader(data))) }
	})
}

// BenchmarkLearnerStep is a learner's loop: look at the marks, fire at a random
// cell that is still unknown, and at the end start again on another board.
func BenchmarkLearnerStep(b *testing.B) {
	for _, v := range []*sb.Variant{sb.Classic(), sb.MustPreset("milton-bradley")} {
		rng := testutil.Rand(1)
		draw := func() *sb.Board { return sb.Must(sb.RandomBoard(v, rng)) }
		drawn := make([]*sb.Board, 1000)
		for i := range drawn {
			drawn[i] = draw()
		}
		pick := func() *sb.Board { return drawn[rng.IntN(len(drawn))] }
		b.Run(v.Name()+"/boards-at-hand", func(b *testing.B) { learn(b, pick) })
		b.Run(v.Name()+"/new-boards", func(b *testing.B) { learn(b, draw) })
	}
}

func learn(b *testing.B, nextBoard func() *sb.Board) {
	target, marks := sb.Must(sb.NewTarget(nextBoard())), []sb.Mark(nil)
	order, next := testutil.Rand(2).Perm(100), 0
	for b.Loop() {
		for marks = target.AppendMarks(marks[:0]); marks[order[next]] != sb.Unknown; {
			next++
		}
		if _, err := target.Fire(sb.Coord{Col: order[next] % 10, Row: order[next] / 10}); err != nil {
			b.Fatal(err)
		}
		if target.ShipsLeft() == 0 {
			next = 0
			testutil.Refused(b, target.Reset(nextBoard()), nil)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds()/1e6, "million-steps/s")
}

func BenchmarkAppend(b *testing.B) {
	g := classicScript().play(90)
	p := g.Turn().Player
	marks := make([]sb.Mark, 0, 100)
	allowed := make([]sb.Coord, 0, 100)
	b.Run("marks", func(b *testing.B) {
		for b.Loop() {
			g.AppendMarks(marks, p)
		}
	})
	b.Run("allowed", func(b *testing.B) {
		for b.Loop() {
			g.AppendAllowed(allowed, p)
		}
	})
}

func BenchmarkUndo(b *testing.B) {
	g := classicScript().play(90)
	for b.Loop() {
		testutil.Refused(b, g.Clone().Undo(), nil)
	}
}
