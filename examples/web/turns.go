package main

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/room"
)

// recentTurns is what stands under the status: the last turn, and the other side's before it.
func recentTurns(seen room.Snapshot, turns []room.ScreenTurn) []string {
	if len(turns) == 0 {
		return nil
	}
	last := turns[0]
	if seen.Phase == room.Over {
		return []string{summaryWithoutOutcome(seen, last.FirstSeq)}
	}
	for _, turn := range turns {
		if turn.Side != last.Side {
			return []string{last.Text, turn.Text}
		}
	}
	return []string{last.Text}
}

// summaryWithoutOutcome tells the last moves. The status tells how the game ended.
func summaryWithoutOutcome(seen room.Snapshot, fromSeq int) string {
	isLeftOut := func(e seabattle.Event) bool { return e.Seq < fromSeq || e.Kind == seabattle.Ended }
	events := slices.DeleteFunc(slices.Collect(seen.View.Events()), isLeftOut)
	return seen.Wording.Summary(seen.View, slices.Values(events))
}
