package odds

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/chance"
	"github.com/seabattle/seabattle/odds/internal/solver"
)

// Layout is one possible placement of the hidden pieces, as they are now. It never changes.
type Layout struct {
	problem *solver.Problem
	spots   []solver.Spot
	chance  float64
}

// Draw returns n random layouts that fit the chart. Each layout is drawn with about
// the chance that the prior gives it, and may be drawn more than once. If rng is
// nil, a secure random seed is used.
func Draw(ctx context.Context, chart *seabattle.Chart, n int, opts *Options, rng *rand.Rand) ([]Layout, error) {
	t, err := newTask(ctx, chart, opts)
	switch {
	case err != nil:
		return nil, err
	case n < 1:
		return nil, errArgument("cannot draw %d layouts", n)
	case n > t.layoutsInMemory():
		return nil, errLimit("%d layouts would pass the memory budget of %d bytes", n, t.budget.Memory)
	}
	found, err := t.problem.Draw(ctx, n, t.budget, chance.OrSecure(rng))
	if err != nil {
		return nil, err
	}
	return t.layouts(found, slices.Repeat([]float64{1 / float64(n)}, n)), nil
}

// List returns every layout that fits the chart, for exact play at the end of a
// game. It quickly returns [seabattle.ErrLimit] if the number of layouts is greater
// than most. It also returns that error if the search needs more steps than
// Options.Work, which is a billion by default.
func List(ctx context.Context, chart *seabattle.Chart, most int, opts *Options) ([]Layout, error) {
	const defaultWork = 1e9
	t, err := newTask(ctx, chart, opts)
	switch {
	case err != nil:
		return nil, err
	case most < 1:
		return nil, errArgument("cannot list at most %d layouts", most)
	}
	t.budget.Work = cmp.Or(t.budget.Work, defaultWork)
	found, err := t.problem.List(ctx, min(most, t.layoutsInMemory()), t.budget)
	if err != nil {
		return nil, err
	}
	return t.layouts(found, t.problem.Shares(found)), nil
}

// layoutsInMemory is how many layouts fit the memory budget.
func (t task) layoutsInMemory() int {
	bytes := 96 + 8*len(t.problem.Habits)
	for _, class := range t.problem.Classes {
		bytes += class.Count * (48 + 2*class.Size)
	}
	return int(min(t.budget.Memory/int64(bytes), math.MaxInt32))
}

func (t task) layouts(found [][]solver.Spot, chances []float64) []Layout {
	all := make([]Layout, len(found))
	for i, spots := range found {
		slices.SortFunc(spots, func(a, b solver.Spot) int {
			return cmp.Or(a.Class-b.Class, slices.Compare(a.Cells, b.Cells))
		})
		all[i] = Layout{t.problem, spots, chances[i]}
	}
	return all
}

// Chance returns the layout's share among the layouts that were returned with it.
// After [List], it is the chance that this is the true layout. After [Draw] of n
// layouts, it is 1/n.
func (l Layout) Chance() float64 { return l.chance }

// Pieces lists the pieces as [seabattle.View.Pieces] would list them for their
// owner. So a moving ship does not include the decks that it has lost.
func (l Layout) Pieces() []seabattle.Piece {
	var pieces []seabattle.Piece
	for _, spot := range l.spots {
		pieces = append(pieces, l.problem.Piece(spot))
	}
	return pieces
}

// Board returns the layout as a board, for [seabattle.Suppose].
//
// A moving ship that has been hit has all its decks on the board, at a place where
// it could have started. The board also holds flights that fit the chart and lead
// to the layout. If the ship must still make a flight, it reaches its place in the
// layout with that flight. If Board finds no such flights, it returns
// [seabattle.ErrGaveUp]. That is rare for a layout from [Draw].
func (l Layout) Board() (*seabattle.Board, error) {
	if l.problem == nil {
		return nil, errArgument("the layout is zero: get one from Draw or List")
	}
	history, err := l.problem.History(l.spots)
	if err != nil {
		return nil, err
	}
	board := seabattle.NewBoard(l.problem.Variant)
	for _, spot := range history.Start {
		piece := l.problem.Piece(spot)
		if err := board.Place(piece.Class, piece.Cells...); err != nil {
			return nil, err
		}
	}
	board.SupposeFlights(history.Flights...)
	return board, nil
}

// MarshalJSON writes the pieces.
func (l Layout) MarshalJSON() ([]byte, error) { return json.Marshal(l.Pieces()) }

// Equal reports whether two layouts have the same pieces.
func (l Layout) Equal(other Layout) bool {
	return slices.EqualFunc(l.Pieces(), other.Pieces(), func(a, b seabattle.Piece) bool {
		return a.Class == b.Class && slices.Equal(a.Cells, b.Cells)
	})
}
