package puzzle

import (
	"context"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// Reason is why a step is forced.
type Reason int

// The reasons, from the plainest. [Reason.Level] says how hard each is.
const (
	HintShape     Reason = iota + 1 // a hint's shape says where its ship goes on, and where it does not
	Corner                          // water lies at the corners of every ship cell
	LineFull                        // a line has met its tally
	LineNeedsAll                    // a line has just enough cells left for its tally
	ShipComplete                    // a run is as long as the longest missing ship
	LineCrowded                     // a line needs these cells, as gaps must part its ships
	MustGrow                        // all ways to finish a ship agree on these cells
	FewPlaces                       // the missing ships of a size would otherwise have too few places
	NoShipFits                      // no missing ship can cover these cells
	Contradiction                   // supposing the opposite leads, by the reasons above, to a fault
	Exhaustion                      // only trying every possibility shows it
)

// Level is the easiest level at which a puzzle may need the reason.
func (r Reason) Level() Level { return Level(solitaire.Reason(r).Level()) }

// Step is one deduction. Fields that do not apply are zero.
type Step struct {
	Cells  []seabattle.Coord `json:"cells"` // open until now, in reading order
	Mark   Hint              `json:"mark"`  // what they all hold: Water or Ship
	Reason Reason            `json:"reason"`
	Text   string            `json:"text"` // all of it in English, with cells in the variant's scheme

	From []seabattle.Coord `json:"from,omitempty"` // the hint or the ship cells that it rests on
	Line Line              `json:"line"`           // for LineFull, LineNeedsAll and LineCrowded
	Size int               `json:"size,omitzero"`  // of the ship, for ShipComplete, LineCrowded and FewPlaces

	// For Contradiction: the steps that would follow from the opposite, and the
	// fault in which they would end.
	Chain  []Step `json:"chain,omitempty"`
	Breach Breach `json:"breach,omitzero"`
}

// Next returns the plainest step that logic forces, given the marks so far; nil
// is no marks. The error is a [*Mistake] if a mark is wrong, [ErrFinished] if
// no cell is left open, and [ErrManySolutions] if each open cell could be either.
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
