package main

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/layouts"
	"github.com/seabattle/seabattle/internal/tactics"
)

const (
	memory      = 64 << 20
	decks       = 20
	temperature = 0.03 // a cell that scores this much less is chosen 1/e as often
)

var (
	fleet   = must(layouts.NewFleet(context.Background(), seabattle.Classic(), memory))
	weights = len(tactics.Trained[0].Weights())
)

// scale is the usual size of a weight. A hidden unit's inputs have larger ones
// than those that add to the score directly.
func scale(weight int) float64 {
	const unit = tactics.Features + tactics.Contexts + 1
	if inUnits := weight - tactics.Contexts*tactics.Features; inUnits >= 0 && inUnits%unit != unit-1 {
		return 100
	}
	return 1
}

// choice is one shot of the search.
type choice struct {
	before position
	stage  int
	slopes []float64 // of the logarithm of its chance of being chosen, times the temperature
	misses float64   // that it brought, a wounded ship's finishing as expected
	// value is the critic's misses to come, and regret how many more it expects
	// after this choice. Neither depends on whether the shot hit.
	value, regret float64
}

func playGame(judge *critic, rng *rand.Rand) (choices []choice) {
	board := must(seabattle.RandomBoard(fleet.Variant, rng))
	target, now := must(seabattle.NewTarget(board)), start()
	for now.left != ([4]int{}) {
		sampler := must(must(fleet.Read(context.Background(), target.Chart())).NewSampler(memory, rng))
		survey := tactics.NewSurvey(estimate(sampler, 300))
		sight := survey.Sight()
		cell, slopes := choose(sight, rng)
		finishing := survey.FinishCost(cell)

		// A new sample, or the choice would be judged by the noise that made it.
		chances := estimate(sampler, 40)
		c := choice{before: now, stage: sight.Stage, slopes: slopes, misses: finishing, value: judge.value(now)}
		c.regret = finishing + judge.expect(now, cell, chances) - c.value

		// However a ship is finished, the board ends the same: the misses are in its halo.
		if ship, hit := board.PieceAt(fleet.Coord(cell)); hit {
			var cells []layouts.Cell
			for _, deck := range ship.Cells {
				must(target.Fire(deck))
				cells = append(cells, fleet.Cell(deck))
			}
			now = now.afterSinking(cells)
		} else {
			must(target.Fire(fleet.Coord(cell)))
			now, c.misses = now.afterMiss(cell), c.misses+1
		}
		choices = append(choices, c)
	}
	return choices
}

func estimate(sampler *layouts.Sampler, samples int) *layouts.Chances {
	if sampler.NeedsOneSample() {
		samples = 1
	}
	for {
		if chances, worth := sampler.Estimate(context.Background(), func(tried int) bool { return tried == samples }); worth > 0 {
			return chances
		}
	}
}

// choose draws a cell, the likelier the better it scores.
func choose(sight *tactics.Sight, rng *rand.Rand) (cell layouts.Cell, slopes []float64) {
	network := tactics.Trained[sight.Stage]
	odds := network.Scores(sight)
	best, total, chosen := slices.Max(odds), 0.0, 0
	for i, score := range odds {
		odds[i] = math.Exp((score - best) / temperature)
		if total += odds[i]; rng.Float64()*total < odds[i] {
			chosen = i
		}
	}
	slopes = make([]float64, weights)
	network.AddSlopes(slopes, sight, chosen, 1)
	for i, share := range odds {
		if share > 1e-3 {
			network.AddSlopes(slopes, sight, i, -share/total)
		}
	}
	for i := range slopes {
		slopes[i] *= scale(i)
	}
	return sight.Cells[chosen], slopes
}

// batch sums up games.
type batch struct {
	games, shots, expected float64
	choices                [tactics.Stages]*fit
	values                 map[[4]int]*fit // by the ships left
}

func newBatch() *batch {
	return &batch{choices: [...]*fit{newFit(weights), newFit(weights)}, values: map[[4]int]*fit{}}
}

func (b *batch) add(game []choice) {
	const fade = 0.97 // a choice answers a little less for what comes long after
	toCome, blame := 0.0, 0.0
	for _, c := range slices.Backward(game) {
		toCome, blame = toCome+c.regret, fade*blame+c.regret
		b.choices[c.stage].add(c.slopes, -blame)
		valueFit(b.values, c.before.left).add(c.before.traits(), c.value+toCome)
		b.shots += c.misses
	}
	b.games, b.shots, b.expected = b.games+1, b.shots+decks, b.expected+decks+game[0].value+toCome
}

func (b *batch) merge(other *batch) {
	b.games, b.shots, b.expected = b.games+other.games, b.shots+other.shots, b.expected+other.expected
	for stage, f := range other.choices {
		b.choices[stage].merge(f, 1)
	}
	for left, f := range other.values {
		valueFit(b.values, left).merge(f, 1)
	}
}
