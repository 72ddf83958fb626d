package odds_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

func likesTheTop(p seabattle.Piece) float64 { return 1 / float64(1+2*p.Cells[0].Row) }

func likesTheRight(p seabattle.Piece) float64 { return float64(1 + p.Cells[0].Col*len(p.Cells)) }

// weightOf is a habit's weight for a board, straight from its definition.
func weightOf(h odds.Habit, b *seabattle.Board) float64 {
	pieces := b.Pieces()
	weight := 1.0
	reach := 1
	if b.Variant().Spacing() == seabattle.Apart {
		reach = 2
	}
	for i, piece := range pieces {
		if h.Weight != nil {
			weight *= h.Weight(piece)
		}
		for _, other := range pieces[:i] {
			if h.Closeness != 0 && slices.ContainsFunc(piece.Cells, func(p seabattle.Coord) bool {
				return slices.ContainsFunc(other.Cells, func(q seabattle.Coord) bool {
					return max(p.Col-q.Col, q.Col-p.Col, p.Row-q.Row, q.Row-p.Row) <= reach
				})
			}) {
				weight *= h.Closeness
			}
		}
	}
	return weight
}

// posterior is Bayes' rule over every board.
func posterior(habits []odds.Habit, all, fit []*seabattle.Board) (ofBoard, ofHabit []float64) {
	ofBoard, ofHabit = make([]float64, len(fit)), make([]float64, len(habits))
	evidence := 0.0
	for k, h := range habits {
		sum := 0.0
		for _, b := range all {
			sum += weightOf(h, b)
		}
		for i, b := range fit {
			chance := max(h.Share, 1) * weightOf(h, b) / sum
			ofBoard[i] += chance
			ofHabit[k] += chance
			evidence += chance
		}
	}
	for _, chances := range [][]float64{ofBoard, ofHabit} {
		for i := range chances {
			chances[i] /= evidence
		}
	}
	return ofBoard, ofHabit
}

func boardsOf(layouts []odds.Layout) (boards []*seabattle.Board, chances []float64) {
	for _, layout := range layouts {
		boards = append(boards, seabattle.Must(layout.Board()))
		chances = append(chances, layout.Chance())
	}
	return boards, chances
}

func TestPrior_AgreesWithBruteForce(t *testing.T) {
	habit := rapid.SampledFrom([]odds.Habit{
		{Weight: likesTheTop},
		{Closeness: 3},
		{Weight: likesTheRight, Share: 3},
		{Weight: likesTheTop, Closeness: 0.3},
		{},
	})
	rapid.Check(t, func(t *rapid.T) {
		v, all := smallWorld(t, seabattle.Straight, seabattle.Bent, seabattle.Joined)
		habits, chart := rapid.SliceOfN(habit, 1, 3).Draw(t, "habits"), history(t, v, all)
		fit := fitting(all, chart)
		if len(fit) == 0 {
			return
		}
		ofBoard, ofHabit := posterior(habits, all, fit)
		want, prior := weightedShare(fit, ofBoard), seabattle.Must(odds.NewPrior(t.Context(), v, habits...))
		converges(t, "Estimate", 0.04, func(effort int) float64 {
			heat := estimate(t.Context(), chart, odds.Options{Prior: prior, Work: 3e5 * int64(effort)})
			gap := widestGap(v, heat.At, want)
			for k, got := range heat.HabitChances() {
				gap = max(gap, math.Abs(got-ofHabit[k]))
			}
			return gap
		})
		converges(t, "Draw", 0.12, func(effort int) float64 {
			opts := &odds.Options{Prior: prior, Work: 5e5 * int64(effort)}
			drawn := seabattle.Must(odds.Draw(t.Context(), chart, 100*effort, opts, testutil.Rand(1)))
			return widestGap(v, weightedShare(boardsOf(drawn)), want)
		})
		opts := &odds.Options{Prior: prior}
		check := func(call string, got func(seabattle.Coord) float64, tolerance float64) {
			if gap := widestGap(v, got, want); !(gap < tolerance) {
				t.Fatalf("%s is off by %v", call, gap)
			}
		}
		if hasJoined(v) {
			return
		}
		tolerance := 0.04 // the shares of several habits are sampled
		if len(habits) == 1 {
			tolerance = 1e-9
		}
		check("List", weightedShare(boardsOf(seabattle.Must(odds.List(t.Context(), chart, len(fit), opts)))), tolerance)
		if len(habits) == 1 && habits[0].Closeness == 0 {
			check("Exact", seabattle.Must(odds.Exact(t.Context(), chart, opts)).At, tolerance)
		}
	})
}

func TestPrior_IsSafeToShare(t *testing.T) {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{Width: 6, Height: 6, Fleet: seabattle.Ships(3, 2, 1)}))
	prior := seabattle.Must(odds.NewPrior(t.Context(), v, odds.Habit{Weight: likesTheTop}, odds.Habit{Closeness: 2}))
	opts := &odds.Options{Prior: prior, Samples: 200}
	heats := make(chan odds.Heat)
	for range 2 {
		go func() {
			heats <- seabattle.Must(odds.Estimate(t.Context(), seabattle.NewChart(v), opts, testutil.Rand(1)))
		}()
	}
	testutil.Same(t, "the second heat", <-heats, <-heats)
}

