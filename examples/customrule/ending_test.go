package main

import (
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestTheFlagshipRuleInRounds(t *testing.T) {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{
		Fleet: seabattle.Ships(2, 1), Turns: seabattle.OneShotEach{}, Rounds: true, Ending: flagship{"torpedo boat"},
	}))
	board := seabattle.Must(seabattle.ParseBoard(v, "A1-B1, E5"))
	for round, winner := range map[string]seabattle.Player{
		"E5 J9": seabattle.First,
		"J9 E5": seabattle.Second,
		"E5 E5": seabattle.Nobody,
	} {
		game := seabattle.Must(seabattle.NewGame(board, board))
		for _, at := range seabattle.Must(v.ParseCoords(round)) {
			seabattle.Must(game.Play(game.Turn().Move(at)))
		}
		outcome, _ := game.Outcome()
		want := seabattle.Outcome{Winner: winner, Reason: seabattle.ByRule, Why: "the flagship is sunk"}
		testutil.Same(t, round, outcome, want)
	}
}

func TestADecoyNeedNotBeSunk(t *testing.T) {
	decoysLeft := 0
	eachGame(decoyRules(), func(view seabattle.View, outcome seabattle.Outcome, _ []seabattle.Event) {
		for _, ships := range view.Remaining(outcome.Winner.Opponent()) {
			if ships.Class == "decoy" {
				decoysLeft += ships.MaxAfloat
			} else if ships.MaxAfloat > 0 {
				t.Errorf("%v while a %s is afloat", outcome, ships.Class)
			}
		}
	})
	if decoysLeft == 0 {
		t.Error("every decoy was sunk")
	}
}

func TestTheMoreAccuratePlayerWins(t *testing.T) {
	eachGame(accuracyRules(), func(view seabattle.View, outcome seabattle.Outcome, events []seabattle.Event) {
		points := map[seabattle.Result]int{seabattle.Miss: -1, seabattle.Hit: 4, seabattle.Sunk: 4}
		scores := map[seabattle.Player]int{}
		for _, e := range events {
			scores[e.Player] += points[e.Shot.Result]
		}
		testutil.Same(t, "the first player's score", view.Score(seabattle.First), scores[seabattle.First])
		if scores[outcome.Winner] < scores[outcome.Winner.Opponent()] {
			t.Errorf("%v with the scores %v", outcome, scores)
		}
	})
}
