package review

import "github.com/seabattle/seabattle/internal/enum"

// Grade says how good a move was, given what its player knew.
type Grade int

// The grades.
const (
	NotJudged  Grade = iota // the Reason says why
	Good                    // not clearly worse than the expert's move
	Inaccuracy              // a little worse
	Mistake                 // much worse
)

var gradeNames = enum.Names[Grade]{Kind: "grade", Names: []string{"not-judged", "good", "inaccuracy", "mistake"}}

// String returns the grade's name for programs, such as "not-judged". [Grade.Name] is for people.
func (g Grade) String() string { return gradeNames.String(g) }

// MarshalText writes the grade's name.
func (g Grade) MarshalText() ([]byte, error) { return gradeNames.Marshal(g) }

// UnmarshalText reads the grade's name.
func (g *Grade) UnmarshalText(text []byte) error { return gradeNames.Unmarshal(text, g) }

// Reason says why a move has its grade.
type Reason int

// The reasons.
const (
	NoAttack      Reason = iota + 1 // NotJudged: it neither fires nor asks; for example, a disclosure
	NotComputed                     // NotJudged: the odds or the move's cost could not be computed
	SameAsExpert                    // Good
	CloseToExpert                   // Good: different from the expert's move, but not clearly worse
	KnownEmpty                      // Mistake: it fires where no ship can be
	KnownAnswer                     // Mistake: it only asks, and the answer was certain
	LeftWounded                     // Inaccuracy or Mistake: it ignores a wounded ship that the expert fires at
	LowChance                       // Inaccuracy or Mistake: it is much less likely to hit, and costs shots
	AbilityUnused                   // Inaccuracy: the expert gains more by using an ability
	FewerCells                      // Inaccuracy: it uses an ability on fewer cells than the expert fires at
)

var reasonNames = enum.Names[Reason]{Kind: "reason", Names: []string{
	"", "no-attack", "not-computed", "same-as-expert", "close-to-expert",
	"known-empty", "known-answer", "left-wounded", "low-chance", "ability-unused", "fewer-cells",
}}

// String returns the reason's name for programs, such as "known-empty". [MoveReview.Explain] is for people.
func (r Reason) String() string { return reasonNames.String(r) }

// MarshalText writes the reason's name.
func (r Reason) MarshalText() ([]byte, error) { return reasonNames.Marshal(r) }

// UnmarshalText reads the reason's name.
func (r *Reason) UnmarshalText(text []byte) error { return reasonNames.Unmarshal(text, r) }
