package bot

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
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
	err := m.eachGame(ctx, chance.OrSecure(rng), func(n int, g *seabattle.Game) error {
		score.add(seatOfBot0(n), g)
		if m.Watch != nil {
			m.Watch(n, g)
		}
		return nil
	})
	return score, err
}

// eachGame plays the games on the workers, and gives them to visit in order,
// until the first error.
func (m *Match) eachGame(ctx context.Context, rng *rand.Rand, visit func(n int, g *seabattle.Game) error) error {
	queue, stop := m.startWorkers(ctx)
	defer stop()
	seeds := seedsFrom(rng)
	var pending []*matchGame // begun and not yet visited, oldest first
	for n := range m.Games {
		for len(pending) < min(cap(queue), m.Games-n) {
			next := newMatchGame(n+len(pending), seeds)
			pending = append(pending, next)
			queue <- next
		}
		oldest := pending[0]
		pending = pending[1:]
		<-oldest.done
		err := cmp.Or(deadline.Err(ctx), oldest.err)
		if err == nil {
			err = visit(n, oldest.game)
		}
		if err != nil {
			return fmt.Errorf("game %d: %w", n, err)
		}
	}
	return nil
}

// startWorkers starts goroutines that play the games sent to queue. Stop cuts
// those games short, and waits for the goroutines.
func (m *Match) startWorkers(ctx context.Context) (queue chan *matchGame, stop func()) {
	const (
		mostWorkers = 4096
		gamesAhead  = 32 // for each worker, so that one long game leaves none idle
	)
	workers := min(cmp.Or(m.Workers, runtime.GOMAXPROCS(0)), m.Games, mostWorkers)
	ctx, cancel := context.WithCancel(ctx)
	queue = make(chan *matchGame, workers*gamesAhead)
	var running sync.WaitGroup
	for range workers {
		running.Add(1)
		go func() {
			defer running.Done()
			for game := range queue {
				game.play(ctx, m)
			}
		}()
	}
	return queue, func() {
		cancel()
		close(queue)
		running.Wait()
	}
}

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
