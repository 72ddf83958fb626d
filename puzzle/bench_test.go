package puzzle_test

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"testing"
	"time"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/puzzle"
)

// spread times each of n cases, and reports the median and the worst. A case's
// time is its best over the rounds, which leaves out what other programs took.
func spread(b *testing.B, n int, run func(i int)) {
	b.Helper()
	b.ReportAllocs()
	times := slices.Repeat([]time.Duration{time.Hour}, n)
	for b.Loop() {
		for i := range times {
			start := time.Now()
			run(i)
			times[i] = min(times[i], time.Since(start))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[n/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[n-1].Seconds()*1000, "worst-ms")
}

func solveAndProve(b *testing.B, p puzzle.Puzzle) {
	b.Helper()
	sb.Must(puzzle.Solve(b.Context(), p))
	if n := sb.Must(puzzle.Count(b.Context(), p, 2)); n != 1 {
		b.Fatalf("%d solutions for\n%v", n, p)
	}
}

func BenchmarkSolvePublished(b *testing.B) {
	all := csplib(b)
	spread(b, len(all), func(i int) { solveAndProve(b, all[i].puzzle) })
}

func BenchmarkCountPublishedWithoutHints(b *testing.B) {
	all := csplib(b)
	spread(b, len(all), func(i int) {
		all[i].puzzle.Hints = nil
		sb.Must(puzzle.Count(b.Context(), all[i].puzzle, 0))
	})
}

// The puzzles are hard ones: none has a hint to spare.
func BenchmarkSolve14x14(b *testing.B) {
	all := make([]puzzle.Puzzle, 200)
	for i := range all {
		all[i], _ = generated(b, largest(), puzzle.Config{Level: puzzle.Hard}, uint64(i))
	}
	spread(b, len(all), func(i int) { solveAndProve(b, all[i]) })
}

// With from none to five hints, a puzzle is mostly found to have a second solution.
func BenchmarkSolve14x14FewHints(b *testing.B) {
	all, rng := make([]puzzle.Puzzle, 1200), testutil.Rand(1)
	for i := range all {
		board := sb.Must(sb.RandomBoard(largest(), rng))
		all[i] = puzzle.FromBoard(board)
		for _, piece := range rng.Perm(20)[:i%6] {
			ship := board.Pieces()[piece].Cells
			at := ship[rng.IntN(len(ship))]
			all[i].Hints[at] = puzzle.Reveal(board)[at]
		}
	}
	spread(b, len(all), func(i int) { sb.Must(puzzle.Count(b.Context(), all[i], 2)) })
}

func BenchmarkGenerate(b *testing.B) {
	for _, level := range levels {
		b.Run(level.String(), func(b *testing.B) {
			spread(b, 200, func(i int) { generated(b, sb.Classic(), puzzle.Config{Level: level}, uint64(i)) })
		})
	}
}

func BenchmarkNext(b *testing.B) {
	p, _ := generated(b, sb.Classic(), puzzle.Config{Level: puzzle.Hard}, 1)
	var grids []puzzle.Marks
	marks := puzzle.Marks{}
	for len(marks)+len(p.Hints) < 100 {
		grids = append(grids, maps.Clone(marks))
		apply(sb.Must(puzzle.Next(b.Context(), p, marks)), marks)
	}
	spread(b, len(grids), func(i int) { sb.Must(puzzle.Next(b.Context(), p, grids[i])) })
}

// On the largest board, it reports how long a call outlives its context, and the most heap held so far.
func BenchmarkCancel(b *testing.B) {
	var sizes []int
	for size := 1; size <= 12; size++ {
		sizes = append(sizes, slices.Repeat([]int{size}, 1+120/(size*size))...)
	}
	v := variant(64, 64, sizes...)
	tallied, hidden := puzzle.FromBoard(sb.Must(sb.RandomBoard(v, testutil.Rand(1)))), hiddenPuzzle(v)
	boats := hiddenPuzzle(variant(64, 64, slices.Repeat([]int{1}, sb.MaxPieces)...))
	for name, call := range map[string]func(context.Context) error{
		"Count":      func(ctx context.Context) error { _, err := puzzle.Count(ctx, tallied, 0); return err },
		"CountBoats": func(ctx context.Context) error { _, err := puzzle.Count(ctx, boats, 0); return err },
		"Next":       func(ctx context.Context) error { _, err := puzzle.Next(ctx, hidden, nil); return err },
		"Generate": func(ctx context.Context) error {
			_, _, err := puzzle.Generate(ctx, v, puzzle.Config{}, testutil.Rand(1))
			return err
		},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			var late time.Duration
			for b.Loop() {
				ctx, cancel := context.WithTimeout(b.Context(), 200*time.Millisecond)
				if call(ctx) == nil {
					b.Fatal("the call ended before its context")
				}
				deadline, _ := ctx.Deadline()
				late = max(late, time.Since(deadline))
				cancel()
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(late.Seconds()*1000, "late-ms")
			b.ReportMetric(float64(memory.HeapSys)/(1<<20), "peak-heap-MiB")
		})
	}
}
