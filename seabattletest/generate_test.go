package seabattletest

import (
	"testing"

	"github.com/seabattle/seabattle"
)

// On 6×5, RandomBoard places this fleet with most seeds, and gives up with a few.
func TestATightFitForAJoinedShipIsNotRoomy(t *testing.T) {
	rules := seabattle.Rules{Placement: island{}, Fleet: seabattle.Fleet{
		{Name: "a", Size: 5, Count: 1, Shape: seabattle.Joined},
		{Name: "b", Size: 1, Count: 2, Shape: seabattle.Joined},
		{Name: "c", Size: 3, Count: 1, Shape: seabattle.Listed, Outlines: [][]seabattle.Coord{{{Col: 1}, {Row: 1}, {Col: 2, Row: 1}}}},
		{Role: seabattle.Mine, Count: 1},
		{Role: seabattle.Minesweeper, Count: 1, MayTouch: true},
		{Role: seabattle.Submarine, Count: 2, MayTouch: true},
		{Name: "trap", Role: seabattle.Other, Count: 1},
	}}
	for width, want := range map[int]bool{6: false, 7: true} {
		rules.Width, rules.Height = width, width-1
		v, err := seabattle.NewVariant(rules)
		if err != nil {
			t.Fatal(err)
		}
		if got := roomy(v); got != want {
			t.Errorf("%v: roomy is %t, want %t", v, got, want)
		}
	}
}
