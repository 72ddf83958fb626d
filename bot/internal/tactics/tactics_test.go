package tactics

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

// surveyAfter surveys a board by its exact odds.
func surveyAfter(t testutil.T, rules seabattle.Rules, shots ...seabattle.Shot) *Survey {
	ctx, v := context.Background(), seabattle.Must(seabattle.NewVariant(rules))
	chart := seabattle.NewChart(v)
	for _, shot := range shots {
		testutil.Same(t, "error", chart.Note(shot), nil)
	}
	table := NewTable(v, seabattle.Must(odds.NewPrior(ctx, v)).Positions())
	return NewSurvey(table, Tuned(), chart, seabattle.Must(odds.Exact(ctx, chart, nil)))
}

func missAt(col, row int) seabattle.Shot {
	return seabattle.Shot{At: seabattle.Coord{Col: col, Row: row}, Result: seabattle.Miss}
}

var small = seabattle.Rules{Width: 7, Height: 6, Fleet: seabattle.Ships(3, 2, 1, 1)}

func TestHalosAreTheVariants(t *testing.T) {
	for _, spacing := range []seabattle.Spacing{seabattle.Apart, seabattle.CornersMayTouch, seabattle.MayTouch} {
		rules, miss := small, missAt(2, 2)
		rules.Spacing = spacing
		s := surveyAfter(t, rules, miss)
		for _, at := range s.fresh {
			var piece seabattle.Piece
			for _, c := range at.cells {
				piece.Cells = append(piece.Cells, s.Coord(c))
			}
			var want []geom.Cell
			for _, c := range s.Variant.Halo(piece) {
				if c != miss.At {
					want = append(want, s.Cell(geom.Point(c)))
				}
			}
			if got := slices.Sorted(slices.Values(s.halo(at))); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
				t.Fatalf("%v: the halo of %v is %v, want %v", spacing, at.cells, got, want)
			}
		}
	}
}

// weightedSurvey surveys the empty board under a habit that likes the top row so many times as much.
func weightedSurvey(t *testing.T, times float64) *Survey {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{Width: 4, Height: 3, Fleet: seabattle.Ships(2)}))
	uniform := seabattle.Must(odds.NewPrior(t.Context(), v))
	table := NewTable(v, uniform.Positions())
	weights := filled(len(table.Positions), 1)
	for i, at := range table.Positions {
		if int(slices.Max(at.Cells)) < v.Width() {
			weights[i] = times
		}
	}
	chart := seabattle.NewChart(v)
	options := &odds.Options{Prior: seabattle.Must(uniform.WithWeights(weights))}
	s := NewSurvey(table, Tuned(), chart, seabattle.Must(odds.Exact(t.Context(), chart, options)))
	s.NoteHabits(weights)
	return s
}

func TestNoteHabits_FindsWhatTheHabitsAdd(t *testing.T) {
	const positions, onTopRow = 17.0, 3.0
	s := weightedSurvey(t, 5)
	approximately := cmpopts.EquateApprox(0, 1e-9)
	for _, at := range s.fresh {
		testutil.Same(t, "the chance with no habit", at.chance-at.byHabit, 1/positions, approximately)
	}
	want := 5*onTopRow/(5*onTopRow+positions-onTopRow) - onTopRow/positions
	testutil.Same(t, "the share moved", s.shareMovedByHabits(), want, approximately)
	testutil.Same(t, "with no habit", weightedSurvey(t, 1).shareMovedByHabits(), 0, approximately)
}

func TestScoresFollowTheBoardsSymmetry(t *testing.T) {
	left := surveyAfter(t, small, missAt(1, 2)).scores(nil)
	right := surveyAfter(t, small, missAt(5, 2)).scores(nil)
	for row := range slices.Chunk(right, small.Width) {
		slices.Reverse(row)
	}
	testutil.Same(t, "scores", right, left, cmpopts.EquateApprox(0, 1e-3))
}

func TestAmongHalosTheEdgeComesFirst(t *testing.T) {
	scores := surveyAfter(t, small).scores(nil)
	grid := geom.Grid{Width: small.Width, Height: small.Height}
	best := grid.Point(geom.Cell(slices.Index(scores, slices.Max(scores))))
	if best.Col%(small.Width-1) != 0 && best.Row%(small.Height-1) != 0 {
		t.Errorf("the best cell is %v", best)
	}
}

// A shot beside another of the same salvo is wasted whenever that one sinks a ship.
func TestASalvoAmongHalosHasNoShotsSideBySide(t *testing.T) {
	s := surveyAfter(t, seabattle.Classic().Rules())
	cells := slices.Collect(s.Targets(16, testutil.Rand(1)))
	for _, c := range cells {
		for _, next := range s.halos[c] {
			if slices.Contains(cells, next) {
				t.Errorf("%v is beside %v", s.Coord(c), s.Coord(next))
			}
		}
	}
}

func TestTheLastTwoDeckShipIsSoughtOnOneColour(t *testing.T) {
	// A board of 5×5 has 13 cells of one colour and 12 of the other.
	rules := seabattle.Rules{Width: 5, Height: 5, Fleet: seabattle.Ships(2), Spacing: seabattle.MayTouch}
	for n := range uint64(10) {
		cells := slices.Collect(surveyAfter(t, rules).Targets(25, testutil.Rand(n)))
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
