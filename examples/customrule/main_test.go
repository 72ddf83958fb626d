package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestRulesKeepTheInvariants(t *testing.T) {
	for _, rules := range allRules() {
		v := seabattle.Must(seabattle.NewVariant(rules))
		if err := seabattletest.Check(v, &seabattletest.Options{Games: games(1, 2)}); err != nil {
			t.Errorf("%s: %v", rules.Name, err)
		}
	}
}

func games(short, long int) int {
	if testing.Short() {
		return short
	}
	return long
}

// eachGame passes the revealed end of several games to check.
func eachGame(rules seabattle.Rules, check func(seabattle.View, seabattle.Outcome, []seabattle.Event)) {
	n := games(5, 20)
	if len(rules.Abilities) > 0 {
		n = games(1, 3) // the expert plays these, and takes longer
	}
	for seed := range uint64(n) {
		game := seabattle.Must(play(rules, seed))
		view := seabattle.Must(game.Reveal(seabattle.Nobody))
		outcome, _ := game.Outcome()
		check(view, outcome, slices.Collect(game.Events()))
	}
}

func TestNothingStandsOnAnIsland(t *testing.T) {
	eachGame(islandRules(), func(view seabattle.View, _ seabattle.Outcome, _ []seabattle.Event) {
		if p, ok := view.Board(seabattle.First).PieceAt(seabattle.Coord{Col: 4, Row: 5}); ok {
			t.Errorf("%v is aground", p)
		}
	})
}

func TestADepthChargeFiresBackBesideItself(t *testing.T) {
	firedBack := 0
	eachGame(depthChargeRules(), func(_ seabattle.View, _ seabattle.Outcome, events []seabattle.Event) {
		var charge seabattle.Coord
		for _, e := range events {
			if at := e.Shot.At; e.Kind == seabattle.Fired {
				charge = at
			} else if e.Kind == seabattle.FiredBack {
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
	eachGame(flagshipRules(), func(_ seabattle.View, outcome seabattle.Outcome, events []seabattle.Event) {
		first := slices.IndexFunc(events, func(e seabattle.Event) bool { return e.Shot.Class == "battleship" })
		if first != len(events)-2 || events[first].Player != outcome.Winner {
			t.Errorf("%v after %v", outcome, events)
		}
	})
}

func TestMostHitsWinsAtTheShotLimit(t *testing.T) {
	eachGame(shotLimitRules(), func(_ seabattle.View, outcome seabattle.Outcome, events []seabattle.Event) {
		hits := map[seabattle.Player]int{}
		for _, e := range events {
			if e.Shot.Result > seabattle.Miss {
				hits[e.Player]++
			}
		}
		drawn := hits[seabattle.First] == hits[seabattle.Second]
		winnerIsBehind := hits[outcome.Winner] < hits[outcome.Winner.Opponent()]
		if len(events) != 51 || drawn != (outcome.Winner == seabattle.Nobody) || winnerIsBehind {
			t.Errorf("%v after %d events and hits %v", outcome, len(events), hits)
		}
	})
}

func TestThePlayerBehindFiresTwice(t *testing.T) {
	for _, then := range seabattle.Must(play(secondWindRules(), 1)).Steps() {
		turn, view := then.Turn(), then.View(seabattle.Nobody)
		behind := view.ShipsLeft(turn.Player) < view.ShipsLeft(turn.Player.Opponent())
		if behind != (turn.Shots == 2) {
			t.Errorf("behind is %t, and the turn %+v", behind, turn)
		}
	}
}

// decks counts the cells of owner's ships that pass a test.
func decks(view seabattle.View, owner seabattle.Player, test func(seabattle.Coord) bool) (n int) {
	for _, p := range view.Pieces(owner) {
		for _, at := range p.Cells {
			if test(at) {
				n++
			}
		}
	}
	return n
}

func TestTheRadarCountsTheDecksInARow(t *testing.T) {
	uses := 0
	eachGame(radarRules(), func(view seabattle.View, _ seabattle.Outcome, events []seabattle.Event) {
		for i, e := range events {
			if e.Kind != seabattle.Used {
				continue
			}
			uses++
			want := decks(view, e.Player.Opponent(), func(at seabattle.Coord) bool { return at.Row == e.Cells[0].Row })
			if next := events[i+1]; next.Kind != seabattle.Counted || next.Reading.Count != want {
				t.Errorf("%v is followed by %v, want a count of %d", e, next, want)
			}
		}
	})
	if uses == 0 {
		t.Error("the radar was never used")
	}
}

func TestAMissSaysWhetherAShipIsInLine(t *testing.T) {
	answers := map[int]bool{}
	eachGame(bearingRules(), func(view seabattle.View, _ seabattle.Outcome, events []seabattle.Event) {
		for i, e := range events {
			if e.Shot.Result != seabattle.Miss {
				continue
			}
			inLine := func(at seabattle.Coord) bool { return at.Row == e.Shot.At.Row || at.Col == e.Shot.At.Col }
			want := min(1, decks(view, e.Owner(), inLine))
			answers[want] = true
			if next := events[i+1]; next.Kind != seabattle.Counted || next.Reading.Count != want {
				t.Errorf("%v is followed by %v, want %d", e, next, want)
			}
		}
	})
	if len(answers) != 2 {
		t.Errorf("the answers were only %v", answers)
	}
}

func TestASalvoInSmokeTellsOnlyWhetherItHit(t *testing.T) {
	answers := map[int]bool{}
	eachGame(smokeRules(), func(view seabattle.View, _ seabattle.Outcome, events []seabattle.Event) {
		var salvo []seabattle.Coord
		for _, e := range events {
			if e.Kind == seabattle.Fired {
				salvo = append(salvo, e.Shot.At)
				if e.Shot.Result != seabattle.Withheld {
					t.Errorf("%v is told", e)
				}
			}
			if e.Kind == seabattle.Counted {
				hits := decks(view, e.Owner(), func(at seabattle.Coord) bool { return slices.Contains(salvo, at) })
				answers[hits] = true
				salvo = nil
				if e.Reading.Count != min(hits, 1) {
					t.Errorf("%v after %d hits", e, hits)
				}
			}
		}
	})
	if !answers[0] || !answers[1] || !answers[2] {
		t.Errorf("the salvos had only these numbers of hits: %v", answers)
	}
}

func TestShowTellsTheOutcome(t *testing.T) {
	var out strings.Builder
	err := show(&out, shotLimitRules(), 1)
	if err != nil || !strings.Contains(out.String(), "out of ammunition") {
		t.Errorf("%v\n%s", err, &out)
	}
}

func TestShowTellsAReading(t *testing.T) {
	var out strings.Builder
	err := show(&out, smokeRules(), 1)
	if err != nil || !strings.Contains(out.String(), "For example: The first player fires at") {
		t.Errorf("%v\n%s", err, &out)
	}
}
