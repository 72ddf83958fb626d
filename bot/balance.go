package bot

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/chance"
)

// Balance measures a variant for its designer: whether the seats are even, how
// long a game is, and how much skill counts. Every field may be left out.
//
// It plays two matches: one between equal players, and one between such a player
// and a better one, who take turns to go first.
type Balance struct {
	// Variant is the rules. Nil means the classic game.
	Variant *seabattle.Variant
	// Player makes the equal players. Nil means a Hunter.
	Player Maker
	// Games is how many the equal players play. Zero means 10,000.
	Games int
	// Better makes the better player. Nil means an Expert, which uses abilities,
	// but takes hundreds of times as long as a Hunter.
	Better Maker
	// BetterGames is how many the better player plays. Zero means 100, and a
	// number below zero means none.
	BetterGames int
	// Workers is how many games are played at once. Zero uses every core.
	Workers int
	// Progress, if set, is called after each game, on the goroutine that called
	// Measure. The equal players' games come first, and total counts both matches.
	Progress func(done, total int)
}

// Measure plays the games. The same seed gives the same report with any number of
// workers; a nil rng draws a secure seed. A forfeit or a void game would spoil the
// figures, so the first one is an error, which gives its cause.
func (b Balance) Measure(ctx context.Context, rng *rand.Rand) (BalanceReport, error) {
	if err := b.check(ctx); err != nil {
		return BalanceReport{}, err
	}
	b.fillDefaults()
	rng = chance.OrSecure(rng)
	sums := newBalanceSums(b.Variant)

	equal := Match{Bots: [2]Maker{b.Player, b.Player}, Games: b.Games}
	if err := b.play(ctx, equal, rng, 0, sums.addEqual); err != nil {
		return BalanceReport{}, fmt.Errorf("between equal players: %w", err)
	}
	if b.BetterGames > 0 {
		unequal := Match{Bots: [2]Maker{b.Better, b.Player}, Games: b.BetterGames}
		if err := b.play(ctx, unequal, rng, b.Games, sums.addUnequal); err != nil {
			return BalanceReport{}, fmt.Errorf("with the better player: %w", err)
		}
	}
	return sums.report(), nil
}

func (b *Balance) check(ctx context.Context) error {
	switch {
	case ctx == nil:
		return errNilContext()
	case b.Games < 0:
		return errArgument("Balance.Games: %d is below zero", b.Games)
	case b.Workers < 0:
		return errArgument("Balance.Workers: %d is below zero", b.Workers)
	}
	return nil
}

func (b *Balance) fillDefaults() {
	b.Variant = cmp.Or(b.Variant, seabattle.Classic())
	b.Games = cmp.Or(b.Games, 10_000)
	b.BetterGames = max(0, cmp.Or(b.BetterGames, 100))
	if b.Player == nil {
		b.Player = Config{Level: Hunter}.Bot
	}
	if b.Better == nil {
		b.Better = Config{Level: Expert}.Bot
	}
}

// play plays one of the matches, after so many earlier games, and gives each game to add.
func (b *Balance) play(
	ctx context.Context, m Match, rng *rand.Rand, earlier int, add func(n int, g *seabattle.Game),
) error {
	m.Variant = b.Variant
	m.Workers = b.Workers
	return m.eachGame(ctx, rng, func(n int, g *seabattle.Game) error {
		outcome, _ := g.Outcome()
		if outcome.Reason == seabattle.Forfeited || outcome.Reason == seabattle.Void {
			return fmt.Errorf("%v: %q", outcome.Reason, outcome.Why)
		}
		add(n, g)
		if b.Progress != nil {
			b.Progress(earlier+n+1, b.Games+b.BetterGames)
		}
		return nil
	})
}
