package forecast

import (
	"context"
	"errors"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
)

// IsEmpty reports whether it can prove that no ship is on a cell. A sampled chance
// of zero is no proof.
func (f *Forecaster) IsEmpty(ctx context.Context, chart *seabattle.Chart, at seabattle.Coord) bool {
	anyShip := seabattle.Question{Cells: []seabattle.Coord{at}, YesNo: true}
	return f.isImpossible(ctx, chart, seabattle.Reading{Question: anyShip, Count: 1})
}

// KnowsAnswers reports whether it can prove that each question has only one possible answer.
func (f *Forecaster) KnowsAnswers(ctx context.Context, chart *seabattle.Chart, questions []seabattle.Question) bool {
	for _, q := range questions {
		most := len(q.Cells)
		if q.YesNo {
			most = 1
		}
		possible := 0
		for count := 0; count <= most && possible < 2; count++ {
			if !f.isImpossible(ctx, chart, seabattle.Reading{Question: q, Count: count}) {
				possible++
			}
		}
		if possible > 1 {
			return false
		}
	}
	return true
}

// isImpossible reports whether it can prove that no layout fits the chart with a reading.
func (f *Forecaster) isImpossible(ctx context.Context, chart *seabattle.Chart, r seabattle.Reading) bool {
	supposed := chart.Clone()
	err := supposed.NoteReading(r)
	if err == nil {
		_, err = odds.List(ctx, supposed, 1, f.options(chanceWork))
	}
	return errors.Is(err, seabattle.ErrContradiction)
}
