package odds_test

import (
	"context"
	"errors"
	"math"
	"math/big"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

func chartOf(rules seabattle.Rules, shots ...seabattle.Shot) *seabattle.Chart {
	chart := seabattle.NewChart(seabattle.Must(seabattle.NewVariant(rules)))
	for _, shot := range shots {
		if err := chart.Note(shot); err != nil {
			panic(err)
		}
	}
	return chart
}

func said(result seabattle.Result, cells string) (shots []seabattle.Shot) {
	for _, name := range strings.Fields(cells) {
		shots = append(shots, seabattle.Shot{At: seabattle.MustParseCoord(name), Result: result})
	}
	return shots
}

func TestCountsOfAnIndependentProgram(t *testing.T) {
	spacings := map[string]seabattle.Spacing{"Apart": seabattle.Apart, "MayTouch": seabattle.MayTouch}
	rows := strings.Split(strings.TrimSpace(string(seabattle.Must(os.ReadFile("testdata/layout-counts.tsv")))), "\n")[2:]
	if len(rows) != 16 {
		t.Fatalf("%d rows", len(rows))
	}
	for _, row := range rows {
		field := strings.Split(row, "\t")
		var sizes []int
		for size := range strings.SplitSeq(field[3], ",") {
			sizes = append(sizes, seabattle.Must(strconv.Atoi(size)))
		}
		rules := seabattle.Rules{Width: seabattle.Must(strconv.Atoi(field[0])), Height: seabattle.Must(strconv.Atoi(field[1])), Spacing: spacings[field[2]], Fleet: seabattle.Ships(sizes...)}
		chart := chartOf(rules, said(seabattle.Miss, strings.ReplaceAll(field[4], ",", " "))...)
		if got, err := odds.Count(t.Context(), chart, nil); err != nil || got.String() != field[5] {
			t.Errorf("%s: got %v, %v", row, got, err)
		}
	}
}

func TestCountsPastAMachineWord(t *testing.T) {
	const boats = 300
	chart := chartOf(seabattle.Rules{Width: 40, Height: 30, Spacing: seabattle.MayTouch, Fleet: seabattle.Fleet{{Size: 1, Count: boats}}})
	want := new(big.Int).Binomial(40*30, boats)
	if got := seabattle.Must(odds.Count(t.Context(), chart, nil)); got.Cmp(want) != 0 || want.BitLen() < 900 {
		t.Errorf("Count = %v, want %v", got, want)
	}
	if got := seabattle.Must(odds.Exact(t.Context(), chart, nil)).At(seabattle.MustParseCoord("C7")); math.Abs(got-0.25) > 1e-9 {
		t.Errorf("Exact = %v, want 0.25", got)
	}
}

func TestTheEmptyClassicChart(t *testing.T) {
	v := seabattle.Classic()
	exact, err := odds.Exact(t.Context(), seabattle.NewChart(v), &odds.Options{Memory: 128 << 20})
	if err != nil {
		t.Fatal(err)
	}
	for cell, want := range map[string]float64{"A1": 0.2363, "J10": 0.2363, "C1": 0.2564, "B2": 0.1477, "E5": 0.1825} {
		if got := exact.At(seabattle.MustParseCoord(cell)); math.Abs(got-want) > 0.00005 {
			t.Errorf("%s: %v, want %v", cell, got, want)
		}
	}
	gap := func(samples int) float64 {
		return widestGap(v, exact.At, seabattle.Must(odds.Estimate(t.Context(), seabattle.NewChart(v), &odds.Options{Samples: samples}, testutil.Rand(1))).At)
	}
	if few, many := gap(500), gap(100_000); many > 0.003 || many > few/5 {
		t.Errorf("Estimate is off by %v, and with 200 times the samples by %v", few, many)
	}
}

func TestTheOrderOfShotsTellsWhichShipSank(t *testing.T) {
	rules := seabattle.Rules{Width: 6, Height: 1, Spacing: seabattle.MayTouch, Answers: seabattle.SunkOnly, Fleet: seabattle.Ships(3, 2)}
	chart := chartOf(rules, append(said(seabattle.Hit, "C1 D1"), said(seabattle.Sunk, "E1")...)...)
	heat := seabattle.Must(odds.Exact(t.Context(), chart, nil))
	var got []float64
	for _, c := range allCells(chart.Variant()) {
		got = append(got, math.Round(100*heat.ClassAt("cruiser", c)), math.Round(100*heat.At(c)))
	}
	// Either A1-C1 and D1-E1, or A1-B1 and C1-E1.
	if diff := cmp.Diff([]float64{50, 100, 50, 100, 100, 100, 50, 100, 50, 100, 0, 0}, got); diff != "" {
		t.Error(diff)
	}
	if best, ok := heat.Likeliest(); !ok || best.Col > 1 {
		t.Errorf("Likeliest = %v, %v", best, ok)
	}
}

func TestEveryPresetAtEveryStage(t *testing.T) {
	for _, v := range seabattle.Presets() {
		rng := testutil.Rand(3)
		game := seabattle.Must(seabattle.NewGame(seabattle.Must(seabattle.RandomBoard(v, rng)), seabattle.Must(seabattle.RandomBoard(v, rng))))
		for game.Turn().Player != seabattle.Nobody {
			seabattle.Must(game.Play(seabattle.Must(game.View(game.Turn().Player).RandomMove(rng))))
		}
		for stage := range 5 {
			then := seabattle.Must(game.At(game.MoveCount() * stage / 4))
			view := then.View(seabattle.First)
			heat, err := odds.Estimate(t.Context(), view.Chart(), &odds.Options{Samples: 3000}, rng)
			if err != nil {
				t.Fatalf("%v, stage %d: %v", v, stage, err)
			}
			decks := 0.0
			for _, piece := range then.View(seabattle.Second).Pieces(seabattle.Second) {
				if class, _ := v.Class(piece.Class); isShip(class) {
					decks += float64(len(piece.Cells))
				}
			}
			for _, c := range allCells(v) {
				decks -= heat.At(c)
			}
			if math.Abs(decks) > 1e-6 {
				t.Errorf("%v, stage %d: the chances miss the decks by %v", v, stage, decks)
			}
			layout := seabattle.Must(odds.Draw(t.Context(), view.Chart(), 1, nil, rng))[0]
			board, err := layout.Board()
			if errors.Is(err, errors.ErrUnsupported) && v.Fleet()[0].Moves {
				continue
			}
			if _, err := seabattle.Suppose(view, board); err != nil {
				t.Errorf("%v, stage %d: %v", v, stage, err)
			}
		}
	}
}

func TestAShipThatStayedMayBeSplit(t *testing.T) {
	rules := seabattle.Rules{Width: 5, Height: 1, Fleet: seabattle.Fleet{{Name: "ghost", Size: 3, Count: 1, Moves: true}}}
	chart := chartOf(rules, append(said(seabattle.Miss, "A1 E1"), seabattle.Shot{At: seabattle.MustParseCoord("C1"), Result: seabattle.Hit, Class: "ghost"})...)
	layout := seabattle.Must(odds.Draw(t.Context(), chart, 1, nil, testutil.Rand(1)))[0]
	if diff := cmp.Diff([]seabattle.Piece{{Class: "ghost", Cells: []seabattle.Coord{seabattle.MustParseCoord("B1"), seabattle.MustParseCoord("D1")}}}, layout.Pieces()); diff != "" {
		t.Error(diff)
	}
	if _, err := layout.Board(); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("Board: %v", err)
	}
}

