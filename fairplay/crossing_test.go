package fairplay

import (
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestPeer_BothNameOneOutcomeWhenQuittingCrossesOtherMessages(t *testing.T) {
	winningShot := sb.Move{Player: sb.First, Action: sb.Shoot, Cells: cells("D4")}
	resign := func(p sb.Player) sb.Move { return sb.Move{Player: p, Action: sb.Resign} }
	forfeit := func(p sb.Player) sb.Move { return sb.Move{Player: p, Action: sb.Forfeit, Why: sb.Peeking} }
	peeked := sb.Outcome{Winner: sb.Second, Reason: sb.Forfeited, Why: sb.Peeking}
	for name, c := range map[string]struct {
		moves []sb.Move // all made before any message arrives
		want  sb.Outcome
	}{
		"the winning shot, then resigning": {[]sb.Move{winningShot, resign(sb.First)},
			sb.Outcome{Winner: sb.Second, Reason: sb.Resigned}},
		"the winning shot, then a forfeit": {[]sb.Move{winningShot, forfeit(sb.First)}, peeked},
		"the loser resigns under that shot": {[]sb.Move{winningShot, resign(sb.Second)},
			sb.Outcome{Winner: sb.First, Reason: sb.Resigned}},
		"both resign": {[]sb.Move{winningShot, resign(sb.First), resign(sb.Second)},
			sb.Outcome{Reason: sb.Resigned}},
		"a forfeit and a resignation": {[]sb.Move{forfeit(sb.First), resign(sb.Second)}, peeked},
		"both forfeit": {[]sb.Move{forfeit(sb.First), forfeit(sb.Second)},
			sb.Outcome{Reason: sb.Void, Why: "both players forfeited"}},
	} {
		t.Run(name, func(t *testing.T) {
			board := sb.Must(sb.ParseBoard(pond, "А1-Б1, Г4"))
			m := newMatch(t, board, board)
			m.reload = true
			m.script("A1", "B1")
			for _, move := range c.moves {
				m.move(move)
			}
			m.script()
			for _, player := range players {
				played, _ := m.peers[player].View().Outcome()
				testutil.Same(t, "outcome of play", played, c.want)
				testutil.Same(t, "outcome of the audit", m.audit(player).Outcome, c.want)
			}
		})
	}
}
