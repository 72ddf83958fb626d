package odds_test

import (
	"math"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

func TestLayout_BoardReplaysTheFlightsOfAMovingShip(t *testing.T) {
	ghost := seabattle.Class{Name: "ghost", Size: 4, Count: 1, Shape: seabattle.Joined, Moves: true}
	phantom := seabattle.Class{Name: "phantom", Size: 3, Count: 1, Moves: true}
	mixed := seabattle.Fleet{ghost, phantom, {Size: 2, Count: 1}, {Role: seabattle.Mine, Count: 2}}
	for name, rules := range map[string]seabattle.Rules{
		"preset":    seabattle.MustPreset("flying-dutchman").Rules(),
		"alone":     {Width: 5, Height: 5, Fleet: seabattle.Fleet{ghost}, Land: []seabattle.Coord{{Col: 2, Row: 2}}},
		"mixed":     {Width: 8, Height: 8, Fleet: mixed},
		"salvo":     {Width: 6, Height: 6, Fleet: mixed[:3], Turns: seabattle.Salvo{Shots: 4}, Spacing: seabattle.MayTouch},
		"near miss": {Width: 6, Height: 6, Fleet: seabattle.Fleet{ghost, {Size: 2, Count: 1}}, Answering: seabattle.NearMiss{}},
	} {
		t.Run(name, func(t *testing.T) {
			v, rng := seabattle.Must(seabattle.NewVariant(rules)), testutil.Rand(1)
			for range 6 {
				whole := randomGame(v, math.MaxInt, rng)
				game := seabattle.Must(whole.At(whole.MoveCount() - rng.IntN(whole.MoveCount()*2/3+1)))
				view := game.View(seabattle.First)
				for _, layout := range seabattle.Must(odds.Draw(t.Context(), view.Chart(), 5, &odds.Options{Samples: 500}, rng)) {
					board, err := layout.Board()
					if err != nil {
						t.Fatalf("Board of %v: %v", layout.Pieces(), err)
					}
					supposed, err := seabattle.Suppose(view, board)
					if err != nil {
						t.Fatalf("Suppose of %v: %v", layout.Pieces(), err)
					}
					if turn := game.Turn(); turn.Action != seabattle.Relocate { // or the last flight is still to come
						testutil.Same(t, "pieces", nameOf(supposed.View(seabattle.Second).Pieces(seabattle.Second)), nameOf(layout.Pieces()))
					}
				}
			}
		})
	}
}

func TestLayout_BoardOfAChartThatLeavesOutTheFlights(t *testing.T) {
	chart := chartOf(seabattle.MustPreset("flying-dutchman").Rules())
	for _, shot := range said(seabattle.Hit, "A1 T20") {
		shot.Class = chart.Variant().Fleet()[0].Name
		if err := chart.Note(shot); err != nil {
			t.Fatal(err)
		}
	}
	board := seabattle.Must(seabattle.Must(odds.Draw(t.Context(), chart, 1, nil, testutil.Rand(1)))[0].Board())
	if _, ok := board.PieceAt(seabattle.MustParseCoord("A1")); !ok {
		t.Errorf("the ship did not begin where it was first hit: %v", board)
	}
}