// Sampling seldom finds one of these layouts, so exact work takes over.
func TestACrowdedBoard(t *testing.T) {
	chart := chartOf(seabattle.Rules{Width: 9, Height: 7, Fleet: seabattle.Ships(5, 4, 4, 3, 3, 3, 2, 2, 2, 2)})
	v, opts := chart.Variant(), &odds.Options{Samples: 200}
	exact := seabattle.Must(odds.Exact(t.Context(), chart, nil))
	if gap := widestGap(v, exact.At, seabattle.Must(odds.Estimate(t.Context(), chart, opts, testutil.Rand(1))).At); gap > 1e-9 {
		t.Errorf("Estimate is off by %v", gap)
	}
	var boards []*seabattle.Board
	for _, layout := range seabattle.Must(odds.Draw(t.Context(), chart, 2000, opts, testutil.Rand(1))) {
		boards = append(boards, seabattle.Must(layout.Board()))
	}
	if gap := widestGap(v, exact.At, share(boards, isShip)); gap > 0.04 {
		t.Errorf("Draw is off by %v", gap)
	}
}

// errorsOf calls Count, Exact, Estimate and Draw.
func errorsOf(ctx context.Context, chart *seabattle.Chart, opts *odds.Options) (errs [4]error) {
	_, errs[0] = odds.Count(ctx, chart, opts)
	_, errs[1] = odds.Exact(ctx, chart, opts)
	_, errs[2] = odds.Estimate(ctx, chart, opts, testutil.Rand(1))
	_, errs[3] = odds.Draw(ctx, chart, 3, opts, testutil.Rand(1))
	return errs
}

