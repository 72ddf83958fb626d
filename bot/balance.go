package bot

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/chance"
)

// Balance measures a variant for its designer: whether going first helps, how long
// a game is, and how much skill matters. Every field is optional.
//
// It plays two matches. In the first, two equal players are both made by Bot. In
// the second, BetterBot plays against Bot, and they take turns to go first.
type Balance struct {
	// Variant is the rules. Nil means the classic game.
	Variant *seabattle.Variant
	// Bot makes the equal players. Nil means a Hunter, which never uses abilities.
	// To measure rules in which abilities matter, use an Expert.
	Bot Maker
	// Games is how many games the equal players play. Zero means 10,000.
	Games int
	// BetterBot makes the better player. Nil means an Expert, which uses abilities,
	// but takes hundreds of times as long as a Hunter.
	BetterBot Maker
	// BetterGames is how many games the better player plays. Zero means 100, and
	// a number below zero means none.
	BetterGames int
	// Workers is how many games are played at once. Zero uses every core.
	Workers int
	// Progress, if set, is called after each game, on the goroutine that called
	// Measure. The equal players' games come first, and total counts both matches.
	Progress func(done, total int)
}

// Measure plays the games. The same seed gives the same report with any number of
// workers; a nil rng draws a secure seed.
//
// A forfeit or a void game would make the figures wrong, so Measure stops and
// returns its cause as an error. It is also an error if the equal players fire no
// shot in any game, for example because they can pay only for abilities.
func (b Balance) Measure(ctx context.Context, rng *rand.Rand) (BalanceReport, error) {
	if err := b.check(ctx); err != nil {
		return BalanceReport{}, err
	}
	b.fillDefaults()
	rng = chance.OrSecure(rng)
	sums := newBalanceSums(b.Variant)

	equal := Match{Bots: [2]Maker{b.Bot, b.Bot}, Games: b.Games}
	if err := b.play(ctx, equal, rng, 0, sums.addEqual); err != nil {
		return BalanceReport{}, fmt.Errorf("between equal players: %w", err)
	}
	if !sums.anyShotFired {
		return BalanceReport{}, errArgument("Balance.Bot: the equal players fired no shot in any game; " +
			"if these rules need abilities, choose a bot that uses them, such as the expert")
	}
	if b.BetterGames > 0 {
		unequal := Match{Bots: [2]Maker{b.BetterBot, b.Bot}, Games: b.BetterGames}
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
	if b.Bot == nil {
		b.Bot = Config{Level: Hunter}.Bot
	}
	if b.BetterBot == nil {
		b.BetterBot = Config{Level: Expert}.Bot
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
