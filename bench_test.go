package seabattle_test

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"slices"
	"testing"
	"time"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// script is two boards and the moves of a whole random game on them.
type script struct {
	first, second *sb.Board
	moves         []sb.Move
	shots         int
}

func newScript(v *sb.Variant, seed uint64) script {
	rng := testutil.Rand(seed)
	s := script{first: sb.Must(sb.RandomBoard(v, rng)), second: sb.Must(sb.RandomBoard(v.For(sb.Second), rng))}
	for g := s.play(0); g.Turn().Player != sb.Nobody; {
		m := sb.Must(g.View(g.Turn().Player).RandomMove(rng))
		sb.Must(g.Play(m))
		if s.moves = append(s.moves, m); m.Action == sb.Shoot {
			s.shots += len(m.Cells)
		}
	}
	return s
}

func (s script) play(moves int) *sb.Game {
	return s.playOn(sb.Must(sb.NewGame(s.first, s.second)), moves)
}

func (s script) playOn(g *sb.Game, moves int) *sb.Game {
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
	return sb.Must(sb.NewVariant(sb.Rules{Name: sb.Latin.Column(side - 1), Width: side, Height: side}))
}

// BenchmarkShot gives the cost of whole games, NewGame and all other moves
// included, for each shot.
func BenchmarkShot(b *testing.B) {
	big := sb.Classic().Rules()
	big.Name, big.Width, big.Height = "32x32", 32, 32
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
	for name, s := range map[string]script{"classic": classicScript(), "32x32": newScript(square(32), 1), "64x64": newScript(square(64), 1)} {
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

// bareReferee is the yardstick: two 10×10 arrays, no history and no views.
type bareReferee struct {
	cells [2][10][10]int8 // 0 for water, a ship's number, or -1 once fired at
	decks [2][6]int8      // left, by ship
	ships [2]int8
	turn  int
}

func newBareReferee(fleets *[2][]sb.Piece) *bareReferee {
	r := new(bareReferee)
	for side, pieces := range fleets {
		for i, p := range pieces {
			for _, c := range p.Cells {
				r.cells[side][c.Row][c.Col] = int8(i + 1)
			}
			r.decks[side][i+1] = int8(len(p.Cells))
		}
		r.ships[side] = int8(len(pieces))
	}
	return r
}

// fire is a call, as a library's would be.
//
//go:noinline
func (r *bareReferee) fire(p sb.Player, at sb.Coord) (result sb.Result, legal bool) {
	enemy := r.turn ^ 1
	if int(p) != r.turn+1 || r.ships[r.turn] == 0 || uint(at.Col) >= 10 || uint(at.Row) >= 10 || r.cells[enemy][at.Row][at.Col] < 0 {
		return 0, false
	}
	ship := r.cells[enemy][at.Row][at.Col]
	if r.cells[enemy][at.Row][at.Col], r.turn = -1, enemy; ship == 0 {
		return sb.Miss, true
	}
	if r.decks[enemy][ship]--; r.decks[enemy][ship] > 0 {
		return sb.Hit, true
	}
	r.ships[enemy]--
	return sb.Sunk, true
}

// BenchmarkYardstick gives each kind of work in units of a bare referee's game.
// The two take turns in short bursts, and each is timed by its median burst, so
// that the noise of a shared machine cancels out.
func BenchmarkYardstick(b *testing.B) {
	s := newScript(sb.MustPreset("milton-bradley"), 0)
	for seed := uint64(1); s.shots != 190; seed++ {
		s = newScript(sb.MustPreset("milton-bradley"), seed)
	}
	fleets := [2][]sb.Piece{s.first.Pieces(), s.second.Pieces()}
	bare := func() {
		r := newBareReferee(&fleets)
		for i := range s.moves {
			if _, legal := r.fire(s.moves[i].Player, s.moves[i].Cells[0]); !legal {
				b.Fatal("the bare referee refuses a move")
			}
		}
	}
	fire := func(g *sb.Game) {
		for i := range s.moves {
			if _, err := g.Fire(s.moves[i].Player, s.moves[i].Cells[0]); err != nil {
				b.Fatal(err)
			}
		}
	}
	middle, reused, rng := s.play(len(s.moves)/2), s.play(0), testutil.Rand(1)
	for _, work := range []struct {
		name string
		do   func()
	}{
		{"game", func() { fire(sb.Must(sb.NewGame(s.first, s.second))) }},
		{"game-by-Play", func() { s.finished() }},
		{"game-by-Reset", func() { testutil.Refused(b, reused.Reset(s.first, s.second), nil); fire(reused) }},
		{"view", func() { w := middle.View(sb.First); w.Grid(sb.First); w.Grid(sb.Second) }},
		{"board", func() { sb.Must(sb.RandomBoard(sb.Classic(), rng)) }},
	} {
		b.Run(work.name, func(b *testing.B) {
			var units, times []float64
			for b.Loop() {
				unit, took := timeBurst(bare), timeBurst(work.do)
				units, times = append(units, unit), append(times, took)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(units), "ns/unit")
			b.ReportMetric(median(times), "ns/work")
			b.ReportMetric(median(times)/median(units), "units")
		})
	}
}

// timeBurst is the mean time of a run of calls, in nanoseconds.
func timeBurst(work func()) float64 {
	const calls = 200
	start := time.Now()
	for range calls {
		work()
	}
	return float64(time.Since(start)) / calls
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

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
		b.Run(v.Name()+"/boards-at-hand", func(b *testing.B) { learn(b, func() *sb.Board { return drawn[rng.IntN(len(drawn))] }) })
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
	p, marks, allowed := g.Turn().Player, make([]sb.Mark, 0, 100), make([]sb.Coord, 0, 100)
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
