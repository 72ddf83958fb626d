package bot

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/deadline"
)

// timeToReturn is how long a bot has to hand over its best move so far, once
// its context has ended.
const timeToReturn = 100 * time.Millisecond

// timedBot holds a bot to a match's time limits. A zero limit is none.
type timedBot struct {
	bot                 Bot
	placeTime, moveTime time.Duration
	late                bool // a call may still be running, so make no other
}

func withTimeLimits(bot Bot, placeTime, moveTime time.Duration) Bot {
	if placeTime == 0 {
		placeTime = 10 * min(moveTime, math.MaxInt64/10)
	}
	if placeTime == 0 {
		return bot
	}
	return &timedBot{bot: bot, placeTime: placeTime, moveTime: moveTime}
}

func (t *timedBot) Place(ctx context.Context, v *seabattle.Variant) (*seabattle.Board, error) {
	return callWithin(ctx, t, t.placeTime, "board", func(ctx context.Context) (*seabattle.Board, error) {
		return t.bot.Place(ctx, v)
	})
}

func (t *timedBot) Move(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	return callWithin(ctx, t, t.moveTime, "move", func(ctx context.Context) (seabattle.Move, error) {
		return t.bot.Move(ctx, view)
	})
}

func (t *timedBot) GameOver(ctx context.Context, view seabattle.View) {
	if listener, ok := t.bot.(GameOverListener); ok && !t.late {
		_, _ = callWithin(ctx, t, t.moveTime, "return", func(ctx context.Context) (struct{}, error) {
			listener.GameOver(ctx, view)
			return struct{}{}, nil
		})
	}
}

// callWithin makes the call on a goroutine of its own, so that it can give up
// on one that never returns. What names the result, for the error.
func callWithin[T any](
	ctx context.Context, t *timedBot, limit time.Duration, what string, call func(context.Context) (T, error),
) (none T, _ error) {
	if limit == 0 {
		return call(ctx)
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	var (
		result T
		err    = errGoexit // unless the call returns
		inTime bool
	)
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			// The clock decides, since under wasm no timer fires during a computation.
			end, _ := ctx.Deadline()
			returnedSoon := err == nil && time.Since(end) <= timeToReturn
			inTime = deadline.Err(ctx) == nil || returnedSoon
		}()
		result, err = guarded(func() (T, error) { return call(ctx) })
	}()
	select {
	case <-done:
	case <-ctx.Done():
		select {
		case <-done:
		case <-time.After(timeToReturn):
		}
	}
	select {
	case <-done:
		if inTime {
			return result, err
		}
	default:
		t.late = true
	}
	return none, fmt.Errorf("no %s within the time limit of %v", what, limit)
}
