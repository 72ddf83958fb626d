package odds_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/seabattletest"
)

var (
	sail  = seabattle.Ability{Name: "set sail", Stock: 3, Rule: seabattle.MoveShip{}}
	probe = seabattle.Ability{Name: "probe", Cells: 1, Stock: 3, Rule: seabattle.Scan{Rows: []string{"###"}}}
)

func variantsThatSail(t *rapid.T) *seabattle.Variant {
	rules := rapid.OneOf(seabattletest.HouseVariants(), rapid.Custom(variantsWithMovingShips)).Draw(t, "base").Rules()
	rules.Abilities = []seabattle.Ability{sail, probe}
	return seabattle.Must(seabattle.NewVariant(rules))
}

func TestEveryDrawnBoardFitsItsView_AfterShipsHaveSailed(t *testing.T) {
	count := checkDrawnBoards(t, variantsThatSail)
	if count.gaveUp > count.fitting/5 {
		t.Errorf("too few boards were checked: %+v", count)
	}
}

func TestList_HasTheTrueLayoutAfterShipsHaveSailed(t *testing.T) {
	listed := 0
	rapid.Check(t, func(t *rapid.T) {
		v := variantsThatSail(t)
		if _, err := seabattle.RandomBoard(v, testutil.Rand(1)); err != nil {
			t.Skip("no room")
		}
		game := seabattletest.Games(v).Draw(t, "game")
		layouts, err := odds.List(t.Context(), game.View(seabattle.First).Chart(), 2000, &odds.Options{Work: 1e6})
		if err != nil {
			testutil.Same(t, "a contradiction", errors.Is(err, seabattle.ErrContradiction), false)
			return
		}
		listed++
		truth := nameOf(game.View(seabattle.Second).Pieces(seabattle.Second))
		isTrue := func(l odds.Layout) bool { return nameOf(l.Pieces()) == truth }
		testutil.Same(t, truth+" is listed", slices.ContainsFunc(layouts, isTrue), true)
	})
	if listed == 0 {
		t.Error("no chart could be listed")
	}
}

func TestAReadingNoLongerHoldsOnceAShipMayHaveMoved(t *testing.T) {
	rules := seabattle.Rules{Width: 6, Height: 1, Fleet: seabattle.Ships(1)}
	rules.Abilities = []seabattle.Ability{sail, probe}
	board := seabattle.NewBoard(seabattle.Must(seabattle.NewVariant(rules)))
	testutil.Refused(t, board.Place("", coords("A1")...), nil)
	game := seabattle.Must(seabattle.NewGame(board, board))
	count := func() int64 {
		return seabattle.Must(odds.Count(t.Context(), game.View(seabattle.First).Chart(), nil)).Int64()
	}
	seabattle.Must(game.Play(game.Turn().Use("probe", coords("A1")...)))
	testutil.Same(t, "layouts after the reading", count(), 2)
	seabattle.Must(game.Play(game.Turn().Use("set sail")))
	seabattle.Must(game.Play(game.Turn().Move()))
	testutil.Same(t, "layouts after the move", count(), 6)

	view := game.View(seabattle.First)
	for _, layout := range seabattle.Must(odds.List(t.Context(), view.Chart(), 6, nil)) {
		supposed := seabattle.Must(seabattle.Suppose(view, seabattle.Must(layout.Board())))
		testutil.Same(t, "the ship now", supposed.View(seabattle.Second).Pieces(seabattle.Second), layout.Pieces())
	}
}
