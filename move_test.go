package seabattle_test

import (
	"slices"
	"testing"

	sb "github.com/seabattle/seabattle"
)

func TestEvent_Owner(t *testing.T) {
	for kind, want := range map[sb.EventKind]sb.Player{
		sb.Fired: sb.Second, sb.FiredBack: sb.Second, sb.Disclosed: sb.First, sb.Flew: sb.First, sb.MissedTurn: sb.Nobody, sb.Ended: sb.Nobody,
	} {
		same(t, kind.String(), sb.Event{Kind: kind, Player: sb.First}.Owner(), want)
	}
}

func TestReport_Shots_LeavesOutReturnFire(t *testing.T) {
	b := board(variant(sb.Rules{Fleet: sb.Fleet{submarine}}), "submarine:C3")
	same(t, "shots", len(slices.Collect(must(must(sb.NewGame(b, b)).Fire(sb.First, at("C3"))).Shots())), 1)
}
