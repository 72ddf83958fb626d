package bot_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

// waiter is a Hunter that waits before it places or moves.
type waiter struct {
	bot.Bot
	beforePlace, beforeMove func(context.Context) error
}

func (w waiter) Place(ctx context.Context, v *seabattle.Variant) (*seabattle.Board, error) {
	if w.beforePlace != nil {
		if err := w.beforePlace(ctx); err != nil {
			return nil, err
		}
	}
	return w.Bot.Place(ctx, v)
}

func (w waiter) Move(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	if w.beforeMove != nil {
		if err := w.beforeMove(ctx); err != nil {
			return seabattle.Move{}, err
		}
	}
	return w.Bot.Move(ctx, view)
}

func TestMatch_MoveTime(t *testing.T) {
	never := func(context.Context) error { <-t.Context().Done(); return nil }
	giveUp := func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }
	bestSoFar := func(ctx context.Context) error { <-ctx.Done(); return nil }
	panics := func(context.Context) error { panic("boom") }
	oneShot := variantOf(seabattle.Rules{Width: 1, Height: 1, Fleet: seabattle.Ships(1)})
	for name, c := range map[string]struct {
		bot       waiter
		placeTime time.Duration
		fault     string
	}{
		"never moves":           {waiter{beforeMove: never}, time.Minute, "no move within the time limit of 20ms"},
		"gives up":              {waiter{beforeMove: giveUp}, time.Minute, "no move within the time limit of 20ms"},
		"never places":          {waiter{beforePlace: never}, 0, "no board within the time limit of 200ms"},
		"panics":                {waiter{beforePlace: panics}, time.Minute, "panic: boom"},
		"gives the best so far": {waiter{beforeMove: bestSoFar}, time.Minute, ""},
	} {
		c.bot.Bot = bot.Config{}.Bot(testutil.Rand(1))
		score := seabattle.Must(bot.Match{
			Variant: oneShot, Games: 1, MoveTime: 20 * time.Millisecond, PlaceTime: c.placeTime,
			Bots: [2]bot.Maker{func(*rand.Rand) bot.Bot { return c.bot }, bot.Config{}.Bot},
		}.Play(t.Context(), testutil.Rand(1)))
		testutil.Same(t, name, score.Faults, [2]string{c.fault, ""})
	}
}

// polite counts what it is told after a game, and panics each time.
type polite struct {
	bot.Bot
	made, finished, closed *atomic.Int32
}

func (p polite) make(rng *rand.Rand) bot.Bot {
	p.made.Add(1)
	p.Bot = bot.Config{}.Bot(rng)
	return p
}

func (p polite) GameOver(_ context.Context, view seabattle.View) {
	if _, over := view.Outcome(); over && view.Board(view.Player().Opponent()) == nil {
		p.finished.Add(1)
	}
	panic("too late to count")
}

func (p polite) Close() error {
	p.closed.Add(1)
	panic("too late to count")
}

func TestMatch_TellsAndClosesItsBots(t *testing.T) {
	for _, limit := range []time.Duration{0, time.Minute} {
		p := polite{nil, new(atomic.Int32), new(atomic.Int32), new(atomic.Int32)}
		m := bot.Match{Bots: [2]bot.Maker{p.make, p.make}, Games: 3, MoveTime: limit}
		score := seabattle.Must(m.Play(t.Context(), testutil.Rand(1)))
		testutil.Same(t, "forfeits", score.Forfeits, [2]int{})
		testutil.Same(t, "told and closed", [2]int32{p.finished.Load(), p.closed.Load()}, [2]int32{6, 6})

		ctx, cancel := context.WithCancel(t.Context())
		m.Games, m.Watch = 1000, func(int, *seabattle.Game) { cancel() }
		if _, err := m.Play(ctx, nil); !errors.Is(err, context.Canceled) || p.closed.Load() != p.made.Load() {
			t.Errorf("got %v, with %d of %d bots closed", err, p.closed.Load(), p.made.Load())
		}
		cancel()
	}
}

func TestDeadlineEndsAMatch(t *testing.T) {
	match := bot.Match{Bots: [2]bot.Maker{bot.Config{}.Bot, bot.Config{}.Bot}, Games: 1}
	_, err := match.Play(testutil.PastDeadline(), nil)
	testutil.Refused(t, err, context.DeadlineExceeded)
}
