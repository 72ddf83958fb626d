package review

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/review/internal/forecast"
)

// judge gives verdicts on one player's moves.
type judge struct {
	forecaster *forecast.Forecaster // nil if the variant is too large for the odds
	expert     *bot.Computer
}

func newJudge(ctx context.Context, enemy *seabattle.Variant, seed uint64) (judge, error) {
	forecaster, err := forecast.New(ctx, enemy, seed)
	if err != nil && !forecast.IsBeyondOdds(err) {
		return judge{}, err
	}
	rng := rand.New(rand.NewPCG(seed, math.MaxUint64))
	return judge{forecaster, bot.New(bot.Config{Level: bot.Expert}, rng)}, nil
}

func (j judge) verdict(ctx context.Context, step forecast.Step) (MoveReview, error) {
	v, err := j.judgeMove(ctx, step)
	v.Turn = step.Before.Turn()
	return v, err
}

func (j judge) judgeMove(ctx context.Context, step forecast.Step) (MoveReview, error) {
	switch {
	case !isAttack(step):
		return MoveReview{Move: step.Move, Reason: NoAttack}, nil
	case j.forecaster == nil:
		return MoveReview{Move: step.Move, Reason: NotComputed}, nil
	}
	v, err := j.compare(ctx, step)
	if forecast.IsBeyondOdds(err) {
		v = MoveReview{Move: step.Move, Reason: NotComputed}
	} else if err != nil {
		return MoveReview{}, err
	}
	v.Luck, v.HasLuck, err = measureLuck(ctx, j.forecaster, step)
	return v, err
}

// compare gives a verdict without its luck.
func (j judge) compare(ctx context.Context, step forecast.Step) (MoveReview, error) {
	heat, err := j.forecaster.Chances(ctx, step.Before.Chart())
	if err != nil {
		return MoveReview{}, err
	}
	choice, err := j.expert.Move(ctx, step.Before)
	if err != nil {
		return MoveReview{}, err
	}
	plan, err := forecast.PlanOf(step.Before, choice)
	if err != nil {
		return MoveReview{}, err
	}
	c := comparison{j.forecaster, step.Before, heat, attack{step.Move, step.Plan}, attack{choice, plan}}
	found, err := c.find(ctx)
	return MoveReview{
		Move:   step.Move,
		Expert: choice,
		Heat:   heat,
		Chance: meanChance(heat, step.Plan.Fire),
		Grade:  found.grade,
		Reason: found.reason,
		Cost:   found.cost,
	}, err
}