func TestErrors(t *testing.T) {
	all := func(err error) [4]error { return [4]error{err, err, err, err} }
	exactOnly := func(err error) [4]error { return [4]error{err, err} }
	none := [4]error{nil, seabattle.ErrContradiction, seabattle.ErrContradiction, seabattle.ErrContradiction}
	classic := seabattle.NewChart(seabattle.Classic())
	var motley seabattle.Fleet
	for i := range 17 {
		motley = append(motley, seabattle.Class{Name: strconv.Itoa(i), Size: 1, Count: 1})
	}
	tight := seabattle.Rules{Width: 3, Height: 3, Fleet: seabattle.Fleet{{Size: 3, Count: 3, Shape: seabattle.Joined}}}
	for name, c := range map[string]struct {
		chart *seabattle.Chart
		opts  *odds.Options
		want  [4]error
	}{
		"nil chart":       {nil, nil, all(seabattle.ErrArgument)},
		"zero chart":      {new(seabattle.Chart), nil, all(seabattle.ErrArgument)},
		"negative memory": {classic, &odds.Options{Memory: -1}, all(seabattle.ErrArgument)},
		"negative sample": {classic, &odds.Options{Samples: -1}, all(seabattle.ErrArgument)},
		"no memory":       {classic, &odds.Options{Memory: 1000}, all(seabattle.ErrLimit)},
		"large board":     {seabattle.NewChart(seabattle.MustPreset("carrier")), &odds.Options{Memory: 16 << 20, Samples: 500}, exactOnly(seabattle.ErrLimit)},
		"many classes":    {chartOf(seabattle.Rules{Width: 14, Fleet: motley}), nil, exactOnly(seabattle.ErrLimit)},
		"moving ship":     {seabattle.NewChart(seabattle.MustPreset("flying-dutchman")), nil, exactOnly(errors.ErrUnsupported)},
		"no room":         {chartOf(seabattle.Rules{Width: 6, Height: 6}), nil, none},
		"wrong answer":    {chartOf(seabattle.Rules{}, slices.Concat(said(seabattle.Hit, "A1"), said(seabattle.Miss, "A2 B1"))...), nil, none},
		"nothing found":   {chartOf(tight), nil, [4]error{errors.ErrUnsupported, errors.ErrUnsupported, seabattle.ErrGaveUp, seabattle.ErrGaveUp}},
	} {
		for i, err := range errorsOf(t.Context(), c.chart, c.opts) {
			if !errors.Is(err, c.want[i]) {
				t.Errorf("%s, call %d: got %v, want %v", name, i, err, c.want[i])
			}
		}
	}
	for n, want := range map[int]error{0: seabattle.ErrArgument, math.MaxInt: seabattle.ErrLimit} {
		if _, err := odds.Draw(t.Context(), classic, n, nil, nil); !errors.Is(err, want) {
			t.Errorf("Draw of %d: %v", n, err)
		}
	}
}

// fuse is a context that ends once it has been asked so many times.
type fuse struct {
	context.Context
	asks int
}

func (f *fuse) Err() error {
	if f.asks--; f.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestWorkStopsWithItsContext(t *testing.T) {
	chart := seabattle.NewChart(seabattle.Classic())
	for name, call := range map[string]func(context.Context) error{
		"Count": func(ctx context.Context) error { _, err := odds.Count(ctx, chart, nil); return err },
		"Exact": func(ctx context.Context) error { _, err := odds.Exact(ctx, chart, nil); return err },
		"Draw":  func(ctx context.Context) error { _, err := odds.Draw(ctx, chart, 200_000, nil, nil); return err },
		"Estimate": func(ctx context.Context) error {
			_, err := odds.Estimate(ctx, chart, &odds.Options{Samples: math.MaxInt}, nil)
			return err
		},
	} {
		for _, asks := range []int{0, 50} {
			ctx := &fuse{t.Context(), asks}
			if err := call(ctx); !errors.Is(err, context.Canceled) || ctx.asks < -2 {
				t.Errorf("%s: %v, %d asks after the end", name, err, -ctx.asks)
			}
		}
		if err := call(nil); !errors.Is(err, seabattle.ErrArgument) {
			t.Errorf("%s with no context: %v", name, err)
		}
	}
}

func TestASeedRepeats(t *testing.T) {
	chart, opts := seabattle.NewChart(seabattle.MustPreset("mines")), &odds.Options{Samples: 300}
	heat := func(n uint64) odds.Heat {
		return seabattle.Must(odds.Estimate(t.Context(), chart, opts, testutil.Rand(n)))
	}
	draw := func(n uint64) []odds.Layout {
		return seabattle.Must(odds.Draw(t.Context(), chart, 2, opts, testutil.Rand(n)))
	}
	if !cmp.Equal(heat(1), heat(1)) || cmp.Equal(heat(1), heat(2)) || !cmp.Equal(draw(1), draw(1)) || cmp.Equal(draw(1), draw(2)) {
		t.Error("results do not follow their seeds")
	}
}

func TestZeroValues(t *testing.T) {
	var heat odds.Heat
	if _, ok := heat.Likeliest(); ok || heat.At(seabattle.MustParseCoord("A1")) != 0 || heat.ClassAt("mine", seabattle.MustParseCoord("A1")) != 0 || !heat.Equal(heat) {
		t.Error("the zero Heat has a chance")
	}
	if _, err := (odds.Layout{}).Board(); !errors.Is(err, seabattle.ErrArgument) || (odds.Layout{}).Pieces() != nil {
		t.Errorf("the zero Layout: %v", err)
	}
}
