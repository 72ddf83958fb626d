package bot

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/chance"
	"github.com/seabattle/seabattle/internal/deadline"
)

// Maker makes a new bot for one game of a match. It is called from several
// goroutines at once. For the match to repeat, the bot must take all its chance
// from rng, and share no state with others. [Config.Bot] is a Maker.
type Maker func(rng *rand.Rand) Bot

// Match is a series of games between two bots, who take turns to go first.
// A bot that is an [io.Closer] is closed when its game ends, however it ends.
type Match struct {
	// Variant is the rules. Nil means the classic game.
	Variant *seabattle.Variant
	// Bots are the two entrants. In game n, counted from zero, Bots[n%2] is First.
	Bots [2]Maker
	// Games is how many to play: at least one.
	Games int
	// Workers is how many games are played at once. Zero uses every core.
	Workers int
	// MoveTime limits each move; zero sets no limit. The bot's context ends
	// then, and it forfeits unless it returns a move within another 100 ms. A
	// call that still runs is left behind, and the bot is closed meanwhile.
	MoveTime time.Duration
	// PlaceTime limits Place in the same way. Zero means ten times MoveTime,
	// which leaves an outside program time to start.
	PlaceTime time.Duration
	// Watch, if set, is given each finished game to keep, in order, on the
	// goroutine that called Play: for progress, figures and the causes of forfeits.
	Watch func(n int, g *seabattle.Game)
}

// Play plays the match. The same seed gives the same games with any number of
// workers, unless a time limit is reached; a nil rng draws a secure seed. On an
// error, such as the end of the context, it also returns the score so far.
func (m Match) Play(ctx context.Context, rng *rand.Rand) (Score, error) {
	var score Score
	if err := m.check(ctx); err != nil {
		return score, err
	}
	m.Variant = cmp.Or(m.Variant, seabattle.Classic())
	workers := min(cmp.Or(m.Workers, runtime.GOMAXPROCS(0)), m.Games, mostWorkers)

	ctx, cancel := context.WithCancel(ctx)
	queue := make(chan *round, workers*roundsAhead)
	var running sync.WaitGroup
	defer func() {
		cancel()
		close(queue)
		running.Wait()
	}()
	for range workers {
		running.Add(1)
		go func() {
			defer running.Done()
			for r := range queue {
				r.play(ctx, &m)
			}
		}()
	}

	seeds := seedsFrom(chance.OrSecure(rng))
	var pending []*round // begun and not yet scored, oldest first
	for n := range m.Games {
		for len(pending) < min(cap(queue), m.Games-n) {
			r := newRound(n+len(pending), seeds)
			pending = append(pending, r)
			queue <- r
		}
		r := pending[0]
		pending = pending[1:]
		<-r.done
		if err := cmp.Or(deadline.Err(ctx), r.err); err != nil {
			return score, fmt.Errorf("game %d: %w", n, err)
		}
		score.add(n, r.game)
		if m.Watch != nil {
			m.Watch(n, r.game)
		}
	}
	return score, nil
}

const (
	mostWorkers = 4096
	roundsAhead = 32 // for each worker, so that one long game idles no one
)

func (m *Match) check(ctx context.Context) error {
	switch {
	case ctx == nil:
		return errNilContext()
	case m.Bots[0] == nil || m.Bots[1] == nil:
		return errArgument("Match.Bots: a maker is nil")
	case m.Games < 1:
		return errArgument("Match.Games: %d is below one", m.Games)
	case m.Workers < 0:
		return errArgument("Match.Workers: %d is below zero", m.Workers)
	case m.MoveTime < 0:
		return errArgument("Match.MoveTime: %v is below zero", m.MoveTime)
	case m.PlaceTime < 0:
		return errArgument("Match.PlaceTime: %v is below zero", m.PlaceTime)
	}
	return nil
}

// seedsFrom returns a stream in which one bot's seed tells nothing of another's.
func seedsFrom(rng *rand.Rand) rand.Source {
	var key [32]byte
	for i := 0; i < len(key); i += 8 {
		binary.LittleEndian.PutUint64(key[i:], rng.Uint64())
	}
	return rand.NewChaCha8(key)
}

// round is one game of a match.
type round struct {
	n    int
	rngs [2]*rand.Rand // by entrant

	done chan struct{} // closed once game or err is set
	game *seabattle.Game
	err  error
}

func newRound(n int, seeds rand.Source) *round {
	r := &round{n: n, done: make(chan struct{})}
	for i := range r.rngs {
		r.rngs[i] = rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64()))
	}
	return r
}

var errGoexit = errors.New("a bot ended its goroutine, as t.Fatal does")

func (r *round) play(ctx context.Context, m *Match) {
	defer close(r.done)
	if r.err = deadline.Err(ctx); r.err != nil {
		return
	}
	r.err = errGoexit // unless Play returns
	var seats [2]Bot
	for seat := range seats {
		entrant := (r.n + seat) % 2
		bot := m.Bots[entrant].enter(r.rngs[entrant])
		if closer, ok := bot.(io.Closer); ok {
			defer ignorePanic(func() { _ = closer.Close() })
		}
		seats[seat] = withTimeLimits(bot, m.PlaceTime, m.MoveTime)
	}
	r.game, r.err = Play(ctx, m.Variant, seats[0], seats[1])
}

// enter makes a bot or, failing that, one that forfeits.
func (m Maker) enter(rng *rand.Rand) Bot {
	bot, err := guarded(func() (Bot, error) { return m(rng), nil })
	if bot == nil {
		return absentee{cmp.Or(err, errors.New("the maker returned no bot"))}
	}
	return bot
}

// absentee stands in for a bot that could not be made.
type absentee struct{ why error }

func (a absentee) Place(context.Context, *seabattle.Variant) (*seabattle.Board, error) {
	return nil, a.why
}

func (a absentee) Move(context.Context, seabattle.View) (seabattle.Move, error) {
	return seabattle.Move{}, a.why
}
