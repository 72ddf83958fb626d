package external_test

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/bot/external"
	"github.com/seabattle/seabattle/internal/testutil"
)

// With the argument "serve", the test binary is a program that serves a Hunter.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "serve" {
		if external.Serve(context.Background(), bot.Config{}.Bot, os.Stdin, os.Stdout, withCustomTurns()) != nil {
			os.Exit(1)
		}
		return
	}
	testutil.Main(m)
}

func served(t *testing.T) external.Program {
	if runtime.GOARCH == "wasm" {
		t.Skip("wasm starts no programs")
	}
	return external.Program{
		Command: []string{seabattle.Must(os.Executable()), "serve"},
		Env:     append(os.Environ(), "GORACE=atexit_sleep_ms=0"),
	}
}

type twoShots struct{}

func (twoShots) NextTurn(seabattle.Record) (seabattle.Player, int) {
	return seabattle.First, 2
}

func withCustomTurns() *seabattle.Variant {
	return seabattle.Must(seabattle.NewVariant(seabattle.Rules{
		Width: 4, Height: 4, Fleet: seabattle.Ships(2, 1), SecondFleet: seabattle.Ships(3), Turns: twoShots{},
	}))
}

// unserved is the Hunter that Serve makes from the seed that a program is sent.
func unserved(rng *rand.Rand) bot.Bot { return bot.Config{}.Bot(testutil.Rand(rng.Uint64N(1 << 53))) }

func TestProgram_PlaysAsTheBotThatItServes(t *testing.T) {
	everyAction := seabattle.Must(seabattle.NewVariant(seabattle.Rules{Width: 5, Height: 5, Fleet: seabattle.Fleet{
		{Size: 3, Count: 1, Shape: seabattle.Joined, Moves: true},
		{Role: seabattle.Mine, Count: 2, MayTouch: true},
		{Role: seabattle.Submarine, Count: 1},
	}}))
	checkServed(t, everyAction, withCustomTurns())
}

func TestProgram_UsesAnAbility(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs sh")
	}
	v := seabattle.MustPreset("arsenal")
	board := seabattle.Must(seabattle.RandomBoard(v, testutil.Rand(1)))
	g := seabattle.Must(seabattle.NewGame(board, board))
	const usesSonar = `read r; echo '{"action":"use","ability":"sonar","cells":["E5"]}'`
	b := external.New(external.Program{Command: []string{"sh", "-c", usesSonar}}, nil)
	defer b.Close()
	seabattle.Must(g.Play(seabattle.Must(b.Move(t.Context(), g.View(seabattle.First)))))
	other := external.New(served(t), nil) // which must rebuild a view with a reading in it
	defer other.Close()
	seabattle.Must(g.Play(seabattle.Must(other.Move(t.Context(), g.View(seabattle.Second)))))
	testutil.Same(t, "the first ability", slices.Collect(g.Events())[0].Ability, "sonar")
}

func TestProgram_PlaysEveryPreset(t *testing.T) {
	testutil.Soak(t)
	checkServed(t, append(seabattle.Presets(), seabattle.HousePresets()...)...)
}

func TestProgram_PlaysTheRulesForDesigners(t *testing.T) {
	testutil.Long(t)
	for _, text := range testutil.RulesFiles(t, "../../examples/rules") {
		checkServed(t, seabattle.Must(seabattle.LoadVariant(strings.NewReader(text))))
	}
}

func TestProgram_IsToldTheSupplyAndTheScore(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs sh")
	}
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{
		Width: 2, Height: 1, Fleet: seabattle.Ships(2),
		Supply: seabattle.Supply{Start: 9, Shot: 2}, Scoring: seabattle.Points{Hit: 10},
	}))
	board := seabattle.Must(seabattle.RandomBoard(v, testutil.Rand(1)))
	g := seabattle.Must(seabattle.NewGame(board, board))
	seabattle.Must(g.Play(g.Turn().Move(seabattle.Coord{})))
	const keepsRequest = `head -n 1 > request; echo '{"cells":["B1"]}'`
	dir := t.TempDir()
	b := external.New(external.Program{Command: []string{"sh", "-c", keepsRequest}, Dir: dir}, nil)
	defer b.Close()
	seabattle.Must(b.Move(t.Context(), g.View(seabattle.First)))
	request := string(seabattle.Must(os.ReadFile(filepath.Join(dir, "request"))))
	if want := `"supply":{"first":7,"second":9},"score":{"first":10,"second":0}`; !strings.Contains(request, want) {
		t.Errorf("want %s in %s", want, request)
	}
}

