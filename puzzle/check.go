package puzzle

import (
	"context"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// Fault is the kind of rule that the marks break.
type Fault int

// The faults.
const (
	AgainstHint Fault = iota + 1 // a cell contradicts a hint or a mark such as Left, in it or next to it
	Touching                     // two ship cells meet at a corner
	OverTally                    // a line has more ship cells than its tally
	UnderTally                   // a line has too much water to reach its tally
	NotInFleet                   // a ship is too long, or there are too many ships of its size
	NoRoom                       // there are too few places for the remaining ships of one size
	DeadEnd                      // no rule is broken yet, but the grid cannot be finished
)

// Line is a row or a column.
type Line struct {
	Column bool `json:"column"`
	Index  int  `json:"index"` // from zero
}

// Breach is a fault and its location. Fields that do not apply are zero.
type Breach struct {
	Fault Fault             `json:"fault"`
	Cells []seabattle.Coord `json:"cells,omitempty"` // the cells involved, including correct ones
	Line  Line              `json:"line"`            // for OverTally and UnderTally
	Size  int               `json:"size,omitzero"`   // of the ship, for NotInFleet and NoRoom
}

// Mistake is the error for marks that no solution agrees with. Use [errors.As] to get it. It wraps
// [ErrMistake].
type Mistake struct {
	Wrong  []seabattle.Coord `json:"wrong"`  // the marks to erase, in reading order
	Breach Breach            `json:"breach"` // the broken rule; it reveals less of the solution than Wrong
	Text   string            `json:"text"`   // Wrong and Breach in English, with cells in the variant's scheme
}

// Error returns the mistake's Text.
func (m *Mistake) Error() string {
	if m == nil || m.Text == "" {
		return ErrMistake.Error()
	}
	return m.Text
}

// Unwrap returns [ErrMistake].
func (*Mistake) Unwrap() error { return ErrMistake }

// Check returns nil if the marks agree with a solution, and otherwise a [*Mistake]. The grid does
// not need to be complete. If the puzzle has several solutions and the marks conflict, Check
// assumes that those earlier in reading order are correct.
func Check(ctx context.Context, p Puzzle, marks Marks) error {
	_, _, err := review(ctx, p, marks)
	return err
}

// review checks the marks, and returns the grid with a solution that agrees with it.
func review(ctx context.Context, p Puzzle, marks Marks) (*solitaire.Sheet, []solitaire.Ship, error) {
	problem, err := prepare(ctx, p)
	if err != nil {
		return nil, nil, err
	}
	clues, err := cluesOf(p.Variant, "Marks", marks)
	if err != nil {
		return nil, nil, err
	}
	sheet := solitaire.NewSheet(problem.With(clues...))
	found, err := solitaire.Find(ctx, sheet.Problem, 1)
	if err != nil {
		return nil, nil, err
	}
	if len(found) == 0 {
		return nil, nil, p.mistake(ctx, problem, clues)
	}
	return sheet, found[0], nil
}

// mistake finds the wrong marks, when no solution agrees with them all.
func (p Puzzle) mistake(ctx context.Context, problem solitaire.Problem, marks []solitaire.Clue) error {
	found, err := solitaire.Find(ctx, problem, 1)
	if err != nil {
		return err
	}
	if len(found) == 0 {
		return ErrNoSolution
	}
	wrong, err := solitaire.Wrong(ctx, problem, found[0], marks)
	if err != nil {
		return err
	}
	m := &Mistake{Wrong: coordsOf(wrong), Breach: Breach{Fault: DeadEnd}}
	sheet := solitaire.NewSheet(problem.With(marks...))
	if breach, visible := sheet.Breach(); visible {
		m.Breach = breachOf(breach)
	}
	m.Text = p.wordMistake(m)
	return m
}

func breachOf(b solitaire.Breach) Breach {
	return Breach{Fault: Fault(b.Fault), Cells: coordsOf(b.Cells), Line: lineOf(b.Line), Size: b.Size}
}

func lineOf(l solitaire.Line) Line { return Line{Column: l.Axis == solitaire.Down, Index: l.Index} }
