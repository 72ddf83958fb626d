package fairplay

import (
	"fmt"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
)

// Ruling is what an audit comes to.
type Ruling struct {
	Verdict  Verdict           `json:"verdict"`
	Outcome  seabattle.Outcome `json:"outcome"`            // the final one
	Findings []Finding         `json:"findings,omitempty"` // by move; none for an honest game
}

// Verdict says what became of the result of play.
type Verdict int

// The verdicts.
const (
	Stands   Verdict = iota + 1 // nobody broke the rules, or only the loser did
	Reversed                    // one player broke the rules and had not lost: the other wins
	Void                        // both broke the rules, or nobody did and play gave no result
)

// Finding is one violation by one player. Of all that a player said, only the
// first falsehood is named.
type Finding struct {
	Offender  seabattle.Player  `json:"offender"`
	Violation Violation         `json:"violation"`
	Move      int               `json:"move,omitzero"`   // from 1; 0 for the board as a whole
	Cells     []seabattle.Coord `json:"cells,omitempty"` // those at fault, if any
	Detail    string            `json:"detail"`          // in English, with cells in the variant's scheme
}

// Violation is a way to break the rules.
type Violation int

// The violations.
const (
	IllegalBoard    Violation = iota + 1 // as it was placed, or after a flight
	AlteredBoard                         // a board or a flight unlike its commitment
	FalseAnswer                          // to a shot, return fire or a question; or a sinking wrongly told
	FalseDisclosure                      // of a cell, or of what a flight voids
	NoReveal                             // a refusal to show the board or a flight
	Forfeit                              // one found in play, such as peeking or silence
)

func (v Violation) words() string { return strings.ReplaceAll(v.String(), "-", " ") }

// String gives the finding in a line that is safe for a terminal.
func (f Finding) String() string {
	place := ""
	if f.Move != 0 {
		place = fmt.Sprintf(" at move %d", f.Move)
	}
	return fmt.Sprintf("%v: %s%s: %s", f.Offender, f.Violation.words(), place, plain.Text(f.Detail))
}

// String gives the verdict and the outcome in a line, and then a line for each finding.
func (r Ruling) String() string {
	var text string
	switch r.Verdict {
	case Stands:
		text = fmt.Sprintf("the result stands: %v", r.Outcome)
	case Reversed:
		text = fmt.Sprintf("the result is reversed: %v", r.Outcome)
	case Void:
		text = "the game is void: " + plain.Text(r.Outcome.Why)
	default:
		text = "no ruling"
	}
	for _, f := range r.Findings {
		text += "\n" + f.String()
	}
	return text
}
