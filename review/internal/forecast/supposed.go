package forecast

import (
	"context"
	"math"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
)

// supposedLayouts is the most layouts that a move is played on.
const supposedLayouts = 48

// supposedOutlook plays a move on layouts that fit the chart. That is slower and
// rougher than [Forecaster.shotOutlook], but the referee answers, so it suits any rule.
func (f *Forecaster) supposedOutlook(ctx context.Context, view seabattle.View, m seabattle.Move) (Outlook, error) {
	layouts, areAll, err := f.layouts(ctx, view.Chart())
	if err != nil {
		return Outlook{}, err
	}
	var outlook Outlook
	var meanSquare float64
	byAnswers := map[string]Terms{}
	for _, layout := range layouts {
		report, after, err := playOn(layout, view, m)
		if err != nil {
			return Outlook{}, err
		}
		answers, err := report.MarshalJSON()
		if err != nil {
			return Outlook{}, err
		}
		needed, known := byAnswers[string(answers)]
		if !known {
			needed, err = f.needed(ctx, after)
			if err != nil {
				return Outlook{}, err
			}
			byAnswers[string(answers)] = needed
		}
		outlook.Needed.Add(layout.Chance(), needed)
		meanSquare += layout.Chance() * f.Shots(needed) * f.Shots(needed)
	}
	if !areAll {
		mean := f.Shots(outlook.Needed)
		outlook.Error = math.Sqrt(max(0, meanSquare-mean*mean) / (supposedLayouts - 1))
	}
	return outlook, nil
}

// layouts lists all that fit the chart if they are few, and else draws some.
func (f *Forecaster) layouts(ctx context.Context, chart *seabattle.Chart) (_ []odds.Layout, areAll bool, _ error) {
	if all, err := odds.List(ctx, chart, fewLayouts, f.options(listWork)); err == nil {
		return all, true, nil
	}
	some, err := odds.Draw(ctx, chart, supposedLayouts, f.options(chanceWork), f.rng(chart))
	return some, false, err
}

// playOn returns the answers to a move, and the chart after it, if the fleet stood so.
func playOn(layout odds.Layout, view seabattle.View, m seabattle.Move) (seabattle.Report, *seabattle.Chart, error) {
	board, err := layout.Board()
	if err != nil {
		return seabattle.Report{}, nil, err
	}
	g, err := seabattle.Suppose(view, board)
	if err != nil {
		return seabattle.Report{}, nil, err
	}
	report, err := g.Play(m)
	return report, g.View(m.Player).Chart(), err
}