func TestPrior_WithWeights(t *testing.T) {
	chart := chartOf(seabattle.Rules{Width: 5, Height: 1, Fleet: seabattle.Ships(2, 1)}, said(seabattle.Sunk, "E1")...)
	plain := seabattle.Must(odds.NewPrior(t.Context(), chart.Variant()))
	var names []string
	for _, p := range plain.Positions() {
		names = append(names, fmt.Sprint(p.Cells))
	}
	testutil.Same(t, "Positions", strings.Join(names, ""), "[A1 B1][B1 C1][C1 D1][D1 E1][A1][B1][C1][D1][E1]")
	opts := &odds.Options{Prior: seabattle.Must(plain.WithWeights([]float64{3, 1, 5, 5, 1, 1, 1, 1, 1})), Work: 1}
	exact := seabattle.Must(odds.Exact(t.Context(), chart, opts))
	estimated := seabattle.Must(odds.Estimate(t.Context(), chart, opts, nil))
	want := []float64{0.75, 0.25, 0, 0, 0, 0, 0, 0, 1}
	for _, heat := range []odds.Heat{exact, estimated} {
		testutil.Same(t, "PositionChances", heat.PositionChances(), want, cmpopts.EquateApprox(0, 1e-9))
	}
	testutil.Refused(t, testutil.ErrorOf(plain.WithWeights([]float64{1})), seabattle.ErrArgument, "9 positions")
	testutil.Refused(t, testutil.ErrorOf(plain.WithWeights([]float64{8: -1})), seabattle.ErrArgument, "weights[8]")
	testutil.Refused(t, testutil.ErrorOf((*odds.Prior)(nil).WithWeights(nil)), seabattle.ErrArgument, "NewPrior")
}

func TestExact_RefusesAPriorThatItCannotFollow(t *testing.T) {
	chart := chartOf(seabattle.Rules{Width: 5, Height: 5, Fleet: seabattle.Ships(2, 1)})
	for _, habits := range [][]odds.Habit{{{Closeness: 2}}, {{}, {Weight: likesTheTop}}} {
		opts := &odds.Options{Prior: seabattle.Must(odds.NewPrior(t.Context(), chart.Variant(), habits...))}
		testutil.Refused(t, testutil.ErrorOf(odds.Exact(t.Context(), chart, opts)), errors.ErrUnsupported, "one habit")
	}
}

func TestNewPrior_RefusesBadHabits(t *testing.T) {
	gives := func(weight float64) odds.Habit {
		return odds.Habit{Weight: func(seabattle.Piece) float64 { return weight }}
	}
	for word, habit := range map[string]odds.Habit{
		"habits[1].Share":     {Share: -1},
		"habits[1].Closeness": {Closeness: math.NaN()},
		"gave -2":             gives(-2),
		"gave NaN":            gives(math.NaN()),
		"gave +Inf":           gives(math.Inf(1)),
	} {
		_, err := odds.NewPrior(t.Context(), seabattle.Classic(), odds.Habit{}, habit)
		testutil.Refused(t, err, seabattle.ErrArgument, word)
	}
	for _, name := range []string{"classic", "flying-dutchman"} {
		panics := odds.Habit{Weight: func(seabattle.Piece) float64 { panic("oops") }}
		_, err := odds.NewPrior(t.Context(), seabattle.MustPreset(name), odds.Habit{}, panics)
		testutil.Refused(t, err, seabattle.ErrHookPanic, "Weight", "oops")
	}
	testutil.Refused(t, testutil.ErrorOf(odds.NewPrior(t.Context(), nil)), seabattle.ErrArgument, "variant")
	_, err := odds.NewPrior(t.Context(), seabattle.Classic(), make([]odds.Habit, 257)...)
	testutil.Refused(t, err, seabattle.ErrLimit, "256")
}

func TestPrior_AChartThatDefiesTheHabitStillHasOdds(t *testing.T) {
	chart := chartOf(seabattle.Rules{Width: 4, Height: 1, Fleet: seabattle.Ships(1)}, said(seabattle.Miss, "A1")...)
	onlyA1 := odds.Habit{Weight: func(p seabattle.Piece) float64 { return float64(max(0, 1-p.Cells[0].Col)) }}
	opts := &odds.Options{Prior: seabattle.Must(odds.NewPrior(t.Context(), chart.Variant(), onlyA1))}
	if got := estimate(t.Context(), chart, *opts).At(seabattle.MustParseCoord("C1")); math.Abs(got-1.0/3) > 1e-9 {
		t.Errorf("C1 has %v, want a third", got)
	}
}

func TestOptions_PriorServesAChartInAnyScheme(t *testing.T) {
	prior := seabattle.Must(odds.NewPrior(t.Context(), seabattle.Classic()))
	chart := seabattle.NewChart(seabattle.Must(seabattle.Classic().WithScheme(seabattle.Cyrillic)))
	_, err := odds.Estimate(t.Context(), chart, &odds.Options{Prior: prior, Samples: 100}, testutil.Rand(1))
	testutil.Refused(t, err, nil)
}
