package bot_test

import (
	"fmt"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

func TestEveryPlacementFillsEveryPresetAndVaries(t *testing.T) {
	for _, v := range seabattle.Presets() {
		for _, p := range bot.Placements() {
			c := bot.New(bot.Config{Placement: p}, seed(1))
			first, second := seabattle.Must(c.Place(t.Context(), v)), seabattle.Must(c.Place(t.Context(), v))
			if _, err := seabattle.NewGame(first, second); err != nil || first.Equal(second) {
				t.Errorf("%v, %v: error %v from\n%v\n%v", v, p, err, first, second)
			}
		}
	}
}

// shares is how often each cell holds a deck of a ship of at least so many.
func shares(t *testing.T, p bot.Placement, decks int) map[seabattle.Coord]float64 {
	const boards = 100
	c, share := bot.New(bot.Config{Placement: p}, seed(1)), map[seabattle.Coord]float64{}
	for range boards {
		for _, piece := range seabattle.Must(c.Place(t.Context(), seabattle.Classic())).Pieces() {
			for _, cell := range piece.Cells {
				if len(piece.Cells) >= decks {
					share[cell] += 1.0 / boards
				}
			}
		}
	}
	return share
}

func TestAwayFromCornersLeavesThemNearlyEmpty(t *testing.T) {
	share := shares(t, bot.AwayFromCorners, 1)
	for _, col := range "ABIJ" {
		for _, row := range []int{1, 2, 9, 10} {
			if name := fmt.Sprintf("%c%d", col, row); share[at(name)] > 0.02 { // a large ship may find no other room
				t.Errorf("%s is taken on %.3f of boards", name, share[at(name)])
			}
		}
	}
}

func TestMixedHasNoCellToCountOn(t *testing.T) {
	for cell, share := range shares(t, bot.Mixed, 2) {
		if share > 0.6 {
			t.Errorf("%v has a large ship on %.2f of boards", cell, share)
		}
	}
}

func TestPackingCostsAShooterMore(t *testing.T) {
	uniform := meanShots(seabattle.Classic(), bot.Diagonal, bot.Uniform, 100)
	for _, p := range []bot.Placement{bot.Perelman, bot.Mixed} {
		if packed := meanShots(seabattle.Classic(), bot.Diagonal, p, 100); packed < uniform+4 {
			t.Errorf("%v costs %.1f shots, and a uniform fleet %.1f", p, packed, uniform)
		}
	}
}
