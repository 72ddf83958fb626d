package odds_test

import (
	"errors"
	"math"
	"math/big"
	"os"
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
	table := string(seabattle.Must(os.ReadFile("testdata/layout-counts.tsv")))
	rows := strings.Split(strings.TrimSpace(table), "\n")[2:]
	if len(rows) != 16 {
		t.Fatalf("%d rows", len(rows))
	}
	for _, row := range rows {
		field := strings.Split(row, "\t")
		if testing.Short() && len(field[5]) > 6 {
			continue
		}
		var sizes []int
		for size := range strings.SplitSeq(field[3], ",") {
			sizes = append(sizes, seabattle.Must(strconv.Atoi(size)))
		}
		rules := seabattle.Rules{
			Width:   seabattle.Must(strconv.Atoi(field[0])),
			Height:  seabattle.Must(strconv.Atoi(field[1])),
			Spacing: spacings[field[2]],
			Fleet:   seabattle.Ships(sizes...),
		}
		chart := chartOf(rules, said(seabattle.Miss, strings.ReplaceAll(field[4], ",", " "))...)
		if got, err := odds.Count(t.Context(), chart, nil); err != nil || got.String() != field[5] {
			t.Errorf("%s: got %v, %v", row, got, err)
		}
	}
}

func TestCountsPastAMachineWord(t *testing.T) {
	const boats = 300
	fleet := seabattle.Fleet{{Size: 1, Count: boats}}
	chart := chartOf(seabattle.Rules{Width: 40, Height: 30, Spacing: seabattle.MayTouch, Fleet: fleet})
	want := new(big.Int).Binomial(40*30, boats)
	if got := seabattle.Must(odds.Count(t.Context(), chart, nil)); got.Cmp(want) != 0 || want.BitLen() < 900 {
		t.Errorf("Count = %v, want %v", got, want)
	}
	heat := seabattle.Must(odds.Exact(t.Context(), chart, nil))
	if got := heat.At(seabattle.MustParseCoord("C7")); math.Abs(got-0.25) > 1e-9 {
		t.Errorf("Exact = %v, want 0.25", got)
	}
}

func TestTheEmptyClassicChart(t *testing.T) {
	testutil.Long(t)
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
		return widestGap(v, exact.At, estimate(t.Context(), seabattle.NewChart(v), odds.Options{Samples: samples}).At)
	}
	if few, many := gap(500), gap(100_000); many > 0.003 || many > few/5 {
		t.Errorf("Estimate is off by %v, and with 200 times the samples by %v", few, many)
	}
}

func TestTheOrderOfShotsTellsWhichShipSank(t *testing.T) {
	rules := seabattle.Rules{
		Width:   6,
		Height:  1,
		Spacing: seabattle.MayTouch,
		Answers: seabattle.SunkOnly,
		Fleet:   seabattle.Ships(3, 2),
	}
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
	for _, v := range append(seabattle.Presets(), seabattle.HousePresets()...) {
		rng := testutil.Rand(3)
		game := randomGame(v, math.MaxInt, rng)
		for stage := range 5 {
			then := seabattle.Must(game.At(game.MoveCount() * stage / 4))
			view := then.View(seabattle.First)
			heat, err := odds.Estimate(t.Context(), view.Chart(), &odds.Options{Samples: 500}, rng)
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
			layout := seabattle.Must(odds.Draw(t.Context(), view.Chart(), 1, &odds.Options{Samples: 500}, rng))[0]
			if _, err := seabattle.Suppose(view, seabattle.Must(layout.Board())); err != nil {
				t.Errorf("%v, stage %d: %v", v, stage, err)
			}
		}
	}
}

func TestAShipThatStayedMayBeSplit(t *testing.T) {
	fleet := seabattle.Fleet{{Name: "ghost", Size: 3, Count: 1, Moves: true}}
	rules := seabattle.Rules{Width: 5, Height: 1, Fleet: fleet}
	hit := seabattle.Shot{At: seabattle.MustParseCoord("C1"), Result: seabattle.Hit, Class: "ghost"}
	chart := chartOf(rules, append(said(seabattle.Miss, "A1 E1"), hit)...)
	layout := seabattle.Must(odds.Draw(t.Context(), chart, 1, nil, testutil.Rand(1)))[0]
	if diff := cmp.Diff([]seabattle.Piece{{Class: "ghost", Cells: coords("B1 D1")}}, layout.Pieces()); diff != "" {
		t.Error(diff)
	}
	testutil.Same(t, "the board", nameOf(seabattle.Must(layout.Board()).Pieces()), "ghostB1C1D1")
}

// Sampling seldom finds one of these layouts, so exact work takes over.
func TestACrowdedBoard(t *testing.T) {
	testutil.Long(t)
	chart := chartOf(seabattle.Rules{Width: 9, Height: 7, Fleet: seabattle.Ships(5, 4, 4, 3, 3, 3, 2, 2, 2, 2)})
	v, opts := chart.Variant(), &odds.Options{Samples: 200}
	exact := seabattle.Must(odds.Exact(t.Context(), chart, nil))
	if gap := widestGap(v, exact.At, estimate(t.Context(), chart, *opts).At); gap > 1e-9 {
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

func TestASeedRepeats(t *testing.T) {
	chart, opts := seabattle.NewChart(seabattle.MustPreset("mines")), &odds.Options{Samples: 300}
	heat := func(n uint64) odds.Heat {
		return seabattle.Must(odds.Estimate(t.Context(), chart, opts, testutil.Rand(n)))
	}
	draw := func(n uint64) []odds.Layout {
		return seabattle.Must(odds.Draw(t.Context(), chart, 2, opts, testutil.Rand(n)))
	}
	sameSeedRepeats := cmp.Equal(heat(1), heat(1)) && cmp.Equal(draw(1), draw(1))
	otherSeedRepeats := cmp.Equal(heat(1), heat(2)) || cmp.Equal(draw(1), draw(2))
	if !sameSeedRepeats || otherSeedRepeats {
		t.Error("results do not follow their seeds")
	}
}

func TestZeroValues(t *testing.T) {
	var heat odds.Heat
	_, hasLikeliest := heat.Likeliest()
	hasChance := heat.At(seabattle.Coord{}) != 0 || heat.ClassAt("mine", seabattle.Coord{}) != 0
	if hasLikeliest || hasChance || !heat.Equal(heat) {
		t.Error("the zero Heat has a chance")
	}
	if _, err := (odds.Layout{}).Board(); !errors.Is(err, seabattle.ErrArgument) || (odds.Layout{}).Pieces() != nil {
		t.Errorf("the zero Layout: %v", err)
	}
}
