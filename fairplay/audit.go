package fairplay

import (
	"cmp"
	"slices"

	"github.com/seabattle/seabattle"
)

// Audit checks each player's board against the rules and the commitments, and checks each player's
// statements against their board. The ruling names each player who broke the rules, and gives the
// final outcome.
//
// Audit usually does not check whose turn it was, since both players saw that during play. It does
// check the turns of a game on paper if the outcome depends on them: with rounds, a supply, scores,
// or a ship that an ability has moved.
//
// Cheating is never an error. An error means that the transcript itself is invalid, for example
// because a shot is off the board, or that its rules are not v.
func Audit(v *seabattle.Variant, t Transcript) (Ruling, error) {
	v = v.For(seabattle.First)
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
	var audits [2]playerAudit
	for i, reveal := range []*Reveal{t.First, t.Second} {
		audits[i] = playerAudit{v: v.For(players[i]), player: players[i], reveal: reveal, commitment: commitments[i]}
		if err := audits[i].run(events); err != nil {
			return Ruling{}, within(players[i].String(), err)
		}
	}
	outcome, err := playedOutcome(events, &audits)
	if err != nil {
		return Ruling{}, err
	}
	var findings []Finding
	for _, a := range audits {
		a.checkForfeit(outcome, events)
		findings = append(findings, a.findings...)
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(a.Move, b.Move) })
	return rule(outcome, findings), nil
}

// rule decides what the findings make of the outcome of play.
func rule(played seabattle.Outcome, findings []Finding) Ruling {
	if len(findings) == 0 {
		switch {
		case played == seabattle.Outcome{}:
			return void("the game was not finished", nil)
		case played.Reason == seabattle.Void:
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
	forfeit := seabattle.Outcome{Winner: winner, Reason: seabattle.Forfeited, Why: first.Violation.words()}
	return Ruling{Reversed, forfeit, findings}
}

func void(why string, findings []Finding) Ruling {
	return Ruling{Void, seabattle.Outcome{Reason: seabattle.Void, Why: why}, findings}
}
