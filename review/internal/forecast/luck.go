package forecast

import (
	"context"

	"github.com/seabattle/seabattle"
)

// Outlook is the estimate that is expected after a move.
type Outlook struct {
	Needed Terms
	Error  float64 // the standard error, in shots, that comes from trying only some layouts
}

// Outlook forecasts shots or the use of an ability by the viewer.
func (f *Forecaster) Outlook(ctx context.Context, view seabattle.View, m seabattle.Move) (Outlook, error) {
	if err := CheckFleet(f.variant); err != nil {
		return Outlook{}, err
	}
	plan, err := PlanOf(view, m)
	if err != nil {
		return Outlook{}, err
	}
	if len(plan.Fire) == 1 && f.onlyFires(plan) {
		return f.shotOutlook(ctx, view.Chart(), plan.Fire[0])
	}
	return f.supposedOutlook(ctx, view, m)
}

// Luck is the luck of a step whose move is an attack.
func (f *Forecaster) Luck(ctx context.Context, step Step) (Terms, error) {
	if err := CheckFleet(f.variant); err != nil {
		return Terms{}, err
	}
	if f.onlyFires(step.Plan) {
		return f.luckOfShots(ctx, step)
	}
	outlook, err := f.supposedOutlook(ctx, step.Before, step.Move)
	if err != nil {
		return Terms{}, err
	}
	return f.surprise(ctx, outlook, step.After)
}

// luckOfShots takes a salvo shot by shot, since it is answered so.
func (f *Forecaster) luckOfShots(ctx context.Context, step Step) (luck Terms, err error) {
	chart := step.Before.Chart()
	for e := range step.Report.Events() {
		if e.Kind != seabattle.Fired {
			continue
		}
		outlook, err := f.shotOutlook(ctx, chart, e.Shot.At)
		if err != nil {
			return Terms{}, err
		}
		if err := chart.Note(e.Shot); err != nil {
			return Terms{}, err
		}
		ofShot, err := f.surprise(ctx, outlook, chart)
		if err != nil {
			return Terms{}, err
		}
		luck.Add(1, ofShot)
	}
	return luck, nil
}

// surprise is the estimate that was expected, less that of the chart which came true.
func (f *Forecaster) surprise(ctx context.Context, outlook Outlook, after *seabattle.Chart) (Terms, error) {
	needed, err := f.needed(ctx, after)
	outlook.Needed.Add(-1, needed)
	return outlook.Needed, err
}

// onlyFires reports whether a plan's answers are those of plain shots.
func (f *Forecaster) onlyFires(plan seabattle.Plan) bool {
	return len(plan.Ask) == 0 && f.variant.Rules().Answering == nil
}
