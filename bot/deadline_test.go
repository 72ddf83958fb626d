package bot_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

func endedContexts() map[string]context.Context {
	cancelled, cancel := context.WithCancel(background)
	cancel()
	return map[string]context.Context{"cancelled": cancelled, "past, with no timer": testutil.PastDeadline()}
}

func TestDeadlineLeavesAMoveByTheRules(t *testing.T) {
	chart := chartOf(seabattle.Classic(), shot("E5", seabattle.Hit))
	want := seabattle.Must(computer(bot.Diagonal, 1).Aim(background, chart, 20))
	for name, ctx := range endedContexts() {
		checkAim(ctx, t, chart, 3)
		testutil.Same(t, name, seabattle.Must(computer(bot.Expert, 1).Aim(ctx, chart, 20)), want)
	}
}

func TestDeadlineLeavesAUniformBoard(t *testing.T) {
	want := seabattle.Must(seabattle.RandomBoard(seabattle.Classic(), seed(1)))
	for name, ctx := range endedContexts() {
		for _, p := range bot.Placements() {
			c := bot.New(bot.Config{Placement: p}, seed(1))
			testutil.Same(t, name, seabattle.Must(c.Place(ctx, seabattle.Classic())), want)
		}
	}
}

// countdown is a context whose deadline passes, with no timer, once it has been read so often.
type countdown struct {
	context.Context
	left *int
}

func (f countdown) Deadline() (time.Time, bool) {
	*f.left--
	return time.Unix(0, 0), *f.left < 0
}

func TestDeadlineStopsTheHighestEffort(t *testing.T) {
	// Each reading of the clock stands for a little work, in sampling or in the endgame.
	for _, rules := range []seabattle.Rules{{}, {Width: 6, Height: 6, Fleet: seabattle.Ships(2)}} {
		const readings = 300
		left, chart := readings, seabattle.NewChart(variantOf(rules))
		expert := bot.New(bot.Config{Level: bot.Expert, Effort: bot.MaxEffort}, seed(1))
		cells := seabattle.Must(expert.Aim(countdown{background, &left}, chart, 1))
		if left >= 0 || left < -10 || !slices.ContainsFunc(cells, chart.Variant().Contains) {
			t.Errorf("%v: it gave %v, and read the clock %d times past the deadline", chart.Variant(), cells, -left)
		}
	}
}
