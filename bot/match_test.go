package bot_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

// meddler is a Hunter but for the methods given.
type meddler struct {
	place func(*seabattle.Variant) (*seabattle.Board, error)
	move  func(seabattle.View) (seabattle.Move, error)
}

func (m meddler) Place(ctx context.Context, v *seabattle.Variant) (*seabattle.Board, error) {
	if m.place != nil {
		return m.place(v)
	}
	return bot.Config{}.Bot(testutil.Rand(1)).Place(ctx, v)
}

func (m meddler) Move(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	if m.move != nil {
		return m.move(view)
	}
	return bot.Config{}.Bot(testutil.Rand(1)).Move(ctx, view)
}

func TestPlay_AFaultForfeits(t *testing.T) {
	type (
		view    = seabattle.View
		move    = seabattle.Move
		variant = seabattle.Variant
		board   = seabattle.Board
	)
	for why, offender := range map[string]meddler{
		"out of ideas": {move: func(view) (move, error) { return move{}, errors.New("out of ideas") }},
		"panic: boom":  {move: func(view) (move, error) { panic("boom") }},
		"A1":           {move: func(w view) (move, error) { return w.Turn().Move(at("A1")), nil }},
		"яяя":          {move: func(view) (move, error) { return move{}, errors.New("a" + strings.Repeat("я", 500)) }},
		"first": {move: func(view) (move, error) {
			return move{Player: seabattle.First, Action: seabattle.Resign}, nil
		}},
		"not all placed": {place: func(v *variant) (*board, error) { return seabattle.NewBoard(v), nil }},
		"not of the variant": {place: func(*variant) (*board, error) {
			return seabattle.RandomBoard(seabattle.MustPreset("corners"), testutil.Rand(1))
		}},
		"the board is not": {place: func(*variant) (*board, error) { return nil, nil }},
	} {
		outcome, _ := seabattle.Must(bot.Play(t.Context(), seabattle.Classic(), meddler{}, offender)).Outcome()
		secondForfeited := outcome.Winner == seabattle.First && outcome.Reason == seabattle.Forfeited
		if !secondForfeited || !strings.Contains(outcome.Why, why) {
			t.Errorf("got %v, want the second to forfeit for %q", outcome, why)
		}
	}
}

func TestPlay_GivesEachPlayerTheirOwnFleet(t *testing.T) {
	broken := meddler{place: func(*seabattle.Variant) (*seabattle.Board, error) { return nil, errors.New("no fleet") }}
	for _, c := range []struct {
		first, second meddler
		winner        seabattle.Player
	}{{meddler{}, broken, seabattle.First}, {broken, meddler{}, seabattle.Second}, {broken, broken, seabattle.Second}} {
		g := seabattle.Must(bot.Play(t.Context(), seabattle.MustPreset("handicap"), c.first, c.second))
		outcome, _ := g.Outcome()
		want := seabattle.Outcome{Winner: c.winner, Reason: seabattle.Forfeited, Why: "no fleet"}
		testutil.Same(t, "the outcome", outcome, want)
	}
}

func TestMatch_IsTheSameOnAnyNumberOfCores(t *testing.T) {
	play := func(workers int) (score bot.Score, games []*seabattle.Game) {
		return seabattle.Must(bot.Match{
			Variant: seabattle.MustPreset("mines"),
			Bots:    [2]bot.Maker{bot.Config{Level: bot.Diagonal}.Bot, bot.Config{Level: bot.Hunter}.Bot},
			Games:   100,
			Workers: workers,
			Watch:   func(_ int, g *seabattle.Game) { games = append(games, g) },
		}.Play(t.Context(), testutil.Rand(1))), games
	}
	score, games := play(1)
	if score.Games != 100 || score.Wins[0]+score.Wins[1] != 100 || len(games) != 100 {
		t.Fatalf("%+v, with %d games watched", score, len(games))
	}
	for _, workers := range []int{0, 2, 7} {
		if got, gotGames := play(workers); got != score || !cmp.Equal(games, gotGames) {
			t.Errorf("%d workers scored %v, and one %v; or their games differ", workers, got, score)
		}
	}
}

func TestMatch_ScoreFollowsTheEntrantsAsTheySwapSeats(t *testing.T) {
	got := seabattle.Must(bot.Match{Games: 5, Bots: [2]bot.Maker{
		func(*rand.Rand) bot.Bot { panic("no parts") },
		bot.Config{}.Bot,
	}}.Play(t.Context(), testutil.Rand(1)))
	want := bot.Score{Games: 5, Wins: [2]int{0, 5}, Forfeits: [2]int{5, 0}, Faults: [2]string{"panic: no parts"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if want := `0 to 5; bot 0 forfeited 5, first for "panic: no parts"`; got.String() != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMatch_StopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	score, err := bot.Match{
		Bots:  [2]bot.Maker{bot.Config{}.Bot, bot.Config{}.Bot},
		Games: math.MaxInt,
		Watch: func(n int, _ *seabattle.Game) {
			if n == 9 {
				cancel()
			}
		},
	}.Play(ctx, testutil.Rand(1))
	if !errors.Is(err, context.Canceled) || score.Games != 10 {
		t.Errorf("got %v after %d games, want it canceled after 10", err, score.Games)
	}
}

func TestMatch_NamesABadField(t *testing.T) {
	bots := [2]bot.Maker{bot.Config{}.Bot, bot.Config{}.Bot}
	for field, m := range map[string]bot.Match{
		"Match.Bots":      {Games: 1},
		"Match.Games":     {Bots: bots},
		"Match.Workers":   {Bots: bots, Games: 1, Workers: -1},
		"Match.MoveTime":  {Bots: bots, Games: 1, MoveTime: -1},
		"Match.PlaceTime": {Bots: bots, Games: 1, PlaceTime: -1},
		"variant":         {Bots: bots, Games: 1, Variant: new(seabattle.Variant)},
	} {
		_, err := m.Play(t.Context(), nil)
		if !errors.Is(err, seabattle.ErrArgument) || !strings.Contains(err.Error(), field) {
			t.Errorf("got %v, want an error naming %s", err, field)
		}
	}
}
