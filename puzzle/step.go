package puzzle

import (
	"context"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// Reason says why a step is certain.
type Reason int

// The reasons, from the simplest to the hardest: see [Reason.Level]. A line is a row or a column.
// A missing ship is one that is not completely marked yet.
const (
	HintShape     Reason = iota + 1 // the shape of a hint shows in which direction its ship continues
	Corner                          // the diagonal neighbours of a ship cell are water
	LineFull                        // a line already has as many ship cells as its tally
	LineNeedsAll                    // a line needs all its open cells to reach its tally
	ShipComplete                    // a group of ship cells is as long as the longest missing ship
	LineCrowded                     // a line needs these cells, because its ships need gaps between them
	MustGrow                        // all the ways to complete a ship agree on these cells
	FewPlaces                       // otherwise the missing ships of one size would have too few places
	NoShipFits                      // no missing ship can cover these cells
	Contradiction                   // the opposite mark would break a rule, after the steps in Step.Chain
	Exhaustion                      // only a search of all possibilities proves it
)

// Level is the easiest level at which a puzzle may need the reason.
func (r Reason) Level() Level { return Level(solitaire.Reason(r).Level()) }

// Step is one deduction. Fields that do not apply are zero.
type Step struct {
	Cells  []seabattle.Coord `json:"cells"` // the open cells to mark, in reading order
	Mark   Hint              `json:"mark"`  // what they all hold: Water or Ship
	Reason Reason            `json:"reason"`
	Text   string            `json:"text"` // the step in English, with cells in the variant's scheme

	From []seabattle.Coord `json:"from,omitempty"` // the hint or the ship cells that it follows from
	Line Line              `json:"line"`           // for LineFull, LineNeedsAll and LineCrowded
	Size int               `json:"size,omitzero"`  // of the ship, for ShipComplete, LineCrowded and FewPlaces

	// For Contradiction: the steps that would follow from the opposite mark, and the rule that they
	// would break.
	Chain  []Step `json:"chain,omitempty"`
	Breach Breach `json:"breach,omitzero"`
}

// Next returns the simplest step that follows from the marks by logic. The marks may be nil. The
// error is a [*Mistake] if a mark is wrong, and [ErrFinished] if no cell is open. It is
// [ErrManySolutions] if every open cell could be either water or a ship.
func Next(ctx context.Context, p Puzzle, marks Marks) (Step, error) {
	sheet, solution, err := review(ctx, p, marks)
	if err != nil {
		return Step{}, err
	}
	if sheet.Finished() {
		return Step{}, ErrFinished
	}
	step, found, err := sheet.Next(ctx, solution)
	if err != nil {
		return Step{}, err
	}
	if !found {
		return Step{}, ErrManySolutions
	}
	return p.stepOf(step), nil
}

func (p Puzzle) stepOf(s solitaire.Step) Step {
	step := Step{
		Cells:  coordsOf(s.Cells),
		Mark:   Hint(s.Part),
		Reason: Reason(s.Reason),
		From:   coordsOf(s.From),
		Line:   lineOf(s.Line),
		Size:   s.Size,
		Breach: breachOf(s.Breach),
	}
	for _, link := range s.Chain {
		step.Chain = append(step.Chain, p.stepOf(link))
	}
	step.Text = p.wordStep(step)
	return step
}
