package paper

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/fairplay"
	"github.com/seabattle/seabattle/internal/deadline"
	"github.com/seabattle/seabattle/odds"
)

// Verify looks for a contradiction that no single answer shows, such as misses
// that leave the battleship no room. It returns nil unless it can prove that no
// fleet fits the human's answers in the whole moves so far.
//
// Otherwise the error is ErrContradiction. Its Cells are misses that cannot all be
// true beside the other answers, or the hits if those alone fit no fleet. Each miss
// that can be left out takes one search. If the context ends, the list is still
// true, but longer; if it ends before the first proof, the error is the context's.
func (g *Game) Verify(ctx context.Context) error {
	if err := g.usable(); err != nil {
		return err
	}
	if ctx == nil {
		return refuse(seabattle.ErrArgument, "the context is nil")
	}
	chart := g.side.View().Chart()
	v, events := chart.Variant(), slices.Collect(chart.Events())
	if !noFleetFits(ctx, v, events) {
		return deadline.Err(ctx)
	}
	// Only a miss can be left out safely: without a hit, a later "sunk" would not fit.
	for i := len(events) - 1; i >= 0 && deadline.Err(ctx) == nil; i-- {
		if events[i].Shot.Result != seabattle.Miss {
			continue
		}
		if rest := slices.Concat(events[:i], events[i+1:]); noFleetFits(ctx, v, rest) {
			events = rest
		}
	}
	var misses, others []seabattle.Coord
	for _, e := range events {
		if e.Shot.Result == seabattle.Miss {
			misses = append(misses, e.Shot.At)
		} else if e.Kind == seabattle.Fired {
			others = append(others, e.Shot.At)
		}
	}
	if misses == nil {
		misses = others
	}
	slices.SortFunc(misses, seabattle.Coord.Compare)
	err := refuse(seabattle.ErrContradiction, "no fleet fits the answers: see %s", v.Scheme().FormatCoords(misses...))
	err.Cells = misses
	return err
}

// noFleetFits is false where the search gives up.
func noFleetFits(ctx context.Context, v *seabattle.Variant, events []seabattle.Event) bool {
	chart := seabattle.NewChart(v)
	for _, e := range events {
		if err := chart.NoteEvent(e); err != nil {
			return errors.Is(err, seabattle.ErrContradiction)
		}
	}
	// Which layout is found does not matter, so any seed will do.
	_, err := odds.Draw(ctx, chart, 1, nil, rand.New(rand.NewPCG(0, 0)))
	return errors.Is(err, seabattle.ErrContradiction)
}

// Falsehoods lists everything false that the human has said, given the board that
// they show. Call it at the end, or when the answers have stopped making sense.
// Flights is for a ship of theirs that moves: see [fairplay.Falsehoods].
func (g *Game) Falsehoods(board *seabattle.Board, flights ...[]seabattle.Coord) ([]fairplay.Falsehood, error) {
	if err := g.usable(); err != nil {
		return nil, err
	}
	if board != nil && !sameFleetAndRules(board.Variant(), g.Variant().For(g.Human())) {
		return nil, refuse(seabattle.ErrRules, "the board follows other rules than the human's in %q", g.Variant())
	}
	// The sinkings by withheld shots are not due until their move is whole.
	events := slices.DeleteFunc(slices.Collect(g.Events()), func(e seabattle.Event) bool {
		return e.Seq == g.Turn().Seq && e.Shot.Result == seabattle.Withheld
	})
	return fairplay.Falsehoods(board, g.Human(), events, flights...)
}

// sameFleetAndRules lets the human write their board in a scheme of their own.
func sameFleetAndRules(shown, want *seabattle.Variant) bool {
	shown, err := shown.WithScheme(want.Scheme())
	return err == nil && shown.Equal(want)
}
