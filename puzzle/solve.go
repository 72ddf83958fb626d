package puzzle

import (
	"context"
	"iter"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// Solve returns a solution, or [ErrNoSolution]. If there are several, it always returns the same
// one. Use [Count] to find out whether there are more.
func Solve(ctx context.Context, p Puzzle) (*seabattle.Board, error) {
	for b, err := range Solutions(ctx, p) {
		return b, err
	}
	return nil, ErrNoSolution
}

// Solutions yields each solution once, in the same order every time. An error
// comes with a nil board, and ends the sequence.
func Solutions(ctx context.Context, p Puzzle) iter.Seq2[*seabattle.Board, error] {
	return func(yield func(*seabattle.Board, error) bool) {
		problem, err := prepare(ctx, p)
		if err == nil {
			err = solitaire.Search(ctx, problem, func(ships []solitaire.Ship) bool {
				b, err := boardOf(p.Variant, ships)
				return yield(b, err) && err == nil
			})
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// Count counts the solutions, and stops when it reaches limit. A limit of 0 means no limit. If the
// context is cancelled first, Count returns the count so far and the context's error.
func Count(ctx context.Context, p Puzzle, limit int) (int, error) {
	problem, err := prepare(ctx, p)
	if err != nil {
		return 0, err
	}
	if limit < 0 {
		return 0, refuse(seabattle.ErrArgument, "", "the limit is %d: use 0 for no limit", limit)
	}
	count := 0
	err = solitaire.Search(ctx, problem, func([]solitaire.Ship) bool {
		count++
		return count != limit
	})
	return count, err
}

func prepare(ctx context.Context, p Puzzle) (solitaire.Problem, error) {
	if err := usable(ctx); err != nil {
		return solitaire.Problem{}, err
	}
	return p.problem()
}

func usable(ctx context.Context) error {
	if ctx == nil {
		return refuse(seabattle.ErrArgument, "", "the context is nil")
	}
	return nil
}

func boardOf(v *seabattle.Variant, ships []solitaire.Ship) (*seabattle.Board, error) {
	b := seabattle.NewBoard(v)
	for _, ship := range ships {
		if err := b.Place("", coordsOf(ship.Cells())...); err != nil {
			return nil, err
		}
	}
	return b, nil
}
