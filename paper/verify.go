package paper

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/deadline"
	"github.com/seabattle/seabattle/odds"
)

// Verify looks for a contradiction that no single answer shows, such as misses that leave no room
// for the battleship. It checks the moves that have all their answers, and returns nil unless it
// can prove that no fleet fits those answers.
//
// If no fleet fits, the error is ErrContradiction. Its Cells are the cells of the misses, blind
// salvos and readings that cannot all be true. If the hits alone are impossible, they are the hits.
// You can pass any of these cells to [Game.UndoAnswer].
//
// To shorten that list, Verify runs one search for each miss, salvo and reading. If the context is
// cancelled during those searches, the list is correct but longer. If it is cancelled before any
// contradiction is proved, Verify returns the context's error.
func (g *Game) Verify(ctx context.Context) error {
	if err := g.usable(); err != nil {
		return err
	}
	if ctx == nil {
		return refuse(seabattle.ErrArgument, "the context is nil")
	}
	chart := g.side.View().Chart()
	v := chart.Variant()
	events := slices.Collect(chart.Events())
	if !noFleetFits(ctx, v, events) {
		return deadline.Err(ctx)
	}
	cells := suspects(events, func(rest []seabattle.Event) bool {
		return deadline.Err(ctx) == nil && noFleetFits(ctx, v, rest)
	})
	slices.SortFunc(cells, seabattle.Coord.Compare)
	cells = slices.Compact(cells)
	err := refuse(seabattle.ErrContradiction, "no fleet fits the answers: see %s", v.Scheme().FormatCoords(cells...))
	err.Cells = cells
	return err
}

// suspects leaves out, from the last to the first, each answer that the
// contradiction does not need, and returns the cells of those that stay.
func suspects(events []seabattle.Event, contradict func([]seabattle.Event) bool) []seabattle.Coord {
	var doubted, hits []seabattle.Coord
	var later []seabattle.Event // those that stay
	for len(events) > 0 {
		start := startOfLastAnswer(events)
		answer := events[start:]
		events = events[:start]
		// Without the shots that hit a ship, a later "sunk" would not fit.
		var needed []seabattle.Event
		if slices.ContainsFunc(later, showsPiece) {
			needed = slices.DeleteFunc(slices.Clone(answer), isMissOrReading)
		}
		switch first := answer[0]; {
		case showsPiece(first) && first.Kind == seabattle.Fired:
			hits = append(hits, first.Shot.At)
		case showsPiece(first):
		case !slices.ContainsFunc(needed, showsPiece) && contradict(slices.Concat(events, needed, later)):
			answer = needed
		default:
			doubted = append(doubted, cellsOf(answer)...)
		}
		later = slices.Concat(answer, later)
	}
	if doubted == nil {
		return hits
	}
	return doubted
}

func startOfLastAnswer(events []seabattle.Event) int {
	start := len(events) - 1
	for start > 0 && toldTogether(events[start-1], events[start]) {
		start--
	}
	return start
}

func isMissOrReading(e seabattle.Event) bool {
	return e.Shot.Result == seabattle.Miss || e.Kind == seabattle.Counted
}

func isWithheld(e seabattle.Event) bool { return e.Shot.Result == seabattle.Withheld }

// showsPiece reports whether an event gives a piece away, as a hit or a sinking does.
func showsPiece(e seabattle.Event) bool {
	return !isMissOrReading(e) && !isWithheld(e)
}

// toldTogether reports whether two events in a row belong to one answer: a miss
// with its reading, or a blind salvo with its totals and sinkings.
func toldTogether(before, e seabattle.Event) bool {
	if e.Kind == seabattle.Counted {
		return isWithheld(before) || e.Reading.Miss != nil || slices.Equal(before.Reading.Cells, e.Reading.Cells)
	}
	return e.Kind == seabattle.Sank || isWithheld(e) && isWithheld(before)
}

func cellsOf(answer []seabattle.Event) (cells []seabattle.Coord) {
	for _, e := range answer {
		if e.Kind == seabattle.Fired {
			cells = append(cells, e.Shot.At)
		} else if e.Reading.Miss == nil {
			cells = append(cells, e.Reading.Cells...)
		}
	}
	return cells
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
