package odds_test

import (
	"encoding/json"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

func TestLikeliestOnABoardThatIsNotSquare(t *testing.T) {
	for _, rules := range []seabattle.Rules{{Width: 5, Height: 3}, {Width: 3, Height: 5}} {
		rules.Fleet = seabattle.Ships(2)
		chart := seabattle.NewChart(seabattle.Must(seabattle.NewVariant(rules)))
		for _, shot := range []seabattle.Shot{{At: seabattle.MustParseCoord("A2"), Result: seabattle.Miss}, {At: seabattle.MustParseCoord("A3"), Result: seabattle.Hit}, {At: seabattle.MustParseCoord("A4"), Result: seabattle.Miss}} {
			if !chart.Variant().Contains(shot.At) {
				continue
			}
			if err := chart.Note(shot); err != nil {
				t.Fatal(err)
			}
		}
		if got, ok := seabattle.Must(odds.Exact(t.Context(), chart, nil)).Likeliest(); !ok || got != seabattle.MustParseCoord("B3") {
			t.Errorf("%v: got %v and %t, want B3, the one cell left beside the hit", chart.Variant(), got, ok)
		}
	}
}

func TestHeatAndLayout_MarshalJSON(t *testing.T) {
	chart := seabattle.NewChart(seabattle.Must(seabattle.NewVariant(seabattle.Rules{Width: 3, Height: 1, Fleet: seabattle.Ships(2)})))
	testutil.Same(t, "heat", string(seabattle.Must(json.Marshal(seabattle.Must(odds.Exact(t.Context(), chart, nil))))), "[[0.5,1,0.5]]")
	testutil.Refused(t, chart.Note(seabattle.Shot{Result: seabattle.Miss}), nil)
	layouts := seabattle.Must(odds.Draw(t.Context(), chart, 1, nil, testutil.Rand(1)))
	testutil.Same(t, "layouts", string(seabattle.Must(json.Marshal(layouts))), `[[{"class":"destroyer","cells":["B1","C1"]}]]`)
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(seabattle.Must(odds.NewPrior(t.Context(), chart.Variant())))), seabattle.ErrArgument)
}
