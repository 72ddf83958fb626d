package seabattle_test

import (
	"bytes"
	"runtime"
	"testing"

	sb "github.com/seabattle/seabattle"
)

// script is two boards and the moves of a whole random game on them.
type script struct {
	first, second *sb.Board
	moves         []sb.Move
	shots         int
}

func newScript(v *sb.Variant, seed uint64) script {
	rng := seededRand(seed)
	s := script{first: must(sb.RandomBoard(v, rng)), second: must(sb.RandomBoard(v, rng))}
	for g := s.play(0); g.Turn().Player != sb.Nobody; {
		m := must(g.View(g.Turn().Player).RandomMove(rng))
		must(g.Play(m))
		if s.moves = append(s.moves, m); m.Action == sb.Shoot {
			s.shots += len(m.Cells)
		}
	}
	return s
}

func (s script) play(moves int) *sb.Game {
	g := must(sb.NewGame(s.first, s.second))
	for _, m := range s.moves[:moves] {
		if _, err := g.Play(m); err != nil {
			panic(err)
		}
	}
	return g
}

func (s script) finished() *sb.Game { return s.play(len(s.moves)) }

// classicScript is a classic game of 185 shots, the average for random play.
func classicScript() script {
	for seed := uint64(0); ; seed++ {
		if s := newScript(sb.Classic(), seed); s.shots == 185 {
			return s
		}
	}
}

func square(side int) *sb.Variant {
	return must(sb.NewVariant(sb.Rules{Name: sb.Latin.Column(side - 1), Width: side, Height: side}))
}

// BenchmarkShot gives the cost of whole games, NewGame and all other moves
// included, for each shot.
func BenchmarkShot(b *testing.B) {
	big := sb.Classic().Rules()
	big.Name, big.Width, big.Height = "32x32", 32, 32
	for _, v := range append(sb.Presets(), must(sb.NewVariant(big))) {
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
			rng := seededRand(1)
			for b.Loop() {
				must(sb.RandomBoard(v, rng))
			}
		})
	}
}

func BenchmarkCrowdedBoard(b *testing.B) {
	for name, v := range map[string]*sb.Variant{"6x6": square(6), "7x7": square(7)} {
		b.Run(name, func(b *testing.B) {
			rng := seededRand(1)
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
	for name, s := range map[string]script{"classic": classicScript(), "32x32": newScript(square(32), 1), "64x64": newScript(square(64), 1)} {
		b.Run(name, func(b *testing.B) {
			data := saved(s.finished())
			b.ReportAllocs()
			for b.Loop() {
				must(sb.Load(bytes.NewReader(data)))
			}
			b.ReportMetric(float64(len(data)), "B/save")
			b.ReportMetric(float64(len(s.moves)), "moves")
		})
	}
}
