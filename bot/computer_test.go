package bot_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestEveryLevelPlaysEveryPreset(t *testing.T) {
	for _, v := range seabattle.Presets() {
		for _, level := range bot.Levels() {
			t.Run(fmt.Sprint(v, "/", level), func(t *testing.T) {
				t.Parallel()
				if level == bot.Expert && v.Name() != "classic" {
					testutil.Long(t)
				}
				g := seabattle.Must(bot.Play(t.Context(), v, computer(level, 1), computer(bot.Diagonal, 2)))
				if outcome, _ := g.Outcome(); outcome.Reason != seabattle.FleetSunk {
					t.Errorf("the game ended with %v", outcome)
				}
			})
		}
	}
}

func TestMovesAreLegalUnderAnyRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		variants := rapid.OneOf(seabattletest.Variants(), seabattletest.CustomVariants())
		checkLegalMoves(t, variants.Draw(t, "variant"))
	})
}

func TestMovesAreLegalUnderTheRulesForDesigners(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkLegalMoves(t, seabattletest.DesignerVariants().Draw(t, "variant")) })
}

// checkLegalMoves has a computer place fleets, and take over both seats of a game.
func checkLegalMoves(t *rapid.T, v *seabattle.Variant) {
	g := seabattletest.Games(v).Draw(t, "game")
	config := bot.Config{
		Level:     rapid.SampledFrom(bot.Levels()).Draw(t, "level"),
		Placement: rapid.SampledFrom(bot.Placements()).Draw(t, "placement"),
	}
	c := bot.New(config, seed(rapid.Int().Draw(t, "seed")))
	first := seabattle.Must(c.Place(t.Context(), v.For(seabattle.First)))
	second := seabattle.Must(c.Place(t.Context(), v.For(seabattle.Second)))
	if _, err := seabattle.NewGame(first, second); err != nil {
		t.Fatal(err)
	}
	for g.Turn().Player != seabattle.Nobody {
		if _, err := g.Play(seabattle.Must(c.Move(t.Context(), g.View(g.Turn().Player)))); err != nil {
			t.Fatal(err)
		}
	}
}

func TestLevelsRank(t *testing.T) {
	t.Run("by rules", func(t *testing.T) { checkRanks(t, bot.Levels()[:bot.Diagonal]) })
	t.Run("with the expert", func(t *testing.T) {
		testutil.Soak(t)
		checkRanks(t, bot.Levels())
	})
}

func checkRanks(t *testing.T, levels []bot.Level) {
	for name, games := range map[string]int{"classic": 150, "milton-bradley": 60} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var means []float64
			for _, level := range slices.Backward(levels) {
				means = append(means, meanShots(seabattle.MustPreset(name), level, bot.Uniform, games))
			}
			if !slices.IsSorted(means) {
				t.Errorf("mean shots, from the strongest down, are %.1f", means)
			}
		})
	}
}

func TestAWoundedShipIsFinished(t *testing.T) {
	chart := chartOf(seabattle.Classic(),
		shot("D5", seabattle.Hit), shot("E5", seabattle.Hit), shot("C5", seabattle.Miss))
	for _, level := range thinking {
		if diff := cmp.Diff(map[string]int{"F5": 10}, aims(level, chart, 10)); diff != "" {
			t.Errorf("%v:\n%s", level, diff)
		}
	}
}

