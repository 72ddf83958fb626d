package puzzle_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/puzzle"
)

// fuse is a context that ends once it has been asked so many times.
type fuse struct {
	context.Context //nolint:containedctx // it is one
	left            int
}

func (f *fuse) Err() error {
	f.left--
	if f.left < 0 {
		return context.Canceled
	}
	return nil
}

// Wherever the context ends, a call gives its error and no half-made answer.
func TestEndOfContextAtAnyPoint(t *testing.T) {
	p, _ := generated(t, variant(7, 7, 4, 3, 2, 2, 1, 1), puzzle.Config{Level: puzzle.Hard}, 1)
	stuck := puzzle.Marks{}
	next := func() puzzle.Step { return sb.Must(puzzle.Next(t.Context(), p, stuck)) }
	for step := next(); step.Reason.Level() < puzzle.Hard; step = next() {
		apply(step, stuck)
	}
	for name, call := range map[string]func(context.Context) error{
		"Count": func(ctx context.Context) error { _, err := puzzle.Count(ctx, p, 0); return err },
		"Grade": func(ctx context.Context) error { _, err := puzzle.Grade(ctx, p); return err },
		"Next":  func(ctx context.Context) error { _, err := puzzle.Next(ctx, p, stuck); return err },
		"Generate": func(ctx context.Context) error {
			_, _, err := puzzle.Generate(ctx, p.Variant, puzzle.Config{Level: puzzle.Hard}, testutil.Rand(1))
			return err
		},
	} {
		for asks, ended := 0, true; ended; asks += 1 + asks/8 {
			ctx := &fuse{t.Context(), asks}
			err := call(ctx)
			ended = ctx.left < 0
			if ended != errors.Is(err, context.Canceled) || asks == 0 && !ended {
				t.Fatalf("%s with a context good for %d asks: %v", name, asks, err)
			}
		}
	}
}

func TestEndlessSearchEndsWithItsContext(t *testing.T) {
	p := hiddenPuzzle(sb.Classic())
	if n, err := puzzle.Count(&fuse{t.Context(), 1000}, p, 0); n == 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("counted %d with the error %v", n, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var errs []error
	for _, err := range puzzle.Solutions(ctx, p) {
		errs = append(errs, err)
		cancel()
	}
	if len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], context.Canceled) {
		t.Errorf("the sequence gave %v, want a solution and then the context's error", errs)
	}
}

func TestDeadlineThatHasPassedEndsEveryCall(t *testing.T) {
	ctx, p := testutil.PastDeadline(), tinyPuzzle()
	_, _, generateErr := puzzle.Generate(ctx, p.Variant, puzzle.Config{}, testutil.Rand(1))
	for _, err := range []error{
		testutil.ErrorOf(puzzle.Solve(ctx, p)),
		testutil.ErrorOf(puzzle.Count(ctx, p, 0)),
		testutil.ErrorOf(puzzle.Grade(ctx, p)),
		testutil.ErrorOf(puzzle.Next(ctx, p, nil)),
		puzzle.Check(ctx, p, nil),
		generateErr,
	} {
		testutil.Refused(t, err, context.DeadlineExceeded)
	}
}

// noTimer is a context as wasm leaves it: only the clock shows that it has ended.
type noTimer struct {
	context.Context //nolint:containedctx // it is one
	end             time.Time
}

func (c noTimer) Deadline() (time.Time, bool) { return c.end, true }

func TestDeadlineEndsWorkInProgress(t *testing.T) {
	soon := func() context.Context { return noTimer{t.Context(), time.Now().Add(20 * time.Millisecond)} }
	_, err := puzzle.Count(soon(), hiddenPuzzle(sb.Classic()), 0)
	testutil.Refused(t, err, context.DeadlineExceeded)
	large := variant(40, 40, slices.Repeat([]int{5, 4, 3, 2, 1}, 15)...)
	for _, level := range levels {
		_, _, err = puzzle.Generate(soon(), large, puzzle.Config{Level: level}, testutil.Rand(1))
		testutil.Refused(t, err, context.DeadlineExceeded)
	}
}
