package bot

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot/internal/habits"
	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/internal/deadline"
	"github.com/seabattle/seabattle/odds"
)

// The expert's budget for a move at an effort of 1. Work is that of [odds.Options],
// for each cell of the board.
const (
	workPerCell = 3_000
	briefWork   = 400 // to weigh the habits
	oddsMemory  = 64 << 20
	// A higher effort is spent in rounds, so that an ended context loses only one.
	effortPerRound = 10
)

// expert aims by the odds. Where they cannot be had, because no layout fits the
// chart or the budget, it has no advice, and the ruleShooter aims instead.
type expert struct {
	effort int
	memory *Memory
	rng    *rand.Rand

	// Kept while the variant and the memory stay the same.
	variant *seabattle.Variant
	uniform *odds.Prior // nil if the variant is past the budget
	table   *tactics.Table
	habits  *habits.Model // nil if the variant does not suit one
	learned []*pastBoard
}

// advice is what the odds suggest for a chart. The zero advice is none.
type advice struct {
	cells []seabattle.Coord // the best first
	judge *tactics.Judge    // only if it was asked for
}

// task is what to aim.
type task struct {
	shots     int
	withJudge bool
	lastShots int // if set, only so many are left in the game, and they are to earn points
}

// advise suggests up to the task's number of cells. Its only errors are those of hooks.
func (e *expert) advise(ctx context.Context, chart *seabattle.Chart, t task) (a advice, err error) {
	survey, prior, err := e.survey(ctx, chart)
	if survey == nil {
		return a, err
	}
	if t.lastShots > 0 {
		survey.GoForPoints(t.lastShots)
	}
	if t.withJudge {
		a.judge = tactics.NewJudge(survey, chart)
	}
	if t.shots == 1 && t.lastShots == 0 {
		if at, ok := e.solveEndgame(ctx, chart, survey, prior); ok {
			a.cells = append(a.cells, at)
			return a, nil
		}
	}
	for c := range survey.Targets(t.shots, e.rng) {
		a.cells = append(a.cells, e.table.Coord(c))
		if deadline.Err(ctx) != nil {
			break
		}
	}
	return a, nil
}

// survey estimates the odds twice: briefly under no habit, and then under the
// habits that the first estimate suggests. It returns that prior too.
func (e *expert) survey(ctx context.Context, chart *seabattle.Chart) (*tactics.Survey, *odds.Prior, error) {
	if err := e.prepare(ctx, chart.Variant()); err != nil || e.uniform == nil {
		return nil, nil, onlyHookFailure(err)
	}
	weights, brief, err := e.weighHabits(ctx, chart)
	if err != nil {
		return nil, nil, err
	}
	prior := e.uniform
	if weights != nil {
		prior, err = e.uniform.WithWeights(weights)
		if err != nil {
			return nil, nil, err
		}
	}
	heats, err := e.estimate(ctx, chart, prior)
	if err != nil {
		return nil, nil, err
	}
	if len(heats) == 0 {
		heats = brief
	}
	if len(heats) == 0 {
		return nil, nil, nil
	}
	survey := tactics.NewSurvey(e.table, tactics.TuningOf(ctx), chart, heats...)
	survey.NoteHabits(weights)
	return survey, prior, nil
}

// weighHabits returns the weights of the positions that explain the chart best, and the
// brief estimate that they were made from. Both are nil if it has no model of habits.
func (e *expert) weighHabits(ctx context.Context, chart *seabattle.Chart) ([]float64, []odds.Heat, error) {
	if e.habits == nil {
		return nil, nil, nil
	}
	heat, err := odds.Estimate(ctx, chart, e.options(e.uniform, briefWork*min(e.effort, effortPerRound)), e.rng)
	if err != nil {
		return nil, nil, onlyHookFailure(err)
	}
	return e.habits.Weights(heat.PositionChances()), []odds.Heat{heat}, nil
}

// estimate returns an estimate for each round of the effort that it could finish.
func (e *expert) estimate(ctx context.Context, chart *seabattle.Chart, prior *odds.Prior) ([]odds.Heat, error) {
	var heats []odds.Heat
	rounds := (e.effort + effortPerRound - 1) / effortPerRound
	for range rounds {
		heat, err := odds.Estimate(ctx, chart, e.options(prior, workPerCell*e.effort/rounds), e.rng)
		if err != nil {
			return heats, onlyHookFailure(err)
		}
		heats = append(heats, heat)
	}
	return heats, nil
}

func (e *expert) options(prior *odds.Prior, workPerCell int) *odds.Options {
	return &odds.Options{Prior: prior, Memory: oddsMemory, Work: int64(workPerCell) * int64(e.table.Size())}
}

// prepare works out what depends on the variant and the memory alone.
func (e *expert) prepare(ctx context.Context, v *seabattle.Variant) error {
	boards := e.memory.pastBoards()
	if (v == e.variant || v.Equal(e.variant)) && slices.Equal(boards, e.learned) {
		return nil
	}
	e.variant = nil
	e.habits = nil
	var err error
	e.uniform, err = odds.NewPrior(ctx, v)
	if err == nil {
		e.table = tactics.NewTable(v, e.uniform.Positions())
		err = e.learn(ctx, boards)
	}
	if err != nil && (hookFailed(err) || deadline.Err(ctx) != nil) {
		return err
	}
	e.variant = v
	e.learned = boards
	return nil
}

func (e *expert) learn(ctx context.Context, boards []*pastBoard) error {
	var past []habits.Board
	for _, b := range boards {
		if b.size == e.table.Grid {
			var board habits.Board
			for _, cells := range b.pieces {
				board = append(board, e.table.Cells(cells))
			}
			past = append(past, board)
		}
	}
	if !habits.Suits(e.table, len(past)) {
		return nil
	}
	// A generator of its own keeps the moves the same, whenever this is done.
	rng := rand.New(rand.NewPCG(0, 0))
	start, err := odds.Estimate(ctx, seabattle.NewChart(e.table.Variant), e.options(e.uniform, 2*workPerCell), rng)
	if err == nil {
		e.habits = habits.NewModel(e.table, start.PositionChances(), past)
	}
	return err
}
