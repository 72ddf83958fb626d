package odds_test

import (
	"testing"

	"github.com/seabattle/seabattle"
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
