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
		return c.refusal("nothing-fits")
	case err != nil:
		return c.refusal("no-hint")
	}
	drawing := c.drawing()
	drawing.Heat = heat.At
	c.draw(render.ChartText(chart, drawing))

	likelierFirst := func(a, b seabattle.Coord) int { return cmp.Compare(heat.At(b), heat.At(a)) }
	cells := slices.SortedStableFunc(chart.Cells(seabattle.Unknown, seabattle.Intact), likelierFirst)
	var best []string
	for _, at := range cells[:min(shots, len(cells))] {
		best = append(best, fmt.Sprintf("%s (%.0f%%)", c.words.FormatCells(at), 100*heat.At(at)))
	}
	c.tell("likeliest", "cells", strings.Join(best, ", "))
	return errAskAgain
}
