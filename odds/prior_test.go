package odds_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

func likesTheTop(p seabattle.Piece) float64 { return 1 / float64(1+2*p.Cells[0].Row) }

func likesTheRight(p seabattle.Piece) float64 { return float64(1 + p.Cells[0].Col*len(p.Cells)) }

// weightOf is a habit's weight for a board, straight from its definition.
func weightOf(h odds.Habit, b *seabattle.Board) float64 {
	reach, weight, pieces := 1, 1.0, b.Pieces()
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
			ofBoard[i], ofHabit[k], evidence = ofBoard[i]+chance, ofHabit[k]+chance, evidence+chance
		}
	}
	for _, chances := range [][]float64{ofBoard, ofHabit} {
		for i := range chances {
			chances[i] /= evidence
		}
	}
	return ofBoard, ofHabit
}

func weightedShare(boards []*seabattle.Board, chances []float64) func(seabattle.Coord) float64 {
	return func(c seabattle.Coord) (sum float64) {
		for i := range boards {
			sum += chances[i] * share(boards[i:i+1], isShip)(c)
		}
		return sum
	}
}

func boardsOf(layouts []odds.Layout) (boards []*seabattle.Board, chances []float64) {
	for _, layout := range layouts {
		boards, chances = append(boards, seabattle.Must(layout.Board())), append(chances, layout.Chance())
	}
	return boards, chances
}

func TestPrior_AgreesWithBruteForce(t *testing.T) {
	habit := rapid.SampledFrom([]odds.Habit{
		{Weight: likesTheTop}, {Closeness: 3}, {Weight: likesTheRight, Share: 3}, {Weight: likesTheTop, Closeness: 0.3}, {},
	})
	rapid.Check(t, func(t *rapid.T) {
		v, all := smallWorld(t, seabattle.Straight, seabattle.Bent, seabattle.Joined)
		habits, chart := rapid.SliceOfN(habit, 1, 3).Draw(t, "habits"), history(t, v, all)
		fit := fitting(all, chart)
		if len(fit) == 0 {
			return
		}
		ofBoard, ofHabit := posterior(habits, all, fit)
		check := func(call string, got func(seabattle.Coord) float64, tolerance float64) {
			if gap := widestGap(v, got, weightedShare(fit, ofBoard)); !(gap < tolerance) {
				t.Fatalf("%s is off by %v", call, gap)
			}
		}
		opts := &odds.Options{Prior: seabattle.Must(odds.NewPrior(t.Context(), v, habits...)), Work: 2e6}
		heat := seabattle.Must(odds.Estimate(t.Context(), chart, opts, testutil.Rand(1)))
		check("Estimate", heat.At, 0.06)
		for k, got := range heat.Habits() {
			if !(math.Abs(got-ofHabit[k]) < 0.06) {
				t.Fatalf("Habits = %v, want %v", heat.Habits(), ofHabit)
			}
		}
		check("Draw", weightedShare(boardsOf(seabattle.Must(odds.Draw(t.Context(), chart, 200, opts, testutil.Rand(1))))), 0.2)
		if slices.ContainsFunc(v.Fleet(), func(c seabattle.Class) bool { return c.Shape == seabattle.Joined }) {
			return
		}
		tolerance := 0.04 // the shares of several habits are sampled
		if len(habits) == 1 {
			tolerance = 1e-9
		}
		opts.Work = 0
		check("List", weightedShare(boardsOf(seabattle.Must(odds.List(t.Context(), chart, len(fit), opts)))), tolerance)
		if len(habits) == 1 && habits[0].Closeness == 0 {
			check("Exact", seabattle.Must(odds.Exact(t.Context(), chart, opts)).At, tolerance)
		}
	})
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
		_, err := odds.NewPrior(t.Context(), seabattle.MustPreset(name), odds.Habit{}, odds.Habit{Weight: func(seabattle.Piece) float64 { panic("oops") }})
		testutil.Refused(t, err, seabattle.ErrHookPanic, "Weight", "oops")
	}
	testutil.Refused(t, testutil.ErrorOf(odds.NewPrior(t.Context(), nil)), seabattle.ErrArgument, "variant")
	testutil.Refused(t, testutil.ErrorOf(odds.NewPrior(t.Context(), seabattle.Classic(), make([]odds.Habit, 257)...)), seabattle.ErrLimit, "256")
}

func TestPrior_AChartThatDefiesTheHabitStillHasOdds(t *testing.T) {
	chart := chartOf(seabattle.Rules{Width: 4, Height: 1, Fleet: seabattle.Ships(1)}, said(seabattle.Miss, "A1")...)
	onlyA1 := odds.Habit{Weight: func(p seabattle.Piece) float64 { return float64(max(0, 1-p.Cells[0].Col)) }}
	opts := &odds.Options{Prior: seabattle.Must(odds.NewPrior(t.Context(), chart.Variant(), onlyA1))}
	if got := seabattle.Must(odds.Estimate(t.Context(), chart, opts, testutil.Rand(1))).At(seabattle.MustParseCoord("C1")); math.Abs(got-1.0/3) > 1e-9 {
		t.Errorf("C1 has %v, want a third", got)
	}
}
