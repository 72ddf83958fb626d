package seabattle_test

import (
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestOutcome_AFailedHookVoidsEvenAWin(t *testing.T) {
	scene{
		rules: sb.Rules{Fleet: sb.Fleet{{Name: "boat", Size: 1, Count: 1, Effect: fixedEffect{Panics: true}}}},
		first: "A1",
		script: `
			1 A1 => first fired A1 sunk boat;
				nobody wins: void the effect \fixedEffect\ of the \boat\ panicked: oops | over`,
	}.play(t)
}

func TestOutcome_NamesTheFirstHookThatFailed(t *testing.T) {
	panics := fixedEffect{Panics: true}
	scene{
		rules: sb.Rules{
			Turns: sb.Salvo{Shots: 2},
			Fleet: sb.Fleet{
				{Name: "early", Size: 2, Count: 1, Effect: panics},
				{Name: "late", Size: 2, Count: 1, Effect: panics},
			},
		},
		first: "early:A1-B1, late:A3-B3",
		script: `
			1 A1 A3 => first fired A1 hit early; first fired A3 hit late;
				nobody wins: void the effect \fixedEffect\ of the \early\ panicked: oops | over`,
	}.play(t)
}

// invalidReason ends the game with a reason that is not UTF-8.
type invalidReason struct{}

func (invalidReason) Judge(sb.Record) sb.Verdict { return sb.Verdict{Over: true, Why: "caf\xe9"} }

// Otherwise the outcome would change on its way through JSON.
func TestOutcome_TheReasonOfAnEndRuleIsValidText(t *testing.T) {
	b := board(variant(sb.Rules{Ending: invalidReason{}}), classicPieces)
	g := sb.Must(sb.NewGame(b, b))
	sb.Must(g.Fire(sb.First, cell("A1")))
	outcome, _ := g.Outcome()
	testutil.Same(t, "reason", outcome.Why, "caf\ufffd")
}

func TestTurn_OneHitMayCostSeveralTurns(t *testing.T) {
	mine := sb.Class{Role: sb.Mine, Count: 1, Effect: fixedEffect{Reaction: sb.Reaction{MissTurns: 2}}}
	scene{
		rules: sb.Rules{Fleet: with(sb.Ships(1), mine)},
		first: "A1, mine:C1",
		script: `
			1 C1 => first fired C1 triggered mine | 2 shoots 1
			2 A6 => second fired A6 miss; first missed-turn | 2 shoots 1
			2 B6 => second fired B6 miss; first missed-turn | 2 shoots 1
			2 C6 => second fired C6 miss | 1 shoots 1`,
	}.play(t)
}

func TestTurn_AShipAfloatHasADeckToDiscloseHoweverManyShotsWereWithheld(t *testing.T) {
	silent := wild{Telling: sb.Telling{Withhold: true}}
	scene{
		rules: sb.Rules{Fleet: with(sb.Ships(2), mines(1)), Turns: sb.Salvo{Shots: 2}, Answering: silent},
		first: "A1-B1, mine:F6",
		script: `
			1 C3 C4 => first fired C3 withheld; first fired C4 withheld | 2 shoots 2
			2 C3 F6 => second fired C3 withheld; second fired F6 triggered mine | 2 discloses ship`,
	}.play(t)
}

// The total is 1, and the hit that was told accounts for it. So both decks of the destroyer are unhit.
func TestTurn_AHitThatWasToldIsNoHiddenHit(t *testing.T) {
	raft := sb.Class{Name: "raft", Size: 1, Count: 1, MayTouch: true}
	scene{
		rules: sb.Rules{
			Fleet:     with(sb.Ships(2), raft, mines(2)),
			Turns:     sb.Salvo{Shots: 2},
			Answering: sb.BlindSalvo{TotalOnly: true},
		},
		first: "A1-B1, raft:A3, mine:D6, mine:F6",
		script: `
			1 A3 C3 => first fired A3 sunk raft; first fired C3 withheld; first counted 1 in A3 C3 | 2 shoots 2
			2 D6 F6 => second fired D6 triggered mine; second fired F6 triggered mine;
				second counted 0 in D6 F6 | 2 discloses ship
			2 disclose A1 => second disclosed ship A1 | 2 discloses ship`,
	}.play(t)
}

// countedTurns is OneShotEach, and counts its calls in turnRuleCalls.
type countedTurns struct{}

var turnRuleCalls int

func (countedTurns) NextTurn(r sb.Record) (sb.Player, int) {
	turnRuleCalls++
	return sb.OneShotEach{}.NextTurn(r)
}

func TestTurnRule_IsAskedOnceAfterAMoveAndAgainForANewRound(t *testing.T) {
	b := board(variant(sb.Rules{
		Fleet: sb.Ships(1), Turns: countedTurns{}, Rounds: true, Ending: sb.TurnLimit{Turns: 9}, Scoring: sb.Points{},
	}), "A1")
	g := sb.Must(sb.NewGame(b, b))
	var calls []int
	for _, at := range cells("B1-E1") {
		turnRuleCalls = 0
		sb.Must(g.Fire(g.Turn().Player, at))
		calls = append(calls, turnRuleCalls)
	}
	testutil.Same(t, "calls", calls, []int{1, 2, 1, 2})
}
