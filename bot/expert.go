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
	pilotWork   = 400 // to weigh the habits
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
	judge *tactics.Judge    // only where the variant has abilities
}

// advise suggests up to so many cells. Its only errors are those of hooks.
func (e *expert) advise(ctx context.Context, chart *seabattle.Chart, shots int) (a advice, err error) {
	survey, prior, err := e.survey(ctx, chart)
	if survey == nil {
		return a, err
	}
	if len(e.variant.Abilities()) > 0 {
		a.judge = tactics.NewJudge(survey, chart)
	}
	if shots == 1 {
		if at, ok := e.solveEndgame(ctx, chart, survey, prior); ok {
			a.cells = append(a.cells, at)
			return a, nil
		}
	}
	for c := range survey.Targets(shots, e.rng) {
		if a.cells = append(a.cells, e.table.Coord(c)); deadline.Err(ctx) != nil {
			break
		}
	}
	return a, nil
}

// survey estimates the odds twice: briefly under no habit, and then under the
// habits that the first estimate suggests. It returns that prior too.
func (e *expert) survey(ctx context.Context, chart *seabattle.Chart) (*tactics.Survey, *odds.Prior, error) {
	if err := e.prepare(ctx, chart.Variant()); err != nil || e.uniform == nil {
		return nil, nil, ifHookFailed(err)
	}
	var pilot, heats []odds.Heat
	prior := e.uniform
	if e.habits != nil {
		heat, err := odds.Estimate(ctx, chart, e.options(prior, pilotWork*min(e.effort, effortPerRound)), e.rng)
		if hookFailed(err) {
			return nil, nil, err
		}
		if err == nil {
			pilot = []odds.Heat{heat}
			if prior, err = prior.WithWeights(e.habits.Weights(heat.PositionChances())); err != nil {
				return nil, nil, err
			}
		}
	}
	rounds := (e.effort + effortPerRound - 1) / effortPerRound
	for range rounds {
		heat, err := odds.Estimate(ctx, chart, e.options(prior, workPerCell*e.effort/rounds), e.rng)
		if hookFailed(err) {
			return nil, nil, err
		}
		if err != nil {
			break
		}
		heats = append(heats, heat)
	}
	if heats == nil {
		if heats = pilot; heats == nil {
			return nil, nil, nil
		}
	}
	return tactics.NewSurvey(e.table, chart, heats...), prior, nil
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
	e.variant, e.habits = nil, nil
	var err error
	if e.uniform, err = odds.NewPrior(ctx, v); err == nil {
		e.table = tactics.NewTable(v, e.uniform.Positions())
		err = e.learn(ctx, boards)
	}
	if err != nil && (hookFailed(err) || deadline.Err(ctx) != nil) {
		return err
	}
	e.variant, e.learned = v, boards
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
	start, err := odds.Estimate(ctx, seabattle.NewChart(e.table.Variant), e.options(e.uniform, 2*workPerCell), rand.New(rand.NewPCG(0, 0)))
	if err == nil {
		e.habits = habits.NewModel(e.table, start.PositionChances(), past)
	}
	return err
}

func ifHookFailed(err error) error {
	if hookFailed(err) {
		return err
	}
	return nil
}
