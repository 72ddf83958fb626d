package seabattle

import (
	"fmt"
	"strconv"
)

// Reason is how a game ended.
type Reason int

// The reasons.
const (
	FleetSunk Reason = iota + 1 // with no Winner: both fleets, in one move
	Resigned                    // with no Winner: two Sides resigned at once
	Forfeited
	ByRule // the variant's EndRule said so, or the scores decided
	Void   // a hook failed, or two Sides forfeited at once; Why says which
)

// The traditional reasons for a forfeit, as Move.Why and Outcome.Why.
const (
	Peeking     = "peeking"
	SkippedTurn = "skipped turn"
	FalseAnswer = "false answer"
)

// The reasons that the scores decided a game, as Outcome.Why.
const (
	OutOfTurns  = "turn limit"
	OutOfSupply = "out of supply"
	BothSunk    = "both fleets sunk" // in one round, under a ScoreRule
)

// Outcome is who won, and how.
type Outcome struct {
	Winner Player `json:"winner"`
	Reason Reason `json:"reason"`
	Why    string `json:"why,omitzero"` // given by a forfeit or an EndRule, or why the game is void
}

// String gives the outcome in a line: "first wins: fleet-sunk".
func (o Outcome) String() string {
	text := fmt.Sprintf("%v wins: %v", o.Winner, o.Reason)
	if o.Why != "" {
		text += " " + strconv.Quote(o.Why)
	}
	return text
}

func sameOutcome(a, b *Outcome) bool {
	if a == nil || b == nil {
		return a == b
	}
	return *a == *b
}
