package seabattle_test

import (
	"math"
	"testing"
	"time"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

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
	if int(p) != r.turn+1 || r.ships[r.turn] == 0 {
		return 0, false
	}
	if uint(at.Col) >= 10 || uint(at.Row) >= 10 || r.cells[enemy][at.Row][at.Col] < 0 {
		return 0, false
	}
	ship := r.cells[enemy][at.Row][at.Col]
	r.cells[enemy][at.Row][at.Col] = -1
	r.turn = enemy
	if ship == 0 {
		return sb.Miss, true
	}
	r.decks[enemy][ship]--
	if r.decks[enemy][ship] > 0 {
		return sb.Hit, true
	}
	r.ships[enemy]--
	return sb.Sunk, true
}

// BenchmarkYardstick gives each kind of work in units of a bare referee's game.
// The two take turns in short bursts, and each is timed by its best burst, so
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
	middle := s.play(len(s.moves) / 2)
	reused := s.play(0)
	rng := testutil.Rand(1)
	for _, work := range []struct {
		name string
		do   func()
	}{
		{"game", func() { fire(sb.Must(sb.NewGame(s.first, s.second))) }},
		{"game-by-Play", func() { s.finished() }},
		{"game-by-Reset", func() {
			testutil.Refused(b, reused.Reset(s.first, s.second), nil)
			fire(reused)
		}},
		{"view", func() {
			view := middle.View(sb.First)
			view.Grid(sb.First)
			view.Grid(sb.Second)
		}},
		{"board", func() { sb.Must(sb.RandomBoard(sb.Classic(), rng)) }},
	} {
		b.Run(work.name, func(b *testing.B) {
			unit, took := bestBursts(b, bare, work.do)
			b.ReportMetric(unit, "ns/unit")
			b.ReportMetric(took, "ns/work")
			b.ReportMetric(took/unit, "units")
		})
	}
}

// BenchmarkShotAgainstClassic gives the cost of a shot, with its share of the whole
// game, as a multiple of a classic one.
func BenchmarkShotAgainstClassic(b *testing.B) {
	classic := classicScript()
	for _, name := range []string{"salvo", "planes", "arsenal", "near-miss", "blind-salvo"} {
		b.Run(name, func(b *testing.B) {
			s := newScript(sb.MustPreset(name), 1)
			classicGame, game := bestBursts(b, func() { classic.finished() }, func() { s.finished() })
			classicShot, shot := classicGame/float64(classic.shots), game/float64(s.shots)
			b.ReportMetric(shot, "ns/shot")
			b.ReportMetric(shot/classicShot, "classic-shots")
			b.ReportMetric(testing.AllocsPerRun(1, func() { s.finished() }), "allocs/game")
		})
	}
}

// bestBursts times two kinds of work in turns, and returns the best time of each.
func bestBursts(b *testing.B, first, second func()) (firstTime, secondTime float64) {
	firstTime, secondTime = math.Inf(1), math.Inf(1)
	for b.Loop() {
		firstTime = min(firstTime, timeBurst(first))
		secondTime = min(secondTime, timeBurst(second))
	}
	b.ReportMetric(0, "ns/op")
	return firstTime, secondTime
}

// timeBurst is the mean time of a run of calls, in nanoseconds.
func timeBurst(work func()) float64 {
	const calls = 50
	start := time.Now()
	for range calls {
		work()
	}
	return float64(time.Since(start)) / calls
}
