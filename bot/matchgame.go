package bot

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/deadline"
)

// matchGame is one game of a match.
type matchGame struct {
	n    int
	rngs [2]*rand.Rand // by entrant

	done chan struct{} // closed once game or err is set
	game *seabattle.Game
	err  error
}

func newMatchGame(n int, seeds rand.Source) *matchGame {
	g := &matchGame{n: n, done: make(chan struct{})}
	for i := range g.rngs {
		g.rngs[i] = rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64()))
	}
	return g
}

// seatOfBot0 is the seat of a match's Bots[0] in game n.
func seatOfBot0(n int) seabattle.Player {
	if n%2 == 0 {
		return seabattle.First
	}
	return seabattle.Second
}

var errGoexit = errors.New("a bot ended its goroutine, as t.Fatal does")

func (g *matchGame) play(ctx context.Context, m *Match) {
	defer close(g.done)
	g.err = deadline.Err(ctx)
	if g.err != nil {
		return
	}
	g.err = errGoexit // unless Play returns
	var seats [2]Bot
	for seat := range seats {
		entrant := (g.n + seat) % 2
		bot := m.Bots[entrant].enter(g.rngs[entrant])
		if closer, ok := bot.(io.Closer); ok {
			defer ignorePanic(func() { _ = closer.Close() })
		}
		seats[seat] = withTimeLimits(bot, m.PlaceTime, m.MoveTime)
	}
	g.game, g.err = Play(ctx, m.Variant, seats[0], seats[1])
}

// enter makes a bot or, failing that, one that forfeits.
func (m Maker) enter(rng *rand.Rand) Bot {
	bot, err := guarded(func() (Bot, error) { return m(rng), nil })
	if bot == nil {
		return missingBot{cmp.Or(err, errors.New("the maker returned no bot"))}
	}
	return bot
}

// missingBot stands in for a bot that could not be made.
type missingBot struct{ why error }

func (m missingBot) Place(context.Context, *seabattle.Variant) (*seabattle.Board, error) {
	return nil, m.why
}

func (m missingBot) Move(context.Context, seabattle.View) (seabattle.Move, error) {
	return seabattle.Move{}, m.why
}
