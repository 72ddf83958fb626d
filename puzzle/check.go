package puzzle

import (
	"context"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// Fault is how a grid can be seen to be wrong.
type Fault int

// The faults.
const (
	AgainstHint Fault = iota + 1 // the cell of a hint or of a shaped mark, or a neighbour, does not suit it
	Touching                     // two ship cells meet at a corner
	OverTally                    // a line has more ship cells than its tally
	UnderTally                   // a line has too much water to reach its tally
	NotInFleet                   // a ship is too long, or one too many of its size
	NoRoom                       // the missing ships of a size have too few places
	DeadEnd                      // no rule is broken yet, but the grid cannot be finished
)

// Line is a row or a column.
type Line struct {
	Column bool `json:"column"`
	Index  int  `json:"index"` // from zero
}

// Breach is a fault, and where it shows. Fields that do not apply are zero.
type Breach struct {
	Fault Fault             `json:"fault"`
	Cells []seabattle.Coord `json:"cells,omitempty"` // the cells that show it, right or wrong
	Line  Line              `json:"line"`            // for OverTally and UnderTally
	Size  int               `json:"size,omitzero"`   // of the ship, for NotInFleet and NoRoom
}

// Mistake is the error for a grid that no solution agrees with. Get at it with
// [errors.As]; it wraps [ErrMistake].
type Mistake struct {
	Wrong  []seabattle.Coord `json:"wrong"`  // the marks to rub out, in reading order
	Breach Breach            `json:"breach"` // what gives it away; telling only this spoils less
	Text   string            `json:"text"`   // both in English, with cells in the variant's scheme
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

// Check returns nil if a partly or wholly filled grid agrees with a solution,
// and otherwise a [*Mistake]. Where a puzzle has several solutions, marks that
// come earlier in reading order are trusted first.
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
