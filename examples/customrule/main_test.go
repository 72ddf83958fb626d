package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestRulesKeepTheInvariants(t *testing.T) {
	for _, rules := range allRules {
		v, err := seabattle.NewVariant(rules)
		if err != nil {
			t.Fatal(err)
		}
		if err := seabattletest.Check(v, &seabattletest.Options{Games: 2}); err != nil {
			t.Errorf("%s: %v", rules.Name, err)
		}
	}
}

// eachGame passes the revealed end of several games to check.
func eachGame(t *testing.T, rules seabattle.Rules, check func(seabattle.View, seabattle.Outcome, []seabattle.Event)) {
	for seed := range uint64(20) {
		game, err := play(rules, seed)
		if err != nil {
			t.Fatal(err)
		}
		view, err := game.Reveal(seabattle.Nobody)
		if err != nil {
			t.Fatal(err)
		}
		outcome, _ := game.Outcome()
		check(view, outcome, slices.Collect(game.Events()))
	}
}

func TestNothingStandsOnAnIsland(t *testing.T) {
	eachGame(t, islandRules(), func(view seabattle.View, _ seabattle.Outcome, _ []seabattle.Event) {
		if p, ok := view.Board(seabattle.First).PieceAt(seabattle.Coord{Col: 4, Row: 5}); ok {
			t.Errorf("%v is aground", p)
		}
	})
}

func TestADepthChargeFiresBackBesideItself(t *testing.T) {
	firedBack := 0
	eachGame(t, depthChargeRules(), func(_ seabattle.View, _ seabattle.Outcome, events []seabattle.Event) {
		var charge seabattle.Coord
		for _, e := range events {
			switch at := e.Shot.At; e.Kind {
			case seabattle.Fired:
				charge = at
			case seabattle.FiredBack:
				firedBack++
				if across, down := at.Col-charge.Col, at.Row-charge.Row; across*across+down*down != 1 {
					t.Errorf("the charge at %v fired at %v", charge, at)
				}
			}
		}
	})
	if firedBack == 0 {
		t.Error("no charge fired back")
	}
}

func TestSinkingTheFlagshipWins(t *testing.T) {
	eachGame(t, flagshipRules(), func(_ seabattle.View, outcome seabattle.Outcome, events []seabattle.Event) {
		first := slices.IndexFunc(events, func(e seabattle.Event) bool { return e.Shot.Class == "battleship" })
		if first != len(events)-2 || events[first].Player != outcome.Winner {
			t.Errorf("%v after %v", outcome, events)
		}
	})
}

func TestMostHitsWinsAtTheShotLimit(t *testing.T) {
	eachGame(t, shotLimitRules(), func(_ seabattle.View, outcome seabattle.Outcome, events []seabattle.Event) {
		hits := map[seabattle.Player]int{}
		for _, e := range events {
			if e.Shot.Result > seabattle.Miss {
				hits[e.Player]++
			}
		}
		drawn := hits[seabattle.First] == hits[seabattle.Second]
		if len(events) != 51 || drawn != (outcome.Winner == seabattle.Nobody) || hits[outcome.Winner] < hits[outcome.Winner.Opponent()] {
			t.Errorf("%v after %d events and hits %v", outcome, len(events), hits)
		}
	})
}

func TestThePlayerBehindFiresTwice(t *testing.T) {
	game, err := play(secondWindRules(), 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, then := range game.Steps() {
		turn, view := then.Turn(), then.View(seabattle.Nobody)
		if behind := view.ShipsLeft(turn.Player) < view.ShipsLeft(turn.Player.Opponent()); behind != (turn.Shots == 2) {
			t.Errorf("behind is %t, and the turn %+v", behind, turn)
		}
	}
}

func TestShowTellsTheOutcome(t *testing.T) {
	var out strings.Builder
	if err := show(&out, shotLimitRules(), 1); err != nil || !strings.Contains(out.String(), "out of ammunition") {
		t.Errorf("%v\n%s", err, &out)
	}
}
