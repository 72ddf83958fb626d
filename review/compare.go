package review

import (
	"context"
	"math"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/review/internal/forecast"
)

// A move is worse than the expert's only if it is both less likely to hit and expected
// to leave more shots to fire. Neither is enough alone: the best shot often has a
// lower chance, and the estimate of the shots is rough.
const (
	clearlyFewerHits = 0.75 // as a share of the hits that the expert's move expects
	inaccuracyCost   = 0.1  // shots
	mistakeCost      = 0.25
)

// comparison is a move beside the expert's.
type comparison struct {
	forecaster     *forecast.Forecaster
	view           seabattle.View
	heat           odds.Heat
	played, expert attack
}

// attack is a move, with what it fires at and asks.
type attack struct {
	seabattle.Move
	seabattle.Plan
}

// finding is the result of a comparison.
type finding struct {
	grade  Grade
	reason Reason
	cost   float64
}

func (c comparison) find(ctx context.Context) (finding, error) {
	if c.played.sameAs(c.expert) {
		return finding{grade: Good, reason: SameAsExpert}, nil
	}
	if wasted := c.wastedShots(ctx); wasted > 0 {
		return finding{Mistake, KnownEmpty, float64(wasted)}, nil
	}
	if len(c.played.Fire) == 0 && c.forecaster.KnowsAnswers(ctx, c.view.Chart(), c.played.Ask) {
		return finding{Mistake, KnownAnswer, float64(max(1, c.view.Turn().Shots))}, nil
	}
	found, err := c.findByHits(ctx)
	blamesAim := found.reason == LowChance || found.reason == LeftWounded
	if err == nil && blamesAim && c.played.hasFewerCells(c.expert) {
		return c.findForFewerCells(ctx)
	}
	return found, err
}

// findByHits computes the cost only for a move that expects clearly fewer hits.
func (c comparison) findByHits(ctx context.Context) (finding, error) {
	if expectedHits(c.heat, c.played.Fire) > clearlyFewerHits*expectedHits(c.heat, c.expert.Fire) {
		return finding{grade: Good, reason: CloseToExpert}, nil
	}
	cost, err := c.cost(ctx)
	if forecast.IsBeyondOdds(err) {
		return finding{grade: NotJudged, reason: NotComputed}, nil
	}
	return c.findByCost(cost), err
}

func (c comparison) findByCost(cost float64) finding {
	found := finding{Inaccuracy, LowChance, cost}
	keepsAbility := c.expert.Action == seabattle.Use && c.expert.Ability != c.played.Ability
	switch {
	case cost < inaccuracyCost:
		return finding{grade: Good, reason: CloseToExpert}
	case keepsAbility: // no mistake and no cost, since it can still be used later
		return finding{grade: Inaccuracy, reason: AbilityUnused}
	case cost >= mistakeCost:
		found.grade = Mistake
	}
	if c.aimsAtWounded(c.expert) && !c.aimsAtWounded(c.played) {
		found.reason = LeftWounded
	}
	return found
}

// findForFewerCells judges the aim apart from the number of cells. It compares the move with
// the same ability on as many of the expert's cells, which the expert lists best first.
func (c comparison) findForFewerCells(ctx context.Context) (finding, error) {
	fewerCells := finding{grade: Inaccuracy, reason: FewerCells}
	sameSize := c.played.Move
	sameSize.Cells = c.expert.Cells[:len(c.played.Cells)]
	if c.view.Check(sameSize) != nil { // the ability cannot be aimed at those cells
		return fewerCells, nil
	}
	plan, err := forecast.PlanOf(c.view, sameSize)
	if err != nil {
		return finding{}, err
	}
	c.expert = attack{sameSize, plan}
	found, err := c.findByHits(ctx)
	if found.grade == Good {
		return fewerCells, err
	}
	return found, err
}

// hasFewerCells reports whether an attack fires, but both names and fires at fewer cells than another.
func (a attack) hasFewerCells(other attack) bool {
	return len(a.Fire) > 0 && len(a.Fire) < len(other.Fire) && len(a.Cells) < len(other.Cells)
}

func (a attack) sameAs(other attack) bool {
	if a.Action == seabattle.Use || other.Action == seabattle.Use {
		return a.Ability == other.Ability && slices.Equal(a.Cells, other.Cells)
	}
	isLeftOut := func(at seabattle.Coord) bool { return !slices.Contains(other.Cells, at) }
	return !slices.ContainsFunc(a.Cells, isLeftOut) // a salvo may be in any order
}

// expectedHits is the number of ship cells to be expected among some cells.
func expectedHits(heat odds.Heat, cells []seabattle.Coord) (hits float64) {
	for _, at := range cells {
		hits += heat.At(at)
	}
	return hits
}

func meanChance(heat odds.Heat, cells []seabattle.Coord) float64 {
	return expectedHits(heat, cells) / float64(max(1, len(cells)))
}

// wastedShots counts the shots at cells that were known to be empty, if the player
// had better ones. An ability's pattern is wasted only if all of it is.
func (c comparison) wastedShots(ctx context.Context) int {
	if c.view.Variant().Rules().Answering != nil || len(c.played.Ask) > 0 {
		return 0 // even a sure miss may tell something
	}
	chart := c.view.Chart()
	empty, possible := 0, 0
	for at := range chart.Cells(seabattle.Unknown, seabattle.Clear, seabattle.Intact) {
		switch isAimedAt := slices.Contains(c.played.Fire, at); {
		case !isAimedAt && c.heat.At(at) > 0:
			possible++
		case isAimedAt && c.heat.At(at) == 0 && c.forecaster.IsEmpty(ctx, chart, at):
			empty++
		}
	}
	if c.played.Action == seabattle.Use && empty < len(c.played.Fire) {
		return 0
	}
	return min(empty, possible)
}

// cost is how many more shots the move is expected to leave than the expert's. Where
// layouts were drawn, it is the least that they show with confidence.
func (c comparison) cost(ctx context.Context) (float64, error) {
	played, err := c.forecaster.Outlook(ctx, c.view, c.played.Move)
	if err != nil {
		return 0, err
	}
	expert, err := c.forecaster.Outlook(ctx, c.view, c.expert.Move)
	if err != nil {
		return 0, err
	}
	cost := c.forecaster.Shots(played.Needed) - c.forecaster.Shots(expert.Needed)
	return cost - 2*math.Hypot(played.Error, expert.Error), nil
}

// aimsAtWounded reports whether an attack fires within two cells of a wounded deck,
// in its row or column.
func (c comparison) aimsAtWounded(a attack) bool {
	const reach = 2 // the expert often skips a cell
	for deck := range c.view.Chart().Cells(seabattle.Wounded) {
		for _, at := range a.Fire {
			across := max(at.Col-deck.Col, deck.Col-at.Col)
			down := max(at.Row-deck.Row, deck.Row-at.Row)
			if min(across, down) == 0 && max(across, down) <= reach {
				return true
			}
		}
	}
	return false
}