func TestProgram_TakesOverAfterShipMovesAndTurnsOfNoShots(t *testing.T) {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{
		Width: 4, Height: 4, Fleet: seabattle.Ships(2, 1), Rounds: true,
		Supply:    seabattle.Supply{PerTurn: 1, Shot: 3},
		Abilities: []seabattle.Ability{{Name: "sail", Stock: 2, Cost: 2, Rule: seabattle.MoveShip{}}},
	}))
	rng := testutil.Rand(1)
	board := seabattle.Must(seabattle.RandomBoard(v, rng))
	g := seabattle.Must(seabattle.NewGame(board, board))
	b := external.New(served(t), rng)
	defer b.Close()
	for g.Turn().Player != seabattle.Nobody {
		view := g.View(g.Turn().Player)
		if view.Player() == seabattle.First {
			testutil.Same(t, "the fault in its move", view.Check(seabattle.Must(b.Move(t.Context(), view))), nil)
		}
		seabattle.Must(g.Play(seabattle.Must(view.RandomMove(rng))))
	}
	testutil.Same(t, "abilities left", len(g.View(seabattle.First).Abilities(seabattle.First)), 0)
}

func checkServed(t *testing.T, variants ...*seabattle.Variant) {
	for _, v := range variants {
		play := func(maker bot.Maker) (game *seabattle.Game) {
			score := seabattle.Must(bot.Match{
				Variant: v, Games: 1, Bots: [2]bot.Maker{maker, maker},
				Watch: func(_ int, g *seabattle.Game) { game = g },
			}.Play(t.Context(), testutil.Rand(1)))
			testutil.Same(t, v.String(), score.Faults, [2]string{})
			return game
		}
		testutil.Same(t, v.String(), play(served(t).Bot), play(unserved))
	}
}

func TestBot_TakesOverAnyGameAtAnyPoint(t *testing.T) {
	rng := testutil.Rand(1)
	b := external.New(served(t), rng)
	defer b.Close()
	v := seabattle.MustPreset("salvo")
	place := func() *seabattle.Board { return seabattle.Must(b.Place(t.Context(), v)) }
	g := seabattle.Must(seabattle.NewGame(place(), place()))
	var views []seabattle.View
	for range 6 {
		views = append(views, g.View(g.Turn().Player))
		seabattle.Must(g.Play(seabattle.Must(views[len(views)-1].RandomMove(rng))))
	}
	for _, i := range []int{2, 4, 4, 0, 5} { // onward, again, back, and the other seat
		if err := views[i].Check(seabattle.Must(b.Move(t.Context(), views[i]))); err != nil {
			t.Errorf("move %d: %v", i+1, err)
		}
	}
}

func TestBot_RefusesBadCalls(t *testing.T) {
	ctx, v := t.Context(), seabattle.Classic()
	missing := external.New(external.Program{Command: []string{"./no-such-program"}}, nil)
	for _, b := range []*external.Bot{nil, {}} {
		testutil.Refused(t, testutil.ErrorOf(b.Place(ctx, v)), seabattle.ErrArgument, "Command")
		testutil.Refused(t, testutil.ErrorOf(b.Move(ctx, seabattle.View{})), seabattle.ErrArgument, "Command")
		b.GameOver(ctx, seabattle.View{})
		testutil.Same(t, "Close", b.Close(), nil)
	}
	var noContext context.Context
	testutil.Refused(t, testutil.ErrorOf(missing.Place(noContext, v)), seabattle.ErrArgument, "context")
	testutil.Refused(t, testutil.ErrorOf(missing.Place(testutil.PastDeadline(), v)), context.DeadlineExceeded)
	testutil.Refused(t, testutil.ErrorOf(missing.Place(ctx, nil)), seabattle.ErrArgument)
	testutil.Refused(t, testutil.ErrorOf(missing.Move(ctx, seabattle.View{})), seabattle.ErrNotYourTurn)
	if runtime.GOARCH != "wasm" {
		testutil.Refused(t, testutil.ErrorOf(missing.Place(ctx, v)), os.ErrNotExist, "did not start")
	}
}
