package solver

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// Package odds holds both methods to brute force, on boards where a search ends
// too soon to use all its short cuts.
func TestSearchAgreesWithSweep(t *testing.T) {
	b := Budget{Memory: 64 << 20, Work: searchWork}
	for _, sizes := range [][]int{{4, 3, 2, 1}, {3, 3, 3, 2}, {3, 2, 2}, {2, 2}, {3, 2}, {4}} {
		for _, weigh := range []func(seabattle.Piece) float64{nil, func(p seabattle.Piece) float64 { return float64(1 + p.Cells[0].Col) }} {
			v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{Width: 7, Height: 6, Spacing: seabattle.CornersMayTouch, Fleet: seabattle.Ships(sizes...)}))
			fleet := seabattle.Must(NewFleet(t.Context(), v, b.Memory))
			p := seabattle.Must(fleet.Read(t.Context(), seabattle.NewChart(v)))
			p.Habits = []*Habit{seabattle.Must(fleet.NewHabit(t.Context(), weigh, 1))}
			testutil.Same(t, "count", seabattle.Must(p.searchCount(t.Context(), b)).String(), seabattle.Must(p.sweepCount(t.Context(), b.Memory)).String())
			got, want := seabattle.Must(p.searchChances(t.Context(), b)), seabattle.Must(p.sweepChances(t.Context(), b.Memory))
			testutil.Same(t, "chances", got.OfSpot, want.OfSpot, cmpopts.EquateApprox(1e-9, 0))
		}
	}
}

func TestRead_RefusesUnknownKinds(t *testing.T) {
	fleet := seabattle.Must(NewFleet(t.Context(), seabattle.Classic(), 1<<20))
	r := reader{Problem: seabattle.Must(fleet.Read(t.Context(), seabattle.NewChart(fleet.Variant)))}
	testutil.Refused(t, r.readEvent(&seabattle.Event{Kind: 99}), errors.ErrUnsupported, "event")
	testutil.Refused(t, r.readEvent(&seabattle.Event{Kind: seabattle.Fired, Shot: seabattle.Shot{Result: 99}}), errors.ErrUnsupported, "result")
}
