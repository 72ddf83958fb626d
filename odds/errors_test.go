package odds_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

// errorsOf calls Count, Exact, Estimate and Draw.
func errorsOf(ctx context.Context, chart *seabattle.Chart, opts *odds.Options) (errs [4]error) {
	_, errs[0] = odds.Count(ctx, chart, opts)
	_, errs[1] = odds.Exact(ctx, chart, opts)
	_, errs[2] = odds.Estimate(ctx, chart, opts, testutil.Rand(1))
	_, errs[3] = odds.Draw(ctx, chart, 3, opts, testutil.Rand(1))
	return errs
}

// storedChart loads a classic chart from JSON, which takes answers that Note refuses.
func storedChart(shots []seabattle.Shot) *seabattle.Chart {
	var events []seabattle.Event
	for _, shot := range shots {
		events = append(events, seabattle.Event{Kind: seabattle.Fired, Shot: shot})
	}
	chart := seabattle.NewChart(seabattle.Classic())
	rules := seabattle.Must(json.Marshal(chart.Variant()))
	stored := fmt.Appendf(nil, `{"rules":%s,"events":%s}`, rules, seabattle.Must(json.Marshal(events)))
	if err := json.Unmarshal(stored, chart); err != nil {
		panic(err)
	}
	return chart
}

// fragile is a placement rule that panics at the last column.
type fragile struct{}

func (fragile) CheckPlacement(v *seabattle.Variant, p seabattle.Piece) error {
	if p.Cells[0].Col == v.Width()-1 {
		panic("out of order")
	}
	return nil
}

func TestAPlacementRuleThatPanicsIsNamed(t *testing.T) {
	for _, shape := range []seabattle.Shape{seabattle.Straight, seabattle.Joined} {
		fleet := seabattle.Fleet{{Size: 3, Count: 2, Shape: shape}}
		v, err := seabattle.NewVariant(seabattle.Rules{Fleet: fleet, Placement: fragile{}})
		if err != nil { // listed shapes may be tried at once
			testutil.Refused(t, err, seabattle.ErrHookPanic, "fragile", "out of order")
			continue
		}
		for i, err := range errorsOf(t.Context(), seabattle.NewChart(v), nil) {
			if shape != seabattle.Joined || i > 1 {
				testutil.Refused(t, err, seabattle.ErrHookPanic, "fragile", "out of order")
			}
		}
	}
}

func TestAChartWithoutItsPlacementRuleHasNoOdds(t *testing.T) {
	for _, shape := range []seabattle.Shape{seabattle.Straight, seabattle.Joined} {
		b2 := seabattle.MustParseCoord("B2")
		rules := seabattle.Rules{Fleet: seabattle.Fleet{{Size: 3, Count: 2, Shape: shape}}, Placement: keepOff{b2}}
		v := seabattle.Must(seabattle.NewVariant(rules))
		var view seabattle.View
		stored := seabattle.Must(json.Marshal(randomGame(v, 4, testutil.Rand(1)).View(seabattle.First)))
		if err := json.Unmarshal(stored, &view); err != nil {
			t.Fatal(err)
		}
		for _, err := range errorsOf(t.Context(), view.Chart(), nil) {
			testutil.Refused(t, err, seabattle.ErrCustomRule)
		}
		// A prior brings the rule's code with it.
		opts := odds.Options{Prior: seabattle.Must(odds.NewPrior(t.Context(), v)), Samples: 500}
		testutil.Same(t, "B2", estimate(t.Context(), view.Chart(), opts).At(b2), 0)
	}
}

