package fairplay

import (
	"fmt"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
)

// Ruling is the result of an audit.
type Ruling struct {
	Verdict  Verdict           `json:"verdict"`
	Outcome  seabattle.Outcome `json:"outcome"`            // the final outcome
	Findings []Finding         `json:"findings,omitempty"` // sorted by move; empty for an honest game
}

// Verdict says whether the audit changed the result of play.
type Verdict int

// The verdicts.
const (
	Stands   Verdict = iota + 1 // nobody broke the rules, or only the loser did
	Reversed                    // one player broke the rules and had not lost: the other wins
	Void                        // both broke the rules, or nobody did and play gave no result
)

// Finding is one violation by one player. If a player made several false statements, only the first
// is reported.
type Finding struct {
	Offender  seabattle.Player  `json:"offender"`
	Violation Violation         `json:"violation"`
	Move      int               `json:"move,omitzero"`   // from 1; 0 for the board as a whole
	Cells     []seabattle.Coord `json:"cells,omitempty"` // the cells that are wrong, if any
	Detail    string            `json:"detail"`          // in English, with cells in the variant's scheme
}

// Violation is a way to break the rules.
type Violation int

// The violations.
const (
	IllegalBoard    Violation = iota + 1 // the placement or a flight breaks the rules
	AlteredBoard                         // the board or a flight does not match its commitment
	FalseAnswer                          // an answer or a reading was false, or a sinking was invented or hidden
	FalseDisclosure                      // a disclosed cell was false, or the Voided cells of a flight were
	NoReveal                             // the board or a flight was not revealed
	Forfeit                              // a forfeit during play, such as for peeking or for sending nothing
)

func (v Violation) words() string { return strings.ReplaceAll(v.String(), "-", " ") }

// String returns the finding as one line that is safe to print on a terminal.
func (f Finding) String() string {
	place := ""
	if f.Move != 0 {
		place = fmt.Sprintf(" at move %d", f.Move)
	}
	return fmt.Sprintf("%v: %s%s: %s", f.Offender, f.Violation.words(), place, plain.Text(f.Detail))
}

// String returns one line with the verdict and the outcome, and then one line for each finding.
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
