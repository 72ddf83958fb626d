package odds_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

func TestLikeliestOnABoardThatIsNotSquare(t *testing.T) {
	for _, rules := range []seabattle.Rules{{Width: 5, Height: 3}, {Width: 3, Height: 5}} {
		rules.Fleet = seabattle.Ships(2)
		shots := slices.Concat(said(seabattle.Miss, "A2"), said(seabattle.Hit, "A3"))
		if rules.Height > 3 {
			shots = append(shots, said(seabattle.Miss, "A4")...)
		}
		chart := chartOf(rules, shots...)
		got, ok := seabattle.Must(odds.Exact(t.Context(), chart, nil)).Likeliest()
		if !ok || got != seabattle.MustParseCoord("B3") {
			t.Errorf("%v: got %v and %t, want B3, the one cell left beside the hit", chart.Variant(), got, ok)
		}
	}
}

func TestHeat_ClassAtTakesAnyLetterCase(t *testing.T) {
	chart := chartOf(seabattle.Rules{Width: 3, Height: 1, Fleet: seabattle.Fleet{{Name: "Катер", Size: 2, Count: 1}}})
	heat := seabattle.Must(odds.Exact(t.Context(), chart, nil))
	for name, want := range map[string]float64{"Катер": 1, "катер": 1, "КАТЕР": 1, "mine": 0, "": 0} {
		testutil.Same(t, name, heat.ClassAt(name, seabattle.MustParseCoord("B1")), want)
	}
}

func TestEachSeatHasTheOddsOfItsOwnFleet(t *testing.T) {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{
		Width:       4,
		Height:      1,
		Fleet:       seabattle.Fleet{{Name: "flagship", Size: 1, Count: 1}},
		SecondFleet: seabattle.Fleet{{Name: "flagship", Size: 3, Count: 1}},
	}))
	spectator := randomGame(v, 0, testutil.Rand(1)).View(seabattle.Nobody)
	for owner, want := range map[seabattle.Player]float64{seabattle.First: 0.25, seabattle.Second: 0.5} {
		chart := spectator.ChartOf(owner)
		own := &odds.Options{Prior: seabattle.Must(odds.NewPrior(t.Context(), v.For(owner)))}
		for _, opts := range []*odds.Options{nil, own} {
			got := seabattle.Must(odds.Exact(t.Context(), chart, opts)).ClassAt("Flagship", seabattle.Coord{})
			testutil.Same(t, "A1", got, want, cmpopts.EquateApprox(0, 1e-9))
		}
		_, err := odds.Exact(t.Context(), spectator.ChartOf(owner.Opponent()), own)
		testutil.Refused(t, err, seabattle.ErrArgument, "Variant.For")
	}
}

func TestHeatAndLayout_MarshalJSON(t *testing.T) {
	chart := chartOf(seabattle.Rules{Width: 3, Height: 1, Fleet: seabattle.Ships(2)})
	heat := seabattle.Must(odds.Exact(t.Context(), chart, nil))
	testutil.Same(t, "heat", string(seabattle.Must(json.Marshal(heat))), "[[0.5,1,0.5]]")

	testutil.Refused(t, chart.Note(seabattle.Shot{Result: seabattle.Miss}), nil)
	layouts := seabattle.Must(odds.Draw(t.Context(), chart, 1, nil, testutil.Rand(1)))
	const want = `[[{"class":"destroyer","cells":["B1","C1"]}]]`
	testutil.Same(t, "layouts", string(seabattle.Must(json.Marshal(layouts))), want)

	prior := seabattle.Must(odds.NewPrior(t.Context(), chart.Variant()))
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(prior)), seabattle.ErrArgument)
}
