package tactics

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/layouts"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func seed(n uint64) *rand.Rand { return rand.New(rand.NewPCG(n, 0)) }

// exact is the chances on a board after some misses.
func exact(t *testing.T, rules seabattle.Rules, misses ...seabattle.Coord) *layouts.Chances {
	const memory = 1 << 28
	chart := seabattle.NewChart(must(seabattle.NewVariant(rules)))
	for _, at := range misses {
		if err := chart.Note(seabattle.Shot{At: at, Result: seabattle.Miss}); err != nil {
			t.Fatal(err)
		}
	}
	fleet := must(layouts.NewFleet(t.Context(), chart.Variant(), memory))
	return must(must(fleet.Read(t.Context(), chart)).Exact(t.Context(), memory))
}

var small = seabattle.Rules{Width: 7, Height: 6, Fleet: seabattle.Ships(3, 2, 1, 1)}

func TestHalosAreTheVariants(t *testing.T) {
	for _, spacing := range []seabattle.Spacing{seabattle.Apart, seabattle.CornersMayTouch, seabattle.MayTouch} {
		rules, miss := small, seabattle.Coord{Col: 2, Row: 2}
		rules.Spacing = spacing
		s := NewSurvey(exact(t, rules, miss))
		for _, at := range s.fresh {
			var want []layouts.Cell
			for _, c := range s.Variant.Halo(s.Piece(layouts.Spot{Class: at.class, Cells: at.cells})) {
				if c != miss {
					want = append(want, s.Cell(c))
				}
			}
			if got := slices.Sorted(slices.Values(s.halo(at))); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
				t.Fatalf("%v: the halo of %v is %v, want %v", spacing, at.cells, got, want)
			}
		}
	}
}

func TestFinishingCostsTheMissesOfTryingEachWay(t *testing.T) {
	s := NewSurvey(exact(t, seabattle.Rules{Width: 3, Height: 3, Fleet: seabattle.Ships(2)}))
	// Of 12 spots, a corner is on 2, a side on 3 and the centre on 4.
	corner, side, centre := (0+1)/12.0, (0+1+2)/12.0, (0+1+2+3)/12.0
	var got []float64
	for c := range layouts.Cell(9) {
		got = append(got, s.FinishCost(c))
	}
	if diff := cmp.Diff([]float64{corner, side, corner, side, centre, side, corner, side, corner}, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Error(diff)
	}
}

func TestScoresFollowTheBoardsSymmetry(t *testing.T) {
	left := NewSurvey(exact(t, small, seabattle.Coord{Col: 1, Row: 2})).scores(nil)
	right := NewSurvey(exact(t, small, seabattle.Coord{Col: 5, Row: 2})).scores(nil)
	for row := range slices.Chunk(right, small.Width) {
		slices.Reverse(row)
	}
	if diff := cmp.Diff(left, right, cmpopts.EquateApprox(0, 1e-3)); diff != "" {
		t.Error(diff)
	}
}

func TestSlopesAreThoseOfTheScores(t *testing.T) {
	const cell, nudge = 9, 1e-6
	sight, network := NewSurvey(exact(t, small)).Sight(), *Trained[LargeShipsLeft]
	var want []float64
	for _, weight := range network.Weights() {
		before := network.Scores(sight)[cell]
		*weight += nudge
		want = append(want, (network.Scores(sight)[cell]-before)/nudge)
		*weight -= nudge
	}
	got := make([]float64, len(want))
	network.AddSlopes(got, sight, cell, 1)
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-6)); diff != "" {
		t.Error(diff)
	}
}

func TestTheLastTwoDeckShipIsSoughtOnOneColour(t *testing.T) {
	// A board of 5×5 has 13 cells of one colour and 12 of the other.
	rules := seabattle.Rules{Width: 5, Height: 5, Fleet: seabattle.Ships(2), Spacing: seabattle.MayTouch}
	for n := range uint64(10) {
		cells := slices.Collect(Targets(exact(t, rules), seed(n)))
		if len(cells) != 12 {
			t.Errorf("seed %d: %v meet every spot, but 12 cells are enough", n, cells)
		}
	}
}

func TestARaceOfTwoEqualSearches(t *testing.T) {
	// The later of two times drawn evenly from 0 to 30 averages 20, and one alone 15.
	searches := []search{{pieces: 2, unhit: 1, length: 30}}
	race(searches)
	if s := searches[0]; math.Abs(s.found-5) > 0.01 || math.Abs(s.quicker-2.0/3) > 0.01 {
		t.Errorf("finding one saves %.3f, want 5; a shot less saves %.3f, want 2/3", s.found, s.quicker)
	}
}
