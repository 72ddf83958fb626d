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
