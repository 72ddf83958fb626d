package fairplay

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
)

// Audit checks each player's board against the rules and their commitments, and
// all that they said against that board. It names each offender, and rules on
// the game. It does not judge whose turn it was, which both saw at the time.
//
// Cheating is never an error. An error means that the transcript itself makes no
// sense, as with a shot off the board, or is of other rules than v.
func Audit(v *seabattle.Variant, t Transcript) (Ruling, error) {
	rules, err := hashRules(v)
	if err != nil {
		return Ruling{}, err
	}
	commitments, err := t.commitments(rules)
	if err != nil {
		return Ruling{}, within("commitments", err)
	}
	events, err := readEvents(v, t.Events)
	if err != nil {
		return Ruling{}, err
	}
	outcome, lastMove, err := played(v, events)
	if err != nil {
		return Ruling{}, err
	}
	var findings []Finding
	for i, reveal := range []*Reveal{t.First, t.Second} {
		a := playerAudit{v: v, player: players[i], reveal: reveal, commitment: commitments[i]}
		if err := a.run(events); err != nil {
			return Ruling{}, within(a.player.String(), err)
		}
		// A forfeit for a lie adds nothing to the lie itself.
		if outcome.Reason == seabattle.Forfeited && outcome.Winner != a.player && (outcome.Why != seabattle.FalseAnswer || a.findings == nil) {
			a.find(Forfeit, lastMove, nil, fmt.Sprintf("the reason given is %q", outcome.Why))
		}
		findings = append(findings, a.findings...)
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(a.Move, b.Move) })
	return rule(outcome, findings), nil
}

func rule(played seabattle.Outcome, findings []Finding) Ruling {
	if len(findings) == 0 {
		switch played.Reason {
		case 0:
			return void("the game was not finished", nil)
		case seabattle.Void:
			return void(played.Why, nil)
		}
		return Ruling{Verdict: Stands, Outcome: played}
	}
	first := findings[0]
	winner := first.Offender.Opponent()
	switch {
	case slices.ContainsFunc(findings, func(f Finding) bool { return f.Offender == winner }):
		return void("both broke the rules", findings)
	case played.Winner == winner:
		return Ruling{Stands, played, findings}
	}
	return Ruling{Reversed, seabattle.Outcome{Winner: winner, Reason: seabattle.Forfeited, Why: first.Violation.words()}, findings}
}

func void(why string, findings []Finding) Ruling {
	return Ruling{Void, seabattle.Outcome{Reason: seabattle.Void, Why: why}, findings}
}
