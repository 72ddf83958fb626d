package fairplay

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestDesignersRules_TwoPeersAgreeWithTheReferee(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, rng := drawMatchOf(t, seabattletest.DesignerVariants(), 49)
		m.playBesideReferee(rng)
		m.reload = true
		for _, p := range players {
			m.post(p, nil, sb.Report{})
		}
	})
}

func TestDesignersRules_OnPaper(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, rng := drawMatchOf(t, seabattletest.DesignerVariants(), 49)
		auditOnPaper(t, m, rng)
	})
}

func TestDesignersRules_AnyOneLieIsCaught(t *testing.T) {
	kinds := slices.Sorted(maps.Keys(lieMakers))
	rapid.Check(t, func(t *rapid.T) {
		drawn, rng := drawMatchOf(t, seabattletest.DesignerVariants(), 42)
		for _, i := range rng.Perm(len(kinds))[:3] {
			newMatch(t, drawn.peers[sb.First].board, drawn.peers[sb.Second].board).catchLie(kinds[i], rng)
		}
	})
}

func TestDesignersRules_EveryRulesFile(t *testing.T) {
	for name, text := range testutil.RulesFiles(t, "../examples/rules") {
		t.Run(name, func(t *testing.T) {
			rng := testutil.Rand(1)
			m := randomMatch(t, sb.Must(sb.LoadVariant(strings.NewReader(text))), rng)
			auditOnPaper(t, m, rng)
			m.playBesideReferee(rng)
		})
	}
}

// shellsNotes are those of a game in rounds, with two shells each and a destroyer on A1-B1.
func shellsNotes(moves ...string) (*sb.Variant, Transcript) {
	v := sb.Must(sb.NewVariant(sb.Rules{
		Width: 4, Height: 4, Fleet: sb.Ships(2), Turns: sb.OneShotEach{},
		Rounds: true, Supply: sb.Supply{Start: 2, Shot: 1},
	}))
	board := sb.Must(sb.ParseBoard(v, "A1-B1"))
	g := sb.Must(sb.NewGame(board, board))
	for _, at := range moves {
		sb.Must(g.Play(g.Turn().Move(cells(at)...)))
	}
	return v, onPaper(g)
}

func TestAudit_OnPaperFindsTheOutcomeOfRoundsAndSupply(t *testing.T) {
	v, bothSunk := shellsNotes("A1", "A1", "B1", "B1")
	ruled(t, sb.Must(Audit(v, bothSunk)), Stands, sb.Nobody)

	v, notes := shellsNotes("D4", "A1", "D3", "D4")
	notes.Events[4].Outcome.Winner = sb.First
	testutil.Refused(t, testutil.ErrorOf(Audit(v, notes)), sb.ErrContradiction, "event 5", "the winner is second")

	notes.Events = notes.Events[:4]
	won := sb.Outcome{Winner: sb.Second, Reason: sb.ByRule, Why: sb.OutOfSupply}
	testutil.Same(t, "ruling", sb.Must(Audit(v, notes)), Ruling{Verdict: Stands, Outcome: won})

	unpaid := sb.Event{Kind: sb.Fired, Player: sb.First, Shot: sb.Shot{At: cells("A1")[0], Result: sb.Hit}}
	notes.Events = append(notes.Events, unpaid)
	testutil.Refused(t, testutil.ErrorOf(Audit(v, notes)), sb.ErrGameOver, "event 5")
}

func TestAudit_OnPaperNeedsNoMissedTurns(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{
		Width: 4, Height: 4, Fleet: sb.Ships(2), Supply: sb.Supply{PerTurn: 1, Shot: 3},
		Abilities: []sb.Ability{{Name: "bomb", Cells: 1, Stock: 1, Cost: 2, Rule: sb.NamedCells{}}},
	}))
	board := sb.Must(sb.ParseBoard(v, "A1-B1"))
	g := sb.Must(sb.NewGame(board, board))
	for _, at := range []string{"", "", "A1", "D4", "", "", "B1"} {
		sb.Must(g.Play(g.Turn().Move(cells(at)...)))
	}
	notes := onPaper(g)
	notes.Events = slices.DeleteFunc(notes.Events, func(e sb.Event) bool { return e.Kind == sb.MissedTurn })
	ruled(t, sb.Must(Audit(v, notes)), Stands, sb.First)
}
