package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/render"
)

// showOdds draws a heat map, and names the likeliest cells for so many shots.
func (c *console) showOdds(ctx context.Context, chart *seabattle.Chart, shots int, rng *rand.Rand) error {
	heat, err := odds.Estimate(ctx, chart, nil, rng)
	switch {
	case errors.Is(err, seabattle.ErrContradiction):
		return errors.New(c.phrases.nothingFits)
	case err != nil:
		return errors.New(c.phrases.noHint)
	}
	drawing := c.drawing()
	drawing.Heat = heat.At
	c.draw(render.ChartText(chart, drawing))

	cells := slices.SortedStableFunc(chart.Cells(seabattle.Unknown, seabattle.Intact), func(a, b seabattle.Coord) int {
		return cmp.Compare(heat.At(b), heat.At(a))
	})
	var best []string
	for _, at := range cells[:min(shots, len(cells))] {
		best = append(best, fmt.Sprintf("%s (%.0f%%)", c.words.FormatCells(at), 100*heat.At(at)))
	}
	c.say(fmt.Sprintf(c.phrases.likeliest, strings.Join(best, ", ")))
	return errAskAgain
}
