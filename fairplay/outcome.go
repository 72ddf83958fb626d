package fairplay

import "github.com/seabattle/seabattle"

// playedOutcome is how play ended, and is zero if it did not. The engine decides
// that: between peers it did so at the time, and notes from paper are played again.
func playedOutcome(events []seabattle.Event, audits *[2]playerAudit) (seabattle.Outcome, error) {
	var written seabattle.Outcome
	last := len(events) - 1
	if last >= 0 && events[last].Kind == seabattle.Ended {
		written = events[last].Outcome
	}
	offended := len(audits[0].findings)+len(audits[1].findings) > 0
	isWritten := written.Reason != 0
	onPaper := audits[0].commitment == nil
	inTurn := turnsMatter(audits[0].v, events)
	followsFromPlay := written.Reason == seabattle.FleetSunk || inTurn && written.Reason == seabattle.ByRule
	canBeChecked := followsFromPlay && onPaper && !offended
	switch {
	case isWritten && !canBeChecked:
		return written, nil
	case offended: // false notes cannot be played again
		return admittedOutcome(events, audits), nil
	}
	replay := replayNotes
	if inTurn {
		replay = replayInTurn
	}
	game, err := replay(events, audits)
	if err != nil {
		return written, err
	}
	outcome, over := game.Outcome()
	switch {
	case !over:
		return written, nil
	case isWritten && written.Winner != outcome.Winner:
		err := refuse(seabattle.ErrContradiction, "by the answers, the winner is %v", outcome.Winner)
		return written, within(eventPlace(last), err)
	}
	return outcome, nil
}

// admitsDefeat reports whether a player has called all their ships sunk.
func admitsDefeat(v *seabattle.Variant, said []seabattle.Event) bool {
	sinkings := 0
	for _, e := range said {
		if e.Kind == seabattle.Sank || e.Shot.Result == seabattle.Sunk {
			sinkings++
		}
	}
	return sinkings >= seabattle.NewChart(v).ShipsLeft()
}

// admittedOutcome is the defeat of an offender who has admitted it, or zero.
func admittedOutcome(events []seabattle.Event, audits *[2]playerAudit) seabattle.Outcome {
	for _, a := range audits {
		if len(a.findings) > 0 && admitsDefeat(a.v, saidBy(a.player, events)) {
			return seabattle.Outcome{Winner: a.player.Opponent(), Reason: seabattle.FleetSunk}
		}
	}
	return seabattle.Outcome{}
}