func TestNoShotGoesIntoAKnownHalo(t *testing.T) {
	v := withNoReply(seabattle.Classic())
	for _, level := range thinking {
		chart := seabattle.NewChart(v)
		for _, s := range sink(computer(level, 1), seabattle.Must(seabattle.RandomBoard(v, seed(2)))) {
			if mark := chart.At(s.At).Mark; mark != seabattle.Unknown {
				t.Errorf("%v fired at %v, which was %v", level, s.At, mark)
			}
			if err := chart.Note(s); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestDisclosedShipsAreShotAndDisclosedMinesAreNot(t *testing.T) {
	fleet := append(seabattle.Ships(2, 1),
		seabattle.Class{Role: seabattle.Mine, Count: 1}, seabattle.Class{Role: seabattle.Minesweeper, Count: 1})
	v := variantOf(seabattle.Rules{Width: 4, Height: 4, Spacing: seabattle.MayTouch, Fleet: fleet})
	chart := seabattle.NewChart(v)
	err := errors.Join(
		chart.NoteDisclosure(seabattle.Disclosure{At: at("A1"), Of: seabattle.ShipCell}),
		chart.NoteDisclosure(seabattle.Disclosure{At: at("C3"), Of: seabattle.MineCell}))
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range thinking {
		cells := seabattle.Must(computer(level, 1).Aim(t.Context(), chart, 15))
		if cells[0] != at("A1") || slices.Contains(cells, at("C3")) {
			t.Errorf("%v fired at %v", level, cells)
		}
	}
}

func TestTheLastSubmarineIsSoughtInHalosToo(t *testing.T) {
	fleet := append(seabattle.Ships(1), seabattle.Class{Role: seabattle.Submarine, Count: 1})
	v := variantOf(seabattle.Rules{Width: 3, Height: 3, Fleet: fleet})
	chart := chartOf(v, shot("B2", seabattle.Sunk)) // all that is left is its halo
	for _, level := range thinking {
		if got := aims(level, chart, 80); len(got) != 8 {
			t.Errorf("%v fired at %v, want all eight cells", level, got)
		}
	}
}

func TestDiagonalFindsTheLargestShipOnEveryFourthDiagonal(t *testing.T) {
	v := withNoReply(variantOf(seabattle.Rules{Fleet: seabattle.Ships(4)}))
	for n := range 50 {
		shots := sink(computer(bot.Diagonal, n), seabattle.Must(seabattle.RandomBoard(v, seed(n))))
		misses := slices.IndexFunc(shots, func(s seabattle.Shot) bool { return s.Result == seabattle.Hit })
		if misses >= 24 {
			t.Errorf("seed %d: %d misses, though 24 shots meet every position", n, misses)
		}
	}
}

func TestTheCheapestCellIsDisclosed(t *testing.T) {
	fleet := append(seabattle.Ships(3, 2, 1), seabattle.Class{Role: seabattle.Mine, Count: 1})
	v := variantOf(seabattle.Rules{Fleet: fleet})
	board := seabattle.Must(seabattle.ParseBoard(v, "A1-C1\nA3-B3\nA5\nmine J10"))
	for _, tt := range []struct {
		why    string
		before []string // the second player's shots
		want   []string
	}{
		{"the largest ship would be found soonest", []string{"H1"}, []string{"A1", "B1", "C1"}},
		{"a wounded ship is as good as lost", []string{"A3", "H1"}, []string{"B3"}},
	} {
		g := seabattle.Must(seabattle.NewGame(board, board))
		seabattle.Must(g.Fire(seabattle.First, at("H1")))
		for _, name := range tt.before {
			seabattle.Must(g.Fire(seabattle.Second, at(name)))
		}
		seabattle.Must(g.Fire(seabattle.First, at("J10")))
		for _, level := range thinking {
			move := seabattle.Must(computer(level, 1).Move(t.Context(), g.View(seabattle.First)))
			if move.Action != seabattle.Disclose || !slices.Contains(tt.want, move.Cells[0].String()) {
				t.Errorf("%v: %v, though %s", level, move, tt.why)
			}
		}
	}
}

func TestTheDutchmanFliesAwayFromTheHit(t *testing.T) {
	board := seabattle.Must(seabattle.RandomBoard(seabattle.MustPreset("flying-dutchman"), seed(1)))
	g, hit := seabattle.Must(seabattle.NewGame(board, board)), board.Pieces()[0].Cells[0]
	seabattle.Must(g.Fire(seabattle.First, hit))
	for n := range 50 {
		move := seabattle.Must(computer(bot.Hunter, n).Move(t.Context(), g.View(seabattle.Second)))
		beside := func(c seabattle.Coord) bool {
			return max(c.Col-hit.Col, hit.Col-c.Col, c.Row-hit.Row, hit.Row-c.Row) < 2
		}
		if len(move.Cells) == 0 || slices.ContainsFunc(move.Cells, beside) {
			t.Errorf("seed %d: %v after a hit on %v", n, move, hit)
		}
	}
}

// checkAim fails unless every level gives so many cells not yet fired at.
func checkAim(ctx context.Context, t *testing.T, chart *seabattle.Chart, shots int) {
	t.Helper()
	for _, level := range bot.Levels() {
		fresh := map[seabattle.Coord]bool{}
		for _, c := range seabattle.Must(computer(level, 1).Aim(ctx, chart, shots)) {
			if chart.Variant().Contains(c) && !chart.At(c).Mark.Fired() {
				fresh[c] = true
			}
		}
		if len(fresh) != shots {
			t.Errorf("%v gave %d fresh cells, want %d", level, len(fresh), shots)
		}
	}
}

func TestAChartThatNothingFitsStillGetsAMove(t *testing.T) {
	chart := seabattle.NewChart(seabattle.Classic())
	for i := range 100 { // a chequer of misses leaves no room for two decks
		if c := (seabattle.Coord{Col: i % 10, Row: i / 10}); (c.Col+c.Row)%2 == 0 {
			if err := chart.Note(seabattle.Shot{At: c, Result: seabattle.Miss}); err != nil {
				t.Fatal(err)
			}
		}
	}
	checkAim(t.Context(), t, chart, 1)
	checkAim(t.Context(), t, chart, 50)
}

func TestTheLargestBoardGetsAMove(t *testing.T) {
	fleet := seabattle.Fleet{{Size: 5, Count: 20}, {Size: 1, Count: 100}}
	v := variantOf(seabattle.Rules{Width: 64, Height: 64, Fleet: fleet})
	checkAim(t.Context(), t, seabattle.NewChart(v), 64*64)
}

func TestASeedRepeats(t *testing.T) {
	for _, level := range bot.Levels() {
		play := func(n int) *seabattle.Game {
			salvo := seabattle.MustPreset("salvo")
			return seabattle.Must(bot.Play(t.Context(), salvo, computer(level, n), computer(level, 0)))
		}
		if first := play(1); !first.Equal(play(1)) || first.Equal(play(2)) {
			t.Errorf("%v: want the same game from the same seed, and only from it", level)
		}
	}
}

func TestBadCallsAreRefused(t *testing.T) {
	ctx, chart := t.Context(), seabattle.NewChart(seabattle.Classic())
	board := seabattle.Must(seabattle.RandomBoard(seabattle.Classic(), seed(1)))
	g := seabattle.Must(seabattle.NewGame(board, board))
	over := g.Clone()
	seabattle.Must(over.Play(seabattle.Move{Player: seabattle.First, Action: seabattle.Resign}))
	aim := func(ctx context.Context, c *bot.Computer, chart *seabattle.Chart, shots int) error {
		_, err := c.Aim(ctx, chart, shots)
		return err
	}
	move := func(view seabattle.View) error {
		_, err := computer(bot.Expert, 1).Move(ctx, view)
		return err
	}
	pastMaxEffort := bot.New(bot.Config{Effort: bot.MaxEffort + 1}, nil)
	oneMiss := chartOf(seabattle.Classic(), shot("A1", seabattle.Miss))
	var noContext context.Context
	for _, tt := range []struct {
		err, want error
		names     string
	}{
		{aim(ctx, nil, chart, 1), seabattle.ErrArgument, "nil"},
		{aim(noContext, new(bot.Computer), chart, 1), seabattle.ErrArgument, "context"},
		{aim(ctx, new(bot.Computer), nil, 1), seabattle.ErrArgument, "chart"},
		{aim(ctx, computer(9, 1), chart, 1), seabattle.ErrArgument, "Config.Level"},
		{aim(ctx, bot.New(bot.Config{Placement: 9}, nil), chart, 1), seabattle.ErrArgument, "Config.Placement"},
		{aim(ctx, bot.New(bot.Config{Effort: -1}, nil), chart, 1), seabattle.ErrArgument, "Config.Effort"},
		{aim(ctx, pastMaxEffort, chart, 1), seabattle.ErrArgument, "Config.Effort"},
		{aim(ctx, new(bot.Computer), chart, 0), seabattle.ErrCellCount, "100 cells"},
		{aim(ctx, computer(bot.Expert, 1), oneMiss, 100), seabattle.ErrCellCount, "99 cells"},
		{move(g.View(seabattle.Second)), seabattle.ErrNotYourTurn, ""},
		{move(g.View(seabattle.Nobody)), seabattle.ErrNotYourTurn, ""},
		{move(over.View(seabattle.First)), seabattle.ErrGameOver, ""},
		{move(seabattle.View{}), seabattle.ErrArgument, ""},
		{new(bot.Level).UnmarshalText([]byte("admiral")), seabattle.ErrSyntax, "expert"},
		{new(bot.Placement).UnmarshalText([]byte("edges")), seabattle.ErrSyntax, "perelman"},
	} {
		if !errors.Is(tt.err, tt.want) || !strings.Contains(tt.err.Error(), tt.names) {
			t.Errorf("got %v, want %v naming %q", tt.err, tt.want, tt.names)
		}
	}
}