func TestErrors(t *testing.T) {
	all := func(err error) [4]error { return [4]error{err, err, err, err} }
	exactOnly := func(err error) [4]error { return [4]error{err, err} }
	none := [4]error{nil, seabattle.ErrContradiction, seabattle.ErrContradiction, seabattle.ErrContradiction}
	classic := seabattle.NewChart(seabattle.Classic())
	var manyClasses seabattle.Fleet
	for i := range 17 {
		manyClasses = append(manyClasses, seabattle.Class{Name: strconv.Itoa(i), Size: 1, Count: 1})
	}
	tight := seabattle.Rules{Width: 3, Height: 3, Fleet: joined(3, 3)}
	gaveUp := [4]error{errors.ErrUnsupported, errors.ErrUnsupported, seabattle.ErrGaveUp, seabattle.ErrGaveUp}
	forMines := seabattle.Must(odds.NewPrior(t.Context(), seabattle.MustPreset("mines")))
	large := seabattle.NewChart(seabattle.MustPreset("carrier"))
	moving := seabattle.NewChart(seabattle.MustPreset("flying-dutchman"))
	wrong := storedChart(slices.Concat(said(seabattle.Hit, "A1"), said(seabattle.Miss, "A2 B1")))
	varied := chartOf(seabattle.Rules{Width: 14, Fleet: manyClasses})
	few := &odds.Options{Samples: 500}
	for name, c := range map[string]struct {
		chart *seabattle.Chart
		opts  *odds.Options
		want  [4]error
	}{
		"nil chart":       {nil, nil, all(seabattle.ErrArgument)},
		"zero chart":      {new(seabattle.Chart), nil, all(seabattle.ErrArgument)},
		"negative memory": {classic, &odds.Options{Memory: -1}, all(seabattle.ErrArgument)},
		"negative sample": {classic, &odds.Options{Samples: -1}, all(seabattle.ErrArgument)},
		"negative work":   {classic, &odds.Options{Work: -1}, all(seabattle.ErrArgument)},
		"zero prior":      {classic, &odds.Options{Prior: new(odds.Prior)}, all(seabattle.ErrArgument)},
		"other prior":     {classic, &odds.Options{Prior: forMines}, all(seabattle.ErrArgument)},
		"no memory":       {classic, &odds.Options{Memory: 1000}, all(seabattle.ErrLimit)},
		"large board":     {large, &odds.Options{Memory: 16 << 20, Samples: 500}, exactOnly(seabattle.ErrLimit)},
		"many classes":    {varied, few, exactOnly(seabattle.ErrLimit)},
		"moving ship":     {moving, few, exactOnly(errors.ErrUnsupported)},
		"no room":         {chartOf(seabattle.Rules{Width: 6, Height: 6}), nil, none},
		"wrong answer":    {wrong, nil, none},
		"nothing found":   {chartOf(tight), &odds.Options{Work: 1e5}, gaveUp},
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
	asks atomic.Int64
}

func (f *fuse) Err() error {
	if f.asks.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestWorkStopsWithItsContext(t *testing.T) {
	chart := seabattle.NewChart(seabattle.Classic())
	uneven := chartOf(seabattle.Rules{}, said(seabattle.Miss, "B1")...) // it is swept in two goroutines
	for name, call := range map[string]func(context.Context) error{
		"Count":         func(ctx context.Context) error { return testutil.ErrorOf(odds.Count(ctx, chart, nil)) },
		"Exact":         func(ctx context.Context) error { return testutil.ErrorOf(odds.Exact(ctx, chart, nil)) },
		"Count, uneven": func(ctx context.Context) error { return testutil.ErrorOf(odds.Count(ctx, uneven, nil)) },
		"Exact, uneven": func(ctx context.Context) error { return testutil.ErrorOf(odds.Exact(ctx, uneven, nil)) },
		"Draw": func(ctx context.Context) error {
			return testutil.ErrorOf(odds.Draw(ctx, chart, 200_000, nil, nil))
		},
		"Estimate": func(ctx context.Context) error {
			_, err := odds.Estimate(ctx, chart, &odds.Options{Samples: math.MaxInt}, nil)
			return err
		},
	} {
		for _, asks := range []int64{0, 8, 50} {
			ctx := &fuse{Context: t.Context()}
			ctx.asks.Store(asks)
			if err := call(ctx); !errors.Is(err, context.Canceled) || ctx.asks.Load() < -2 {
				t.Errorf("%s: %v, %d asks after the end", name, err, -ctx.asks.Load())
			}
		}
		if err := call(nil); !errors.Is(err, seabattle.ErrArgument) {
			t.Errorf("%s with no context: %v", name, err)
		}
	}
}

func TestDeadlineThatNoTimerTold(t *testing.T) {
	ctx, chart := testutil.PastDeadline(), seabattle.NewChart(seabattle.Classic())
	for _, opts := range []*odds.Options{nil, {Prior: seabattle.Must(odds.NewPrior(t.Context(), chart.Variant()))}} {
		errs := errorsOf(ctx, chart, opts)
		_, listErr := odds.List(ctx, chart, 5, opts)
		_, priorErr := odds.NewPrior(ctx, chart.Variant())
		for _, err := range append(errs[:], listErr, priorErr) {
			testutil.Refused(t, err, context.DeadlineExceeded)
		}
	}
}

// Under wasm no timer fires during these calls, each of which would run for hours
// or fail otherwise.
func TestDeadlineEndsLongWork(t *testing.T) {
	large, endless := seabattle.NewChart(seabattle.MustPreset("carrier")), &odds.Options{Samples: math.MaxInt}
	crowded := chartOf(seabattle.Rules{Fleet: joined(4, 9)})
	for name, call := range map[string]func(context.Context) error{
		"Count": func(ctx context.Context) error { return testutil.ErrorOf(odds.Count(ctx, large, nil)) },
		"Exact": func(ctx context.Context) error { return testutil.ErrorOf(odds.Exact(ctx, large, nil)) },
		"Estimate": func(ctx context.Context) error {
			return testutil.ErrorOf(odds.Estimate(ctx, large, endless, nil))
		},
		"Draw": func(ctx context.Context) error {
			return testutil.ErrorOf(odds.Draw(ctx, large, 200_000, nil, nil))
		},
		"List": func(ctx context.Context) error {
			return testutil.ErrorOf(odds.List(ctx, large, math.MaxInt, nil))
		},
		"Draw, crowded": func(ctx context.Context) error {
			return testutil.ErrorOf(odds.Draw(ctx, crowded, 200_000, &odds.Options{Samples: 10}, nil))
		},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if err := call(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: %v", name, err)
		}
		cancel()
	}
}
