package seabattle_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestSuppose_FitsExactlyTheBoardsThatWouldAnswerAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		v := g.Variant()
		me := rapid.SampledFrom([]sb.Player{sb.First, sb.Second}).Draw(t, "player")
		var view sb.View // through JSON, so without the hooks
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(g.View(me))), &view), nil)

		truth := g.View(me.Opponent())
		if !slices.ContainsFunc(slices.Collect(truth.Events()), func(e sb.Event) bool { return e.Flight.To != nil }) {
			testutil.Same(t, "with the true board", sb.Must(sb.Suppose(view, truth.Board(me.Opponent()))), g)
		}
		guess := seabattletest.Boards(v.For(me.Opponent())).Draw(t, "guess")
		if supposed, err := sb.Suppose(view, guess); err == nil {
			testutil.Same(t, "view", supposed.View(me), view)
		} else {
			testutil.Refused(t, err, sb.ErrContradiction, "move ")
		}
	})
}

func TestSuppose_Refusals(t *testing.T) {
	g := classicGame()
	sb.Must(g.Fire(sb.First, cell("F5")))
	moved := board(sb.Classic(), strings.Replace(classicPieces, "F5", "F7", 1))
	testutil.Refused(t, testutil.ErrorOf(sb.Suppose(g.View(sb.First), moved)), sb.ErrContradiction, "move 1")
	testutil.Refused(t, testutil.ErrorOf(sb.Suppose(g.View(sb.Nobody), moved)), sb.ErrArgument)
	testutil.Refused(t, testutil.ErrorOf(sb.Suppose(g.View(sb.First), sb.NewBoard(sb.Classic()))), sb.ErrIncomplete)
	_, err := sb.Suppose(g.View(sb.First), board(sb.MustPreset("corners"), classicPieces))
	testutil.Refused(t, err, sb.ErrRules)
}

func TestSuppose_FollowsPlannedFlights(t *testing.T) {
	g := flownGame(t)
	guess := board(g.Variant(), "A1-C1")
	testutil.Refused(t, testutil.ErrorOf(sb.Suppose(g.View(sb.First), guess)), sb.ErrContradiction, "move 3")
	guess.SupposeFlights(sb.Flight{Class: "dutchman", To: cells("E5 F6")})
	testutil.Same(t, "game", sb.Must(sb.Suppose(g.View(sb.First), guess.Clone())), g)
}

func TestSuppose_RefusesABoardThatWouldNotHaveLostTheShip(t *testing.T) {
	g := sinkingInABlindSalvo(t)
	_, err := sb.Suppose(g.View(sb.First), board(g.Variant(), "A1-B1, F6"))
	testutil.Refused(t, err, sb.ErrContradiction, "move 1")
}
