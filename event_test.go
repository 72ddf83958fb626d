package seabattle_test

import (
	"slices"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestEvent_Owner(t *testing.T) {
	for kind, want := range map[sb.EventKind]sb.Player{
		sb.Fired:      sb.Second,
		sb.FiredBack:  sb.Second,
		sb.Disclosed:  sb.First,
		sb.Flew:       sb.First,
		sb.MissedTurn: sb.Nobody,
		sb.Ended:      sb.Nobody,
	} {
		testutil.Same(t, kind.String(), sb.Event{Kind: kind, Player: sb.First}.Owner(), want)
	}
}

func TestReport_Shots_LeavesOutReturnFire(t *testing.T) {
	b := board(variant(sb.Rules{Fleet: sb.Fleet{submarine}}), "submarine:C3")
	g := sb.Must(sb.NewGame(b, b))
	report := sb.Must(g.Fire(sb.First, cell("C3")))
	testutil.Same(t, "shots", len(slices.Collect(report.Shots())), 1)
}
